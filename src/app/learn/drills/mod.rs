//! Endings to win or to hold against perfect play.

mod page;
#[cfg(test)]
mod tests;

use merels_engine::coach::{DRILLS, Drill, MOVES_TO_HOLD, Standing};
use merels_engine::service::{Answer, GameText, Question};
use merels_engine::solution::Value;
use merels_rules::{Game, Move};

use crate::app::audio::{Noise, Sound};
use crate::app::coaching::demonstration::{Line, OnOffer};
use crate::app::coaching::exercises::Progress;
use crate::app::engine::{Engine, Reply, answers};
use crate::app::learn::overview;
use crate::app::pages::prelude::*;
use crate::app::play::{Attention, GameKey, Revision};
use crate::app::roster::Own;

pub fn plugin(app: &mut App) {
    app.init_resource::<Bout>()
        .add_page(page::page)
        .add_page(page::list)
        .add_to(overview::ENTRIES, 5, page::way_in)
        .add_systems(Update, conduct.in_set(Step::React))
        .bookmark(|| [page::DrillsPage])
        .bookmark(|| (0..DRILLS.len()).map(DrillPage));
}

/// By its place among the drills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillPage(usize);

impl Page for DrillPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }

    fn game(&self) -> Option<Session> {
        DRILLS.get(self.0).map(|drill| Session::drill(drill.game()))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Going,
    /// By the move that follows so many, and whether that is certain.
    Spoilt {
        ply: usize,
        is_exact: bool,
    },
    Done,
}

#[derive(Resource, Default)]
struct Bout {
    game: GameKey,
    state: State,
    asked_about: Option<Revision>,
    reply: Option<Reply>,
    chosen: Option<Move>,
}

impl Bout {
    /// `standing` is the player's, after their move that follows so many.
    fn judge(&mut self, drill: &Drill, game: &Game, ply: usize, standing: Standing) {
        let is_long_enough = drill.goal == Value::Draw && ply / 2 + 1 >= MOVES_TO_HOLD;
        self.state = match self.state {
            State::Going if standing.value() < drill.goal => {
                State::Spoilt { ply, is_exact: standing.is_exact() }
            }
            State::Going if game.outcome().is_some() || is_long_enough => State::Done,
            state => state,
        };
    }
}

fn conduct(
    (play, navigation, attention): (Res<Play>, Res<Navigation>, Res<Attention>),
    (mut bout, mut engine, mut offer): (ResMut<Bout>, ResMut<Engine>, ResMut<OnOffer>),
    mut progress: Own<Progress>,
    (mut commands, mut noises): (Commands, MessageWriter<Noise>),
) {
    let Some(drill) = navigation.at().map(|&DrillPage(number)| &DRILLS[number]) else { return };
    let (game, revision) = (play.game(), play.revision());
    let is_taken_back = matches!(bout.state, State::Spoilt { ply, .. } if game.ply() <= ply);
    if bout.game != play.key() || is_taken_back || (game.ply() == 0 && bout.state == State::Done) {
        *bout = Bout { game: play.key(), ..default() };
    }
    let (was_done, last) = (bout.state == State::Done, game.ply().saturating_sub(1) / 2 * 2);
    if bout.asked_about.replace(revision) != Some(revision) {
        let is_due = !game.ply().is_multiple_of(2) && game.outcome().is_none();
        bout.reply = is_due.then(|| engine.ask(Question::Reply(GameText::of(game))));
        bout.chosen = None;
    }
    if let Some(outcome) = game.outcome() {
        bout.judge(drill, game, last, Standing::Exact(Value::of(outcome, game.start().turn)));
    }
    for answer in answers(&mut bout.reply) {
        match answer {
            Answer::Standing(theirs) => bout.judge(drill, game, last, -theirs),
            Answer::Move(mv) => bout.chosen = Some(mv),
            _ => {}
        }
    }
    if let Some(mv) = bout.chosen.take_if(|_| attention.scene_at_rest) {
        commands.trigger(play.intent_to_play(mv));
    }
    if bout.state == State::Done && !was_done {
        progress.change(move |progress| _ = progress.lessons.insert(drill.id.to_owned()));
        noises.write_batch(
            game.outcome().is_none().then_some(Noise { sound: Sound::Win, at: Vec3::ZERO }),
        );
    }
    if let State::Spoilt { ply, .. } = bout.state {
        // A draw that was lost is shown by its refutation, and a win by how it went.
        let wrong = game.moves().nth(ply).filter(|_| drill.goal == Value::Draw);
        offer.0 = Some(Line { from: ply, opening: Vec::from_iter(wrong) });
    }
}
