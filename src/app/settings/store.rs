//! `settings.toml` in the data folder.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::Deserialize;

use super::Settings;
use crate::app::files;
use crate::app::notices::Notices;
use crate::app::text::{Phrase, phrase};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Resource)]
pub struct Store {
    folder: PathBuf,
    /// As loaded or last saved, so that a run which changes nothing writes nothing.
    known: Settings,
    /// Whether the player knows already that settings are not being saved.
    has_complained: bool,
}

enum Fault {
    Newer,
    Damaged(String),
    Io(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Io(error)
    }
}

impl Fault {
    fn phrase(self) -> Phrase {
        match self {
            Fault::Newer => phrase!("settings-newer"),
            Fault::Damaged(why) => phrase!("settings-unsaved", why = why),
            Fault::Io(why) => phrase!("settings-unsaved", why = why.to_string()),
        }
    }
}

impl Store {
    /// The stored settings, or the defaults and the reason for them.
    pub fn open(folder: &Path) -> (Store, Settings, Option<Phrase>) {
        let mut store =
            Store { folder: folder.to_owned(), known: default(), has_complained: false };
        let problem = match store.read() {
            Ok(settings) => {
                store.known = settings;
                None
            }
            Err(Fault::Damaged(why)) => Some(match files::set_aside(&store.path()) {
                Ok(aside) => phrase!("settings-damaged", why = why, file = files::name(&aside)),
                Err(_) => store.complaint(Fault::Damaged(why)),
            }),
            Err(fault) => Some(store.complaint(fault)),
        };
        let settings = store.known.clone();
        (store, settings, problem)
    }

    fn complaint(&mut self, fault: Fault) -> Phrase {
        self.has_complained = true;
        fault.phrase()
    }

    fn path(&self) -> PathBuf {
        self.folder.join("settings.toml")
    }

    fn read(&self) -> Result<Settings, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        let mut bytes = Vec::new();
        match File::open(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(default()),
            file => file?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
        };
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Fault::Damaged("larger than 1 MiB".to_owned()));
        }
        // Every key and value is lower case, however it was typed.
        let text = encoding_rs::UTF_8.decode(&bytes).0.to_lowercase();
        let damaged = |error: toml::de::Error| {
            let line = text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n');
            Fault::Damaged(format!("line {}: {:.120}", line.count() + 1, error.message()))
        };
        if toml::from_str::<Header>(&text).map_err(damaged)?.version > Some(VERSION) {
            return Err(Fault::Newer);
        }
        let settings: Settings = toml::from_str(&text).map_err(damaged)?;
        Ok(Settings { volume: settings.volume.min(100), ..settings })
    }

    fn write(&self, settings: &Settings) -> Result<(), Fault> {
        let _lock = files::lock(&self.folder)?;
        // Only a file that this version can read may be replaced.
        self.read()?;
        let text = toml::to_string(settings).map_err(io::Error::other)?;
        Ok(files::write_whole(&self.path(), format!("version = {VERSION}\n{text}").as_bytes())?)
    }
}

pub fn save(settings: Res<Settings>, mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    if settings.is_added() || *settings == store.known {
        return;
    }
    match store.write(&settings) {
        Ok(()) => store.known = settings.clone(),
        Err(fault) if !store.has_complained => notices.report(store.complaint(fault)),
        Err(_) => {}
    }
}

/// Stores a value as the text that it displays as and parses from.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        source: D,
    ) -> Result<T, D::Error> {
        String::deserialize(source)?.parse().map_err(de::Error::custom)
    }

    pub mod optional {
        use super::{Deserializer, Display, FromStr, Serializer};

        pub fn serialize<S: Serializer>(
            value: &Option<impl Display>,
            serializer: S,
        ) -> Result<S::Ok, S::Error> {
            match value {
                Some(value) => serializer.collect_str(value),
                None => serializer.serialize_none(),
            }
        }

        pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
            source: D,
        ) -> Result<Option<T>, D::Error> {
            super::deserialize(source).map(Some)
        }
    }
}
