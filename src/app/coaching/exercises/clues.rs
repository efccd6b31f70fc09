//! Hints in three steps: the idea, the place, and the move.

use bevy::prelude::*;
use merels_engine::coach::{Motive, Reason, Stage};
use merels_rules::{Game, Move, PointSet};

use super::{Attempt, Slipped};
use crate::app::navigation::Navigation;
use crate::app::play::{PartialMove, Play};
use crate::app::scene::{Advice, Clue, Pointing};

const STEPS: u8 = 3;

#[derive(Event)]
pub struct NextClue;

pub fn give(
    _: On<NextClue>,
    partial: Res<PartialMove>,
    mut attempt: ResMut<Attempt>,
    mut commands: Commands,
) {
    // With the mill closed, only the man to take is left to tell.
    let is_nearly_made = partial.unfinished_move().is_some();
    attempt.clues = if is_nearly_made { STEPS } else { STEPS.min(attempt.clues + 1) };
    commands.trigger(Slipped);
}

/// The man who is to move, or for a placement the emptiest line that it is on.
fn place(game: &Game, mv: Move) -> PointSet {
    let lines = game.rules().board().lines.iter().map(|line| line.points);
    let empty = game.position().empty(game.rules());
    let line = lines.filter(|line| line.covers(mv.to)).max_by_key(|&line| (line & empty).len());
    mv.from.map(PointSet::from).or(line).unwrap_or(mv.to)
}

pub fn show(
    (play, navigation, partial): (Res<Play>, Res<Navigation>, Res<PartialMove>),
    attempt: Res<Attempt>,
    mut pointing: ResMut<Pointing>,
) {
    let is_asking = attempt.game == play.key() && attempt.stage == Some(Stage::Asking);
    if !is_asking || !navigation.takes_moves() || attempt.clues == 0 {
        return;
    }
    let (game, begun) = (play.game(), partial.unfinished_move());
    let mut right = play.session().right_moves().into_iter();
    let Some(mv) = right.find(|mv| begun.is_none_or(|begun| mv.continues(begun))) else { return };
    match attempt.clues {
        1 => {
            let motive = match Reason::of(game.position(), game.rules(), mv).motive {
                Motive::Wins if mv.taken.is_empty() && !game.rules().mill_wins() => Motive::ShutsIn,
                motive => motive,
            };
            pointing.clue = Some(Clue::Idea(motive));
        }
        2 => pointing.clue = Some(Clue::Place(place(game, mv))),
        _ => pointing.advice = Some(Advice::explained(game, mv)),
    }
}
