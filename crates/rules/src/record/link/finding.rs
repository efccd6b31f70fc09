//! Finds the links in a message.

use super::escapes::{html_decoded, percent_decoded};
use super::fields::plain_key;
use super::{TELLING_KEYS, our_keys};
use crate::record::invisible::{visible, visible_with_joiners};
use crate::record::position_text::looks_like_position;
use crate::record::tag_text::opens_tag;
use crate::record::title::is_first_line_of_moves;
use crate::record::words::{Parts, is_lettered_move, is_movetext, words_of};

/// As it was written, and after each of two redirects.
const MOST_ENCODINGS: usize = 3;

/// The fragment of each link in a message, with its line. Those in a PGN do not count.
pub fn fragments(text: &str) -> impl Iterator<Item = (usize, String)> {
    let is_message = may_hold_fragment(text) && !is_pgn(&visible(text));
    let lines = (1..).zip(text.lines()).take_while(move |_| is_message);
    lines.flat_map(|(number, line)| {
        let words = line.split_whitespace().filter(|word| may_hold_fragment(word));
        words.filter_map(move |word| Some((number, fragment_of(word)?)))
    })
}

fn may_hold_fragment(text: &str) -> bool {
    text.contains('#') || text.contains("%23")
}

/// A chat has brackets, quotes and braces too, but neither tags nor moves with comments.
fn is_pgn(text: &str) -> bool {
    let has_commented_moves = || {
        let mut pieces = text.split('{');
        let first = pieces.next().unwrap_or_default();
        let others = pieces.map(|piece| piece.split_once('}').map_or("", |(_, after)| after));
        [first].into_iter().chain(others).collect::<Vec<_>>().join(" ").lines().any(is_of_a_game)
    };
    text.lines().any(|line| opens_tag(line.trim_start()) && line.contains('"'))
        || text.contains('{') && has_commented_moves()
}

/// A time of day could pass for PlayOK's moves, so those count only after `1.`.
fn is_of_a_game(line: &str) -> bool {
    let has_move = || words_of(line).any(|word| is_lettered_move(Parts::of(word).core));
    let is_numbered = words_of(line).next().is_some_and(|word| word.starts_with("1."));
    (is_numbered && is_first_line_of_moves(line))
        || (words_of(line).all(is_movetext) && has_move())
        || (!may_hold_fragment(line) && looks_like_position(line.trim()))
}

fn fragment_of(word: &str) -> Option<String> {
    let word = html_decoded(&visible_with_joiners(word));
    let first = after_hash(&word)?.to_owned();
    let decoded = |fragment: &String| Some(html_decoded(&percent_decoded(fragment)));
    let mut layers = std::iter::successors(Some(first), decoded).take(MOST_ENCODINGS);
    let fragment = layers.find(|fragment| !is_encoded_as_a_whole(fragment))?;
    // A sentence or a quotation may close just after it.
    let fragment = fragment.trim_end_matches(['.', '!', ')', '>', '"', '\'', '`', '”']);
    let is_telling = |(key, _)| TELLING_KEYS.contains(&plain_key(key).as_str());
    let mut fields = fragment.split('&').filter_map(|field| field.split_once('='));
    fields.any(is_telling).then(|| fragment.to_owned())
}

/// A word may have another `#` before the link, as in `#games:https://…`.
fn after_hash(word: &str) -> Option<&str> {
    let hash = if word.contains('#') { "#" } else { "%23" };
    let mut rests = word.match_indices(hash).map(|(at, _)| &word[at + hash.len()..]);
    let starts_with_field = |rest: &&str| our_keys().any(|key| starts_with_key(rest, key));
    rests.clone().find(starts_with_field).or(rests.next())
}

fn starts_with_key(text: &str, key: &str) -> bool {
    text.split_at_checked(key.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(key) && rest.starts_with(['=', '%'])
    })
}

/// Whether the signs that part its fields are escaped. A name may hold an `&`, but no rules do.
fn is_encoded_as_a_whole(fragment: &str) -> bool {
    let first = fragment.split('&').next().unwrap_or_default().to_ascii_lowercase();
    let has_any = |escapes: [&str; 2]| escapes.iter().any(|escape| first.contains(escape));
    match first.split_once('=') {
        Some((key, _)) => key == "rules" && has_any(["%26", "%2526"]),
        None => has_any(["%3d", "%253d"]),
    }
}
