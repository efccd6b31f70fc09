//! The computer's seat: a search on the async compute pool.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Attention, Happened, Intent, Play, Purpose, Revision, Seat, Session};
use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::pace::{Errand, Pace, Waker};
use crate::app::table::Tempo;
use crate::app::tables::{Tables, is_an_ending};
use crate::app::text::phrase;
use crate::opponent::{Engine, Level, Limits, Request, Strength, accepts_draw};
use crate::rules::{Move, Side};
use crate::solution::SolutionError;

/// An answer that comes at once is hard to follow, and feels like a rebuke.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(450);
/// A person takes longer over some moves than others.
const LONGEST_HESITATION: Duration = Duration::from_millis(650);
/// Moves by each side with no capture, after which the computer asks itself whether the game is dead.
const MOVES_BEFORE_AN_OFFER: u32 = 15;
const MOVES_BETWEEN_OFFERS: u32 = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(
        Update,
        (answer.in_set(Step::Act), think.in_set(Step::React), offer_draw.in_set(Step::Animate)),
    );
}

#[derive(Resource, Default)]
pub struct Thinking(Option<Thought>);

impl Thinking {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    #[cfg(test)]
    pub fn stop_flag(&self) -> Option<Arc<AtomicBool>> {
        self.0.as_ref().map(|thought| Arc::clone(&thought.stop))
    }
}

struct Thought {
    revision: Revision,
    /// With the reason, if the solution should have been used and could not.
    search: Errand<(Option<Move>, Option<SolutionError>)>,
    stop: Arc<AtomicBool>,
    /// When the table had shown the position that is being thought about.
    since: Option<Duration>,
}

/// Dropping a task would not stop a search that is running.
impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

fn think(
    play: Res<Play>,
    attention: Res<Attention>,
    mut thinking: ResMut<Thinking>,
    mut tables: ResMut<Tables>,
    waker: Waker,
) {
    let session = play.session();
    let strength = match session.seat_to_move().filter(|_| session.purpose == Purpose::Real) {
        Some(Seat::Computer(strength)) if attention.on_the_board && !session.is_paused() => {
            strength
        }
        _ => return thinking.0 = None,
    };
    if thinking.0.as_ref().is_some_and(|thought| thought.revision == play.revision) {
        return;
    }
    let (request, stop) = (request(session, strength.level()), Arc::new(AtomicBool::new(false)));
    let stopped = Arc::clone(&stop);
    let solution = match strength {
        Strength::Perfect => Some(tables.solution(session.game().rules())),
        // The top level plays the small endings perfectly, but is not made perfect by a whole solve.
        Strength::Level(Level::MAX) if is_an_ending(session.game()) => {
            let solution = tables.solution(session.game().rules()).ok();
            solution.filter(|solution| solution.covers(session.position())).map(Ok)
        }
        Strength::Level(_) => None,
    };
    let affordable =
        session.clock.map_or(Duration::MAX, |clock| clock.left[session.position().turn] / 3);
    let search = Errand::start(&waker, async move {
        let (mut engine, started) = (Engine::default(), Instant::now());
        let give_up = || stopped.load(Relaxed) || started.elapsed() > affordable;
        match solution
            .map(|solution| engine.choose_perfectly(&*solution?, &request, &stopped, &give_up))
        {
            Some(Ok(best)) => (best.map(|(mv, _)| mv), None),
            failed => (engine.choose(&request, &stopped, |_| {}), failed.and_then(Result::err)),
        }
    });
    thinking.0 = Some(Thought { revision: play.revision, search, stop, since: None });
}

fn request(session: &Session, level: Level) -> Request {
    let request = Request::new(session.game().clone(), level, session.seed);
    let clock = session.clock.map_or(Limits::NONE, |clock| {
        Limits::clock(clock.left[session.position().turn], clock.control.increment, None)
    });
    Request { throw: session.throw(), limits: request.limits.and(clock), ..request }
}

fn answer(
    mut thinking: ResMut<Thinking>,
    play: Res<Play>,
    attention: Res<Attention>,
    tempo: Tempo,
    time: Res<Time<Real>>,
    (mut pace, mut notices): (ResMut<Pace>, ResMut<Notices>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(thought) = thinking.0.as_mut().filter(|_| attention.table_at_rest) else { return };
    let session = play.session();
    let affordable =
        session.clock.map_or(Duration::MAX, |clock| clock.left[session.position().turn] / 60);
    let hesitation =
        Xoshiro256PlusPlus::seed_from_u64(session.seed ^ session.game().ply() as u64).random();
    let pause = (SHORTEST_THOUGHT + LONGEST_HESITATION.mul_f32(hesitation))
        .div_f32(tempo.chosen_factor())
        .min(affordable);
    let due = *thought.since.get_or_insert(time.elapsed()) + pause;
    if !pace.waits_until(due, &time)
        && let Some((Some(mv), fault)) = thought.search.take()
    {
        match fault {
            Some(SolutionError::Missing(_)) => notices.report(phrase!("solution-missing")),
            Some(why) => notices.report(phrase!("solution-stand-in", why = why.to_string())),
            None => {}
        }
        intents.write(Intent::Move { mv, revision: thought.revision });
    }
}

/// The offer stands until the player moves.
fn offer_draw(
    mut happened: MessageReader<Happened>,
    play: Res<Play>,
    tables: Res<Tables>,
    mut notices: ResMut<Notices>,
) {
    let (session, game) = (play.session(), play.game());
    let matters = |&&event: &&Happened| event != Happened::Declared || game.outcome().is_some();
    let Some(&last) = happened.read().filter(matters).last() else { return };
    let overdue = (game.quiet_plies() / 2).checked_sub(MOVES_BEFORE_AN_OFFER);
    notices.is_draw_offered = matches!(last, Happened::Moved(_))
        && session.lone_human().is_some()
        && session.seat_to_move() == Some(Seat::Human)
        && overdue.is_some_and(|moves| moves.is_multiple_of(MOVES_BETWEEN_OFFERS))
        && Side::BOTH.iter().all(|&side| accepts_draw(game, side, tables.value));
}
