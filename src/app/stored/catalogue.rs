//! Every stored document, whichever feature it belongs to: to carry them to another device, and to
//! find and hand over what belongs to a player.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use bevy::prelude::*;
use merels_rules::PlayerId;

use super::document::parse;
use super::{Document, Heirs, Stored};

type SharedHeirs = Arc<dyn Fn(Option<&PlayerId>) -> Option<PlayerId> + Send + Sync>;

/// A document that has been read from an export.
trait Parcel: Any + Send + Sync {
    fn owners(&self) -> Vec<PlayerId>;
    fn merge(self: Box<Self>, world: &mut World, heirs: Heirs);
}

impl<T: Document> Parcel for T {
    fn owners(&self) -> Vec<PlayerId> {
        Document::owners(self)
    }

    fn merge(mut self: Box<T>, world: &mut World, heirs: Heirs) {
        self.hand_over(heirs);
        world.resource_mut::<Stored<T>>().change(move |own| Document::merge(own, &self));
    }
}

/// The documents of an export, which have changed nothing yet.
#[derive(Default)]
pub struct Imported(Vec<Box<dyn Parcel>>);

impl Imported {
    pub fn get<T: Document>(&self) -> Option<&T> {
        self.0.iter().find_map(|parcel| (&**parcel as &dyn Any).downcast_ref())
    }

    pub fn owners(&self) -> Vec<PlayerId> {
        self.0.iter().flat_map(|parcel| Parcel::owners(&**parcel)).collect()
    }

    pub fn merge(self, world: &mut World, heirs: Heirs) {
        self.0.into_iter().for_each(|parcel| parcel.merge(world, heirs));
    }
}

#[derive(Clone, Copy)]
struct Entry {
    export: fn(&World) -> io::Result<String>,
    read: fn(&str) -> Result<Box<dyn Parcel>, String>,
    owners: fn(&World) -> Vec<PlayerId>,
    hand_over: fn(&mut World, SharedHeirs, bool),
}

#[derive(Resource, Clone, Default)]
pub struct Catalogue(BTreeMap<&'static str, Entry>);

impl Catalogue {
    pub(super) fn add<T: Document>(&mut self) {
        let entry = Entry {
            export: |world| world.resource::<Stored<T>>().latest_text(),
            read: |text| match parse::<T>(text.as_bytes()) {
                Ok((whole, None)) => Ok(Box::new(whole)),
                Ok((_, Some(loss))) => Err(format!("{}: {}", T::KEY, loss.why)),
                Err(why) => Err(format!("{}: {why}", T::KEY)),
            },
            owners: |world| Document::owners(&**world.resource::<Stored<T>>()),
            hand_over: |world, heirs, is_news| {
                let mut stored = world.resource_mut::<Stored<T>>();
                let is_touched = |owner: &PlayerId| heirs(Some(owner)).as_ref() != Some(owner);
                stored.is_due |= is_news && Document::owners(&**stored).iter().any(is_touched);
                stored.amend(move |own| own.hand_over(&*heirs));
            },
        };
        self.0.insert(T::KEY, entry);
    }

    pub fn export(&self, world: &World) -> io::Result<BTreeMap<String, String>> {
        self.0.iter().map(|(&key, entry)| Ok((key.to_owned(), (entry.export)(world)?))).collect()
    }

    /// One bad document keeps all out.
    pub fn read(&self, texts: &BTreeMap<String, String>) -> Result<Imported, String> {
        let parcels = self.0.iter().filter_map(|(&key, entry)| Some((entry.read)(texts.get(key)?)));
        parcels.collect::<Result<_, _>>().map(Imported)
    }

    pub fn owners(&self, world: &World) -> Vec<PlayerId> {
        self.0.values().flat_map(|entry| (entry.owners)(world)).collect()
    }

    /// Unless it `is_news`, it is saved only with a document's next change.
    pub fn hand_over(&self, world: &mut World, heirs: SharedHeirs, is_news: bool) {
        self.0.values().for_each(|entry| (entry.hand_over)(world, heirs.clone(), is_news));
    }
}
