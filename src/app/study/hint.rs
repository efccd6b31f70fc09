//! A good move for a player who asks.

use std::time::Duration;

use bevy::prelude::*;

use super::inquiry::{Inquirer, Inquiry};
use crate::app::notices::Notices;
use crate::app::play::{Attention, Happened, Intent, Play, Purpose, Seat};
use crate::app::screens::{Action, Screen, Screens};
use crate::app::settings::Settings;
use crate::app::text::phrase;
use crate::rules::Move;

const PATIENCE: Duration = Duration::from_secs(10);

/// About the position on the table.
#[derive(Resource, Default)]
pub struct Hint {
    pub(super) found: Option<Move>,
    inquiry: Option<Inquiry<Option<Move>>>,
}

impl Hint {
    pub fn is_sought(&self) -> bool {
        self.inquiry.is_some()
    }
}

fn is_asked(actions: &mut MessageReader<Action>, play: &Play, attention: &Attention) -> bool {
    let is_asked = actions.read().filter(|&action| *action == Action::Hint).count() > 0;
    is_asked && attention.on_the_board && play.session().seat_to_move() == Some(Seat::Human)
}

/// Threats on the board are help too, and so is a review or an analysis of where the game stands.
pub(super) fn unrate(
    mut actions: MessageReader<Action>,
    (play, attention, settings): (Res<Play>, Res<Attention>, Res<Settings>),
    (screens, mut notices): (Res<Screens>, ResMut<Notices>),
    mut intents: MessageWriter<Intent>,
) {
    let is_asked = is_asked(&mut actions, &play, &attention);
    let Some(real) = play.real().filter(|real| real.is_rated()) else { return };
    let has_help = match screens.top() {
        Screen::Play => is_asked || settings.threats,
        Screen::Review | Screen::Analysis if play.session().purpose != Purpose::Real => {
            real.game().ply() > 0 && real.position() == play.game().position()
        }
        _ => false,
    };
    if has_help && real.game().outcome().is_none() {
        intents.write(Intent::Unrate);
        match screens.top() {
            Screen::Play => notices.tip = Some(phrase!("rating-helped")),
            _ => notices.remark(phrase!("rating-helped")),
        }
    }
}

pub(super) fn give(
    (mut actions, mut happened): (MessageReader<Action>, MessageReader<Happened>),
    (play, attention, screens): (Res<Play>, Res<Attention>, Res<Screens>),
    mut hint: ResMut<Hint>,
    mut inquirer: Inquirer,
) {
    let is_outdated = happened.read().filter(|&&event| event != Happened::Declared).count() > 0;
    if is_outdated || play.game().outcome().is_some() {
        *hint = default();
    }
    if is_asked(&mut actions, &play, &attention) && hint.found.is_none() && !hint.is_sought() {
        let (game, throw) = (play.game(), play.session().throw());
        match screens.top().exercise() {
            Some(exercise) => hint.found = exercise.right_moves(game).first().copied(),
            None => {
                hint.inquiry =
                    Some(inquirer.ask(game.clone(), PATIENCE, move |judge, game, tell| {
                        tell(judge.hint(game, throw))
                    }))
            }
        }
    }
    if let Some(found) = inquirer.answers(&mut hint.inquiry).pop() {
        hint.found = found;
    }
}
