//! The list of players.

use merels_rules::PlayerId;

use super::name::Naming;
use crate::app::pages::prelude::*;
use crate::app::roster::{self, Roster};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_page(confirm_removal)
        .add_observer(change_the_list)
        .bookmark(|| [PlayersPage]);
}

#[derive(Debug, PartialEq)]
pub struct PlayersPage;

impl Page for PlayersPage {}

#[derive(Debug, PartialEq)]
struct ConfirmRemoval(PlayerId);

impl Page for ConfirmRemoval {}

#[derive(Event, Clone, Debug, PartialEq)]
enum ListAction {
    Choose(PlayerId),
    Remove(PlayerId),
}

impl Action for ListAction {}

pub(super) fn shown_name(view: &View, id: &PlayerId) -> Phrase {
    view.roster.name(id).map_or(phrase!("players-nameless"), describe::shortened)
}

fn change_the_list(
    action: On<ListAction>,
    (mut roster, mut navigator): (ResMut<Stored<Roster>>, Navigator),
    mut commands: Commands,
) {
    match action.clone() {
        ListAction::Choose(id) => roster.change(move |roster| roster.current = id.clone()),
        ListAction::Remove(id) => {
            roster.change(move |roster| roster.remove(&id));
            commands.queue(roster::settle_belongings);
        }
    }
    navigator.back();
}

fn page(_: &PlayersPage, view: &View) -> Widget {
    let rows = view.roster.listed().into_iter().map(|profile| {
        let (id, name) = (&profile.id, shown_name(view, &profile.id));
        let words = row(SNUG, [legend(name.clone()).breakable().shrinking()]);
        let choose = control(Look::Plain, ListAction::Choose(id.clone()), words);
        let rename = phrase!("players-rename", name = name.clone());
        let remove = phrase!("players-remove", name = name);
        row(
            TIGHT,
            [
                choose.chosen_if(*id == view.roster.current).grow(),
                icon_button(Icon::Pencil, rename, Naming::Anew(id.clone())),
                icon_button(Icon::Trash, remove, Go::to(ConfirmRemoval(id.clone()))),
            ],
        )
    });
    let parts = [note(phrase!("players-about"))].into_iter().chain(rows);
    sheet(
        view,
        phrase!("players-title"),
        parts,
        [button(phrase!("players-new"), Naming::Newcomer), done()],
    )
}

fn confirm_removal(ConfirmRemoval(id): &ConfirmRemoval, view: &View) -> Widget {
    let lines = [strong(shown_name(view, id)).breakable(), body(phrase!("players-remove-detail"))];
    let buttons = [
        primary(phrase!("play-cancel"), Go::Back),
        button(phrase!("players-remove-confirm"), ListAction::Remove(id.clone())),
    ];
    sheet(view, phrase!("players-remove-title"), lines, buttons)
}
