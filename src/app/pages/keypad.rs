//! Keys on the screen, so that a name, a note or a PIN needs no keyboard.

use super::prelude::*;
use crate::app::input::EditText;

const LETTERS: [&str; 4] = ["abcdefg", "hijklmn", "opqrstu", "vwxyz-’"];
const ACCENTED: [&str; 4] = ["áàâäéèê", "ëíìîïóò", "ôöúùûüÿ", "ñçßœæøå"];

pub fn keys(signs: impl Iterator<Item = char>) -> impl Iterator<Item = Widget> {
    signs.map(|sign| button(sign.to_string(), EditText::Letter(sign)).padded(0.0, 0.0))
}

/// Rows of keys for words, with some `more` below the plain letters.
pub fn letters(are_capitals: bool, more: &[&'static str]) -> Vec<Widget> {
    let cased = |letter: char| match letter.to_uppercase() {
        mut capital if are_capitals && capital.len() == 1 => capital.next().unwrap_or(letter),
        _ => letter,
    };
    let line = |letters: &&str| {
        shares(keys(letters.chars().map(cased))).with(|node| node.column_gap = px(2))
    };
    let editing = buttons([
        button(phrase!("name-space"), EditText::Letter(' ')),
        button(phrase!("name-erase"), EditText::Erase),
    ]);
    // The rarer keys come last, where a low screen has to scroll for them.
    let rarer = more.iter().chain(&ACCENTED).map(line);
    LETTERS.iter().map(line).chain([editing]).chain(rarer).collect()
}

pub fn shown(text: String) -> Widget {
    card(column(0.0, [heading(text.into()).breakable().centred()]))
        .with(|node| node.min_height = px(52))
}
