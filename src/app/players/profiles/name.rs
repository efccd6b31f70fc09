//! Typing a name, or choosing one of two players from those that are known.

use merels_rules::PlayerId;

use super::list::PlayersPage;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::{letters, shown};
use crate::app::pages::prelude::*;
use crate::app::roster::{self, Roster};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(begin).add_observer(keep);
}

/// Asks for a name.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Naming {
    /// For a player who is added, and then plays.
    Newcomer,
    /// For this player, who keeps all that they have.
    Anew(PlayerId),
    /// Of the first or second of two at one screen. It changes nobody else's.
    Entrant(usize),
}

impl Action for Naming {}

#[derive(Debug, PartialEq)]
pub struct NamePage(Naming);

impl Page for NamePage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Text, ..default() }
    }
}

/// With a known name, if not the one that has been typed.
#[derive(Event, Clone, Debug, PartialEq)]
struct Keep(Naming, Option<String>);

impl Action for Keep {}

fn begin(
    naming: On<Naming>,
    roster: Res<Stored<Roster>>,
    (mut entry, mut navigator): (ResMut<TextEntry>, Navigator),
) {
    let name = match &*naming {
        Naming::Newcomer => None,
        Naming::Anew(id) => roster.name(id).map(str::to_owned),
        &Naming::Entrant(place) => roster.pair()[place].name.clone(),
    };
    entry.begin_with(&name.unwrap_or_default());
    navigator.open(NamePage(naming.clone()));
}

fn keep(
    keep: On<Keep>,
    (mut roster, mut navigator): (ResMut<Stored<Roster>>, Navigator),
    (entry, mut commands): (Res<TextEntry>, Commands),
) {
    let Keep(naming, known) = keep.clone();
    let name = known.unwrap_or_else(|| entry.trim().to_owned());
    navigator.back();
    match naming {
        Naming::Entrant(place) => roster.change(move |roster| {
            let id = (!name.is_empty()).then(|| roster.add(&name));
            roster.seat(place, id);
        }),
        _ if name.is_empty() => {}
        Naming::Newcomer => {
            roster.change(move |roster| roster.current = roster.add(&name));
            navigator.remove::<PlayersPage>();
        }
        Naming::Anew(id) => {
            roster.change(move |roster| roster.rename(&id, &name));
            commands.queue(roster::settle_belongings);
        }
    }
}

fn known_players(view: &View, place: usize) -> Option<Widget> {
    let seated = view.roster.pair()[place].id.clone();
    let named = view.roster.listed().into_iter().filter(|profile| !profile.name.is_empty());
    let known = Vec::from_iter(named.map(|profile| {
        let words = legend(describe::shortened(&profile.name)).breakable().centred().shrinking();
        let keep = Keep(Naming::Entrant(place), Some(profile.name.clone()));
        control(Look::Plain, keep, row(0.0, [words]).centring())
            .chosen_if(seated.as_ref() == Some(&profile.id))
    }));
    (!known.is_empty()).then(|| column(SNUG, [note(phrase!("name-known")), grid(2, known)]))
}

fn page(NamePage(naming): &NamePage, view: &View) -> Widget {
    let entry = view.get::<TextEntry>();
    let name = entry.trim();
    let namesake = view.roster.called(name).filter(|_| !name.is_empty());
    let (above, is_refused) = match naming {
        &Naming::Entrant(place) => (known_players(view, place), false),
        Naming::Anew(id) if namesake.is_some_and(|other| other != id) => {
            let is_refused = view.roster.name(id).is_some();
            let key = if is_refused { "name-taken" } else { "name-joins" };
            (Some(note(phrase!(key)).coloured(ACCENT).announced()), is_refused)
        }
        // Its line is kept, so that no key moves when there is something to say.
        _ => (Some(note(phrase!("name-about"))), false),
    };
    let starts_a_word = entry.chars().last().is_none_or(|last| !last.is_alphanumeric());
    let field = shown(entry.to_string()).role(Role::Field).spoken_as(phrase!("name-title"));
    let parts = above.into_iter().chain([field]).chain(letters(starts_a_word, &["01234", "56789"]));
    let keep = (!is_refused).then(|| Keep(naming.clone(), None));
    sheet(view, phrase!("name-title"), parts, [back(), primary(phrase!("done"), keep)])
}
