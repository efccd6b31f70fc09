//! What the names of the saved games tell, with none of them read.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound::{Excluded, Unbounded};

use merels_rules::GameId;

use super::{GameFile, Library, Session};

#[derive(Default)]
pub struct Shelf {
    by_id: HashMap<GameId, Vec<GameFile>>,
    /// A name begins with the time of the game's first move.
    by_name: BTreeMap<String, GameFile>,
}

impl Library {
    pub fn shelf(&self) -> Shelf {
        Shelf::of(&self.list())
    }
}

impl Shelf {
    pub fn of(files: &[GameFile]) -> Shelf {
        let mut shelf = Shelf::default();
        for file in files {
            if let Some(id) = file.game_id() {
                shelf.by_id.entry(id).or_default().push(file.clone());
            }
            shelf.by_name.insert(file.to_string(), file.clone());
        }
        shelf
    }

    pub fn has(&self, id: GameId) -> bool {
        self.by_id.contains_key(&id)
    }

    /// The saved copies of this game, as far as their names show them. As a rule there is at most one.
    pub fn copies(&self, session: &Session, library: &Library) -> Vec<Session> {
        let by_link =
            session.link_id().map(super::library::stem_for_link).into_iter().flat_map(|stem| {
                let later = self.by_name.range(stem.clone()..);
                later.take_while(move |(name, _)| name.starts_with(&stem)).map(|(_, file)| file)
            });
        let files = self.by_id.get(&session.id()).into_iter().flatten().chain(by_link);
        let copies = files.filter_map(|file| library.session(file, session.seed()).ok());
        copies.filter(|copy| copy.id() == session.id()).collect()
    }

    /// A match goes on from its last game alone.
    pub fn can_continue(&self, session: &Session, library: &Library) -> bool {
        let has_sequel =
            || self.has(session.id_of_sequel()) || self.has_old_sequel(session, library);
        session.can_be_continued() && (session.game().outcome().is_none() || !has_sequel())
    }

    /// Before games had ids, a match could go on only in the very next file.
    fn has_old_sequel(&self, session: &Session, library: &Library) -> bool {
        let own = session.saved.as_ref().filter(|_| session.ended().is_none());
        let next = own
            .and_then(|own| self.by_name.range((Excluded(own.id.to_string()), Unbounded)).next());
        let next = next.and_then(|(_, file)| library.session(file, 0).ok());
        next.is_some_and(|next| next.round() == session.round() + 1)
    }
}
