//! An import from its file to its last word. It is whole, or changes nothing.

use std::collections::BTreeMap;
use std::io;

use bevy::ecs::system::RunSystemOnce;
use bevy::tasks::ConditionalSendFuture;
use merels_rules::PlayerId;

use super::file::Backup;
use super::page::ImportPage;
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::files::Given;
use crate::app::platform::{Key, Pace, Slice, Storage, Task, Waker};
use crate::app::play::{Adopted, Adoption, GameFile, LastGame, Library};
use crate::app::roster::Roster;
use crate::app::shell::menu::MainMenu;
use crate::app::stored::{Catalogue, Imported, Stored};

/// In bytes: what must be left free, so that play can go on.
const HEADROOM: usize = 200_000;
/// It is there while an import writes.
const UNFINISHED: &str = "import-unfinished";

pub fn plugin(app: &mut App) {
    app.init_resource::<Import>()
        .add_page(super::page::page)
        .add_systems(Startup, tell_of_an_interruption)
        .add_systems(Update, advance.in_set(Step::Act));
}

#[derive(Resource, Default)]
pub enum Import {
    #[default]
    Idle,
    /// It gives the file's name and what is in it, unless none was chosen.
    Reading(Task<Option<(String, Result<Backup, Phrase>)>>),
    Working(Box<Work>),
    /// The documents are saved in this frame.
    Closing,
}

enum Stage {
    Planning,
    Writing,
    /// With the cause.
    Undoing(Phrase),
}

pub struct Work {
    name: String,
    stage: Stage,
    games: Adoption,
    documents: Imported,
    document_bytes: usize,
    their_roster: Roster,
    /// The id here of each of their players.
    ids: BTreeMap<PlayerId, PlayerId>,
}

impl Import {
    pub fn is_idle(&self) -> bool {
        matches!(self, Import::Idle)
    }

    pub fn begin(
        &mut self,
        chosen: impl ConditionalSendFuture<Output = Option<Given>> + 'static,
        waker: &Waker,
    ) {
        let read = async {
            let Given { name, contents } = chosen.await?;
            let backup =
                contents.map_err(|why| Phrase::from(&why)).and_then(|bytes| Backup::read(&bytes));
            Some((name.unwrap_or_default(), backup))
        };
        *self = Import::Reading(Task::start(waker, read));
    }

    pub fn share_done(&self) -> Option<f32> {
        let Import::Working(work) = self else { return None };
        Some(work.games.share_done())
    }
}

fn tell_of_an_interruption(storage: Res<Storage>, mut notices: ResMut<Notices>) {
    if matches!(storage.get(&UNFINISHED.into(), 0), Ok(Some(_))) {
        notices.report(phrase!("backup-interrupted"));
        _ = storage.remove(&UNFINISHED.into());
    }
}

fn advance(world: &mut World) {
    let next = match std::mem::take(&mut *world.resource_mut::<Import>()) {
        Import::Idle => return,
        Import::Reading(task) => match task.take() {
            None => return *world.resource_mut::<Import>() = Import::Reading(task),
            Some(None) => {
                world.resource_mut::<Notices>().remark(phrase!("no-file-chosen"));
                Import::Idle
            }
            Some(Some((name, backup))) => match backup.and_then(|it| Work::new(&name, it, world)) {
                Ok(work) => {
                    world.trigger(Go::to(ImportPage(None)));
                    Import::Working(work.into())
                }
                Err(why) => refuse(name, why, world),
            },
        },
        Import::Working(work) => work.go_on(world),
        Import::Closing => {
            _ = world.resource::<Storage>().remove(&UNFINISHED.into());
            Import::Idle
        }
    };
    *world.resource_mut::<Import>() = next;
    world.resource_mut::<Pace>().keep_awake();
}

fn refuse(name: String, why: Phrase, world: &mut World) -> Import {
    world.resource_mut::<Notices>().report(phrase!("backup-refused", file = name, why = why));
    _ = world.run_system_once(|mut navigator: Navigator| navigator.remove::<ImportPage>());
    Import::Closing
}

/// `None` for a player who has been removed on the other device.
fn heir_here(
    owner: Option<&PlayerId>,
    theirs: &Roster,
    ids: &BTreeMap<PlayerId, PlayerId>,
) -> Option<PlayerId> {
    theirs.heir(owner).map(|heir| ids.get(&heir).cloned().unwrap_or(heir))
}

