//! The built-in `.ftl` files.

use merels_text::Language;

macro_rules! in_language {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../../assets/text/", $code, ".ftl")),
            include_str!(concat!("../../../assets/text/voices/", $code, ".ftl")),
        )
    };
}

/// In the order of [`Language::ALL`]. As a `const`, they would be copied into every part of the
/// program that uses them.
static MESSAGES: [&str; Language::ALL.len()] = [
    in_language!("en"),
    in_language!("de"),
    in_language!("fr"),
    in_language!("es"),
    in_language!("it"),
];

pub fn of(language: Language) -> &'static str {
    MESSAGES[language as usize]
}
