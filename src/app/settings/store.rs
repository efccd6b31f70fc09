//! `settings.toml` in the data folder.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::Deserialize;

use super::Settings;
use crate::app::notices::Notices;
use crate::app::text::{Phrase, phrase};
use crate::app::toml_file::{Mistake, TomlFile};
use crate::files;

const VERSION: u32 = 1;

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

impl From<Mistake> for Fault {
    fn from(mistake: Mistake) -> Fault {
        Fault::Damaged(mistake.to_string())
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
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct OwnWords {
            names: [String; 2],
        }
        let file = match TomlFile::read(&self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(default()),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                return Err(Fault::Damaged(error.to_string()));
            }
            file => file?,
        };
        if file.version()?.is_some_and(|version| version.into_inner() > VERSION) {
            return Err(Fault::Newer);
        }
        // Every value but a name is lower case, however it was typed.
        let settings: Settings = file.in_lower_case().parse()?;
        let OwnWords { names } = file.parse()?;
        Ok(Settings { volume: settings.volume.min(100), names, ..settings })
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
