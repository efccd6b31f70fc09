//! Tells those who keep results of the games that have ended.

use bevy::prelude::*;
use merels_rules::referee::Change;

use super::{LastGame, Library, Play, Ruled, Session};
use crate::app::notices::Notices;
use crate::app::platform::Output;
use crate::app::roster::Roster;
use crate::app::stored::Stored;

/// A real game is over. It is told again at later starts, in case a kill came before its result was
/// written, so whoever records it must do so under its id, and only once.
#[derive(Event)]
pub struct Finished {
    pub session: Session,
    /// Whether it has ended in this very frame.
    pub is_fresh: bool,
}

pub(super) fn announce(mut ruled: MessageReader<Ruled>, play: Res<Play>, mut commands: Commands) {
    let may_end = |it: &&Ruled| {
        matches!(it.change, Change::Moved(_) | Change::Declared(_) | Change::Stepped { .. })
    };
    let mut games = Vec::from_iter(ruled.read().filter(may_end).map(|it| it.game));
    games.dedup();
    for session in games.into_iter().filter_map(|key| play.get(key)) {
        if session.ended().is_some() && session.purpose() == super::Purpose::Real {
            commands.trigger(Finished { session: session.clone(), is_fresh: true });
        }
    }
}

/// A game that ended just before a kill is among the last that were written.
pub(super) fn catch_up(
    (library, last, output): (Res<Library>, Res<Stored<LastGame>>, Res<Output>),
    (mut roster, mut notices): (ResMut<Stored<Roster>>, ResMut<Notices>),
    mut commands: Commands,
) {
    if *output == Output::Image {
        return;
    }
    let recent = Vec::from_iter(last.recent_games(&library, 0, &mut notices));
    for (_, session) in recent.into_iter().rev().filter(|(_, it)| it.saved.is_some()) {
        let players = session.players_on_record();
        roster.amend(move |roster| roster.enrol(&players));
        // A game from before endings were dated has been counted, unless it says otherwise.
        if session.ended().is_some() || (session.is_rated() && session.game().outcome().is_some()) {
            commands.trigger(Finished { session, is_fresh: false });
        }
    }
}
