//! The built-in `.ftl` files.

use std::sync::OnceLock;

use merels_text::Language;

use crate::app::platform::{Shipped, shipped};

/// As a `const`, it would be copied into every part of the program that uses it.
static ENGLISH: &str = concat!(
    include_str!("../../../assets/text/en.ftl"),
    include_str!("../../../assets/text/voices/en.ftl"),
);

macro_rules! in_language {
    ($code:literal) => {
        (
            [shipped!("text/", $code, ".ftl"), shipped!("text/voices/", $code, ".ftl")],
            OnceLock::new(),
        )
    };
}

/// In the order of [`Language::ALL`]. A browser fetches only those that it needs.
static OTHERS: [([Shipped; 2], OnceLock<String>); Language::ALL.len() - 1] =
    [in_language!("de"), in_language!("fr"), in_language!("es"), in_language!("it")];

static FOR_VISITORS: &str = include_str!("../../../assets/text/visitors.txt");

/// Empty for a language that is not ours, and `None` while a browser is fetching it.
pub fn at_hand(language: Language) -> Option<&'static str> {
    let (files, whole) = match language.number() {
        None => return Some(""),
        Some(0) => return Some(ENGLISH),
        Some(number) => &OTHERS[number - 1],
    };
    if whole.get().is_none() {
        let [texts, voices] = files.map(Shipped::text_at_hand);
        _ = whole.set(texts? + &voices?);
    }
    whole.get().map(String::as_str)
}

/// English stands in until they have come.
pub fn of(language: Language) -> &'static str {
    at_hand(language).unwrap_or(ENGLISH)
}

/// A message or a term of a file.
pub struct Entry<'a> {
    pub key: &'a str,
    pub line: usize,
    /// Up to the next entry.
    pub source: &'a str,
}

impl<'a> Entry<'a> {
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.source.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty())
    }

    pub fn variables(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let placeables = self.lines().flat_map(|line| line.split('{').skip(1));
        placeables.filter_map(|rest| rest.trim().strip_prefix('$')?.split([' ', '}']).next())
    }
}

/// It goes by the lines alone, so that it can be used before a file is trusted to the parser.
pub fn entries(source: &str) -> Vec<Entry<'_>> {
    let is_of_a_key = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
    let (mut entries, mut offset, mut start) = (Vec::<Entry>::new(), 0, 0);
    for (line, text) in (1..).zip(source.split_inclusive('\n')) {
        let key = text.split_once('=').map_or("", |(key, _)| key.trim_end());
        if !key.is_empty() && key.chars().all(is_of_a_key) {
            start = offset;
            entries.push(Entry { key, line, source: "" });
        }
        offset += text.len();
        entries.last_mut().into_iter().for_each(|last| last.source = &source[start..offset]);
    }
    entries
}

/// The English ones that a kiosk's visitor can meet.
pub fn for_visitors() -> Vec<Entry<'static>> {
    let lines = FOR_VISITORS.lines().filter(|line| !line.starts_with('#'));
    let patterns = Vec::from_iter(lines.flat_map(str::split_whitespace));
    let is_met = |key: &str| {
        let fits = |pattern: &str| {
            pattern.strip_suffix('*').map_or(key == pattern, |start| key.starts_with(start))
        };
        let last = patterns.iter().rfind(|pattern| fits(pattern.trim_start_matches('!')));
        last.is_some_and(|pattern| !pattern.starts_with('!'))
    };
    entries(of(Language::English)).into_iter().filter(|entry| is_met(entry.key)).collect()
}
