//! Which game was played last, and so is the one to continue.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameFile, Library, Session};
use crate::app::notices::Notices;
use crate::app::stored::{Document, Stored};

/// How many files are read at a start.
const MOST_LOOKED_AT: usize = 20;

/// File dates cannot tell which game was played last: clocks are set back, and files are copied.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    pub file: String,
}

impl Document for LastGame {
    const KEY: &'static str = "last-game.toml";
    const VERSION: u32 = 1;
}

impl LastGame {
    /// It comes first, and then the newest. Those that cannot be read are dealt with.
    pub fn recent_games(
        &self,
        library: &Library,
        seed: u64,
        notices: &mut Notices,
    ) -> impl Iterator<Item = (GameFile, Session)> {
        let mut files = library.list();
        files.retain(|file| !file.is_an_analysis());
        files.sort_by_cached_key(|file| file.to_string() != self.file);
        files.into_iter().take(MOST_LOOKED_AT).filter_map(move |file| {
            let session = library.session(&file, seed).or_else(|fault| {
                notices.report(library.deal_with(&file, &fault));
                library.session(&file, seed)
            });
            Some((file, session.ok()?))
        })
    }
}

/// The game that was played last, if it can go on. Failing that knowledge, the newest that can.
pub fn game_to_continue(
    In(seed): In<u64>,
    (library, last): (Res<Library>, Res<Stored<LastGame>>),
    mut notices: ResMut<Notices>,
) -> Option<Session> {
    let shelf = library.shelf();
    let goes_on = |session: &Session| shelf.can_continue(session, &library);
    let (_, session) = (last.recent_games(&library, seed, &mut notices))
        .find(|(file, session)| goes_on(session) || file.to_string() == last.file)?;
    goes_on(&session).then_some(session)
}
