use std::fmt;

use serde::{Deserialize, Serialize};

/// What is read out across a room: it leads to an invitation, a tournament or a profile.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Code(String);

impl Code {
    /// It has no vowels, so as to spell no words, and none of the signs that look like others.
    pub const ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
    pub const LENGTH: usize = 6;
    /// Of one that brings a profile to another device.
    pub const LONG_LENGTH: usize = 9;

    /// Neither case, spaces nor dashes matter.
    pub fn typed(text: &str) -> Code {
        let signs = text.chars().filter(|c| c.is_alphanumeric());
        Code(signs.map(|c| c.to_ascii_uppercase()).collect())
    }

    pub fn is_whole(&self) -> bool {
        [Code::LENGTH, Code::LONG_LENGTH].contains(&self.0.chars().count())
    }

    /// In threes, for reading.
    pub fn spaced(&self) -> String {
        let gap = |at: usize| (at > 0 && at.is_multiple_of(3)).then_some(' ');
        self.0.chars().enumerate().flat_map(|(at, c)| gap(at).into_iter().chain([c])).collect()
    }
}

impl From<String> for Code {
    fn from(text: String) -> Code {
        Code::typed(&text)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
