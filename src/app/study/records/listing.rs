//! The saved games that are listed, and the rows of the open page.

use std::collections::HashSet;

use super::filter::Filter;
use crate::app::pages::diagram;
use crate::app::pages::prelude::*;
use crate::app::play::{GameFile, Library, Shelf};
use crate::app::study::analysis::TITLE_TAG;

/// With no filter only the games of one page are ever read, so the list stays quick however long it is.
const GAMES_ON_A_PAGE: usize = 7;
const READ_IN_A_FRAME: usize = 200;

#[derive(Resource, Default)]
pub struct Listing {
    pub filter: Filter,
    ids: Vec<GameFile>,
    /// Those that the filter has yet to see, the next one last.
    unsifted: Vec<GameFile>,
    pub page: usize,
    pub rows: Vec<Row>,
    shelf: Shelf,
    /// The games that are ticked, while several are being chosen.
    pub ticked: Option<HashSet<GameFile>>,
}

pub struct Row {
    pub id: GameFile,
    pub title: Phrase,
    pub detail: Phrase,
    /// Whether it opens on the board.
    pub goes_on: bool,
    /// Whether a review would be help that counts.
    pub is_in_earnest: bool,
    /// Of its last position.
    pub picture: Option<Handle<Image>>,
}

fn read(id: &GameFile, library: &Library) -> Option<Session> {
    library.session(id, 0).ok()
}

impl Listing {
    pub fn of(library: &Library, filter: Filter) -> Listing {
        let mut ids = library.list();
        let shelf = Shelf::of(&ids);
        let unsifted = if filter == default() { Vec::new() } else { ids.drain(..).rev().collect() };
        Listing { filter, ids, unsifted, shelf, ..default() }
    }

    /// All that the filter admits.
    pub fn files(&self) -> &[GameFile] {
        &self.ids
    }

    pub fn pages(&self) -> usize {
        self.ids.len().div_ceil(GAMES_ON_A_PAGE)
    }

    pub fn is_sifting(&self) -> bool {
        !self.unsifted.is_empty()
    }

    /// Games may have been added, changed or deleted.
    pub fn renew(&mut self, library: &Library) {
        *self = Listing {
            page: self.page,
            ticked: self.ticked.take(),
            ..Listing::of(library, self.filter.clone())
        };
    }

    /// Sifts some more, and reads the rows if they are no longer those of the page.
    pub fn update(&mut self, library: &Library, texts: &Texts, images: &mut Assets<Image>) {
        let next = self.unsifted.split_off(self.unsifted.len().saturating_sub(READ_IN_A_FRAME));
        let is_admitted = |id: &GameFile| {
            read(id, library).is_some_and(|it| {
                self.filter.admits(id, &it, || self.shelf.can_continue(&it, library))
                    && self.filter.is_named_in(&it, texts)
            })
        };
        let admitted = Vec::from_iter(next.into_iter().rev().filter(is_admitted));
        self.ids.extend(admitted);
        self.page = self.page.min(self.pages().saturating_sub(1));
        let ids = self.ids.iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        if !ids.clone().eq(self.rows.iter().map(|row| &row.id)) {
            self.rows = ids.map(|id| Row::read(id.clone(), library, &self.shelf, images)).collect();
        }
    }
}

impl Row {
    fn read(id: GameFile, library: &Library, shelf: &Shelf, images: &mut Assets<Image>) -> Row {
        let Some(session) = read(&id, library) else {
            return Row {
                title: id.to_string().into(),
                detail: phrase!("games-unreadable"),
                id,
                picture: None,
                goes_on: false,
                is_in_earnest: false,
            };
        };
        let (game, is_analysis) = (session.game(), id.is_an_analysis());
        let title = match session.source().tag(TITLE_TAG) {
            _ if !is_analysis => describe::pairing(&session),
            Some(title) => describe::shortened_to(Typing::Line.longest(), title),
            None => phrase!("menu-analysis"),
        };
        let state = game
            .outcome()
            .map_or(phrase!("game-unfinished"), |end| describe::result(&session, end));
        let length = phrase!("game-length", moves = game.ply().div_ceil(2));
        let goes_on =
            !is_analysis && session.saved.is_some() && shelf.can_continue(&session, library);
        let next = (goes_on && game.outcome().is_some()).then(|| describe::next_step(&session));
        let later = [describe::preset(game.rules()), length]
            .into_iter()
            .chain((!is_analysis).then_some(state))
            .chain(next);
        let picture = Some(images.add(diagram::of_position(game.rules(), game.position())));
        Row {
            id,
            title,
            detail: describe::listed(describe::date(&session), later),
            picture,
            goes_on,
            is_in_earnest: goes_on && session.is_in_earnest(),
        }
    }
}
