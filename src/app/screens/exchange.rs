//! Records in and out, and boards to print: by file dialog, by dropping a file, and through the clipboard.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rfd::AsyncFileDialog;

use super::shelf::cannot_open;
use super::{Action, Shelf, desk};
use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::pace::{Errand, Pace, Waker};
use crate::app::play::{Library, Play, Session};
use crate::app::text::{Phrase, Texts, phrase};
use crate::files;
use crate::record::{self, Record};
use crate::rules::{Game, Rules};
use crate::template::{self, Captions, Paper};

pub fn plugin(app: &mut App) {
    let systems = (start, finish).chain().before(desk::carry_out);
    app.init_resource::<Errands>().add_systems(Update, systems.in_set(Step::Act));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    OpenFile,
    Paste,
    CopyGame,
    CopyPosition,
    SaveGame,
    SavePosition,
    /// Of the board on the table.
    SaveTemplate(Paper),
}

enum Outcome {
    Read(Vec<Record>),
    Done(Phrase),
    Failed(Phrase),
}

/// Dialogs and long files must not hold up the window.
#[derive(Resource, Default)]
struct Errands {
    /// One at a time, since each takes a thread for as long as it is open.
    dialog: Option<Errand<Outcome>>,
    reading: Option<Errand<Outcome>>,
}

#[derive(SystemParam)]
struct Porter<'w> {
    errands: ResMut<'w, Errands>,
    clipboard: ResMut<'w, Clipboard>,
    notices: ResMut<'w, Notices>,
    texts: Res<'w, Texts>,
    waker: Waker<'w>,
}

fn start(
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    play: Res<Play>,
    mut porter: Porter,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            porter.errands.reading =
                Some(Errand::start(&porter.waker, async move { read_file(&path) }));
        }
    }
    for action in actions.read() {
        let Action::Exchange(exchange) = action else { continue };
        match exchange {
            Exchange::OpenFile => porter.open_file(),
            Exchange::Paste => porter.paste(),
            Exchange::CopyGame => {
                porter.copy(play.session().whole_record().to_string(), phrase!("copied-game"))
            }
            Exchange::CopyPosition => {
                porter.copy(position_text(play.session()), phrase!("copied-position"))
            }
            Exchange::SaveGame => porter.save_record(&play.session().whole_record(), "game.pgn"),
            Exchange::SavePosition => {
                porter.save_record(&position_record(play.session()), "position.pgn")
            }
            &Exchange::SaveTemplate(paper) => porter.save_template(play.game().rules(), paper),
        }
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

fn read_file(path: &Path) -> Outcome {
    Library::read(path).map_or_else(
        |why| Outcome::Failed(cannot_open(path, why)),
        |(records, _)| Outcome::Read(records),
    )
}

impl Porter<'_> {
    fn ask(
        &mut self,
        path: impl FnOnce() -> Chosen,
        then: impl FnOnce(&Path) -> Outcome + Send + 'static,
    ) {
        if self.errands.dialog.is_none() {
            let path = path();
            let work = async move {
                path.await.map_or(Outcome::Done(phrase!("no-file-chosen")), |path| then(&path))
            };
            self.errands.dialog = Some(Errand::start(&self.waker, work));
        }
    }

    fn dialog_for_records(&self) -> AsyncFileDialog {
        let records = self.texts.say(&phrase!("dialog-records"));
        AsyncFileDialog::new().add_filter(records, &["pgn", "txt", "PGN", "TXT"])
    }

    fn open_file(&mut self) {
        let everything = self.texts.say(&phrase!("dialog-all-files"));
        let dialog = self.dialog_for_records().add_filter(everything, &["*"]);
        self.ask(|| chosen(dialog.pick_file()), read_file);
    }

    fn save_record(&mut self, record: &Record, name: &str) {
        self.save(self.dialog_for_records().set_file_name(name), record.to_string().into_bytes());
    }

    fn save_template(&mut self, rules: &Rules, paper: Paper) {
        let [ruler, cutting, joining] =
            [phrase!("template-ruler"), phrase!("template-cutting"), phrase!("template-joining")]
                .map(|caption| self.texts.say(&caption));
        let dialog = AsyncFileDialog::new().add_filter("PDF", &["pdf"]).set_file_name("board.pdf");
        self.save(dialog, template::pdf(rules, paper, &Captions { ruler, cutting, joining }));
    }

    fn save(&mut self, dialog: AsyncFileDialog, bytes: Vec<u8>) {
        self.ask(
            || chosen(dialog.save_file()),
            move |path| match files::write_whole(path, &bytes) {
                Ok(()) => Outcome::Done(phrase!("saved-as", file = files::name(path))),
                Err(why) => Outcome::Failed(phrase!(
                    "cannot-save",
                    file = files::name(path),
                    why = why.to_string()
                )),
            },
        );
    }

    fn copy(&mut self, text: String, done: Phrase) {
        match self.clipboard.set_text(text) {
            Ok(()) => self.notices.remark(done),
            Err(why) => self.notices.report(phrase!("cannot-copy", why = why.to_string())),
        }
    }

    fn paste(&mut self) {
        let Some(Ok(text)) = self.clipboard.fetch_text().poll_result() else {
            return self.notices.remark(phrase!("nothing-to-paste"));
        };
        let refusal = |why: record::RecordError| {
            Outcome::Failed(phrase!("cannot-paste", why = why.to_string()))
        };
        let work =
            async move { record::read(text.as_bytes(), None).map_or_else(refusal, Outcome::Read) };
        self.errands.reading = Some(Errand::start(&self.waker, work));
    }
}

type Chosen = std::pin::Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

fn chosen(dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Chosen {
    Box::pin(async { dialog.await.map(PathBuf::from) })
}

fn finish(
    mut errands: ResMut<Errands>,
    mut shelf: ResMut<Shelf>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
    mut pace: ResMut<Pace>,
) {
    let Errands { dialog, reading } = &mut *errands;
    for errand in [dialog, reading] {
        let Some(outcome) = errand.as_ref().and_then(Errand::take) else { continue };
        *errand = None;
        pace.keep_awake();
        match outcome {
            Outcome::Read(records) => {
                shelf.hold(records);
                actions.write(Action::Review(0));
            }
            Outcome::Done(remark) => notices.remark(remark),
            Outcome::Failed(problem) => notices.report(problem),
        }
    }
}
