//! Records in and out: by file dialog, by dropping a file, and through the clipboard.

use bevy::ecs::system::SystemParam;
use merels_rules::record::{self, Record};
use merels_rules::{Game, Rules};

use crate::app::hud::panel;
use crate::app::input::AddShortcut;
use crate::app::modes::links::{self, Sending};
use crate::app::pages::prelude::*;
use crate::app::pages::{Copier, SaveDialog};
use crate::app::platform::files::{Chooser, Dropped, Filter, Given};
use crate::app::platform::{Task, Waker};
use crate::app::play::Unreadable;
use crate::app::shell::menu;
use crate::app::study::review::OpenRecords;

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_page(share)
        .add_to(panel::SHARING, 1, |view| {
            (!is_withheld(view.play))
                .then(|| icon_button(Icon::Share2, phrase!("play-share"), Go::to(SharePage)))
        })
        .add_to(menu::IN_A_GAME, 2, |view| {
            (!is_withheld(view.play))
                .then(|| item(Icon::Share2, phrase!("play-share"), Go::to(SharePage)))
        })
        .add_shortcut(Shortcut::Command('c'), Exchange::CopyGame)
        .add_shortcut(Shortcut::CommandShift('c'), Exchange::CopyPosition)
        .add_shortcut(Shortcut::Command('v'), Exchange::Paste)
        .add_shortcut(Shortcut::Command('o'), Exchange::OpenFile)
        .add_shortcut(Shortcut::Command('s'), Exchange::SaveGame)
        .add_observer(exchange_records)
        .add_systems(
            Update,
            (read_dropped.run_if(|it: Res<Navigation>| !it.allows().lists), finish)
                .chain()
                .in_set(Step::Act),
        )
        .bookmark(|| [SharePage]);
}

#[derive(Debug, PartialEq)]
struct SharePage;

impl Page for SharePage {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    OpenFile,
    Paste,
    CopyGame,
    CopyPosition,
    SaveGame,
    SavePosition,
}

impl Action for Exchange {}

type Read = Result<Vec<Record>, Unread>;

enum Unread {
    /// There was nothing to read, which needs only a remark.
    Nothing(Phrase),
    Refused(Phrase),
}

/// Dialogs and long files must not hold up the window.
#[derive(Resource, Default)]
struct Reading {
    /// One at a time, since each takes a thread for as long as it is open.
    chosen: Option<Task<Read>>,
    given: Option<Task<Read>>,
}

#[derive(SystemParam)]
struct Doors<'w> {
    reading: ResMut<'w, Reading>,
    copier: Copier<'w>,
    chooser: Chooser,
    dialog: SaveDialog<'w>,
    texts: Res<'w, Texts>,
    waker: Waker<'w>,
}

pub fn exchange(key: &'static str, exchange: Exchange) -> Widget {
    button(phrase!(key), exchange)
}

fn share(_: &SharePage, view: &View) -> Widget {
    let ways = |name, copy, save, sending| {
        let files = buttons([exchange("share-copy", copy), exchange("share-save", save)]);
        let link = links::button_for(view, "link-send", sending);
        field(name, column(SNUG, [files].into_iter().chain(link)))
    };
    let fields = [
        ways(phrase!("share-game"), Exchange::CopyGame, Exchange::SaveGame, Sending::Game),
        ways(
            phrase!("share-position"),
            Exchange::CopyPosition,
            Exchange::SavePosition,
            Sending::Position,
        ),
        note(phrase!("share-note")),
    ];
    sheet(view, phrase!("share-title"), fields, [done()])
}

fn exchange_records(
    exchange: On<Exchange>,
    play: Res<Play>,
    (mut doors, mut notices): (Doors, ResMut<Notices>),
) {
    let session = play.session();
    match *exchange {
        Exchange::OpenFile => doors.open_file(),
        Exchange::Paste => doors.paste(),
        _ if is_withheld(&play) => notices.remark(phrase!("live-not-until-over")),
        Exchange::CopyGame => {
            doors.copier.copy(session.record_to_share().to_string(), phrase!("copied-game"))
        }
        Exchange::CopyPosition => {
            doors.copier.copy(position_text(session), phrase!("copied-position"))
        }
        Exchange::SaveGame => doors.save(&session.record_to_share(), "game.pgn"),
        Exchange::SavePosition => doors.save(&position_record(session), "position.pgn"),
    }
}

/// A copy of a live game that goes on would lead straight to its review.
fn is_withheld(play: &Play) -> bool {
    play.followed().any(|live| live.awaits_its_server() && live.id() == play.session().id())
}

fn position_record(session: &Session) -> Record {
    Record::new(Game::from_position(*session.game().rules(), *session.position()))
}

/// One line where that is enough. Other rules need their tags.
fn position_text(session: &Session) -> String {
    if *session.game().rules() == Rules::default() {
        session.position().to_string()
    } else {
        position_record(session).to_string()
    }
}

fn records_in(Given { name, contents }: Given) -> Read {
    let read = || Ok(record::read(&contents?, None)?);
    read().map_err(|why: Unreadable| {
        Unread::Refused(match name {
            Some(name) => why.in_words(name),
            None => phrase!("cannot-paste", why = why.reason()),
        })
    })
}

impl Doors<'_> {
    fn filter(&self) -> Filter {
        (self.texts.say(&phrase!("dialog-records")), &["pgn", "txt", "PGN", "TXT"])
    }

    fn open_file(&mut self) {
        if self.reading.chosen.is_none() {
            let everything: Filter = (self.texts.say(&phrase!("dialog-all-files")), &["*"]);
            let chosen = self.chooser.read(vec![self.filter(), everything], record::MAX_BYTES);
            let work = async {
                records_in(chosen.await.ok_or(Unread::Nothing(phrase!("no-file-chosen")))?)
            };
            self.reading.chosen = Some(Task::start(&self.waker, work));
        }
    }

    fn save(&mut self, record: &Record, name: &str) {
        self.dialog.save(self.filter(), name, record.to_string().into_bytes());
    }

    fn paste(&mut self) {
        let text = self.copier.clipboard.paste();
        let work = async {
            let text = text.await.ok_or(Unread::Nothing(phrase!("nothing-to-paste")))?;
            records_in(Given { name: None, contents: Ok(text.into_bytes()) })
        };
        self.reading.given = Some(Task::start(&self.waker, work));
    }
}

fn read_dropped(mut dropped: Dropped, mut reading: ResMut<Reading>, waker: Waker) {
    if let Some(given) = dropped.take(record::MAX_BYTES) {
        reading.given = Some(Task::start(&waker, async { records_in(given.await) }));
    }
}

fn finish(
    (mut reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Reading { chosen, given } = &mut *reading;
    for task in [chosen, given] {
        let Some(read) = task.as_ref().and_then(Task::take) else { continue };
        *task = None;
        match read {
            Ok(mut records) if records.len() == 1 && records[0].came_by_link => {
                commands.queue(links::open(records.swap_remove(0), default()))
            }
            Ok(records) => {
                super::review(OpenRecords { records, saved: None }, &mut navigator, &mut commands)
            }
            Err(Unread::Nothing(remark)) => notices.remark(remark),
            Err(Unread::Refused(problem)) => notices.report(problem),
        }
    }
}
