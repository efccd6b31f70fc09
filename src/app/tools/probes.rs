//! Each measurement runs the game, or the bare scene, in a window and prints lines of numbers.

use std::fs;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use merels_engine::opponent::{Level, best_move};

use super::{Failure, bare_scene, game};
use crate::app::hud::game::GameAction;
use crate::app::platform::{Output, Pace, pace_plugin};
use crate::app::play::{Attention, Intent, Play};
use crate::app::scene::{Orbit, Scenery};
use crate::app::settings::{Set, Settings};
use crate::app::step::Step;

const ORBIT_TIME: Duration = Duration::from_secs(8);
const FEWEST_FRAMES: usize = 9;
const IDLE_TIME: Duration = Duration::from_secs(20);
const PLIES_TO_TIME: usize = 14;
const GAMES: u64 = 200;
const GAMES_PER_SET: u64 = 4;
const MIDDLE_GAME: &str = "d2 d6 f4 b4 c4 c5 e3 e5 d5 a7 g7 g1 a1 d1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Probe {
    BareLaunch,
    Launch,
    BareOrbit,
    OrbitLow,
    OrbitMedium,
    OrbitHigh,
    WithFigure,
    WithoutFigure,
    WholeGame,
    Idle,
    Memory,
}

/// Whether the first complete picture has been shown.
#[derive(Resource, Default)]
struct Pictured(bool);

pub fn run(probe: Probe) -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let record = folder.path().join("record.txt");
    fs::write(&record, MIDDLE_GAME)?;
    let record = record.to_string_lossy();
    let game = |flags: &[&str]| game(flags, folder.path(), Output::Window);
    let mut app = match probe {
        Probe::BareLaunch | Probe::BareOrbit => {
            let mut app = bare_scene::app();
            app.add_plugins(pace_plugin);
            app
        }
        Probe::Launch => game(&["--quality", "low"])?,
        Probe::OrbitLow | Probe::Idle => game(&[&record, "--quality", "low"])?,
        Probe::OrbitMedium => game(&[&record, "--quality", "medium"])?,
        Probe::OrbitHigh => game(&[&record, "--quality", "high"])?,
        Probe::WithFigure | Probe::WithoutFigure => {
            let mut app = game(&["--dark", "5", "--quality", "low"])?;
            app.world_mut().resource_mut::<Settings>().figure = probe == Probe::WithFigure;
            app
        }
        Probe::WholeGame => game(&["--light", "10", "--dark", "5", "--quality", "low"])?,
        Probe::Memory => game(&["--light", "human", "--quality", "low", "--size", "320x320"])?,
    };
    app.init_resource::<Pictured>().add_systems(First, watch_for_picture);
    let pictured = |pictured: Res<Pictured>| pictured.0;
    match probe {
        Probe::BareLaunch | Probe::Launch => app.add_systems(Update, announce.run_if(pictured)),
        Probe::WholeGame => app.add_systems(Update, time_a_game.run_if(pictured)),
        Probe::WithFigure | Probe::WithoutFigure => {
            app.add_systems(Update, time_its_moves.in_set(Step::Act).run_if(pictured))
        }
        Probe::Idle => app.add_systems(Update, sit_idle.run_if(pictured)),
        Probe::Memory => {
            app.add_systems(Update, play_many_games.in_set(Step::Act).run_if(pictured))
        }
        _ => app.add_systems(Update, time_an_orbit.run_if(pictured)),
    };
    if app.run().is_error() { Err("the window closed with an error".into()) } else { Ok(()) }
}

/// The picture is complete after three frames in a row with nothing left to make or compile.
fn watch_for_picture(
    mut pictured: ResMut<Pictured>,
    mut pace: ResMut<Pace>,
    scenery: Option<Res<Scenery>>,
    mut complete: Local<u8>,
) {
    if !pictured.0 {
        *complete =
            if pace.is_compiling() || scenery.as_ref().is_some_and(|scenery| !scenery.is_ready()) {
                0
            } else {
                *complete + 1
            };
        pictured.0 = *complete > 3;
        if scenery.is_none_or(|scenery| scenery.is_ready()) {
            pace.keep_awake();
        }
    }
}

fn announce(mut exit: MessageWriter<AppExit>) {
    println!("1");
    exit.write(AppExit::Success);
}

#[derive(Default)]
struct FrameTimes {
    last: Option<Instant>,
    times: Vec<Duration>,
    /// The main thread's processor time at the first frame.
    worked_before: Option<f64>,
}

/// In seconds. Where it cannot be read, the measures that need it come out as `NaN`.
fn work_of_the_main_thread() -> f64 {
    proc_field("/proc/self/schedstat", 0).map_or(f64::NAN, |nanoseconds| nanoseconds / 1e9)
}

impl FrameTimes {
    fn tick(&mut self) {
        self.worked_before.get_or_insert_with(work_of_the_main_thread);
        self.times.extend(self.last.replace(Instant::now()).map(|last| last.elapsed()));
    }

