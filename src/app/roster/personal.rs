//! A document of which each player has their own.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use merels_rules::PlayerId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Roster;
use crate::app::stored::{Document, Heirs, Loss, Mistake, Stored, TomlFile};

/// One player's progress. Version 1 of its file held just one, for the whole device.
pub trait Personal: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KEY: &'static str;

    /// Doing so twice changes nothing more.
    fn merge(&mut self, other: &Self);
}

#[derive(Serialize, Deserialize)]
struct Share<T> {
    player: PlayerId,
    progress: T,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PerPlayer<T: Default> {
    players: Vec<Share<T>>,
    /// From version 1, until it is handed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    unowned: Option<T>,
    #[serde(skip)]
    blank: T,
}

impl<T: Personal> PerPlayer<T> {
    pub fn of(&self, player: &PlayerId) -> &T {
        let own = self.players.iter().find(|share| share.player == *player);
        own.map_or(&self.blank, |share| &share.progress)
    }

    pub fn of_mut(&mut self, player: &PlayerId) -> &mut T {
        let share = match self.players.iter().position(|share| share.player == *player) {
            Some(known) => &mut self.players[known],
            None => self.players.push_mut(Share { player: player.clone(), progress: T::default() }),
        };
        &mut share.progress
    }
}

impl<T: Personal> Document for PerPlayer<T> {
    const KEY: &'static str = T::KEY;
    const VERSION: u32 = 2;
    const IF_DAMAGED: &'static str = "progress-damaged";

    fn read(file: &TomlFile) -> Result<(Self, Option<Loss>), Mistake> {
        let (mut all, mistake) = file.salvage::<Self>()?;
        let is_first_version = file.version().ok().flatten().is_none_or(|it| it.into_inner() < 2);
        if !all.players.is_empty() || !is_first_version {
            return Ok((all, mistake.map(Loss::from)));
        }
        let (one, mistake) = file.salvage()?;
        all.unowned = Some(one);
        Ok((all, mistake.map(Loss::from)))
    }

    fn merge(&mut self, imported: &Self) {
        imported.players.iter().for_each(|it| self.of_mut(&it.player).merge(&it.progress));
    }

    fn owners(&self) -> Vec<PlayerId> {
        self.players.iter().map(|share| share.player.clone()).collect()
    }

    fn hand_over(&mut self, heirs: Heirs) {
        let PerPlayer { players, unowned, .. } = std::mem::take(self);
        let owned = players.into_iter().map(|share| (Some(share.player), share.progress));
        for (owner, progress) in owned.chain(unowned.map(|progress| (None, progress))) {
            heirs(owner.as_ref()).into_iter().for_each(|heir| self.of_mut(&heir).merge(&progress));
        }
    }
}

/// The current player's.
#[derive(SystemParam)]
pub struct Own<'w, T: Personal> {
    roster: Res<'w, Stored<Roster>>,
    all: ResMut<'w, Stored<PerPlayer<T>>>,
}

impl<T: Personal> Deref for Own<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.all.of(&self.roster.current)
    }
}

impl<T: Personal> Own<'_, T> {
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        let player = self.roster.current.clone();
        self.all.change(move |all| change(all.of_mut(&player)));
    }
}
