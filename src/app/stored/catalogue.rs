//! Every stored document, whichever feature it belongs to, for carrying them to another device.

use std::collections::BTreeMap;
use std::io;

use bevy::prelude::*;

use super::{Document, Stored, parse, text_of};

/// Merges a document that has been read.
type Import = Box<dyn FnOnce(&mut World)>;

struct Entry {
    export: fn(&World) -> io::Result<String>,
    read: fn(&str) -> Result<Import, String>,
}

#[derive(Resource, Default)]
pub struct Catalogue(BTreeMap<&'static str, Entry>);

impl Catalogue {
    pub(super) fn add<T: Document>(&mut self) {
        let export = |world: &World| text_of::<T>(world.resource::<Stored<T>>());
        let read = |text: &str| -> Result<Import, String> {
            let (imported, _) =
                parse::<T>(text.as_bytes()).map_err(|why| format!("{}: {why}", T::KEY))?;
            Ok(Box::new(|world: &mut World| {
                world.resource_mut::<Stored<T>>().change(move |own| own.merge(&imported))
            }))
        };
        self.0.insert(T::KEY, Entry { export, read });
    }

    /// Each as it stands in this run, which may be more than could be saved.
    pub fn export(&self, world: &World) -> io::Result<BTreeMap<String, String>> {
        self.0.iter().map(|(&key, entry)| Ok((key.to_owned(), (entry.export)(world)?))).collect()
    }

    /// Changes nothing yet, so that one bad document keeps all out.
    pub fn read(&self, texts: &BTreeMap<String, String>) -> Result<Vec<Import>, String> {
        self.0.iter().filter_map(|(&key, entry)| Some((entry.read)(texts.get(key)?))).collect()
    }
}