    /// Prints the median and the worst, in seconds, their number, and the main thread's share of each.
    fn report(&mut self, exit: &mut MessageWriter<AppExit>) {
        self.times.sort_unstable();
        let count = self.times.len();
        let work = (work_of_the_main_thread() - self.worked_before.unwrap_or(0.0)) / count as f64;
        println!(
            "{} {} {count} {work}",
            self.times[count / 2].as_secs_f64(),
            self.times[count - 1].as_secs_f64()
        );
        exit.write(AppExit::Success);
    }
}

fn time_an_orbit(
    mut frames: Local<FrameTimes>,
    orbit: Option<ResMut<Orbit>>,
    mut pace: ResMut<Pace>,
    mut exit: MessageWriter<AppExit>,
) {
    frames.tick();
    pace.keep_awake();
    if let Some(mut orbit) = orbit {
        orbit.turn(Vec2::X * 0.3 * pace.step());
    }
    if frames.times.len() >= FEWEST_FRAMES && frames.times.iter().sum::<Duration>() > ORBIT_TIME {
        frames.report(&mut exit);
    }
}

/// Every frame is drawn, those included that the game would sleep through.
fn time_a_game(
    mut frames: Local<FrameTimes>,
    play: Res<Play>,
    attention: Res<Attention>,
    mut pace: ResMut<Pace>,
    mut exit: MessageWriter<AppExit>,
) {
    frames.tick();
    pace.keep_awake();
    if play.game().outcome().is_some() && attention.scene_at_rest {
        frames.report(&mut exit);
    }
}

/// Plays against the computer, and times only the frames in which something moves on the board.
fn time_its_moves(
    mut frames: Local<FrameTimes>,
    (play, attention, mut pace): (Res<Play>, Res<Attention>, ResMut<Pace>),
    (mut intents, mut exit): (MessageWriter<Intent>, MessageWriter<AppExit>),
) {
    pace.keep_awake();
    if !attention.scene_at_rest {
        return frames.tick();
    }
    frames.last = None;
    if play.game().ply() >= PLIES_TO_TIME {
        frames.report(&mut exit);
    } else if play.game().ply().is_multiple_of(2) {
        intents
            .write_batch(best_move(play.game(), Level::MIN, 0).map(|mv| play.intent_to_play(mv)));
    }
}

/// A field of a file in Linux's `/proc`. Elsewhere the measure is not available.
fn proc_field(path: &str, index: usize) -> Result<f64> {
    Ok(fs::read_to_string(path)?
        .split_whitespace()
        .nth(index)
        .ok_or("a field is missing")?
        .parse()?)
}

/// Prints the share of a core that was used.
fn sit_idle(
    mut since: Local<Option<(Instant, f64)>>,
    mut pace: ResMut<Pace>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    const TICKS_PER_SECOND: f64 = 100.0;
    if pace.is_still() {
        let used = (proc_field("/proc/self/stat", 13)? + proc_field("/proc/self/stat", 14)?)
            / TICKS_PER_SECOND;
        let (started, used_before) = *since.get_or_insert((Instant::now(), used));
        match IDLE_TIME.checked_sub(started.elapsed()) {
            Some(left) => pace.wake_in(left),
            None => {
                println!("{}", (used - used_before) / started.elapsed().as_secs_f64());
                exit.write(AppExit::Success);
            }
        }
    } else if since.is_none() {
        pace.wake_in(Duration::from_millis(100));
    }
    Ok(())
}

/// Plays a move in each frame. After each round of the sets it prints the games so far, the resident
/// mebibytes, and the entities.
fn play_many_games(
    (play, scenery, attention): (Res<Play>, Res<Scenery>, Res<Attention>),
    (mut settings, mut pace): (ResMut<Settings>, ResMut<Pace>),
    entities: Query<()>,
    mut games: Local<u64>,
    (mut intents, mut exit): (MessageWriter<Intent>, MessageWriter<AppExit>),
    mut commands: Commands,
) -> Result {
    const PAGES_PER_MEBIBYTE: f64 = 256.0;
    pace.keep_awake();
    settings.animation = crate::app::settings::Speed::Instant;
    let level = Level::new(if play.game().ply().is_multiple_of(2) { 7 } else { 1 })
        .ok_or("no such level")?;
    if let Some(mv) = best_move(play.game(), level, *games) {
        intents.write(play.intent_to_play(mv));
    } else if scenery.is_ready() && attention.scene_at_rest {
        *games += 1;
        if *games % (GAMES_PER_SET * Set::ALL.len() as u64)
            == GAMES % (GAMES_PER_SET * Set::ALL.len() as u64)
        {
            println!(
                "{} {} {}",
                *games,
                proc_field("/proc/self/statm", 1)? / PAGES_PER_MEBIBYTE,
                entities.count()
            );
        }
        if *games == GAMES {
            exit.write(AppExit::Success);
        }
        settings.set = Set::ALL[((*games + 2) / GAMES_PER_SET) as usize % Set::ALL.len()];
        commands.trigger(GameAction::Rematch);
    }
    Ok(())
}
