//! A venue's file, read with the game's own sets and cards.

use std::path::Path;

use merels_venue::{Choices, Origin};

use crate::app::learn::history::{Card, Deck, Story};
use crate::app::settings::Set;
use crate::app::stored::{Mistake, TomlFile};

pub type Venue = merels_venue::Venue<Set>;

pub fn read(file: &TomlFile, folder: &Path, origin: Origin) -> Result<Venue, Vec<Mistake>> {
    let choices = Choices {
        sets: Set::ALL.map(|set| (set.name(), set)).into(),
        cards: Card::ours().filter_map(|card| card.name()).collect(),
    };
    Venue::read(file, folder, &choices, origin)
}

/// The venue's cards in its order, as yet without their pictures.
pub fn deck(venue: &Venue) -> Deck {
    let cards = venue.cards.iter().map(|own| {
        let card = match &own.story {
            &merels_venue::Story::Ours(name) => {
                let ours = Card::ours().find(|card| card.name() == Some(name));
                ours.unwrap_or(Card::new(Story::Ours(name)))
            }
            merels_venue::Story::Own { title, text } => {
                Card::new(Story::Own { title: title.clone(), text: text.clone() })
            }
        };
        Card { set: own.set.or(card.set), rules: own.rules.or(card.rules), ..card }
    });
    Deck(cards.collect())
}
