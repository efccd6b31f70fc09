use std::collections::{BTreeSet, HashMap};

use merels_rules::GameId;

use super::Peer;

/// Who is watching each game, or each tournament.
#[derive(Default)]
pub struct Audiences(HashMap<GameId, BTreeSet<Peer>>);

impl Audiences {
    pub fn add(&mut self, id: GameId, peer: Peer) {
        self.0.entry(id).or_default().insert(peer);
    }

    pub fn remove(&mut self, id: GameId, peer: Peer) {
        if self.0.get_mut(&id).is_some_and(|peers| peers.remove(&peer) && peers.is_empty()) {
            self.0.remove(&id);
        }
    }

    pub fn of(&self, id: GameId) -> impl Iterator<Item = Peer> {
        self.0.get(&id).into_iter().flatten().copied()
    }
}
