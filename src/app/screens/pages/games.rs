//! The list of saved games, and the ways to take a game in or out.

use bevy::prelude::*;

use super::super::Exchange;
use super::super::controls::Look;
use super::*;

fn exchange(key: &'static str, exchange: Exchange) -> Widget {
    button(phrase!(key), Action::Exchange(exchange))
}

pub(super) fn saved(model: &Model) -> Widget {
    let shelf = &model.shelf;
    let rows = shelf.rows.iter().map(|game| {
        let open = entry(
            game.title.clone(),
            game.detail.clone(),
            false,
            Some(Action::OpenSaved(game.path.clone())),
        );
        row(
            TIGHT,
            [
                open.grow(),
                styled_button(
                    Look::Quiet,
                    phrase!("games-delete"),
                    Action::AskToDelete(game.path.clone()),
                ),
            ],
        )
    });
    let empty = shelf.rows.is_empty().then(|| body(phrase!("games-empty")).coloured(MUTED));
    let pager = (shelf.pages() > 1)
        .then(|| pager(shelf.page, shelf.pages(), "games-page", Action::TurnToPage));
    let choices = buttons([
        back(),
        exchange("games-paste", Exchange::Paste),
        exchange("games-open", Exchange::OpenFile),
    ]);
    let parts = [heading(phrase!("menu-games")), list(SNUG, rows.chain(empty))]
        .into_iter()
        .chain(pager)
        .chain([choices]);
    beside_table(model, BROAD_SHEET_WIDTH, column(ROOMY, parts))
}

/// Steps by one, or by a tenth of the whole.
pub(super) fn pager(
    at: usize,
    count: usize,
    key_of_text: &'static str,
    go: fn(usize) -> Action,
) -> Widget {
    let leap = count.div_ceil(10).max(5);
    let to = |target: usize| Some(target.min(count - 1)).filter(|&target| target != at).map(go);
    let place = note(phrase!(key_of_text, number = at + 1, count = count)).centred().grow();
    row(
        TIGHT,
        [
            key("«", to(at.saturating_sub(leap))),
            key("‹", to(at.saturating_sub(1))),
            place,
            key("›", to(at + 1)),
            key("»", to(at + leap)),
        ],
    )
}

pub(super) fn confirm_delete(model: &Model) -> Widget {
    let doomed =
        model.shelf.rows.iter().find(|game| Some(&game.path) == model.shelf.doomed.as_ref());
    let lines = doomed.into_iter().flat_map(|game| {
        [strong(game.title.clone()), note(game.detail.clone()), body(phrase!("delete-warning"))]
    });
    let buttons = [
        primary(phrase!("delete-keep"), Action::Back),
        button(phrase!("delete-confirm"), Action::Delete),
    ];
    sheet(model, phrase!("delete-title"), lines, buttons)
}

pub(super) fn share(model: &Model) -> Widget {
    let fields = [
        field(
            phrase!("share-game"),
            buttons([
                exchange("share-copy", Exchange::CopyGame),
                exchange("share-save", Exchange::SaveGame),
            ]),
        ),
        field(
            phrase!("share-position"),
            buttons([
                exchange("share-copy", Exchange::CopyPosition),
                exchange("share-save", Exchange::SavePosition),
            ]),
        ),
        note(phrase!("share-note")),
    ];
    sheet(model, phrase!("share-title"), fields, [done()])
}
