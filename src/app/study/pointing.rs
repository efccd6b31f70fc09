//! What the coach points out on the board just now.

use bevy::prelude::*;

use super::{Hint, Review};
use crate::app::play::Play;
use crate::app::screens::{Screen, Screens};
use crate::app::settings::Settings;
use crate::coach::{Exercise, Reason, Stage, Threat, threats};
use crate::rules::{Game, Move, PointSet};

#[derive(Clone, Copy)]
pub struct Advice {
    pub mv: Move,
    /// A lesson gives its own.
    pub reason: Option<Reason>,
}

#[derive(Resource, Default)]
pub struct Pointing {
    pub advice: Option<Advice>,
    pub mistake: Option<Move>,
    /// The player's own threats, and those against them.
    pub chances: Vec<Threat>,
    pub dangers: Vec<Threat>,
}

/// The move to show, unless any will do. The man to take is the learner's own choice.
fn lead(exercise: Exercise, game: &Game) -> Option<Advice> {
    let right = (exercise.stage(game) == Stage::Asking).then(|| exercise.right_moves(game))?;
    let &mv = right.first().filter(|_| right.len() < game.legal_moves().len())?;
    Some(Advice { mv: Move { taken: PointSet::EMPTY, ..mv }, reason: None })
}

pub(super) fn gather(
    (play, screens, settings): (Res<Play>, Res<Screens>, Res<Settings>),
    (hint, review): (Res<Hint>, Res<Review>),
    mut pointing: ResMut<Pointing>,
) {
    let (screen, game) = (screens.top(), play.game());
    let (position, rules) = (game.position(), game.rules());
    let explained = |mv| Advice { mv, reason: Some(Reason::of(position, rules, mv)) };
    let mistake = review.mistake(game.ply()).filter(|_| screen == Screen::Review);
    let advice = match screen {
        Screen::Lesson(_) => screen.exercise().and_then(|exercise| lead(exercise, game)),
        Screen::Review => mistake.map(|mistake| explained(mistake.better)),
        _ => hint.found.filter(|_| screen.takes_moves()).map(explained),
    };
    let has_switch = screen.has_threats_switch() && !screens.is_shared(&play, &settings);
    let shows_threats = settings.threats && has_switch && game.outcome().is_none();
    let player = play.session().lone_human().unwrap_or(position.turn);
    let [chances, dangers] = [player, !player]
        .map(|side| if shows_threats { threats(position, rules, side) } else { Vec::new() });
    *pointing =
        Pointing { advice, mistake: mistake.map(|mistake| mistake.played), chances, dangers };
}
