//! Records in and out: by file dialog, by dropping a file, and through the clipboard.

use std::io;

use bevy::ecs::system::SystemParam;

use crate::app::hud::prelude::*;
use crate::app::hud::{SaveDialog, panel};
use crate::app::input::AddShortcut;
use crate::app::platform::files::{self, Filter};
use crate::app::platform::{Clipboard, Task, Waker};
use crate::app::play::Unreadable;
use crate::app::review::OpenRecords;
use crate::record::{self, Record};
use crate::rules::{Game, Rules};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_page(share)
        .add_to(panel::SHARING, 1, |_| Some(link("play-share", SharePage)))
        .add_shortcut(Shortcut::Command('c'), Exchange::CopyGame)
        .add_shortcut(Shortcut::CommandShift('c'), Exchange::CopyPosition)
        .add_shortcut(Shortcut::Command('v'), Exchange::Paste)
        .add_shortcut(Shortcut::Command('o'), Exchange::OpenFile)
        .add_shortcut(Shortcut::Command('s'), Exchange::SaveGame)
        .add_observer(obey)
        .add_systems(Update, (read_dropped, finish).chain().in_set(Step::Act));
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

/// `None` if the player chose no file.
type Read = Option<Result<Vec<Record>, Phrase>>;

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
    clipboard: Clipboard<'w>,
    dialog: SaveDialog<'w>,
    notices: ResMut<'w, Notices>,
    texts: Res<'w, Texts>,
    waker: Waker<'w>,
}

pub fn exchange(key: &'static str, exchange: Exchange) -> Widget {
    button(phrase!(key), exchange)
}

fn share(_: &SharePage, view: &View) -> Widget {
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
    sheet(view, phrase!("share-title"), fields, [done()])
}

fn obey(exchange: On<Exchange>, play: Res<Play>, mut doors: Doors) {
    let session = play.session();
    match *exchange {
        Exchange::OpenFile => doors.open_file(),
        Exchange::Paste => doors.paste(),
        Exchange::CopyGame => {
            doors.copy(session.whole_record().to_string(), phrase!("copied-game"))
        }
        Exchange::CopyPosition => doors.copy(position_text(session), phrase!("copied-position")),
        Exchange::SaveGame => doors.save(&session.whole_record(), "game.pgn"),
        Exchange::SavePosition => doors.save(&position_record(session), "position.pgn"),
    }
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

fn records_in((name, contents): (String, io::Result<Vec<u8>>)) -> Result<Vec<Record>, Phrase> {
    let read = || Ok(record::read(&contents?, None)?);
    read().map_err(|why: Unreadable| why.in_words(name))
}

impl Doors<'_> {
    fn filter(&self) -> Filter {
        (self.texts.say(&phrase!("dialog-records")), &["pgn", "txt", "PGN", "TXT"])
    }

    fn open_file(&mut self) {
        if self.reading.chosen.is_none() {
            let everything: Filter = (self.texts.say(&phrase!("dialog-all-files")), &["*"]);
            let chosen = files::choose_and_read(vec![self.filter(), everything], record::MAX_BYTES);
            self.reading.chosen =
                Some(Task::start(&self.waker, async { chosen.await.map(records_in) }));
        }
    }

    fn save(&mut self, record: &Record, name: &str) {
        self.dialog.save(self.filter(), name, record.to_string().into_bytes());
    }

    fn copy(&mut self, text: String, done: Phrase) {
        match self.clipboard.copy(text) {
            Ok(()) => self.notices.remark(done),
            Err(why) => self.notices.report(phrase!("cannot-copy", why = why)),
        }
    }

    fn paste(&mut self) {
        let Some(text) = self.clipboard.paste() else {
            return self.notices.remark(phrase!("nothing-to-paste"));
        };
        let refusal = |why: record::RecordError| phrase!("cannot-paste", why = &why);
        let work = async move { Some(record::read(text.as_bytes(), None).map_err(refusal)) };
        self.reading.given = Some(Task::start(&self.waker, work));
    }
}

fn read_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    mut reading: ResMut<Reading>,
    waker: Waker,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            let work = async move {
                Some(records_in((files::name(&path), files::read(&path, record::MAX_BYTES))))
            };
            reading.given = Some(Task::start(&waker, work));
        }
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
            None => notices.remark(phrase!("no-file-chosen")),
            Some(Ok(records)) => {
                super::review(OpenRecords { records, saved: None }, &mut navigator, &mut commands)
            }
            Some(Err(problem)) => notices.report(problem),
        }
    }
}
