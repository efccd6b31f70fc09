//! `profiles.toml`.

use merels_rules::PlayerId;
use serde::{Deserialize, Serialize};

use crate::app::stored::Document;

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// `None` for the computer, a distant friend, a guest with no name, and a stranger in a record.
    pub id: Option<PlayerId>,
    pub name: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Profile {
    pub id: PlayerId,
    /// Empty until they give one.
    pub name: String,
    /// By these another device may still know them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) former_names: Vec<String>,
    /// The entry stays, so that their saved games count for nobody else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) removed: bool,
    /// Who has had their things since.
    heir: Option<PlayerId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Roster {
    /// Who owns what was stored before it had an owner. `None` only until it is founded.
    founder: Option<PlayerId>,
    pub current: PlayerId,
    /// Of two at one screen.
    first: Option<PlayerId>,
    second: Option<PlayerId>,
    pub(super) players: Vec<Profile>,
}

impl Document for Roster {
    const KEY: &'static str = "profiles.toml";
    const VERSION: u32 = 1;
}

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    PlayerId::of(one) == PlayerId::of(other)
}

impl Roster {
    /// Begins it with the names that the settings held before there were profiles.
    pub fn found(&mut self, names: &[String; 2]) {
        if self.founder.is_none() {
            let ids = names.each_ref().map(|name| PlayerId::of(name));
            self.current = self.founder.insert(ids[0].clone()).clone();
            [self.first, self.second] = ids.map(|id| (id != PlayerId::default()).then_some(id));
        }
        let chosen = [Some(self.current.clone()), self.first.clone(), self.second.clone()];
        self.enrol(&Vec::from_iter(chosen.into_iter().flatten()));
    }

    /// Lists those who are not yet known, under the names that their ids were made from.
    pub fn enrol(&mut self, ids: &[PlayerId]) {
        for id in ids {
            if !self.knows(id) {
                self.players.push(Profile {
                    id: id.clone(),
                    name: id.to_string(),
                    ..Profile::default()
                });
            }
        }
    }

    /// Stands, in a game from another device, for a player who has been removed there.
    pub fn somebody_gone() -> PlayerId {
        PlayerId::of("(a player who was removed)")
    }

    pub fn knows(&self, id: &PlayerId) -> bool {
        self.profile(id).is_some() || *id == Roster::somebody_gone()
    }

    pub(super) fn profile(&self, id: &PlayerId) -> Option<&Profile> {
        self.players.iter().find(|profile| profile.id == *id)
    }

    /// In the order of the alphabet.
    pub fn listed(&self) -> Vec<&Profile> {
        let mut listed = Vec::from_iter(self.players.iter().filter(|profile| !profile.removed));
        listed.sort_by_cached_key(|profile| profile.name.to_lowercase());
        listed
    }

    pub fn name(&self, id: &PlayerId) -> Option<&str> {
        self.profile(id).map(|profile| profile.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn called(&self, name: &str) -> Option<&PlayerId> {
        let is_it = |profile: &&Profile| !profile.removed && is_same_name(&profile.name, name);
        self.players.iter().find(is_it).map(|profile| &profile.id)
    }

    /// Who now has what belonged to this player, or to nobody yet.
    pub fn heir(&self, owner: Option<&PlayerId>) -> Option<PlayerId> {
        let first = Some(owner.or(self.founder.as_ref()).unwrap_or(&self.current));
        let line = std::iter::successors(first, |id| self.profile(id)?.heir.as_ref());
        let last = line.take(self.players.len() + 1).last()?;
        let is_here = self.profile(last).map_or(!self.knows(last), |profile| !profile.removed);
        is_here.then(|| last.clone())
    }

    fn seated(&self, id: &PlayerId) -> Player {
        Player { id: Some(id.clone()), name: self.name(id).map(str::to_owned) }
    }

    pub fn player(&self) -> Player {
        self.seated(&self.current)
    }

    /// The two who play each other.
    pub fn pair(&self) -> [Player; 2] {
        [&self.first, &self.second]
            .map(|id| id.as_ref().map(|id| self.seated(id)).unwrap_or_default())
    }

    /// Makes somebody the first or second of the pair. Nobody plays themselves, so the two may swap.
    pub fn seat(&mut self, place: usize, id: Option<PlayerId>) {
        let mut pair = [self.first.take(), self.second.take()];
        if id.is_some() && pair[1 - place] == id {
            pair.swap(0, 1);
        }
        pair[place] = id;
        [self.first, self.second] = pair;
    }

    /// The player of this name, who is added if there is none.
    pub fn add(&mut self, name: &str) -> PlayerId {
        if let Some(known) = self.called(name) {
            return known.clone();
        }
        let later = (2..).map(|number| format!("{name}#{number}"));
        let mut ids = [name.to_owned()].into_iter().chain(later).map(|id| PlayerId::of(&id));
        let id = ids.find(|id| !self.knows(id)).unwrap_or_default();
        self.players.push(Profile {
            id: id.clone(),
            name: name.trim().to_owned(),
            ..Profile::default()
        });
        id
    }

    /// Somebody with no name who gives that of another player is that player, and joins them.
    pub fn rename(&mut self, id: &PlayerId, name: &str) {
        match self.called(name).filter(|&other| other != id).cloned() {
            Some(other) if self.name(id).is_none() => self.strike(id, Some(other)),
            Some(_) => {}
            None => {
                for profile in self.players.iter_mut().filter(|profile| profile.id == *id) {
                    let old = std::mem::replace(&mut profile.name, name.trim().to_owned());
                    profile.former_names.push(old);
                    profile.former_names.retain(|old| !old.is_empty() && !is_same_name(old, name));
                }
            }
        }
    }

    pub fn remove(&mut self, id: &PlayerId) {
        self.strike(id, None);
    }

    fn strike(&mut self, id: &PlayerId, heir: Option<PlayerId>) {
        for profile in self.players.iter_mut().filter(|profile| profile.id == *id) {
            *profile =
                Profile { id: id.clone(), removed: true, heir: heir.clone(), ..Profile::default() };
        }
        for place in [&mut self.first, &mut self.second] {
            place.take_if(|seated| seated == id);
        }
        if self.current == *id {
            let next = heir.or_else(|| self.listed().first().map(|profile| profile.id.clone()));
            self.current = next.unwrap_or_else(|| self.add(""));
        }
    }
}
