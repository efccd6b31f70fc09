//! Spelling a player's name.

use crate::app::hud::keypad::{keys, shown};
use crate::app::hud::prelude::*;
use crate::app::input::{Spell, Spelling};

const LETTERS: [&str; 8] =
    ["abcdefg", "hijklmn", "opqrstu", "vwxyz-’", "áàâäéèê", "ëíìîïóò", "ôöúùûüÿ", "ñçßœæøå"];

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(edit).add_observer(keep);
}

/// Of the first or second player.
#[derive(Debug, PartialEq)]
struct NamePage(usize);

impl Page for NamePage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Text, ..default() }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct EditName(pub usize);

impl Action for EditName {}

#[derive(Event, Clone, Debug, PartialEq)]
struct KeepName(usize);

impl Action for KeepName {}

fn edit(
    edit: On<EditName>,
    settings: Res<Settings>,
    mut spelling: ResMut<Spelling>,
    mut navigator: Navigator,
) {
    spelling.begin_with(&settings.names[edit.0]);
    navigator.open(NamePage(edit.0));
}

fn keep(
    keep: On<KeepName>,
    mut settings: ResMut<Settings>,
    spelling: Res<Spelling>,
    mut navigator: Navigator,
) {
    settings.names[keep.0] = spelling.trim().to_owned();
    navigator.back();
}

fn page(&NamePage(player): &NamePage, view: &View) -> Widget {
    let entry = view.get::<Spelling>();
    let starts_a_word = entry.chars().last().is_none_or(|last| !last.is_alphanumeric());
    let cased = |letter: char| match letter.to_uppercase() {
        mut capital if starts_a_word && capital.len() == 1 => capital.next().unwrap_or(letter),
        _ => letter,
    };
    let rows = LETTERS.map(|letters| {
        shares(keys(letters.chars().map(cased))).with(|node| node.column_gap = px(2))
    });
    let last = buttons([
        button(phrase!("name-space"), Spell::Letter(' ')),
        button(phrase!("name-erase"), Spell::Erase),
    ]);
    let parts = [shown(entry.to_string()).role(Role::Field).spoken_as(phrase!("name-title"))]
        .into_iter()
        .chain(rows)
        .chain([last]);
    let keep = primary(phrase!("done"), KeepName(player));
    sheet(view, phrase!("name-title"), parts, [back(), keep])
}
