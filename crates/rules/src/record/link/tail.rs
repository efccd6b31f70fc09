//! Where a link ends, when something follows it with no space between.

use super::FREE_TEXTS;
use crate::Point;

/// The last value of a link, without what was added to it. Signs that may show a cut stay.
pub(super) fn without_tail<'a>(key: &str, value: &'a str) -> &'a str {
    let kept = match key {
        _ if FREE_TEXTS.contains(&key) => return before_query(value),
        "moves" => up_to_last_move(before_end_of_address(value)),
        _ => before_end_of_address(value),
    };
    let signs = if key == "rules" { ",%-" } else { ",%+½" };
    let kept = kept.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !signs.contains(c));
    // A word in another script is a wrong value, and not a missing one.
    if kept.is_empty() && value.starts_with(char::is_alphanumeric) { value } else { kept }
}

/// Up to the markup around the address, or a query that was put after it.
pub(super) fn before_end_of_address(value: &str) -> &str {
    before_query(value).split(['#', '"', '<', '>', ']']).next().unwrap_or_default()
}

/// Programs that count clicks add `?utm_source=…` with no regard for a fragment.
fn before_query(value: &str) -> &str {
    let starts_with_field = |text: &str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c));
        rest.len() < text.len() && rest.starts_with('=')
    };
    let query = value.match_indices('?').find(|&(at, _)| starts_with_field(&value[at + 1..]));
    query.map_or(value, |(at, _)| &value[..at])
}

/// Only what follows the last point can go, so that a slip among the moves never shortens a game.
fn up_to_last_move(moves: &str) -> &str {
    let is_point = |pair: &[u8]| {
        str::from_utf8(pair).is_ok_and(|name| Point::named(&name.to_ascii_lowercase()).is_some())
    };
    let last_point = moves.as_bytes().windows(2).rposition(is_point).unwrap_or(0);
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !",-:+%".contains(c);
    moves[last_point..].find(is_foreign).map_or(moves, |length| &moves[..last_point + length])
}
