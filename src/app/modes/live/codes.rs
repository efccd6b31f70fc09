//! Typing or pasting a code, a link or a server's address, and what a code turns out to be.

use merels_live::{Address, Code, Found, Link, ToServer};

use super::connection::{Given, Live};
use super::page::LivePage;
use super::table::Ask;
use super::words;
use crate::app::input::{EditText, TextEntry};
use crate::app::pages::keypad::{keys, shown};
use crate::app::pages::prelude::*;
use crate::app::platform::{Clipboard, Task, Waker};
use crate::app::players::profiles;

const ADDRESS_KEYS: [&str; 6] = ["1234567", "890.:/-", "abcdefg", "hijklmn", "opqrstu", "vwxyz"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Pasting>()
        .add_observer(enter)
        .add_observer(take)
        .add_systems(Update, finish_pasting.in_set(Step::Act));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Entered {
    Typed,
    Pasted,
}

impl Action for Entered {}

#[derive(Resource, Default)]
struct Pasting(Option<Task<Option<String>>>);

#[derive(Event)]
struct Answered(String);

fn enter(
    how: On<Entered>,
    (entry, mut pasting): (Res<TextEntry>, ResMut<Pasting>),
    (mut clipboard, waker): (Clipboard, Waker),
    mut commands: Commands,
) {
    match *how {
        Entered::Typed => commands.trigger(Answered(entry.to_string())),
        Entered::Pasted => pasting.0 = Some(Task::start(&waker, clipboard.paste())),
    }
}

fn finish_pasting(
    mut pasting: ResMut<Pasting>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(pasted) = pasting.0.as_ref().and_then(Task::take) else { return };
    pasting.0 = None;
    match pasted.filter(|text| !text.trim().is_empty()) {
        Some(text) => commands.trigger(Answered(text)),
        None => notices.remark(phrase!("nothing-to-paste")),
    }
}

/// A link does on either page, and names its server.
fn take(
    text: On<Answered>,
    (mut given, mut settings): (ResMut<Given>, ResMut<Settings>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
) {
    let (text, link) = (text.0.trim(), Link::found_in(&text.0));
    let server =
        link.as_ref().map_or(text.parse::<Address>().ok(), |link| Some(link.server.clone()));
    match (navigator.at::<LivePage>(), link) {
        (Some(LivePage::EnterServer), _) if server.is_none() && !text.is_empty() => {
            notices.remark(phrase!("live-bad-address"))
        }
        (Some(LivePage::EnterServer), link) => {
            (settings.server, given.for_this_run) =
                (server.map_or(String::new(), |it| it.to_string()), None);
            navigator.back();
            link.into_iter().for_each(|link| navigator.open(LivePage::at(link.to)));
        }
        (Some(LivePage::EnterCode), Some(link)) => {
            given.for_this_run = Some(link.server);
            navigator.replace(AnyPage::new(LivePage::at(link.to)));
        }
        (Some(LivePage::EnterCode), None) => match Code::typed(text) {
            code if code.is_whole() => navigator.replace(AnyPage::new(LivePage::Found(code))),
            _ => notices.remark(phrase!("live-bad-code")),
        },
        _ => {}
    }
}

fn entry_page<'a>(
    view: &View,
    [title, about]: [&'static str; 2],
    rows: impl Iterator<Item = &'a str>,
) -> Widget {
    let field =
        shown(view.get::<TextEntry>().to_string()).role(Role::Field).spoken_as(phrase!(title));
    let rows = rows.map(|signs| shares(keys(signs.chars())).with(|node| node.column_gap = px(2)));
    let editing = buttons([
        button(phrase!("live-paste"), Entered::Pasted),
        button(phrase!("name-erase"), EditText::Erase),
    ]);
    let parts = [note(phrase!(about)), field, editing].into_iter().chain(rows);
    sheet(view, phrase!(title), parts, [back(), primary(phrase!("done"), Entered::Typed)])
}

pub fn server_entry(view: &View) -> Widget {
    entry_page(view, ["live-server", "live-server-about"], ADDRESS_KEYS.into_iter())
}

pub fn code_entry(view: &View) -> Widget {
    let rows = Code::ALPHABET.chunks(7).filter_map(|signs| str::from_utf8(signs).ok());
    entry_page(view, ["live-enter-code", "live-code-about"], rows)
}

pub fn found(view: &View, code: &Code) -> Widget {
    let live = view.get::<Live>();
    let join = |key: &'static str| primary(phrase!(key), Ask(ToServer::Join(code.clone())));
    let you = live.client.desk.as_ref().map(|desk| desk.you.number);
    let (title, lines, main) = match live.found.as_ref().filter(|it| it.0 == *code).map(|it| &it.1)
    {
        Some(Found::Invitation(it)) => {
            let colour = it.side.map(|side| phrase!("live-your-side", side = !side));
            let lines =
                [phrase!("live-invites", name = words::person(&it.host)), words::terms(it.terms)];
            (
                "live-invitation",
                Vec::from_iter(lines.into_iter().chain(colour)),
                Some(join("ask-accept")),
            )
        }
        Some(Found::Profile(person)) if Some(person.number) == you => {
            ("live-profile", vec![phrase!("live-is-you", name = words::person(person))], None)
        }
        Some(Found::Profile(person)) => (
            "live-profile",
            vec![phrase!("live-become", name = words::person(person))],
            Some(join("live-use-profile")),
        ),
        _ => return sheet(view, code.spaced().into(), [words::delay(view)], [back()]),
    };
    let is_invitation = title == "live-invitation";
    let name = is_invitation.then(|| profiles::name_field(view));
    let server =
        note(live.server.as_ref().map_or(String::new(), |it| it.host().to_owned())).breakable();
    let lines = lines.into_iter().map(|line| body(line).breakable().announced());
    let parts = words::trouble(view).into_iter().chain(lines).chain(name).chain([server]);
    sheet(view, phrase!(title), parts, [back()].into_iter().chain(main))
}
