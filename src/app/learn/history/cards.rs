//! The history cards, and what the table shows beside each.

use bevy::prelude::*;
use merels_rules::{Game, Rules};

use crate::app::settings::Set;
use crate::app::text::{Phrase, Texts, Words, phrase};

/// Each names its messages, its set and its rules. Oldest first, by the date that is claimed.
const FINDS: [(&str, Set, &str); 9] = [
    // It has no place of its own, and so lies on the bench, which claims to be nowhere.
    ("kurna", Set::Workshop, "nine"),
    ("ovid", Set::Pavement, "three"),
    ("amluk-dara", Set::AmlukDara, "nine"),
    ("samarra", Set::Samarra, "twelve"),
    ("gokstad", Set::Gokstad, "nine"),
    ("alfonso", Set::Alfonso, "alfonso-dice"),
    ("pews", Set::Cloister, "six"),
    ("shakespeare", Set::Turf, "nine"),
    ("gasser", Set::Zurich, "nine"),
];

/// A few sensible moves for each board, so that none on show is bare.
const SHOWN_MOVES: [&str; 4] = [
    "d2 d7 c4 g1 c5 c3 a7 a1 b6xa1 b2 g4 a1xc4 b4",
    "d2 d7 c4 g1 c5 c3 a7 a1 f4 d1xc5 b4",
    "c2 c4 b3 d3 a1 e5",
    "c2 b2 a3 c3",
];

pub fn under_way(rules: Rules) -> Game {
    let game = SHOWN_MOVES.iter().find_map(|moves| Game::new(rules).opened_with(moves));
    game.unwrap_or(Game::new(rules))
}

#[derive(Clone)]
pub enum Story {
    /// By the name of its messages.
    Ours(&'static str),
    Own {
        title: Words,
        text: Words,
    },
}

#[derive(Clone)]
pub struct Illustration {
    /// Each after its size in pixels.
    pub small: (Vec2, Handle<Image>),
    pub large: Option<(Vec2, Handle<Image>)>,
    pub credit: Option<Words>,
}

impl Illustration {
    pub fn best(&self) -> (Vec2, Handle<Image>) {
        self.large.as_ref().unwrap_or(&self.small).clone()
    }
}

/// The card that was last shown, whose picture is wanted at its best.
#[derive(Resource, Default)]
pub struct CardInView(pub Option<usize>);

#[derive(Clone)]
pub struct Card {
    pub story: Story,
    pub set: Option<Set>,
    pub rules: Option<Rules>,
    pub illustration: Option<Illustration>,
    /// Whether the table is what it tells of, and so must not be hidden by its picture.
    pub is_of_the_table: bool,
}

#[derive(Resource, Deref)]
pub struct Deck(pub Vec<Card>);

impl Card {
    pub fn new(story: Story) -> Card {
        Card { story, set: None, rules: None, illustration: None, is_of_the_table: false }
    }

    pub fn ours() -> impl Iterator<Item = Card> {
        FINDS.into_iter().map(|(name, set, rules)| Card {
            set: Some(set),
            rules: rules.parse().ok(),
            ..Card::new(Story::Ours(name))
        })
    }

    /// If it is one of ours.
    pub fn name(&self) -> Option<&'static str> {
        let Story::Ours(name) = self.story else { return None };
        Some(name)
    }

    /// The title, the text and any credit.
    pub fn words(&self, texts: &Texts) -> (Phrase, Phrase, Option<Phrase>) {
        match &self.story {
            Story::Ours(name) => (
                phrase!(format!("card-{name}-title")),
                phrase!(format!("card-{name}")),
                Some(phrase!(format!("card-{name}-credit"))),
            ),
            Story::Own { title, text } => (texts.choose(title), texts.choose(text), None),
        }
    }

    pub fn game(&self) -> Game {
        under_way(self.rules.unwrap_or_default())
    }
}
