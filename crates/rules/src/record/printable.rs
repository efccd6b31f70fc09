//! Control characters, which a file may hold and a terminal would obey.

use super::invisible::visible_with_joiners;

/// For a message: each is spelt out, as in `\u{1b}`.
pub(super) fn printable(text: &str) -> String {
    let spelt = |c: char| if c.is_control() { c.escape_unicode().to_string() } else { c.into() };
    text.chars().map(spelt).collect()
}

/// For a tag: each becomes a space. A reader does this before it looks for a meaning in the text,
/// which would otherwise gain one by being saved. Marks of direction go too, since one in a name
/// would turn round the sentence that quotes it.
pub fn as_one_line(text: &str) -> String {
    visible_with_joiners(&text.replace(char::is_control, " "))
}

/// For a comment: each becomes a space, but it keeps its lines.
pub(super) fn as_lines(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}
