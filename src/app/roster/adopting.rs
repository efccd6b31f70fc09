//! Telling who of another device's players is who here.

use std::collections::BTreeMap;

use merels_rules::PlayerId;

use super::list::{Profile, Roster, is_same_name};

impl Profile {
    fn was_called(&self, name: &str) -> bool {
        self.former_names.iter().any(|old| is_same_name(old, name))
    }

    /// How surely these two are one person, if they may be.
    fn likeness(&self, other: &Profile) -> Option<u8> {
        let has_the_name = is_same_name(&self.name, &other.name);
        let had_it = self.was_called(&other.name)
            || other
                .former_names
                .iter()
                .any(|old| is_same_name(old, &self.name) || self.was_called(old));
        let is_alike = (has_the_name || had_it) && !self.name.is_empty();
        is_alike.then(|| 2 * u8::from(has_the_name) + u8::from(self.id == other.id))
    }
}

impl Roster {
    /// Takes in another device's players, and gives each one's id here. People are known by their
    /// names. A player with no name is a device's owner: ours is taken for whoever has made the export,
    /// and theirs for our first player, unless those are accounted for.
    pub fn adopt(&mut self, theirs: &Roster) -> BTreeMap<PlayerId, PlayerId> {
        let mut ids = self.namesakes(theirs);
        for profile in theirs.listed() {
            let Some(own) = ids.get(&profile.id).and_then(|id| self.profile(id)) else { continue };
            if profile.was_called(&own.name) && !own.was_called(&profile.name) {
                self.rename(&own.id.clone(), &profile.name);
            }
        }

        let is_free =
            |ids: &BTreeMap<PlayerId, PlayerId>, own: &PlayerId| ids.values().all(|id| id != own);
        let current = self.current.clone();
        if self.name(&current).is_none() && !ids.contains_key(&theirs.current) {
            theirs.name(&theirs.current).into_iter().for_each(|name| self.rename(&current, name));
            ids.insert(theirs.current.clone(), current);
        }
        let owner = self.called("").cloned().or(self.heir(None)).filter(|own| is_free(&ids, own));
        if let Some((their, own)) = theirs.called("").zip(owner) {
            ids.entry(their.clone()).or_insert(own);
        }
        for profile in theirs.listed() {
            ids.entry(profile.id.clone()).or_insert_with(|| self.add(&profile.name));
        }
        ids
    }

    /// The likeliest pairs go first, and nobody is in two.
    fn namesakes(&self, theirs: &Roster) -> BTreeMap<PlayerId, PlayerId> {
        let mut pairs = Vec::new();
        for their in theirs.listed() {
            let alike = self.listed().into_iter();
            pairs.extend(alike.filter_map(|own| Some((own.likeness(their)?, &their.id, &own.id))));
        }
        pairs.sort();
        let mut ids = BTreeMap::new();
        for (_, their, own) in pairs.into_iter().rev() {
            if ids.values().all(|taken| taken != own) {
                ids.entry(their.clone()).or_insert(own.clone());
            }
        }
        ids
    }
}
