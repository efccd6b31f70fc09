//! Control characters, which a file may hold and a terminal would obey.

/// For a message: each is spelt out, as in `\u{1b}`.
pub(super) fn printable(text: &str) -> String {
    let spelt = |c: char| if c.is_control() { c.escape_unicode().to_string() } else { c.into() };
    text.chars().map(spelt).collect()
}

/// For a tag: each becomes a space. A reader does this before it looks for a meaning in the text,
/// which would otherwise gain one by being saved.
pub(super) fn as_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The same for a comment, which keeps its lines.
pub(super) fn as_lines(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}
