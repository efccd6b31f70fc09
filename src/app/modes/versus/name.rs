//! Choosing a known player, or typing a new name.

use crate::app::coaching::exercises::Learning;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::{letters, shown};
use crate::app::pages::prelude::*;
use crate::app::players::ratings::known_players;
use crate::app::stored::Stored;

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
struct KeepName {
    player: usize,
    /// If not the one that has been spelt.
    known: Option<String>,
}

impl Action for KeepName {}

fn edit(
    edit: On<EditName>,
    settings: Res<Settings>,
    mut entry: ResMut<TextEntry>,
    mut navigator: Navigator,
) {
    entry.begin_with(
        &settings.names[edit.0].chars().take(Typing::Text.longest()).collect::<String>(),
    );
    navigator.open(NamePage(edit.0));
}

fn keep(
    keep: On<KeepName>,
    (mut settings, mut learning): (ResMut<Settings>, ResMut<Stored<Learning>>),
    entry: Res<TextEntry>,
    mut navigator: Navigator,
) {
    let name = keep.known.as_ref().unwrap_or(&entry).trim().to_owned();
    let was_nameless = std::mem::replace(&mut settings.names[keep.player], name.clone()).is_empty();
    if was_nameless
        && keep.player == 0
        && keep.known.is_none()
        && learning.names().any(str::is_empty)
    {
        learning.change(move |learning| learning.name_the_nameless(&name));
    }
    navigator.back();
}

fn page(&NamePage(player): &NamePage, view: &View) -> Widget {
    let entry = view.get::<TextEntry>();
    let starts_a_word = entry.chars().last().is_none_or(|last| !last.is_alphanumeric());
    let known = known_players(view).into_iter().map(|name| {
        let words = legend(describe::shortened(name)).breakable().centred().shrinking();
        let keep = KeepName { player, known: Some(name.to_owned()) };
        control(Look::Plain, keep, row(0.0, [words]).centring())
            .chosen_if(name == view.settings.names[player])
    });
    let known = Vec::from_iter(known);
    let known =
        (!known.is_empty()).then(|| column(SNUG, [note(phrase!("name-known")), grid(2, known)]));
    let field = shown(entry.to_string()).role(Role::Field).spoken_as(phrase!("name-title"));
    let parts = known.into_iter().chain([field]).chain(letters(starts_a_word, &[]));
    let keep = primary(phrase!("done"), KeepName { player, known: None });
    sheet(view, phrase!("name-title"), parts, [back(), keep])
}
