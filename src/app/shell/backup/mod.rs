//! Every game, setting, rating and lesson in one file, to keep or to take to another device.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;

use bevy::ecs::system::RunSystemOnce;
use serde::{Deserialize, Serialize};

use crate::app::pages::SaveDialog;
use crate::app::pages::prelude::*;
use crate::app::platform::files::{Chooser, Filter, Given};
use crate::app::platform::{Pace, Task, Waker};
use crate::app::play::{Backlog, Library};
use crate::app::shell::preferences;
use crate::app::stored::{Catalogue, Stored};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: usize = 128;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choosing>()
        .add_to(preferences::FIELDS, 3, |_| {
            let ways = [("backup-export", Transfer::Export), ("backup-import", Transfer::Import)];
            Some(field(
                phrase!("settings-backup"),
                buttons(ways.map(|(key, way)| button(phrase!(key), way))),
            ))
        })
        .add_observer(export_or_import)
        .add_systems(Update, finish_import.in_set(Step::Act));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Export,
    Import,
}

impl Action for Transfer {}

#[derive(Resource, Default)]
struct Choosing(Option<Task<Option<Given>>>);

/// The text of each file, by its name.
#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "merels-backup")]
    version: u32,
    #[serde(default)]
    files: BTreeMap<String, String>,
    #[serde(default)]
    games: BTreeMap<String, String>,
}

fn filter() -> Filter {
    ("TOML".to_owned(), &["toml"])
}

fn export_or_import(
    transfer: On<Transfer>,
    mut choosing: ResMut<Choosing>,
    (chooser, waker): (Chooser, Waker),
    mut commands: Commands,
) {
    match *transfer {
        Transfer::Export => {
            commands.queue(|world: &mut World| _ = world.run_system_once(export.pipe(save)))
        }
        Transfer::Import if choosing.0.is_none() => {
            let chosen = chooser.read(vec![filter()], MAX_MEBIBYTES << 20);
            choosing.0 = Some(Task::start(&waker, chosen));
        }
        Transfer::Import => {}
    }
}

fn export(world: &World) -> io::Result<String> {
    let (library, mut games) = (world.resource::<Library>(), BTreeMap::new());
    for id in library.list() {
        let text = |bytes: Vec<u8>| encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        games.extend(library.contents(&id)?.map(|bytes| (id.to_string(), text(bytes))));
    }
    // Where storage is full or refused, the files lack these.
    for (number, unsaved) in (1..).zip(world.resource::<Backlog>().games()) {
        games.insert(format!("unsaved-{number}.pgn"), unsaved.whole_record().to_string());
    }
    let files = world.resource::<Catalogue>().export(world)?;
    toml::to_string(&Backup { version: VERSION, files, games }).map_err(io::Error::other)
}

fn save(In(text): In<io::Result<String>>, mut dialog: SaveDialog, mut notices: ResMut<Notices>) {
    const NAME: &str = "merels-backup.toml";
    match text {
        Ok(text) => dialog.save(filter(), NAME, text.into_bytes()),
        Err(why) => notices.report(phrase!("cannot-save", file = NAME.to_owned(), why = &why)),
    }
}

fn finish_import(world: &mut World) {
    let Some(chosen) = world.resource::<Choosing>().0.as_ref().and_then(Task::take) else { return };
    world.resource_mut::<Choosing>().0 = None;
    world.resource_mut::<Pace>().keep_awake();
    let Some(Given { name, contents }) = chosen else {
        return world.resource_mut::<Notices>().remark(phrase!("no-file-chosen"));
    };
    let imported =
        contents.map_err(|why| Phrase::from(&why)).and_then(|bytes| import(&bytes, world));
    let mut notices = world.resource_mut::<Notices>();
    match imported {
        Ok(games) => notices.remark(phrase!("backup-imported", games = games)),
        Err(why) => {
            notices.report(phrase!("cannot-open", file = name.unwrap_or_default(), why = why))
        }
    }
}

/// Adds to what is here, and gives the number of games in the file.
fn import(bytes: &[u8], world: &mut World) -> Result<usize, Phrase> {
    if bytes.len() > MAX_MEBIBYTES << 20 {
        return Err(phrase!("backup-too-large", most = MAX_MEBIBYTES));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let Backup { version, files, games } =
        toml::from_str(&text).map_err(|_| phrase!("backup-unreadable"))?;
    if version > VERSION {
        return Err(phrase!("record-newer-format", format = version, newest = VERSION));
    }
    world.resource::<Catalogue>().read(&files)?.into_iter().for_each(|merge| merge(world));
    *world.resource_mut::<Settings>() = Settings::clone(world.resource::<Stored<Settings>>());
    for (name, text) in &games {
        world
            .resource::<Library>()
            .adopt(name, text.as_bytes())
            .map_err(|why| Phrase::from(&why))?;
    }
    Ok(games.len())
}
