//! Adding players by names that are typed, pasted or dropped.

use merels_rules::GameId;
use merels_tournament::names::{self, Unreadable};
use merels_tournament::{Entrant, MOST, Refusal};

use super::store::{Amendment, Change, Tournaments};
use super::words;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::{letters, shown};
use crate::app::pages::prelude::*;
use crate::app::platform::files::Dropped;
use crate::app::platform::{Clipboard, Task, Waker};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    let takes_lists = |navigation: Res<Navigation>| navigation.allows().lists;
    app.init_resource::<Arriving>()
        .add_page(page)
        .add_observer(enrol)
        .add_observer(add_what_was_typed)
        .add_observer(paste)
        .add_systems(
            Update,
            (take_what_is_dropped.run_if(takes_lists), finish).chain().in_set(Step::Act),
        );
}

/// Of this tournament, or else of the next.
#[derive(Debug, PartialEq)]
pub struct EntrantsPage(pub Option<GameId>);

impl Page for EntrantsPage {
    fn allows(&self) -> Allows {
        Allows { lists: true, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Command('v')).then_some(PasteNames).into_action()
    }
}

#[derive(Debug, PartialEq)]
pub struct NamesPage;

impl Page for NamesPage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Prose, lists: true, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        EntrantsPage(None).shortcut(shortcut)
    }
}

/// Adds them to the list that is open.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Enrol(pub Vec<Entrant>);

impl Action for Enrol {}

/// With nothing typed, it ends the list. Quick fingers press Enter before the page has seen their letters.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct AddTyped;

impl Action for AddTyped {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PasteNames;

impl Action for PasteNames {}

#[derive(Resource, Default)]
struct Arriving(Option<Task<Result<Enrol, Phrase>>>);

fn read(bytes: &[u8]) -> Result<Enrol, Phrase> {
    let names = names::read(bytes).map_err(|why| match why {
        Unreadable::TooLarge => phrase!("tournament-list-too-large", most = names::MAX_BYTES >> 10),
        Unreadable::NotUtf8 => phrase!("tournament-list-not-text"),
        Unreadable::TooLong(start) => {
            phrase!("tournament-name-too-long", start = start, most = names::LONGEST)
        }
        Unreadable::Empty => phrase!("tournament-list-empty"),
    })?;
    Ok(Enrol(names.iter().map(|name| Entrant::person(name)).collect()))
}

fn enrol(
    newcomers: On<Enrol>,
    (navigation, stored): (Res<Navigation>, Res<Stored<Tournaments>>),
    (mut notices, mut commands): (ResMut<Notices>, Commands),
) {
    let Some(&EntrantsPage(id)) = navigation.find() else { return };
    let mut trial = id.and_then(|id| stored.find(id)).map(|it| it.tournament.clone());
    let (mut listed, mut refused) = (stored.entrants(id).to_vec(), Vec::new());
    for entrant in newcomers.0.iter().cloned() {
        let verdict =
            trial.as_mut().map_or(entrant.check_beside(&listed), |it| it.join(entrant.clone()));
        match (verdict, id) {
            (Err(why), _) => refused.push((why, entrant)),
            (Ok(()), Some(id)) => commands.trigger(Change::Amend(id, Amendment::Join(entrant))),
            (Ok(()), None) => commands.trigger(Change::List(listed.push_mut(entrant).clone())),
        }
    }
    let weightiest = refused.iter().find(|it| it.0 != Refusal::SameName).or(refused.first());
    if let Some((why, entrant)) = weightiest {
        let key = match why {
            Refusal::SameName => "tournament-same-name",
            Refusal::TooMany => "tournament-too-many",
            _ => "tournament-too-late",
        };
        let why = phrase!(key, name = words::name(entrant), most = MOST);
        let others = phrase!("tournament-left-out", count = refused.len());
        notices.remark(if refused.len() > 1 {
            phrase!("two-sentences", first = why, second = others)
        } else {
            why
        });
    }
}

fn add_what_was_typed(
    _: On<AddTyped>,
    (mut entry, mut notices): (ResMut<TextEntry>, ResMut<Notices>),
    mut commands: Commands,
) {
    match read(entry.as_bytes()) {
        _ if entry.trim().is_empty() => commands.trigger(Go::Back),
        Ok(enrol) => {
            entry.take();
            commands.trigger(enrol);
        }
        Err(why) => notices.remark(why),
    }
}

fn paste(
    _: On<PasteNames>,
    mut arriving: ResMut<Arriving>,
    mut clipboard: Clipboard,
    waker: Waker,
) {
    let text = clipboard.paste();
    let work = async { read(text.await.ok_or(phrase!("nothing-to-paste"))?.as_bytes()) };
    arriving.0 = Some(Task::start(&waker, work));
}

fn take_what_is_dropped(mut dropped: Dropped, mut arriving: ResMut<Arriving>, waker: Waker) {
    if let Some(given) = dropped.take(names::MAX_BYTES) {
        let work = async { read(&given.await.contents.map_err(|why| Phrase::from(&why))?) };
        arriving.0 = Some(Task::start(&waker, work));
    }
}

fn finish(mut arriving: ResMut<Arriving>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let Some(list) = arriving.0.as_ref().and_then(Task::take) else { return };
    arriving.0 = None;
    match list {
        Ok(enrol) => commands.trigger(enrol),
        Err(why) => notices.remark(why),
    }
}

fn page(_: &NamesPage, view: &View) -> Widget {
    let entry = view.get::<TextEntry>();
    let id = view.navigation.find::<EntrantsPage>().and_then(|page| page.0);
    let entrants = view.get::<Stored<Tournaments>>().entrants(id);
    let so_far = entrants.last().map_or(phrase!("tournament-type-about"), |last| {
        let count = phrase!("tournament-count", count = entrants.len());
        describe::listed(count, [phrase!("tournament-added", name = words::name(last))])
    });
    let starts_a_word = entry.chars().last().is_none_or(|last| !last.is_alphanumeric());
    let field = shown(entry.to_string()).role(Role::Field).spoken_as(phrase!("tournament-type"));
    let parts = [note(so_far).breakable().announced(), field]
        .into_iter()
        .chain(letters(starts_a_word, &["01234", "56789"]));
    let is_blank = entry.trim().is_empty();
    let add = button(phrase!("tournament-add"), (!is_blank).then_some(AddTyped)).main_if(!is_blank);
    let finish = if is_blank { primary(phrase!("done"), AddTyped) } else { back() };
    sheet(view, phrase!("tournament-type"), parts, [shares([finish, add])])
}
