//! What the operator has asked for.

use merels_live::{PlayerNumber, Refusal};

use super::players::hash_of_name;
use super::{Hub, Letter};
use crate::records::{Decree, PlayerRecord};
use crate::store::Write;

impl Hub {
    /// One that cannot be read now is read a second later.
    pub(super) fn obey_decrees(&mut self) {
        for (number, decree) in self.archive.decrees().unwrap_or_default() {
            if number > self.decrees_obeyed {
                self.decrees_obeyed = number;
                self.pending.writes.push(Write::Obeyed(number));
                self.tournaments.standings.clear();
                match decree {
                    Decree::RemoveName(player) => self.remove_name(player),
                    Decree::RemovePlayer(player) => self.remove_player(player),
                }
            }
        }
    }

    /// Nobody can take it again. Games know their players by number, so it leaves old ones too.
    fn remove_name(&mut self, number: PlayerNumber) {
        let name = &self.players[number].record.name;
        if !name.is_empty() {
            let hash = hash_of_name(name);
            self.players.removed_names.insert(hash);
            self.pending.writes.push(Write::RemovedName(hash));
            self.amend(number, |record| record.name.clear());
            self.show_anew(number);
        }
    }

    fn remove_player(&mut self, number: PlayerNumber) {
        for peer in self.players[number].peers.clone() {
            self.pending.letters.push((peer, Letter::refusal(Refusal::Removed)));
            self.hang_up(peer);
        }
        self.withdraw_all(number);
        self.sharings.cancel(number);
        self.leave_all_tournaments(number);
        self.players[number].games.clone().into_iter().for_each(|game| self.forfeit(game, number));
        self.amend(number, |record| {
            *record = PlayerRecord { is_removed: true, ..Default::default() };
        });
        self.show_anew(number);
    }
}
