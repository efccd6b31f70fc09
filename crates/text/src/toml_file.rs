//! TOML files that people edit, and the lines that their mistakes are on.

use std::{fmt, io};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml_parser::lexer::TokenKind;

#[derive(Debug, thiserror::Error)]
pub struct Mistake {
    pub line: usize,
    message: String,
}

/// On one line. The message quotes the file, so control characters are spelt out, as in `\n`.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        self.message.chars().take(400).try_for_each(|sign| match sign.is_control() {
            true => write!(f, "{}", sign.escape_debug()),
            false => write!(f, "{sign}"),
        })
    }
}

pub struct TomlFile {
    text: String,
    line_ends: Vec<usize>,
}

impl TomlFile {
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn decode(bytes: &[u8]) -> io::Result<TomlFile> {
        TomlFile::check_size(bytes, TomlFile::MAX_BYTES)?;
        Ok(TomlFile::of_any_size(bytes))
    }

    pub fn of_any_size(bytes: &[u8]) -> TomlFile {
        TomlFile::new(&encoding_rs::UTF_8.decode(bytes).0)
    }

    pub fn check_size(bytes: &[u8], most: usize) -> io::Result<()> {
        let why = || format!("larger than {} MiB", most >> 20);
        (bytes.len() <= most)
            .then_some(())
            .ok_or_else(|| io::Error::new(io::ErrorKind::FileTooLarge, why()))
    }

    /// `Idle_Seconds` and `TRUE` become `idle-seconds` and `true`. Quoted text stays as it is.
    pub fn new(text: &str) -> TomlFile {
        let tokens = toml_parser::Source::new(text).lex().map(|token| {
            let typed = &text[token.span().start()..token.span().end()];
            match token.kind() {
                TokenKind::Atom if typed.starts_with(char::is_alphabetic) => {
                    typed.to_ascii_lowercase().replace('_', "-")
                }
                _ => typed.to_owned(),
            }
        });
        let text: String = tokens.collect();
        TomlFile { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        toml::from_str(&self.text).map_err(|error| self.mistake_in(&error))
    }

    pub fn mistake_in(&self, error: &toml::de::Error) -> Mistake {
        self.mistake_at(error.span().map_or(0, |span| span.start), error.message())
    }

    /// The version of the format, if the file names one.
    pub fn version(&self) -> Result<Option<Spanned<u32>>, Mistake> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<Spanned<u32>>,
        }
        Ok(self.parse::<Header>()?.version)
    }

    pub fn mistake_at(&self, offset: usize, message: impl ToString) -> Mistake {
        Mistake { line: self.line_at(offset), message: message.to_string() }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}
