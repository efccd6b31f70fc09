//! The solution within the game: small endings solved unasked, and the whole at the press of a button.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use bevy::prelude::*;

use super::Step;
use super::kiosk::Kiosk;
use super::launch::Launch;
use super::notices::Notices;
use super::pace::{Errand, Pace, Waker};
use super::platform::Output;
use super::play::{Play, Revision};
use super::screens::{Action, Screen, Screens};
use super::settings::Settings;
use super::text::phrase;
use crate::rules::{Game, Position, Rules, Side};
use crate::solution::{
    self, Job, Needs, Progress, Solution, SolutionError, Value, have_one_solution,
};

const MEN_IN_AN_ENDING: u8 = 5;

pub fn plugin(app: &mut App) {
    let database = solution::database_in(&app.world().resource::<Launch>().data_dir);
    app.insert_resource(Tables { database, ..default() });
    if !app.world().contains_resource::<Kiosk>() {
        let endings = solve_endings.run_if(|output: Res<Output>| *output != Output::Image);
        app.add_systems(
            Update,
            (obey, finish, survey, endings, appraise).chain().in_set(Step::React),
        );
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Solve,
    Pause,
    Delete,
}

/// How much there is of the solution of the rules that are being set up.
#[derive(Clone, Copy, Default)]
pub enum Extent {
    #[default]
    Unsolvable,
    Solvable {
        needs: Needs,
        share: f32,
    },
}

struct Solving {
    rules: Rules,
    stop: Arc<AtomicBool>,
    /// In thousandths.
    share: Arc<AtomicU32>,
    result: Errand<solution::Result<()>>,
}

#[derive(Resource, Default)]
pub struct Tables {
    pub extent: Extent,
    /// The exact value for the side to move on the table, once all men are placed.
    pub value: Option<Value>,
    database: PathBuf,
    whole: Option<Solving>,
    endings: Option<Solving>,
    /// Rules whose endings have been seen to, well or badly.
    tried: Vec<Rules>,
    /// Work that waits for the folder to be free.
    wanted: Option<Rules>,
    doomed: Option<Rules>,
    /// What `extent` and `value` were found for.
    surveyed: Option<Rules>,
    appraised: Option<Revision>,
    open: Option<Arc<Solution>>,
}

impl Tables {
    pub fn is_complete(&self) -> bool {
        matches!(self.extent, Extent::Solvable { share, .. } if share >= 1.0)
    }

    pub fn is_solving(&self) -> bool {
        let running = self.whole.as_ref().filter(|solving| !solving.stop.load(Relaxed));
        self.wanted
            .or(running.map(|solving| solving.rules))
            .zip(self.surveyed)
            .is_some_and(|(one, other)| have_one_solution(&one, &other))
    }

    pub fn solution(&mut self, rules: &Rules) -> solution::Result<Arc<Solution>> {
        if let Some(open) = self.open.as_ref().filter(|open| open.is_for(rules)) {
            return Ok(Arc::clone(open));
        }
        Ok(Arc::clone(self.open.insert(Arc::new(Solution::open(&self.database, rules)?))))
    }

    /// Starts on the small endings if a game has come near them, and says whether they are under way.
    pub fn awaits_endings(&mut self, game: &Game, waker: &Waker) -> bool {
        if (0..=game.ply()).any(|ply| is_near_an_ending(game.position_at(ply))) {
            self.see_to_endings(*game.rules(), waker);
        }
        self.endings.is_some()
    }

    fn see_to_endings(&mut self, rules: Rules, waker: &Waker) {
        if self.endings.is_none() && self.whole.is_none() && !self.tried.contains(&rules) {
            self.tried.push(rules);
            if self.solution(&rules).is_ok() {
                self.endings = Some(self.start(rules, Some(MEN_IN_AN_ENDING), waker));
            }
        }
    }

    fn start(&self, rules: Rules, most_men: Option<u8>, waker: &Waker) -> Solving {
        let job = Job {
            most_men,
            threads: usize::from(most_men.is_some()),
            ..Job::new(rules, self.database.clone())
        };
        let (stop, share, alarm) =
            (Arc::new(AtomicBool::new(false)), Arc::new(AtomicU32::new(0)), waker.alarm());
        let (stopped, told) = (Arc::clone(&stop), Arc::clone(&share));
        let report = move |progress| match progress {
            Progress::Working(share, _) => {
                let thousandths = (999.0 * share) as u32;
                // A frame for each whole per cent is enough, and leaves the cores to the solve.
                if told.swap(thousandths, Relaxed) / 10 != thousandths / 10 {
                    alarm();
                }
            }
            Progress::SetAside(fault, _) => warn!("{fault}"),
        };
        Solving {
            rules,
            stop,
            share,
            result: Errand::on_own_thread(waker, move || job.run(&stopped, &report)),
        }
    }

    fn forget(&mut self) {
        (self.surveyed, self.appraised, self.open) = (None, None, None);
    }
}

fn obey(mut actions: MessageReader<Action>, mut tables: ResMut<Tables>, settings: Res<Settings>) {
    for action in actions.read() {
        let (&Action::Tables(chore), rules) = (action, settings.setup.rules) else { continue };
        tables.wanted = (chore == Chore::Solve).then_some(rules);
        tables.doomed = (chore == Chore::Delete).then_some(rules).or(tables.doomed);
        // One whole solve at a time is all that memory allows.
        let is_in_the_way =
            |solving: &&Solving| chore == Chore::Solve || have_one_solution(&solving.rules, &rules);
        tables
            .whole
            .iter()
            .filter(is_in_the_way)
            .for_each(|solving| solving.stop.store(true, Relaxed));
    }
}

fn finish(
    mut tables: ResMut<Tables>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
    waker: Waker,
) {
    if let Some(result) = tables.endings.as_ref().and_then(|solving| solving.result.take()) {
        // Nobody asked for them, and the game plays on without.
        if let Err(why) = result {
            warn!("the endings were not solved: {why}");
        }
        tables.endings = None;
        tables.forget();
        pace.keep_awake();
    }
    if let Some(result) = tables.whole.as_ref().and_then(|solving| solving.result.take()) {
        match result {
            Ok(()) => notices.remark(phrase!("solution-done")),
            Err(SolutionError::Stopped) => {}
            Err(why) => notices.report(phrase!("solution-fault", why = why.to_string())),
        }
        tables.whole = None;
        tables.forget();
        pace.keep_awake();
    }
    let running = [&tables.whole, &tables.endings]
        .map(|solving| solving.as_ref().map(|solving| solving.rules));
    let is_idle =
        |rules: &mut Rules| !running.iter().flatten().any(|other| have_one_solution(other, rules));
    if let Some(rules) = tables.doomed.take_if(is_idle) {
        tables.forget();
        tables.tried.clear();
        if let Err(why) = Solution::open(&tables.database, &rules).and_then(Solution::delete) {
            notices.report(phrase!("solution-fault", why = why.to_string()));
        }
    }
    let is_free = tables.whole.is_none() && tables.endings.is_none();
    if let Some(rules) = tables.wanted.take_if(|_| is_free) {
        tables.whole = Some(tables.start(rules, None, &waker));
    }
}

fn survey(mut tables: ResMut<Tables>, settings: Res<Settings>, screens: Res<Screens>) {
    let rules = settings.setup.rules;
    // Another program may have solved it meanwhile.
    let is_opened =
        matches!(screens.top(), Screen::Solution | Screen::NewGame) && screens.is_changed();
    if tables.surveyed.replace(rules) != Some(rules) || is_opened {
        tables.extent =
            Solution::open(&tables.database, &rules).map_or(Extent::Unsolvable, |solution| {
                // The player did not ask for the endings, and has begun nothing with them.
                let share = if solution.goes_beyond(MEN_IN_AN_ENDING) {
                    solution.share_done()
                } else {
                    0.0
                };
                Extent::Solvable { needs: solution.needs(), share }
            });
    }
    let running = tables.whole.as_ref().filter(|solving| have_one_solution(&solving.rules, &rules));
    let reached = running.map_or(0.0, |solving| solving.share.load(Relaxed) as f32 / 1000.0);
    if let Extent::Solvable { share, .. } = &mut tables.extent {
        *share = share.max(reached);
    }
}

/// The captures that must come before a game is one of the small endings.
fn captures_to_an_ending(position: &Position) -> Option<u8> {
    let beyond = Side::BOTH.map(|side| position.strength(side).saturating_sub(MEN_IN_AN_ENDING));
    (position.hand == default()).then_some(beyond[0] + beyond[1])
}

pub fn is_an_ending(game: &Game) -> bool {
    captures_to_an_ending(game.position()) == Some(0)
}

fn is_near_an_ending(position: &Position) -> bool {
    matches!(captures_to_an_ending(position), Some(0 | 1))
}

fn solve_endings(mut tables: ResMut<Tables>, play: Res<Play>, screens: Res<Screens>, waker: Waker) {
    let session = play.session();
    let is_against_computer = screens.top() == Screen::Play && !session.is_between_people();
    if is_against_computer
        && session.seat_to_move().is_some()
        && is_near_an_ending(session.position())
    {
        tables.see_to_endings(*session.game().rules(), &waker);
    }
}

fn appraise(mut tables: ResMut<Tables>, play: Res<Play>, mut notices: ResMut<Notices>) {
    if tables.appraised.replace(play.revision()) == Some(play.revision()) {
        return;
    }
    let position = play.game().position();
    let solution = (position.hand == default()).then(|| tables.solution(play.game().rules()).ok());
    let solution = solution.flatten().filter(|solution| solution.covers(position));
    tables.value = solution.and_then(|solution| {
        let value = solution.value(position, &|| false).inspect_err(|_| solution.retire());
        value.map_err(|why| notices.report(phrase!("solution-fault", why = why.to_string()))).ok()
    });
}
