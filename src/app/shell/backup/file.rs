//! The export: the text of each stored file, by its name.

use std::collections::BTreeMap;
use std::io;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::platform;
use crate::app::play::{Backlog, Carried, Library};
use crate::app::stored::Catalogue;
use crate::app::text::{Phrase, phrase};

const VERSION: u32 = 1;
pub const MAX_MEBIBYTES: usize = 128;

#[derive(Default, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "merels-backup")]
    version: u32,
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    #[serde(default)]
    games: BTreeMap<String, String>,
    /// When each game was last written, which gives the list its order.
    #[serde(default)]
    written: BTreeMap<String, String>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Backup, Phrase> {
        if bytes.len() > MAX_MEBIBYTES << 20 {
            return Err(phrase!("backup-too-large", most = MAX_MEBIBYTES));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let backup: Backup = toml::from_str(&text).map_err(|_| phrase!("backup-unreadable"))?;
        match backup.version {
            ..=VERSION => Ok(backup),
            newer => Err(phrase!("record-newer-format", format = newer, newest = VERSION)),
        }
    }

    pub fn into_games(self) -> Vec<Carried> {
        let carried = |(name, text)| {
            let date = self.written.get(&name).and_then(|date| date.parse().ok());
            Carried { name, text, date }
        };
        self.games.into_iter().map(carried).collect()
    }
}

pub fn export(world: &World) -> io::Result<String> {
    let files = world.resource::<Catalogue>().export(world)?;
    let (library, mut backup) =
        (world.resource::<Library>(), Backup { version: VERSION, files, ..default() });
    for id in library.list() {
        let text = |bytes: Vec<u8>| encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        backup.games.extend(library.contents(&id)?.map(|bytes| (id.to_string(), text(bytes))));
        backup.written.extend(library.date(&id).map(|date| (id.to_string(), date.to_string())));
    }
    // Where storage is full or refused, the files lack these.
    for unsaved in world.resource::<Backlog>().games() {
        let name = format!("unsaved-{}.pgn", unsaved.id());
        backup.games.insert(name.clone(), unsaved.whole_record().to_string());
        backup.written.insert(name, platform::moment().to_string());
    }
    toml::to_string(&backup).map_err(io::Error::other)
}
