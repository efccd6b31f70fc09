//! The cards that a kiosk's file writes, or picks from ours.

use std::path::Path;

use merels_rules::Rules;
use merels_text::Words;

use crate::fields::{NamedPicture, Reader};
use crate::values::Choices;

const LONGEST_CREDIT: usize = 120;

/// A card of the attract loop. One of ours keeps its own set and board unless others are named.
pub struct Card<Set> {
    pub story: Story,
    pub set: Option<Set>,
    pub rules: Option<Rules>,
    pub picture: Option<NamedPicture>,
    pub credit: Option<Words>,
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

/// The venue's own object, on whose photograph visitors play.
pub struct OwnBoard {
    pub picture: NamedPicture,
    pub rules: Rules,
    pub title: Words,
}

/// With its card. Its game is `usual` unless it names one.
pub fn read_own_board<Set>(
    read: &mut Reader,
    folder: &Path,
    usual: Option<&Rules>,
) -> Option<(OwnBoard, Card<Set>)> {
    let (line, has_staff) =
        (read.line_of("own-board"), read.has_text("pin") || read.has_text("pin-hash"));
    let mut boards = read.tables("own-board", |read| {
        read.demand("picture");
        let (words, picture) = (title_and_text(read), read.picture("picture", folder));
        let rules = read.one("board", str::parse).or(usual.copied()).unwrap_or_default();
        let (credit, (title, text)) = (read.words("credit", LONGEST_CREDIT), words?);
        let own = OwnBoard { picture: picture.clone()?, rules, title: title.clone() };
        let story = Story::Own { title, text };
        Some((own, Card { story, set: None, rules: Some(rules), picture, credit }))
    });
    match boards.len() {
        1 if !has_staff => {
            read.refuse(line, "its points are marked in the staff menu, so set a `pin`")
        }
        0 | 1 => {}
        _ => read.refuse(line, "there may be only one own-board"),
    }
    boards.pop()
}

fn title_and_text(read: &mut Reader) -> Option<(Words, Words)> {
    let [title, text] = [("title", 40), ("text", 400)].map(|(key, longest)| {
        read.demand(key);
        read.words(key, longest)
    });
    title.zip(text)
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
                cards.push(Card { story, set: None, rules: None, picture: None, credit: None });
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
        false => title_and_text(read).map(|(title, text)| Story::Own { title, text }),
    };
    let set = read.one("set", |text| choices.set(text));
    let rules = read.one("board", str::parse);
    let (picture, credit) = (read.picture("picture", folder), read.words("credit", LONGEST_CREDIT));
    Some(Card { story: story?, set, rules, picture, credit })
}
