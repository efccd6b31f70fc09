//! Single values of a venue's file: a name from a list, a language, a level, a web address and a link.

use merels_live::{Destination, Link};
use merels_text::Language;

/// A longer one would make a code too fine to scan.
const LONGEST_ADDRESS: usize = 100;

/// What the game has for a venue to choose from, by the names that a file gives them.
pub struct Choices<Set> {
    /// At least one. A venue that names none gets them all, in this order.
    pub sets: Vec<(String, Set)>,
    /// Our history cards, in their order.
    pub cards: Vec<&'static str>,
}

impl<Set: Copy> Choices<Set> {
    pub(crate) fn set(&self, text: &str) -> Result<Set, String> {
        one_of(text, self.sets.iter().map(|(name, set)| (name.as_str(), *set)))
    }

    pub(crate) fn card(&self, text: &str) -> Result<&'static str, String> {
        one_of(text, self.cards.iter().map(|&name| (name, name)))
    }
}

/// `Amluk Dara` becomes `amluk-dara`.
pub fn as_a_name(text: &str) -> String {
    text.to_lowercase().replace([' ', '\u{a0}', '_'], "-")
}

fn one_of<'a, T>(
    text: &str,
    known: impl Iterator<Item = (&'a str, T)> + Clone,
) -> Result<T, String> {
    let typed = as_a_name(text);
    known.clone().find(|(name, _)| *name == typed).map(|(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(known.map(|(name, _)| name));
        format!("`{text:.40}` is not one of {}", names.join(", "))
    })
}

pub fn level(text: &str) -> Result<u8, &'static str> {
    let level = text.parse().ok().filter(|level| (1..=10).contains(level));
    level.ok_or("a level is a number from 1 to 10")
}

/// With whether it was named as its file, `de.ftl`.
pub fn language(text: &str) -> Result<(Language, bool), String> {
    let lower = text.to_lowercase();
    let code = lower.strip_suffix(".ftl");
    Ok((Language::tagged(code.unwrap_or(text))?, code.is_some()))
}

pub fn web_address(text: &str) -> Result<Option<String>, String> {
    let has_scheme = ["https://", "http://"].iter().any(|it| text.to_lowercase().starts_with(it));
    let is_address = text.contains('.')
        && !text.contains(char::is_whitespace)
        && (has_scheme || !text.contains("://"));
    match text.len() {
        0 => Ok(None),
        1..=LONGEST_ADDRESS if is_address => {
            Ok(Some(format!("{}{text}", if has_scheme { "" } else { "https://" })))
        }
        _ => Err(format!(
            "this must be a web address of at most {LONGEST_ADDRESS} characters, not `{text:.40}`"
        )),
    }
}

/// An empty one is none.
pub fn standings(text: &str) -> Result<Option<Link>, String> {
    match Link::found_in(text) {
        None if text.trim().is_empty() => Ok(None),
        link @ Some(Link { to: Destination::Standings(_), .. }) => Ok(link),
        _ => Err(format!("this must be a tournament's link to watch, not `{text:.40}`")),
    }
}
