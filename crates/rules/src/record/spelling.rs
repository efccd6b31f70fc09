//! One spelling for what people and word processors write in many ways.

use super::invisible::is_invisible;

/// Lower case, with the keyboard's characters for those that word processors put in, and nothing
/// that cannot be seen.
pub(super) fn plain_spelling(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain_character).collect()
}

pub(super) fn plain_character(c: char) -> char {
    match c {
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        '×' | '✕' => 'x',
        '’' | '‘' | '´' | '`' => '\'',
        _ => c.to_ascii_lowercase(),
    }
}
