//! The built-in `.ftl` files.

use merels_text::Language;

/// In the order of [`Language::ALL`]. As a `const`, they would be copied into every part of the
/// program that uses them.
static MESSAGES: [&str; Language::ALL.len()] = [
    include_str!("../../../assets/text/en.ftl"),
    include_str!("../../../assets/text/de.ftl"),
    include_str!("../../../assets/text/fr.ftl"),
    include_str!("../../../assets/text/es.ftl"),
    include_str!("../../../assets/text/it.ftl"),
];

pub fn of(language: Language) -> &'static str {
    MESSAGES[language as usize]
}
