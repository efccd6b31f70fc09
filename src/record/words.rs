//! What the single words of a record are, however people spell them.

use super::move_text::read_playok_move;
use super::result::GameResult;
use super::spelling::plain_spelling;
use crate::rules::Move;

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '|' | '"' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub(super) fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, ';' | '(' | ')' | '{' | '}' | '[' | ']')
}

/// The move number that a word starts with, and the rest without its annotations.
pub(super) fn split_number(word: &str) -> (Option<usize>, &str) {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    // Three digits and a colon are a throw of the dice.
    let is_numbered =
        rest.starts_with(['.', '…']) || (rest.starts_with(':') && (1..3).contains(&digits.len()));
    let (number, word) = if is_numbered {
        (digits.parse().ok(), rest.trim_start_matches(['.', '…', ':']))
    } else {
        (None, word)
    };
    let before_glyph = word.split('$').next().unwrap_or(word);
    (number, before_glyph.trim_end_matches(['!', '?', '+', '#', '.']))
}

fn without_number(word: &str) -> &str {
    split_number(word).1
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_lettered_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

/// Whether a word belongs among moves.
pub(super) fn is_movetext(word: &str) -> bool {
    let core = without_number(word);
    is_number(core)
        || is_lettered_move(core)
        || read_playok_move(core).is_ok()
        || GameResult::named(word).is_some()
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// Whether a line opens with move number 1, and has a move after it. A date has none.
fn is_first_line_of_moves(line: &str) -> bool {
    let is_move = |word: &str| {
        is_lettered_move(without_number(word)) || read_playok_move(without_number(word)).is_ok()
    };
    words_of(line).next().is_some_and(|word| split_number(word).0 == Some(1))
        && words_of(line).take(4).any(is_move)
}

/// Whether a line that comes before any tag or move is a heading, to be passed over.
///
/// A line that might be moves is not, so that a slip in it is reported and never skipped, unless a
/// game plainly starts in the lines `below`.
pub(super) fn is_title(line: &str, below: &str) -> bool {
    const LONGEST_HEADING: usize = 8;
    let is_point_number = |word: &str| {
        read_playok_move(without_number(word)).is_ok() || without_number(word).is_empty()
    };
    let (moves, others): (Vec<&str>, Vec<&str>) = words_of(line)
        .filter(|word| !is_point_number(word))
        .partition(|word| is_lettered_move(without_number(word)));
    if others.is_empty() || is_first_line_of_moves(line) {
        return false;
    }
    let starts_game =
        |line: &str| line.trim_start().starts_with('[') || is_first_line_of_moves(line);
    moves.is_empty()
        || (others.len() >= moves.len() && below.split('\n').take(LONGEST_HEADING).any(starts_game))
}

/// Whether `next` is the rest of the move `last`, as in `a7 xa1` or `d6 - d5`.
pub(super) fn continues_move(last: &str, next: &str) -> bool {
    let is_connector =
        |c: char| matches!(plain_spelling(c.encode_utf8(&mut [0; 4])).as_str(), "x" | "-" | ":");
    // No move is this long, and the limit keeps a run of connectors from growing without end.
    last.len() < 40 && (last.ends_with(is_connector) || next.starts_with(is_connector))
}

/// Whole moves from words in which a capture may stand alone.
pub(crate) fn join_captures<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in words {
        match moves.last_mut() {
            Some(last) if continues_move(last, word) => last.push_str(word),
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}
