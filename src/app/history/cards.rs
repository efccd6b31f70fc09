//! The history cards, and what the table shows beside each.

use bevy::prelude::*;

use crate::app::settings::Set;
use crate::app::text::{Language, Phrase, Words, phrase};
use crate::rules::{Game, Rules};

pub struct Find {
    /// Names its messages.
    id: &'static str,
    set: Option<Set>,
    rules: Option<&'static str>,
}

/// Oldest first, by the date that is claimed.
static FINDS: [Find; 9] = [
    Find { id: "kurna", set: None, rules: None },
    Find { id: "ovid", set: Some(Set::Pavement), rules: Some("three") },
    Find { id: "amluk-dara", set: Some(Set::AmlukDara), rules: Some("nine") },
    Find { id: "samarra", set: Some(Set::Samarra), rules: Some("twelve") },
    Find { id: "gokstad", set: Some(Set::Gokstad), rules: Some("nine") },
    Find { id: "alfonso", set: Some(Set::Alfonso), rules: Some("alfonso-dice") },
    Find { id: "pews", set: Some(Set::Cloister), rules: Some("six") },
    Find { id: "shakespeare", set: Some(Set::Turf), rules: None },
    Find { id: "gasser", set: Some(Set::Zurich), rules: Some("nine") },
];

/// A few sensible moves for each board, so that none on show is bare.
const SHOWN_MOVES: [(&str, &str); 5] = [
    ("nine", "d2 d7 c4 g1 c5 c3 a7 a1 f4 d1xc5"),
    ("three", "c2 b2 a3 c3"),
    ("six", "c2 c4 b3 d3 a1 e5"),
    ("twelve", "d2 d7 c4 g1 c5 c3 a7 a1 b6xa1 b2 g4 a1xc4 b4"),
    ("alfonso-dice", "d2 d7 c4 g1 c5 c3 a7 a1 f4 d1xc5"),
];

#[derive(Clone)]
pub enum Card {
    History(&'static Find),
    Own { title: Words, text: Words },
}

#[derive(Resource, Deref)]
pub struct Deck(pub Vec<Card>);

impl Card {
    pub fn ours() -> impl Iterator<Item = Card> {
        FINDS.iter().map(Card::History)
    }

    /// The title, the text and any credit.
    pub fn words(&self, language: Language) -> (Phrase, Phrase, Option<Phrase>) {
        match self {
            Card::History(Find { id, .. }) => (
                phrase!(format!("card-{id}-title")),
                phrase!(format!("card-{id}")),
                Some(phrase!(format!("card-{id}-credit"))),
            ),
            Card::Own { title, text } => (title.said_in(language), text.said_in(language), None),
        }
    }

    pub fn set(&self) -> Option<Set> {
        let Card::History(find) = self else { return None };
        find.set
    }

    pub fn rules(&self) -> Option<Rules> {
        let Card::History(find) = self else { return None };
        find.rules?.parse().ok()
    }

    pub fn game(&self) -> Game {
        let rules = self.rules().unwrap_or_default();
        let shown = SHOWN_MOVES.iter().find(|(preset, _)| *preset == rules.preset.name);
        shown.and_then(|(_, moves)| Game::new(rules).opened_with(moves)).unwrap_or(Game::new(rules))
    }
}
