//! Tags such as `[White "Name"]`.

use std::fmt;

use super::invisible::{is_invisible, visible};
use super::limits::FORMAT_TAG;
use super::printable::as_one_line;

/// Our position text has no place for what a set position has used of the move limit.
pub(super) const QUIET_PLIES_TAG: &str = "QuietPlies";

/// Tags that are recognised in any letter case.
const KNOWN_TAGS: [&str; 20] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "Variant",
    "Rules",
    "SetUp",
    "FEN",
    QUIET_PLIES_TAG,
    "Termination",
    "TimeControl",
    "PlyCount",
    "GameType",
    "WhiteSeat",
    "BlackSeat",
    "Seed",
    FORMAT_TAG,
];

fn is_in_tag_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || is_invisible(c)
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// Whether `text` starts as a tag does, however it goes on.
pub(super) fn opens_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return false };
    inside.starts_with(char::is_alphabetic)
        && inside.trim_start_matches(is_in_tag_name).trim_start().starts_with(is_quote)
}

/// The name and value of the tag at the start of `text`, and its length.
pub(super) fn split_tag(text: &str) -> Option<(String, String, usize)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_tag_name(c))?);
    let name = visible(name);
    let known = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(&name));
    let name = known.map_or(name, str::to_owned);
    let straight = rest.trim_start().starts_with('"');
    let mut chars = rest.trim_start().strip_prefix(is_quote)?.chars();
    let mut value = String::new();
    loop {
        match chars.next().filter(|&c| c != '\n')? {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            c if c == '"' || (is_quote(c) && !straight) => {
                // A quote that does not close the tag was meant as text, though not escaped.
                match chars.as_str().trim_start().strip_prefix(']') {
                    Some(after) => {
                        return (!name.is_empty()).then(|| (name, value, text.len() - after.len()));
                    }
                    None => value.push(c),
                }
            }
            c => value.push(c),
        }
    }
}

pub(super) fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = as_one_line(value).replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(f, "[{name} \"{value}\"]")
}

/// PGN's spelling of a date, unless its day and month could be either way round.
pub(super) fn pgn_date(text: &str) -> Option<String> {
    let numbers: Option<Vec<u16>> =
        text.trim().split(['.', '-', '/']).map(|part| part.parse::<u16>().ok()).collect();
    let (year, month, day) = match numbers?[..] {
        [year @ 1000..=9999, month, day] => (year, month, day),
        [day, month, year @ 1000..=9999] if day > 12 || day == month => (year, month, day),
        [month, day @ 13..=31, year @ 1000..=9999] => (year, month, day),
        _ => return None,
    };
    Some(format!("{year}.{month:02}.{day:02}"))
}
