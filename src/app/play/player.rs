//! Who sits in a seat.

use std::fmt;

/// Names a person for life. It is the name that they first gave, in lower case, so that two devices
/// agree on it without having met. Somebody who has given none has the empty id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(String);

impl PlayerId {
    pub fn of(name: &str) -> PlayerId {
        PlayerId(name.trim().to_lowercase())
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// `None` for the computer, a distant friend, and anybody in a stranger's record.
    pub id: Option<PlayerId>,
    pub name: Option<String>,
}

impl Player {
    /// A person at this screen. An empty name is none.
    pub fn here(name: &str) -> Player {
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        Player { id: name.map(PlayerId::of), name: name.map(str::to_owned) }
    }
}
