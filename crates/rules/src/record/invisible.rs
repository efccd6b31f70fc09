//! Characters that only steer how text is laid out. Chat programs and editors put them in unasked.

use super::spelling::plain_character;
use crate::Point;

pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}'
            | '\u{61C}'
            | '\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FEFF}'
    )
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// For notation, which needs none of them.
pub(super) fn visible(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// For a text that may be a name. Scripts and emoji need the joiners that stand within their words.
pub(super) fn visible_with_joiners(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    add_visible(&mut kept, text, |_, _, _| false);
    kept
}

/// The same for a whole file, whose comments in braces stay as they are.
pub(super) fn visible_outside_comments(mut text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.find('}').map_or(text.len(), |end| end + 1));
        let opening = piece.rfind('{').filter(|_| piece.ends_with('}'));
        let (notation, comment) = piece.split_at(opening.unwrap_or(piece.len()));
        add_visible(&mut kept, notation, parts_two_words);
        kept += comment;
        text = rest;
    }
    kept
}

/// A run of invisible characters that `is_a_space` between the texts around it stays one.
fn add_visible(kept: &mut String, mut text: &str, is_a_space: fn(&str, &str, &str) -> bool) {
    while let Some(start) = text.find(is_invisible) {
        *kept += &text[..start];
        let after = text[start..].trim_start_matches(is_invisible);
        let run = &text[start..text.len() - after.len()];
        if is_a_space(kept, run, after) {
            kept.push('\u{200B}');
        } else if can_be_joined(kept.chars().next_back(), after.chars().next()) {
            kept.extend(run.chars().filter(|&c| is_joiner(c)));
        }
        text = after;
    }
    *kept += text;
}

fn can_be_joined(before: Option<char>, after: Option<char>) -> bool {
    let is_of_a_script = |c: char| {
        let is_notation = plain_character(c).is_ascii() || "…½•“”„".contains(c);
        !(is_notation || c.is_whitespace() || c.is_control())
    };
    let sides = [before, after];
    sides.into_iter().flatten().any(is_of_a_script)
        || sides.iter().all(|side| side.is_some_and(char::is_alphabetic))
}

/// A space of no width may be all that stands between two moves, and a byte-order mark between
/// two files.
fn parts_two_words(before: &str, run: &str, after: &str) -> bool {
    let last_two = before.get(before.len().saturating_sub(2)..).unwrap_or_default();
    let ends_with_result = ["1-0", "0-1", "1/2"].iter().any(|result| {
        before.strip_suffix(result).is_some_and(|rest| !rest.ends_with(char::is_numeric))
    });
    run.contains(['\u{200B}', '\u{FEFF}'])
        && (Point::named(&last_two.to_ascii_lowercase()).is_some() || ends_with_result)
        && after.starts_with(|c: char| c.is_ascii_alphanumeric() && !c.eq_ignore_ascii_case(&'x'))
}
