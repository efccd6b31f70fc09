//! The one way in which a TOML file is read, versioned, merged and written.

mod catalogue;
mod document;
mod retry;

use std::io;

use bevy::prelude::*;
use bevy::window::ExitSystems;
pub use catalogue::{Catalogue, Imported};
pub use document::{Document, Heirs, Loss};
use document::{MAX_BYTES, Unusable, parse, text_of};
pub use merels_text::{Mistake, TomlFile};
pub use retry::Retry;

use crate::app::notices::Notices;
use crate::app::platform::{Key, Pace, Storage};
use crate::app::step::Step;
use crate::app::text::phrase;

/// Everything that is stored starts again from an empty store, as it does for a new visitor.
#[derive(Event)]
pub struct StartAfresh;

/// The player has earned something that they would be sorry to lose.
#[derive(Event)]
pub struct Achieved;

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
    /// Whether any of those is worth a write of its own.
    is_due: bool,
    retry: Retry,
}

impl<T: Document> Stored<T> {
    fn new(storage: Storage) -> Stored<T> {
        Stored {
            value: T::default(),
            storage,
            unsaved: Vec::new(),
            is_due: false,
            retry: Retry::default(),
        }
    }

    /// A damaged file is set aside. Any other fault is told once there is something to keep.
    fn open(storage: Storage, notices: &mut Notices) -> Stored<T> {
        let mut stored = Self::new(storage);
        match stored.read(notices) {
            Ok(value) => stored.value = value,
            Err(why) => {
                let is_newer = why.get_ref().is_some_and(|why| why.is::<Unusable>());
                if let Some(key) = T::IF_NEWER.filter(|_| is_newer) {
                    stored.retry.tell(phrase!(key), notices);
                }
            }
        }
        stored
    }

    /// It is saved within this frame, or else as soon as it can be.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.amend(change);
        self.is_due = true;
    }

    /// A change that every run makes alike, and which so can wait to be saved with the next one.
    pub fn amend(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    /// With what other running copies have saved, and what this one could not.
    fn latest_text(&self) -> io::Result<String> {
        let bytes = self.storage.get(&T::KEY.into(), MAX_BYTES).ok().flatten();
        let Some(Ok((mut latest, None))) = bytes.map(|bytes| parse::<T>(&bytes)) else {
            return text_of(&self.value);
        };
        self.unsaved.iter().for_each(|change| change(&mut latest));
        text_of(&latest)
    }

    fn read(&self, notices: &mut Notices) -> io::Result<T> {
        let key = Key::from(T::KEY);
        let Some(bytes) = self.storage.get(&key, MAX_BYTES)? else {
            return Ok(T::default());
        };
        match parse::<T>(&bytes) {
            Err(Unusable::Newer) => Err(io::Error::other(Unusable::Newer)),
            Ok((value, None)) => Ok(value),
            Ok((value, Some(loss))) => {
                // A copy goes first, so that the file is there whichever step fails.
                let copy = Key::from(format!("{}.old", T::KEY));
                let aside = self.storage.put(&copy, &bytes).and_then(|()| {
                    self.write(&value)?;
                    self.storage.set_aside(&copy)
                })?;
                notices.report(loss.words.with("file", aside.to_string()));
                Ok(value)
            }
            Err(why) => {
                let aside = self.storage.set_aside(&key)?.to_string();
                notices.report(phrase!(T::IF_DAMAGED, why = &why, file = aside));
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
        (self.unsaved, self.is_due) = (Vec::new(), false);
        Ok(())
    }
}

fn save<T: Document>(
    mut stored: ResMut<Stored<T>>,
    mut notices: ResMut<Notices>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    exit: MessageReader<AppExit>,
) {
    if !stored.is_due || (exit.is_empty() && stored.retry.waits(&time, &mut pace)) {
        return;
    }
    let saved = stored.save(&mut notices);
    let failure =
        saved.err().map(|why| phrase!("cannot-save", file = T::KEY.to_owned(), why = &why));
    stored.retry.note(failure, &mut notices, (&time, &mut pace));
}
