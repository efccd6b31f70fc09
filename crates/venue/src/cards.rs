//! The cards that a kiosk's file writes, or picks from ours.

use std::path::{Path, PathBuf};

use merels_rules::Rules;
use merels_text::Words;

use crate::fields::Reader;
use crate::values::Choices;

/// A card of the attract loop. One of ours keeps its own set and board unless others are named.
pub struct Card<Set> {
    pub story: Story,
    pub set: Option<Set>,
    pub rules: Option<Rules>,
    pub picture: Option<NamedPicture>,
}

#[derive(Debug, PartialEq)]
pub enum Story {
    /// One of [`Choices::cards`].
    Ours(&'static str),
    Own {
        title: Words,
        text: Words,
    },
}

/// It is opened later, since a hundred photographs would hold the start up for minutes.
pub struct NamedPicture {
    pub path: PathBuf,
    /// The line of the file that names it.
    pub line: usize,
    pub credit: Option<Words>,
}

/// Those of ours that the venue has not placed follow its own, unless it has picked some.
pub fn read_all<Set: Copy>(
    read: &mut Reader,
    folder: &Path,
    choices: &Choices<Set>,
) -> Vec<Card<Set>> {
    let mut cards = read.tables("cards", |read| read_one(read, folder, choices));
    let has_picked = cards.iter().any(|card| matches!(card.story, Story::Ours(_)));
    if read.switch("history-cards").unwrap_or(!has_picked) {
        for story in choices.cards.iter().map(|name| Story::Ours(name)) {
            if cards.iter().all(|card| card.story != story) {
                cards.push(Card { story, set: None, rules: None, picture: None });
            }
        }
    }
    cards
}

fn read_one<Set: Copy>(
    read: &mut Reader,
    folder: &Path,
    choices: &Choices<Set>,
) -> Option<Card<Set>> {
    let story = match read.has("ours") {
        true => read.one("ours", |text| choices.card(text)).map(Story::Ours),
        false => {
            let [title, text] = [("title", 40), ("text", 400)].map(|(key, longest)| {
                read.demand(key);
                read.words(key, longest)
            });
            title.zip(text).map(|(title, text)| Story::Own { title, text })
        }
    };
    let set = read.one("set", |text| choices.set(text));
    let rules = read.one("board", str::parse);
    let picture = read.with_its_line("picture");
    let credit = read.words("credit", 120);
    let picture =
        picture.map(|(path, line)| NamedPicture { path: folder.join(path), line, credit });
    Some(Card { story: story?, set, rules, picture })
}
