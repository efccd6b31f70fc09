//! Changing the stack, and with it the game on the table.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use merels_rules::Game;

use super::{AnyPage, Edge, Entry, Navigation, Page};
use crate::app::platform::Pace;
use crate::app::play::{GameKey, Play, Session};

#[derive(SystemParam)]
pub struct Navigator<'w> {
    navigation: ResMut<'w, Navigation>,
    play: ResMut<'w, Play>,
    pace: ResMut<'w, Pace>,
}

impl Deref for Navigator<'_> {
    type Target = Navigation;

    fn deref(&self) -> &Navigation {
        &self.navigation
    }
}

impl Navigator<'_> {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn pace(&mut self) -> &mut Pace {
        &mut self.pace
    }

    pub fn open(&mut self, page: impl Page) {
        self.push(AnyPage::new(page));
    }

    pub fn open_with<P: Page>(&mut self, page: P, session: Session) {
        self.open(page);
        self.give::<P>(Some(session));
    }

    pub fn back(&mut self) {
        self.keep_lowest(self.stack.len().saturating_sub(1));
    }

    /// Closes every page. Another must be opened.
    pub fn clear(&mut self) {
        self.keep_lowest(0);
    }

    /// Closes the pages above the topmost of this kind, if there is one, and says whether there is.
    pub fn return_to<P: Page>(&mut self) -> bool {
        self.depth_of::<P>().map(|depth| self.keep_lowest(depth + 1)).is_some()
    }

    /// Closes the pages above the lowest of this kind, or else all.
    pub fn clear_down_to<P: Page>(&mut self) {
        let depth = self.stack.iter().position(|entry| entry.page.is::<P>());
        self.keep_lowest(depth.map_or(0, |depth| depth + 1));
    }

    /// Takes the pages of this kind out, wherever they lie.
    pub fn remove<P: Page>(&mut self) {
        self.navigation.stack.retain(|entry| !entry.page.is::<P>());
        self.lay_the_table();
    }

    /// Where the next page is to face.
    pub fn face(&mut self, edge: Edge) {
        self.navigation.edge = edge;
    }

    /// Gives the topmost page of this kind another game, or takes its game away.
    pub fn give<P: Page>(&mut self, session: Option<Session>) {
        if let Some(depth) = self.depth_of::<P>() {
            self.navigation.stack[depth].game = session.map(|session| self.play.open(session));
            self.lay_the_table();
        }
    }

    /// The same with a game to look at, unless the page has just that already.
    pub fn preview<P: Page>(&mut self, game: Option<Game>) {
        let own = self.depth_of::<P>().and_then(|depth| self.play.get(self.stack[depth].game?));
        if own.map(Session::game) != game.as_ref() {
            self.give::<P>(game.map(Session::preview));
        }
    }

    pub(super) fn push(&mut self, page: AnyPage) {
        let game = page.game().map(|session| self.play.open(session));
        let Navigation { stack, opened, edge } = &mut *self.navigation;
        *opened += 1;
        stack.push(Entry { page, edge: *edge, serial: *opened, game });
        self.lay_the_table();
    }

    /// Another page of the same kind is the same opening, and keeps the game unless it brings its own.
    pub fn replace(&mut self, page: AnyPage) {
        let is_alike = |top: &mut Entry| top.page.as_any().type_id() == page.as_any().type_id();
        let Some(top) = self.navigation.stack.pop_if(is_alike) else {
            self.navigation.stack.pop();
            return self.push(page);
        };
        let own = page.game().filter(|session| {
            top.game.and_then(|key| self.play.get(key)).is_none_or(|old| old != session)
        });
        let game = own.map(|session| self.play.open(session)).or(top.game);
        self.navigation.stack.push(Entry { page, game, ..top });
        self.lay_the_table();
    }

    fn depth_of<P: Page>(&self) -> Option<usize> {
        self.stack.iter().rposition(|entry| entry.page.is::<P>())
    }

    fn keep_lowest(&mut self, count: usize) {
        let Navigation { stack, edge, .. } = &mut *self.navigation;
        stack.truncate(count);
        *edge = stack.last().map_or(*edge, |top| top.edge);
        self.lay_the_table();
    }

    fn lay_the_table(&mut self) {
        let keys: Vec<GameKey> = self.stack.iter().filter_map(|entry| entry.game).collect();
        self.play.keep(&keys);
        self.pace.keep_awake();
    }
}
