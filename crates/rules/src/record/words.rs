//! What the single words of a record are, however people spell them.

use super::move_text::read_playok_move;
use super::result::GameResult;
use super::spelling::plain_character;
use crate::Move;

/// No move is this long. The bound keeps the work on a run of nonsense linear.
const LONGEST_MOVE: usize = 40;

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | '|' | '"' | '`' | '•' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn is_punctuation(c: char) -> bool {
    matches!(c, ';' | '(' | ')' | '{' | '}' | '[' | ']')
}

/// The word that `text` starts with, which is empty before a separator or a bracket.
pub(super) fn first_word(text: &str) -> &str {
    let ends_word = |&(at, c): &(usize, char)| {
        let (word, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match c {
            _ if is_separator(c) || is_punctuation(c) => true,
            _ if word.is_empty() => false,
            '$' | '<' => true,
            // Within a word it may be meant as a capture, and must not end the game.
            '*' => !after.starts_with(char::is_alphanumeric),
            // Dates and results have slashes too.
            '/' => at < LONGEST_MOVE && is_lettered_move(Parts::of(word).core),
            _ => c.is_alphanumeric() && word.ends_with(['!', '?']),
        }
    };
    &text[..text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)]
}

pub(super) fn words_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text =
            text.trim_start_matches(|c| is_separator(c) || is_punctuation(c) || "/*".contains(c));
        let word = first_word(text);
        text = &text[word.len()..];
        Some(word).filter(|word| !word.is_empty())
    })
}

/// The parts of a word such as `12...d6-d5!?`, any of which may be missing.
pub(super) struct Parts<'a> {
    pub number: Option<usize>,
    /// Whether dots follow the number as they do before dark's move.
    pub has_ellipsis: bool,
    pub core: &'a str,
    /// `!`, `?!` and the like.
    pub mark: &'a str,
}

impl Parts<'_> {
    pub fn of(word: &str) -> Parts<'_> {
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok();
        // Three digits and a colon are a throw of the dice.
        let has_dot = rest.starts_with(['.', '…'])
            || (rest.starts_with(':') && (1..3).contains(&digits.len()));
        let is_numbered = has_dot && (number.is_some() || digits.is_empty());
        let unnumbered =
            if is_numbered { rest.trim_start_matches(['.', '…', ':']) } else { word };
        let core = unnumbered.trim_end_matches(['!', '?', '+', '#', '.']);
        let mut marks = unnumbered[core.len()..].split(['+', '#', '.']);
        Parts {
            number: number.filter(|_| is_numbered),
            has_ellipsis: rest.starts_with("..") || rest.starts_with('…'),
            core,
            mark: marks.find(|mark| !mark.is_empty()).unwrap_or_default(),
        }
    }
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_lettered_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

/// Whether a word is a move in our notation or in PlayOK's, with or without a number and a mark.
pub(super) fn is_move(word: &str) -> bool {
    let core = Parts::of(word).core;
    is_lettered_move(core) || read_playok_move(core).is_ok()
}

/// Whether a word belongs among moves.
pub(super) fn is_movetext(word: &str) -> bool {
    let core = Parts::of(word).core;
    core.is_empty()
        || is_number(core.strip_prefix('$').unwrap_or(core))
        || is_move(word)
        || is_move(core.strip_prefix(is_connector).unwrap_or_default())
        || GameResult::named(word).is_some()
}

fn is_connector(c: char) -> bool {
    matches!(plain_character(c), 'x' | '-' | ':')
}

/// Whether `next` is the rest of the move `last`, as in `a7 xa1` or `d6 - d5`.
pub(super) fn continues_move(last: &str, next: &str) -> bool {
    last.len() < LONGEST_MOVE && (last.ends_with(is_connector) || next.starts_with(is_connector))
}

/// Whole moves from words in which a capture may stand alone.
pub fn join_captures<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in words {
        match moves.last_mut() {
            Some(last) if continues_move(last, word) => last.push_str(word),
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}