impl Work {
    fn new(name: &str, backup: Backup, world: &World) -> Result<Work, Phrase> {
        let documents = world.resource::<Catalogue>().read(&backup.files)?;
        let mut their_roster = documents.get::<Roster>().cloned().unwrap_or_default();
        their_roster
            .found(&documents.get::<Settings>().map(|it| it.names.clone()).unwrap_or_default());
        their_roster.enrol(&documents.owners());
        let ids = Roster::clone(world.resource::<Stored<Roster>>()).adopt(&their_roster);
        let document_bytes = backup.files.values().map(String::len).sum();
        let last = documents.get::<LastGame>().map_or("", |last| &last.file);
        let games = Adoption::new(world.resource(), backup.into_games(), last);
        let (name, stage) = (name.to_owned(), Stage::Planning);
        Ok(Work { name, stage, games, documents, document_bytes, their_roster, ids })
    }

    fn go_on(mut self: Box<Work>, world: &mut World) -> Import {
        let (slice, storage) = (Slice::begin(), world.resource::<Storage>().clone());
        while slice.has_time() {
            let heirs = |owner: Option<&PlayerId>| heir_here(owner, &self.their_roster, &self.ids);
            let has_more = match self.stage {
                Stage::Planning => self.games.plan_next(&heirs),
                Stage::Writing => self.games.write_next(),
                Stage::Undoing(_) => self.games.undo_next().or(Ok(true)),
            };
            match (has_more, &self.stage) {
                (Ok(true), _) => {}
                (Ok(false), Stage::Planning) => {
                    self.stage =
                        self.make_ready(&storage).map_or_else(Stage::Undoing, |()| Stage::Writing)
                }
                (Ok(false), Stage::Writing) => return self.finish(world),
                (Ok(false), Stage::Undoing(why)) => {
                    return refuse(self.name.clone(), why.clone(), world);
                }
                (Err(why), _) => self.stage = Stage::Undoing(Phrase::from(&why)),
            }
        }
        Import::Working(self)
    }

    fn make_ready(&self, storage: &Storage) -> Result<(), Phrase> {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        let (games, bytes) = self.games.needs();
        let bytes = bytes + self.document_bytes + HEADROOM;
        let mark = || storage.update(|| storage.put(&Key::from(UNFINISHED), b"yes"));
        storage.check_room_for(bytes).and_then(|()| mark()).map_err(|why| match why.kind() {
            QuotaExceeded | StorageFull => {
                phrase!("backup-no-room", games = games, kilobytes = bytes.div_ceil(1000))
            }
            _ => Phrase::from(&why),
        })
    }

    fn finish(self, world: &mut World) -> Import {
        let Work { games, documents, their_roster, ids, .. } = self;
        documents.merge(world, &|owner| heir_here(owner, &their_roster, &ids));
        world
            .resource_mut::<Stored<Roster>>()
            .change(move |roster| _ = roster.adopt(&their_roster));
        *world.resource_mut::<Settings>() = Settings::clone(world.resource::<Stored<Settings>>());
        _ = world.run_system_once_with(lay_the_table, games.outcome());
        Import::Closing
    }
}

/// The game to continue is now the later of the two devices' last games, as it stands in its file.
fn lay_the_table(In(outcome): In<Adopted>, library: Res<Library>, mut navigator: Navigator) {
    let shelf = library.shelf();
    let real = navigator.play().real();
    let own = navigator.play().real_file();
    let read = |file: GameFile| Some((library.date(&file), library.session(&file, 0).ok()?));
    let both = [outcome.last_game.clone(), own].into_iter().flatten().filter_map(read);
    let going_on =
        both.filter(|(_, game)| game.saved.is_some() && shelf.can_continue(game, &library));
    let latest = going_on.max_by_key(|(date, _)| *date).map(|(_, game)| game);
    let is_stale = |real: &Session| match &latest {
        Some(latest) => latest.saved != real.saved,
        None => real.is_saved() && real.can_be_continued(),
    };
    if real.map_or(latest.is_some(), is_stale) {
        navigator.clear();
        latest.into_iter().for_each(|game| game::begin(&mut navigator, game.taken_up()));
        navigator.open(MainMenu::default());
    }
    navigator.remove::<ImportPage>();
    navigator.open(ImportPage(Some(outcome)));
}
