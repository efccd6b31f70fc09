//! The computer's seat: it asks the engine for a move, and plays it when a person would.

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use merels_engine::coach::way_to_a_mill;
use merels_engine::opponent::{Effort, Musing, Strength};
use merels_engine::service::{Answer, GameText, MoveQuestion, Question};
use merels_rules::Move;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Attention, Intent, Play, Purpose, Revision, Seat};
use crate::app::engine::{Engine, Reply, answers};
use crate::app::notices::Notices;
use crate::app::platform::Pace;
use crate::app::settings::Tempo;
use crate::app::step::Step;
use crate::app::text::phrase;

/// In seconds. An answer that comes at once is hard to follow, and feels like a rebuke.
fn pause_for(musing: Musing) -> Range<f32> {
    match musing.effort {
        _ if musing.dilemma.is_some() => 1.6..2.0,
        Effort::Forced => 0.4..0.55,
        Effort::Routine => 0.65..1.1,
        Effort::Hard => 1.4..2.4,
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>()
        .add_systems(Update, (answer.in_set(Step::Act), think.in_set(Step::React)));
}

#[derive(Resource, Default)]
pub struct Thinking(Option<Thought>);

impl Thinking {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// What it has made of the choice so far. A dilemma shows only once it is sure to play one of the two.
    pub fn musing(&self) -> Option<Musing> {
        self.0.as_ref().map(|it| Musing {
            dilemma: it.musing.dilemma.filter(|_| it.chosen.is_some()),
            ..it.musing
        })
    }

    #[cfg(test)]
    pub fn has_chosen(&self) -> bool {
        self.0.as_ref().is_some_and(|thought| thought.chosen.is_some())
    }
}

struct Thought {
    revision: Revision,
    reply: Option<Reply>,
    musing: Musing,
    chosen: Option<Move>,
    /// Whether the solution or the engine has failed it.
    has_had_trouble: bool,
    /// When the scene had shown the position that is being thought about.
    since: Option<Duration>,
}

fn think(
    play: Res<Play>,
    attention: Res<Attention>,
    mut thinking: ResMut<Thinking>,
    mut engine: ResMut<Engine>,
) {
    let session = play.session();
    let strength = match session.seat_to_move().filter(|_| session.purpose() == Purpose::Real) {
        Some(Seat::Computer(strength)) if attention.on_the_board && !session.is_paused() => {
            strength
        }
        _ => return thinking.0 = None,
    };
    if thinking.0.as_ref().is_some_and(|thought| thought.revision == play.revision()) {
        return;
    }
    let mover = session.position().turn;
    let chosen = session.is_guided().then(|| way_to_a_mill(session.game(), !mover)).flatten();
    let question = Question::Move(MoveQuestion {
        game: GameText::of(session.game()),
        strength,
        manner: session.manner(mover),
        is_lenient: session.leg().is_some_and(|leg| leg.is_lenient(strength.level())),
        seed: session.seed,
        throw: session.throw(),
        clock: session.clock().map(|clock| (clock.left[mover], clock.controls[mover].increment)),
    });
    thinking.0 = Some(Thought {
        revision: play.revision(),
        reply: chosen.is_none().then(|| engine.ask(question)),
        musing: Musing::FORCED,
        chosen,
        has_had_trouble: false,
        since: None,
    });
}

fn answer(
    mut thinking: ResMut<Thinking>,
    (mut play, mut notices): (ResMut<Play>, ResMut<Notices>),
    attention: Res<Attention>,
    tempo: Tempo,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(thought) = thinking.0.as_mut() else { return };
    thought.has_had_trouble |= thought.reply.as_ref().is_some_and(Reply::has_had_trouble);
    for answer in answers(&mut thought.reply) {
        match answer {
            Answer::Effort(effort) => thought.musing.effort = effort,
            Answer::Dilemma(one, other) => thought.musing.dilemma = Some([one, other]),
            Answer::Move(mv) => {
                thought.chosen = Some(mv);
                // It is no dilemma of its own if it has its eye on a third move.
                thought
                    .musing
                    .dilemma
                    .take_if(|moves| moves.iter().all(|it| (it.from, it.to) != (mv.from, mv.to)));
                // Its wavering begins now.
                thought.since.take_if(|_| thought.musing.dilemma.is_some());
            }
            _ => {}
        }
    }
    if !attention.scene_at_rest {
        return;
    }
    let session = play.session();
    let affordable =
        session.clock().map_or(Duration::MAX, |clock| clock.left[session.position().turn] / 60);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(session.seed ^ session.game().ply() as u64);
    let pause = Duration::from_secs_f32(rng.random_range(pause_for(thought.musing)))
        .div_f32(tempo.chosen_factor())
        .min(affordable);
    let due = *thought.since.get_or_insert(time.elapsed()) + pause;
    if pace.waits_until(due, &time) || thought.reply.is_some() {
        return;
    }
    // With none, the engine has failed and said so. Any move lets the game go on.
    let any = || session.game().legal_moves_after(session.throw()).choose(&mut rng).copied();
    let chosen = thought.chosen.or_else(any);
    let is_perfect = session.seat_to_move() == Some(Seat::Computer(Strength::Perfect));
    if (thought.chosen.is_none() || (is_perfect && thought.has_had_trouble)) && play.unrate() {
        notices.remark(phrase!("rating-stand-in"));
    }
    let made_for = Some(thought.revision);
    intents.write_batch(chosen.map(|mv| Intent { made_for, ..play.intent_to_play(mv) }));
}
