//! `live.toml`: each player's secret key for each server. It is in no export.

use merels_live::{Address, Hello};
use merels_rules::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::app::pages::prelude::*;
use crate::app::platform::Storage;
use crate::app::roster::Roster;
use crate::app::stored::{self, Document, Stored};

/// Twice as many as a server lists.
const MOST_SAVED: usize = 40;

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    stored::keep_in::<Accounts>(app, storage);
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    accounts: Vec<Account>,
}

/// A key is for one server alone, so that no server can pass for the player on another.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Account {
    server: String,
    player: PlayerId,
    pub key: String,
    /// Whether they had games, invitations or tournaments there, so that the game calls it unasked.
    #[serde(default)]
    pub is_busy: bool,
    /// The finished games that have been saved here, and so stay deleted if they are.
    #[serde(default)]
    pub saved: Vec<GameId>,
}

impl Document for Accounts {
    const KEY: &'static str = "live.toml";
    const VERSION: u32 = 1;
}

impl Account {
    pub fn note_saved(&mut self, game: GameId) {
        self.saved.retain(|&other| other != game);
        self.saved.push(game);
        self.saved.drain(..self.saved.len().saturating_sub(MOST_SAVED));
    }
}

impl Accounts {
    /// The servers on which whoever is playing had business, when they last looked.
    pub fn busy_servers(&self, roster: &Roster) -> impl Iterator<Item = Address> {
        let servers = self.accounts.iter().filter(|it| it.is_busy && it.player == roster.current);
        servers.filter_map(|it| it.server.parse().ok())
    }

    /// That of whoever is playing, or else of somebody whose progress has joined theirs.
    pub fn current(&self, server: &Address, roster: &Roster) -> Option<&Account> {
        let is_theirs =
            |it: &&Account| roster.heir(Some(&it.player)).as_ref() == Some(&roster.current);
        let theirs =
            self.accounts.iter().filter(|it| it.server == server.as_str()).filter(is_theirs);
        theirs.min_by_key(|it| it.player != roster.current)
    }
}

impl Stored<Accounts> {
    /// Of two tabs that do so at once, both end with the key that was stored first.
    pub fn open_account(&mut self, server: &Address, player: &PlayerId) {
        let (server, player, key) =
            (server.to_string(), player.clone(), Hello::key_from(rand::random()));
        let new = Account { server, player, key, is_busy: false, saved: Vec::new() };
        self.change(move |all| {
            if !all.accounts.iter().any(|it| (&it.server, &it.player) == (&new.server, &new.player))
            {
                all.accounts.push(new.clone());
            }
        });
    }

    pub fn change_account(
        &mut self,
        key: String,
        change: impl Fn(&mut Account) + Send + Sync + 'static,
    ) {
        self.change(move |all| {
            all.accounts.iter_mut().filter(|it| it.key == key).for_each(&change)
        });
    }
}
