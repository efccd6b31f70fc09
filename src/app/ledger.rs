//! A TOML file in the data folder that the game adds to, such as results or progress.

use std::io;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::notices::Notices;
use super::text::phrase;
use super::toml_file::TomlFile;
use crate::files;

pub struct Ledger {
    pub folder: PathBuf,
    pub name: &'static str,
    pub version: u32,
    /// The key of the message that says it was set aside.
    pub if_damaged: &'static str,
}

impl Ledger {
    /// A damaged file is set aside. Any other fault is told once there is something to keep.
    pub fn open<T: Default + DeserializeOwned>(&self, notices: &mut Notices) -> T {
        self.read(notices).unwrap_or_default()
    }

    /// Reads the file again first, since another running copy may have added to it.
    pub fn change<T: Default + DeserializeOwned + Serialize>(
        &self,
        notices: &mut Notices,
        change: impl FnOnce(&mut T),
    ) -> Option<T> {
        let changed = files::lock(&self.folder).and_then(|_lock| {
            let mut contents = self.read(notices)?;
            change(&mut contents);
            let text = toml::to_string(&contents).map_err(io::Error::other)?;
            let text = format!("version = {}\n{text}", self.version);
            files::write_whole(&self.folder.join(self.name), text.as_bytes())?;
            Ok(contents)
        });
        let complaint = |why: io::Error| {
            phrase!("cannot-save", file = self.name.to_owned(), why = why.to_string())
        };
        changed.map_err(|why| notices.report(complaint(why))).ok()
    }

    fn read<T: Default + DeserializeOwned>(&self, notices: &mut Notices) -> io::Result<T> {
        let path = self.folder.join(self.name);
        let file = match TomlFile::read(&path) {
            Err(_) if !path.exists() => return Ok(T::default()),
            file => file?,
        };
        if file
            .version()
            .is_ok_and(|version| version.is_some_and(|version| *version.get_ref() > self.version))
        {
            return Err(io::Error::other("it is from a newer Merels"));
        }
        file.parse().or_else(|why| {
            let aside = files::name(&files::set_aside(&path)?);
            notices.report(phrase!(self.if_damaged, why = why.to_string(), file = aside));
            Ok(T::default())
        })
    }
}
