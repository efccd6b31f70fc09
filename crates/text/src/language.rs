use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Language {
    English,
    German,
    French,
    Spanish,
    Italian,
    /// One whose texts a venue brings, by a tag such as `nl` or `pt-BR`.
    Other(ArrayString<16>),
}

/// Each of our languages' code, and its names in English and in itself.
static NAMES: [[&str; 3]; Language::ALL.len()] = [
    ["en", "English", "English"],
    ["de", "German", "Deutsch"],
    ["fr", "French", "Français"],
    ["es", "Spanish", "Español"],
    ["it", "Italian", "Italiano"],
];

impl Language {
    /// Those that are built in.
    pub const ALL: [Language; 5] = [
        Language::English,
        Language::German,
        Language::French,
        Language::Spanish,
        Language::Italian,
    ];

    /// The first of the user's preferred languages that we speak.
    pub fn of_system() -> Language {
        let spoken = sys_locale::get_locales().find_map(|locale| locale.parse().ok());
        spoken.unwrap_or(Language::English)
    }

    /// One of ours as `from_str` reads it, or any other by its tag.
    pub fn tagged(text: &str) -> Result<Language, String> {
        text.parse().or_else(|why| {
            let tag = canonical_tag(text.trim()).and_then(|tag| ArrayString::from(&tag).ok());
            tag.map(Language::Other).ok_or(format!("{why}, nor the code of another, such as nl"))
        })
    }

    /// Its place in [`Language::ALL`].
    pub fn number(self) -> Option<usize> {
        Language::ALL.iter().position(|&ours| ours == self)
    }

    pub fn code(&self) -> &str {
        match self {
            Language::Other(tag) => tag,
            ours => ours.number().map_or("", |number| NAMES[number][0]),
        }
    }

    /// The code, for one that is not ours.
    pub fn own_name(&self) -> &str {
        self.number().map_or(self.code(), |number| NAMES[number][2])
    }
}

/// `SR_latn_rs` becomes `sr-Latn-RS`.
fn canonical_tag(text: &str) -> Option<String> {
    let parts = text.split(['-', '_']).enumerate().map(|(place, part)| {
        let is_word = part.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_number = part.bytes().all(|byte| byte.is_ascii_digit());
        match (place, part.len()) {
            (0, 2 | 3) if is_word => Some(part.to_lowercase()),
            (1, 4) if is_word => Some(part[..1].to_uppercase() + &part[1..].to_lowercase()),
            (1 | 2, 2) if is_word => Some(part.to_uppercase()),
            (1 | 2, 3) if is_number => Some(part.to_owned()),
            _ => None,
        }
    });
    Some(parts.collect::<Option<Vec<_>>>()?.join("-"))
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Reads one of ours, from a code, a locale such as `de_CH.UTF-8`, or its name.
impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Language, String> {
        let word = text.trim().split(['-', '_', '.', '@']).next().unwrap_or(text).to_lowercase();
        let is_meant = |names: &[&str; 3]| names.iter().any(|known| known.to_lowercase() == word);
        NAMES.iter().position(is_meant).map(|number| Language::ALL[number]).ok_or_else(|| {
            let codes = NAMES.map(|[code, ..]| code).join(", ");
            format!("`{text:.40}` is not one of the languages, which are {codes}")
        })
    }
}
