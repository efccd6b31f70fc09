use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    English,
    German,
    French,
    Spanish,
    Italian,
}

/// Each language's code, and its names in English and in itself.
static LANGUAGES: [(&str, &str, &str); 5] = [
    ("en", "English", "English"),
    ("de", "German", "Deutsch"),
    ("fr", "French", "Français"),
    ("es", "Spanish", "Español"),
    ("it", "Italian", "Italiano"),
];

impl Language {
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

    pub fn code(self) -> &'static str {
        LANGUAGES[self as usize].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self as usize].2
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Reads a code, a locale such as `de_CH.UTF-8`, or a language's name.
impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Language, String> {
        let word = text.trim().split(['-', '_', '.', '@']).next().unwrap_or(text).to_lowercase();
        let is_meant = |&language: &Language| {
            let (code, name, own_name) = LANGUAGES[language as usize];
            [code, name, own_name].iter().any(|known| known.to_lowercase() == word)
        };
        Language::ALL.into_iter().find(is_meant).ok_or_else(|| {
            let codes = Language::ALL.map(Language::code).join(", ");
            format!("`{text:.40}` is not one of the languages, which are {codes}")
        })
    }
}
