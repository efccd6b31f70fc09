//! The cards that a kiosk's file writes, or picks from ours.

use std::path::{Path, PathBuf};

use image::DynamicImage;

use super::fields::{Reader, choice};
use super::pictures::{self, LARGEST_ON_A_CARD};
use crate::app::learn::history::{Card, Story};
use crate::app::text::Words;

pub struct VenueCard {
    pub card: Card,
    pub picture: Option<NamedPicture>,
}

/// It is opened later, since a hundred photographs would hold the start up for minutes.
pub struct NamedPicture {
    path: PathBuf,
    line: usize,
    pub credit: Option<Words>,
}

impl NamedPicture {
    pub fn open(&self) -> Result<DynamicImage, String> {
        pictures::open(&self.path, LARGEST_ON_A_CARD)
            .map_err(|why| format!("line {}: {why:.400}", self.line))
    }
}

/// Those of ours that the venue has not placed follow its own, unless it has picked some.
pub fn read_all(read: &mut Reader, folder: &Path) -> Vec<VenueCard> {
    let mut cards = read.tables("cards", |read| read_one(read, folder));
    let picked = Vec::from_iter(cards.iter().filter_map(|own| own.card.name()));
    if read.switch("history-cards").unwrap_or(picked.is_empty()) {
        let rest =
            Card::ours().filter(|card| card.name().is_some_and(|name| !picked.contains(&name)));
        cards.extend(rest.map(|card| VenueCard { card, picture: None }));
    }
    cards
}

fn read_one(read: &mut Reader, folder: &Path) -> Option<VenueCard> {
    let told = match read.has("ours") {
        true => read.one("ours", Card::named),
        false => {
            let [title, text] = [("title", 40), ("text", 400)].map(|(key, longest)| {
                read.demand(key);
                read.words(key, longest)
            });
            title.zip(text).map(|(title, text)| Card::new(Story::Own { title, text }))
        }
    };
    let (set, rules) = (read.one("set", choice), read.one("board", str::parse));
    let picture = read.with_its_line("picture");
    let credit = read.words("credit", 120);
    let told = told?;
    Some(VenueCard {
        card: Card { set: set.or(told.set), rules: rules.or(told.rules), ..told },
        picture: picture.map(|(path, line)| NamedPicture { path: folder.join(path), line, credit }),
    })
}
