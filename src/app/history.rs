//! The history cards, and what the table shows beside each.

use super::kiosk::{Kiosk, OwnCard};
use super::table::Set;
use super::text::{Language, Phrase, phrase};
use crate::opponent::{Level, best_move};
use crate::rules::{Game, Rules};

pub struct Find {
    /// Names its messages.
    id: &'static str,
    set: Option<Set>,
    rules: Option<&'static str>,
}

/// Oldest first, by the date that is claimed.
static FINDS: [Find; 8] = [
    Find { id: "kurna", set: None, rules: None },
    Find { id: "ovid", set: None, rules: Some("three") },
    Find { id: "amluk-dara", set: Some(Set::AmlukDara), rules: Some("nine") },
    Find { id: "samarra", set: None, rules: Some("twelve") },
    Find { id: "gokstad", set: Some(Set::Gokstad), rules: Some("nine") },
    Find { id: "alfonso", set: None, rules: Some("alfonso-dice") },
    Find { id: "shakespeare", set: None, rules: None },
    Find { id: "gasser", set: None, rules: Some("nine") },
];

#[derive(Clone, Copy)]
pub enum Card<'a> {
    History(&'static Find),
    Venue(&'a OwnCard),
}

/// A venue's own cards, and then ours unless it does without them.
pub fn deck(kiosk: Option<&Kiosk>) -> Vec<Card<'_>> {
    let own = kiosk.into_iter().flat_map(|kiosk| &kiosk.venue.cards).map(Card::Venue);
    let ours = FINDS.iter().filter(|_| kiosk.is_none_or(|kiosk| kiosk.venue.history_cards));
    own.chain(ours.map(Card::History)).collect()
}

impl Card<'_> {
    /// The title, the text and any credit.
    pub fn words(self, language: Language) -> (Phrase, Phrase, Option<Phrase>) {
        match self {
            Card::History(Find { id, .. }) => (
                phrase!(format!("card-{id}-title")),
                phrase!(format!("card-{id}")),
                Some(phrase!(format!("card-{id}-credit"))),
            ),
            Card::Venue(card) => (card.title.said_in(language), card.text.said_in(language), None),
        }
    }

    pub fn set(self) -> Option<Set> {
        let Card::History(find) = self else { return None };
        find.set
    }

    pub fn rules(self) -> Option<Rules> {
        let Card::History(find) = self else { return None };
        find.rules?.parse().ok()
    }
}

/// A few sensible moves, always the same, so that a board on show is not bare.
pub fn game_in_progress(rules: Rules) -> Game {
    let mut game = Game::new(rules);
    while game.ply() <= rules.options().men.into()
        && let Some(mv) = Level::new(6).and_then(|level| best_move(&game, level, 1))
        && game.play(mv).is_ok()
    {}
    game
}
