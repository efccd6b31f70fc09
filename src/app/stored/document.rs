//! What a stored TOML file holds, and how it is read and written.

use std::io;

use merels_rules::PlayerId;
use merels_text::{Mistake, TomlFile};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::text::{Phrase, phrase};

/// Over a million results.
pub(super) const MAX_BYTES: usize = 64 << 20;

/// Says who is to have what belongs to a player, if anybody is. It is given `None` for what was
/// stored before it had an owner.
pub type Heirs<'a> = &'a dyn Fn(Option<&PlayerId>) -> Option<PlayerId>;

/// What had to be left out of a file.
pub struct Loss {
    pub why: String,
    /// For the player. It has yet to be given the `file` that keeps the old text.
    pub words: Phrase,
}

impl From<Mistake> for Loss {
    fn from(mistake: Mistake) -> Loss {
        let why = mistake.to_string();
        Loss { words: phrase!("file-mended", why = why.clone()), why }
    }
}

pub trait Document: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KEY: &'static str;
    const VERSION: u32;
    /// The message that says it was set aside.
    const IF_DAMAGED: &'static str = "file-damaged";
    /// The message for a file from a newer Merels, if that is to be said before anything is changed.
    const IF_NEWER: Option<&'static str> = None;

    /// All that is sound in it.
    fn read(file: &TomlFile) -> Result<(Self, Option<Loss>), Mistake> {
        file.salvage().map(|(value, mistake)| (value, mistake.map(Loss::from)))
    }

    /// Takes in what another device has. Doing so twice changes nothing more.
    fn merge(&mut self, _imported: &Self) {}

    /// Those who own something in it.
    fn owners(&self) -> Vec<PlayerId> {
        Vec::new()
    }

    /// Gives all that is in it to its heirs, and drops what has none.
    fn hand_over(&mut self, _: Heirs) {}
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("it is from a newer Merels")]
    Newer,
    #[error("{0}")]
    Damaged(String),
    #[error("it is empty")]
    Empty,
}

impl From<&Unusable> for Phrase {
    fn from(why: &Unusable) -> Phrase {
        match why {
            Unusable::Empty => phrase!("file-empty"),
            _ => why.to_string().into(),
        }
    }
}

pub(super) fn parse<T: Document>(bytes: &[u8]) -> Result<(T, Option<Loss>), Unusable> {
    TomlFile::check_size(bytes, MAX_BYTES).map_err(|why| Unusable::Damaged(why.to_string()))?;
    if bytes.is_empty() {
        return Err(Unusable::Empty);
    }
    let file = TomlFile::of_any_size(bytes);
    if file.version().ok().flatten().is_some_and(|version| version.into_inner() > T::VERSION) {
        return Err(Unusable::Newer);
    }
    T::read(&file).map_err(|why| Unusable::Damaged(why.to_string()))
}

/// It fails sooner than give a text that would be refused.
pub(super) fn text_of<T: Document>(value: &T) -> io::Result<String> {
    // With an item to a line, a lost quotation mark spoils only its own.
    let body = toml::to_string_pretty(value).map_err(io::Error::other)?;
    let text = format!("version = {}\n{body}", T::VERSION);
    TomlFile::check_size(text.as_bytes(), MAX_BYTES).map(|()| text)
}
