//! What the single words of a record are, however people spell them.

use std::time::Duration;

use super::move_text::read_numbered;
use crate::rules::{Move, Side};

/// Lower case, with the keyboard's characters for those that word processors put in.
pub(super) fn plain_spelling(text: &str) -> String {
    let plain = |c: char| match c {
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        '×' | '✕' => 'x',
        '’' | '‘' | '´' | '`' => '\'',
        _ => c.to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '|' | '"' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

pub(super) fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, ';' | '(' | ')' | '{' | '}' | '[' | ']')
}

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Open,
    Over(Option<Side>),
}

impl Verdict {
    pub fn named(word: &str) -> Option<Verdict> {
        Some(match plain_spelling(word).trim_end_matches('.') {
            "*" => Verdict::Open,
            "1-0" | "1:0" => Verdict::Over(Some(Side::Light)),
            "0-1" | "0:1" => Verdict::Over(Some(Side::Dark)),
            "1/2-1/2" | "1/2" | "½-½" | "½:½" | "0.5-0.5" => Verdict::Over(None),
            _ => return None,
        })
    }

    pub fn text(self) -> &'static str {
        match self {
            Verdict::Open => "*",
            Verdict::Over(Some(Side::Light)) => "1-0",
            Verdict::Over(Some(Side::Dark)) => "0-1",
            Verdict::Over(None) => "1/2-1/2",
        }
    }
}

/// A word without the move number before it and the annotations after it.
pub(super) fn bare(word: &str) -> &str {
    let past_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let past_dots = past_digits.trim_start_matches(['.', '…']);
    let is_numbered = past_dots.len() < past_digits.len() || past_digits == ":";
    let word = if is_numbered { past_dots.trim_start_matches(':') } else { word };
    let before_glyph = word.split('$').next().unwrap_or(word);
    before_glyph.trim_end_matches(['!', '?', '+', '#', '.'])
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_lettered_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

/// Whether a word belongs among moves.
pub(super) fn is_movetext(word: &str) -> bool {
    let core = bare(word);
    core.is_empty() || is_lettered_move(core) || read_numbered(core).is_ok()
}

/// Whether a line that comes before any tag or move is a heading, to be passed over.
///
/// A line that might be moves is not, so that a slip in it is reported and never skipped.
pub(super) fn is_title(line: &str) -> bool {
    let words = || line.split(ends_word).filter(|word| !word.is_empty());
    let first = words().map(bare).find(|core| !is_number(core));
    let starts_with_move = first.is_some_and(|core| {
        is_lettered_move(core)
            || matches!(core.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
    });
    let numbered_moves = line.starts_with("1.") && words().take(2).all(is_movetext);
    let moves = words().filter(|word| is_lettered_move(bare(word))).count();
    !(starts_with_move || numbered_moves || moves > 1 || words().all(is_movetext))
}

/// Whether `next` is the rest of the move `last`, as in `a7 xa1` or `d6 - d5`.
pub(super) fn continues(last: &str, next: &str) -> bool {
    let is_joint =
        |c: char| matches!(plain_spelling(c.encode_utf8(&mut [0; 4])).as_str(), "x" | "-" | ":");
    // No move is this long, and the limit keeps a run of joints from growing without end.
    last.len() < 40 && (last.ends_with(is_joint) || next.starts_with(is_joint))
}

/// Whole moves from words in which a capture may stand alone.
pub(crate) fn join_captures<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in words {
        match moves.last_mut() {
            Some(last) if continues(last, word) => last.push_str(word),
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}

/// `H:MM:SS`, with thousandths if there are any.
pub(crate) fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    let whole = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    match time.subsec_millis() {
        0 => whole,
        thousandths => format!("{whole}.{thousandths:03}"),
    }
}

pub(crate) fn clock_value(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
    let seconds = text.trim().split(':').try_fold(0.0, add)?;
    (0.0..1e10).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}
