//! Keys on the screen, so that a name or a PIN needs no keyboard.

use bevy::prelude::*;

use super::*;
use crate::app::kiosk::Order;

const LETTERS: [&str; 6] = ["abcdefg", "hijklmn", "opqrstu", "vwxyz-’", "äöüßéèê", "áàíóúñç"];

fn keys(signs: impl Iterator<Item = char>) -> impl Iterator<Item = Widget> {
    signs.map(|sign| button(sign.to_string(), Action::Spell(sign)))
}

fn shown(text: String) -> Widget {
    card(column(0.0, [heading(text.into()).breakable().centred()]))
        .bordered(HAIRLINE)
        .with(|node| node.min_height = px(52))
}

pub(super) fn name(model: &Model, player: usize) -> Widget {
    let entry = &model.screens.entry;
    let starts_a_word = entry.chars().last().is_none_or(|last| !last.is_alphanumeric());
    let cased = |letter: char| match letter.to_uppercase() {
        mut capital if starts_a_word && capital.len() == 1 => capital.next().unwrap_or(letter),
        _ => letter,
    };
    let rows = LETTERS.map(|letters| shares(keys(letters.chars().map(cased))));
    let last = buttons([
        button(phrase!("name-space"), Action::Spell(' ')),
        button(phrase!("name-erase"), Action::Erase),
    ]);
    let parts = [shown(entry.clone())].into_iter().chain(rows).chain([last]);
    let keep = primary(phrase!("done"), Action::KeepName(player));
    sheet(model, phrase!("name-title"), parts, [back(), keep])
}

pub(super) fn pin(model: &Model) -> Widget {
    let rows = ["123", "456", "789"].map(|digits| shares(keys(digits.chars())));
    let erase = button(phrase!("name-erase"), Action::Erase);
    let confirm = primary(phrase!("dismiss"), Action::Kiosk(Order::TryPin));
    let last = shares([erase].into_iter().chain(keys("0".chars())).chain([confirm]));
    let top = row(ROOMY, [heading(phrase!("staff-pin")).grow(), back()]);
    let parts = [top, shown("•".repeat(model.screens.entry.len()))];
    beside_table(model, SHEET_WIDTH, column(SNUG, parts.into_iter().chain(rows).chain([last])))
}
