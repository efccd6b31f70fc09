//! The one way in which a TOML file is read, versioned, merged and written.

mod catalogue;
mod retry;

use std::io;

use bevy::prelude::*;
use bevy::window::ExitSystems;
pub use catalogue::Catalogue;
pub use merels_text::{Mistake, TomlFile};
pub use retry::Retry;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::notices::Notices;
use crate::app::platform::{Key, Pace, Storage};
use crate::app::step::Step;
use crate::app::text::{Phrase, phrase};

/// What one TOML file holds.
pub trait Document: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KEY: &'static str;
    const VERSION: u32;
    /// The message that says it was set aside.
    const IF_DAMAGED: &'static str = "file-damaged";
    /// The message for a file from a newer Merels, if that is to be said before anything is changed.
    const IF_NEWER: Option<&'static str> = None;

    /// With the keys whose values had to be left out.
    fn read(file: &TomlFile) -> Result<(Self, Vec<String>), Mistake> {
        Ok((file.parse()?, Vec::new()))
    }

    /// Takes in what another device has. Doing so twice changes nothing more.
    fn merge(&mut self, _imported: &Self) {}
}

/// Everything that is stored starts again from an empty store, as it does for a new visitor.
#[derive(Event)]
pub struct StartAfresh;

/// Makes `Stored<T>` a resource, which is kept in the app's storage.
pub fn plugin<T: Document>(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    keep_in::<T>(app, storage);
    app.world_mut().get_resource_or_init::<Catalogue>().add::<T>();
    app.add_observer(|_: On<StartAfresh>, storage: Res<Storage>, mut stored: ResMut<Stored<T>>| {
        *stored = Stored::<T>::new(storage.clone())
    });
}

/// The same, in a storage of its own.
pub fn keep_in<T: Document>(app: &mut App, storage: Storage) {
    let stored = Stored::<T>::open(storage, &mut app.world_mut().resource_mut::<Notices>());
    app.insert_resource(stored)
        .add_systems(Update, save::<T>.after(Step::Save).before(Step::Animate))
        .add_systems(Last, save::<T>.after(ExitSystems).run_if(on_message::<AppExit>));
}

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

#[derive(Resource, Deref)]
pub struct Stored<T: Document> {
    #[deref]
    value: T,
    storage: Storage,
    /// They are made again on what the file holds by then, since another copy may have changed it.
    unsaved: Vec<Change<T>>,
    retry: Retry,
}

#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("it is from a newer Merels")]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

/// With the keys whose values had to be left out.
fn parse<T: Document>(bytes: &[u8]) -> Result<(T, Vec<String>), Unusable> {
    let file = TomlFile::decode(bytes).map_err(|why| Unusable::Damaged(why.to_string()))?;
    if file.version().ok().flatten().is_some_and(|version| version.into_inner() > T::VERSION) {
        return Err(Unusable::Newer);
    }
    T::read(&file).map_err(|why| Unusable::Damaged(why.to_string()))
}

fn text_of<T: Document>(value: &T) -> io::Result<String> {
    Ok(format!("version = {}\n{}", T::VERSION, toml::to_string(value).map_err(io::Error::other)?))
}

impl<T: Document> Stored<T> {
    fn new(storage: Storage) -> Stored<T> {
        Stored { value: T::default(), storage, unsaved: Vec::new(), retry: Retry::default() }
    }

    /// A damaged file is set aside. Any other fault is told once there is something to keep.
    fn open(storage: Storage, notices: &mut Notices) -> Stored<T> {
        let mut stored = Self::new(storage);
        match stored.read(notices) {
            Ok(value) => stored.value = value,
            Err(why) => {
                let is_newer = why.get_ref().is_some_and(|why| why.is::<Unusable>());
                if let Some(key) = T::IF_NEWER.filter(|_| is_newer) {
                    notices.report(phrase!(key));
                    stored.retry.is_known = true;
                }
            }
        }
        stored
    }

    /// It is saved within this frame, or else as soon as it can be.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    fn read(&self, notices: &mut Notices) -> io::Result<T> {
        let key = Key::from(T::KEY);
        let Some(bytes) = self.storage.get(&key, TomlFile::MAX_BYTES)? else {
            return Ok(T::default());
        };
        match parse::<T>(&bytes) {
            Err(Unusable::Newer) => Err(io::Error::other(Unusable::Newer)),
            Ok((value, left_out)) if left_out.is_empty() => Ok(value),
            Ok((value, left_out)) => {
                // A copy goes first, so that the file is there whichever step fails.
                let copy = Key::from(format!("{}.old", T::KEY));
                let aside = self.storage.put(&copy, &bytes).and_then(|()| {
                    self.write(&value)?;
                    self.storage.set_aside(&copy)
                })?;
                let (keys, count) = (format!("{:.200}", left_out.join(", ")), left_out.len());
                notices.report(phrase!(
                    "values-left-out",
                    keys = keys,
                    count = count,
                    file = aside.to_string()
                ));
                Ok(value)
            }
            Err(Unusable::Damaged(why)) => {
                let aside = self.storage.set_aside(&key)?.to_string();
                notices.report(phrase!(T::IF_DAMAGED, why = why, file = aside));
                Ok(T::default())
            }
        }
    }

    fn write(&self, value: &T) -> io::Result<()> {
        self.storage.put(&T::KEY.into(), text_of(value)?.as_bytes())
    }

    fn save(&mut self, notices: &mut Notices) -> io::Result<()> {
        self.value = self.storage.update(|| {
            let mut merged = self.read(notices)?;
            self.unsaved.iter().for_each(|change| change(&mut merged));
            self.write(&merged).map(|()| merged)
        })?;
        self.unsaved.clear();
        Ok(())
    }
}

fn save<T: Document>(
    mut stored: ResMut<Stored<T>>,
    mut notices: ResMut<Notices>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    exit: MessageReader<AppExit>,
) {
    if stored.unsaved.is_empty() || (exit.is_empty() && stored.retry.waits(&time, &mut pace)) {
        return;
    }
    let saved = stored.save(&mut notices);
    if let Some(why) = stored.retry.news(saved, &time, &mut pace) {
        let file = Key::from(T::KEY).to_string();
        notices.report(phrase!("cannot-save", file = file, why = Phrase::from(&why)));
    }
}
