use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Names a person for life. As a rule it is the name that they first gave, or empty if they gave
/// none. Neither its case nor spaces round it matter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(String);

impl PlayerId {
    /// The id that this name gives.
    pub fn of(name: &str) -> PlayerId {
        PlayerId(name.trim().to_owned())
    }

    /// As it was first written.
    pub fn as_str(&self) -> &str {
        self.0.trim()
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        self.as_str().chars().flat_map(char::to_lowercase)
    }
}

impl Ord for PlayerId {
    fn cmp(&self, other: &PlayerId) -> Ordering {
        self.folded().cmp(other.folded())
    }
}

impl PartialOrd for PlayerId {
    fn partial_cmp(&self, other: &PlayerId) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PlayerId {
    fn eq(&self, other: &PlayerId) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for PlayerId {}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
