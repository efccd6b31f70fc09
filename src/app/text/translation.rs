//! Texts that a venue brings, in a language of its own or in place of some of ours.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use fluent_bundle::FluentResource;
use merels_text::Mistake;

use super::messages::{self, Entry};
use super::{Language, texts};

/// Within one message. The parser calls itself for each, and ours have a dozen at most.
const MOST_BRACKETS: usize = 100;
const LONGEST_NAME: usize = 24;
const NAME_KEY: &str = "language-name";
static HOW_TO_TRANSLATE: &str = include_str!("../../../assets/text/how-to-translate.txt");

#[derive(Clone)]
pub struct Translation {
    pub language: Language,
    pub(super) messages: Arc<FluentResource>,
    name: Option<String>,
}

impl Translation {
    pub const MAX_BYTES: usize = 1 << 20;

    /// The English that is to be translated.
    pub fn template() -> String {
        let entries = messages::for_visitors();
        let lines = entries.iter().flat_map(Entry::lines);
        HOW_TO_TRANSLATE.lines().chain([""]).chain(lines).flat_map(|line| [line, "\n"]).collect()
    }

    /// With its mistakes, each of which costs only its own message.
    pub fn read(language: Language, bytes: &[u8]) -> (Translation, Vec<Mistake>) {
        let mut source = encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let mut mistakes = leave_out_the_unsound(&mut source);
        let (messages, errors) = match FluentResource::try_new(source) {
            Ok(messages) => (messages, Vec::new()),
            Err(partly) => partly,
        };
        let ends = Vec::from_iter(messages.source().match_indices('\n').map(|(at, _)| at));
        mistakes.extend(errors.iter().map(|error| {
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let why = format!("this is not `name = text` with matching braces: {error}");
            Mistake::new(ends.partition_point(|&end| end < start) + 1, why)
        }));
        mistakes.sort_by_key(|mistake| mistake.line);
        let mut translation = Translation { language, messages: Arc::new(messages), name: None };
        translation.name = translation.given_name();
        (translation, mistakes)
    }

    /// Without what was left out for its mistakes.
    pub fn source(&self) -> &str {
        self.messages.source()
    }

    /// Unless it is still the template's.
    fn given_name(&self) -> Option<String> {
        let bundle = texts::bundle(self.language, [&self.messages]);
        let name =
            bundle.format_pattern(bundle.get_message(NAME_KEY)?.value()?, None, &mut Vec::new());
        (name != Language::English.own_name()).then(|| name.chars().take(LONGEST_NAME).collect())
    }

    /// The keys of what a visitor can meet and this does not have. One of our languages lacks nothing.
    pub fn lacking(&self) -> Vec<&'static str> {
        let bundle = texts::bundle(self.language, [&self.messages]);
        let has = |key| if key == NAME_KEY { self.name.is_some() } else { bundle.has_message(key) };
        let keys = messages::for_visitors().into_iter().map(|entry| entry.key);
        keys.filter(|key| self.language.number().is_none() && !has(key)).collect()
    }

    /// Those that the game never asks for. They may be misspelt, or parts that others refer to.
    pub fn unknown_keys(&self) -> Vec<&str> {
        let ours = our_entries();
        let keys = messages::entries(self.source()).into_iter().map(|entry| entry.key);
        keys.filter(|key| !key.starts_with('-') && !ours.contains_key(key)).collect()
    }
}

fn our_entries() -> HashMap<&'static str, Entry<'static>> {
    let english = messages::entries(messages::of(Language::English));
    english.into_iter().map(|entry| (entry.key, entry)).collect()
}

/// The lines keep their numbers.
fn leave_out_the_unsound(source: &mut String) -> Vec<Mistake> {
    let (ours, entries) = (our_entries(), messages::entries(source));
    let above = source.len() - entries.iter().map(|entry| entry.source.len()).sum::<usize>();
    let (mut sound, mut mistakes) = (source[..above].to_owned(), Vec::new());
    for entry in entries {
        match mistake_in(&entry, ours.get(entry.key)) {
            Some(mistake) => {
                sound.extend(entry.source.matches('\n'));
                mistakes.push(mistake);
            }
            None => sound.push_str(entry.source),
        }
    }
    *source = sound;
    mistakes
}

fn mistake_in(entry: &Entry, ours: Option<&Entry<'static>>) -> Option<Mistake> {
    let is_garbled =
        |line: &str| !line.starts_with('#') && line.contains(char::REPLACEMENT_CHARACTER);
    if let Some(below) = entry.source.lines().position(is_garbled) {
        return Some(Mistake::garbled(entry.line + below));
    }
    if entry.lines().flat_map(|line| line.matches(['{', '('])).count() > MOST_BRACKETS {
        let why = format!("a text may have at most {MOST_BRACKETS} brackets");
        return Some(Mistake::new(entry.line, why));
    }
    let mut given = Vec::from_iter(given_to(ours?));
    given.sort_unstable();
    given.dedup();
    let unknown = entry.variables().find(|variable| !given.contains(variable))?;
    let instead = match &given[..] {
        [] => "none".to_owned(),
        given => format!("${}", given.join(", $")),
    };
    let why = format!("`{}` has no ${unknown:.40}; it has {instead}", entry.key);
    Some(Mistake::new(entry.line, why))
}

/// A message that has a player's name is also told who that is.
fn given_to(ours: &Entry<'static>) -> impl Iterator<Item = &'static str> {
    let has_a_name = ours.variables().any(|variable| variable == "name");
    ours.variables().chain(has_a_name.then_some("who"))
}

#[derive(Resource, Clone, Default)]
pub struct Translations {
    /// What one of these lacks is taken from the next.
    pub languages: Vec<Language>,
    pub own: Vec<Translation>,
}

impl Translations {
    pub(super) fn of(&self, language: Language) -> Option<&Translation> {
        self.own.iter().find(|own| own.language == language)
    }

    /// This language, and then each that stands in for it.
    pub fn in_place_of(&self, language: Language) -> Vec<Language> {
        let place = self.languages.iter().position(|&other| other == language);
        let (before, after) = self.languages.split_at(place.unwrap_or(0));
        let others = after.iter().chain(before).copied().filter(|&other| other != language);
        [language].into_iter().chain(others).chain([Language::English]).collect()
    }

    /// In itself.
    pub fn name_of(&self, language: Language) -> String {
        let given = self.of(language).and_then(|own| own.name.clone());
        given.unwrap_or_else(|| language.own_name().to_owned())
    }
}
