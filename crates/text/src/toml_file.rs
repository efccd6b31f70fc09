//! TOML files that people edit, and the lines that their mistakes are on.

use std::{fmt, io};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml_parser::lexer::TokenKind;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
/// A longer one is not searched again for each of its mistakes.
const LONGEST_TYPED_LINE: usize = 4000;

#[derive(Debug, thiserror::Error)]
pub struct Mistake {
    pub line: usize,
    message: String,
}

impl Mistake {
    pub fn new(line: usize, message: impl ToString) -> Mistake {
        Mistake { line, message: message.to_string() }
    }

    /// For a line on which decoding has left a replacement character.
    pub fn garbled(line: usize) -> Mistake {
        Mistake::new(line, "some letters cannot be read; save the file as UTF-8")
    }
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
        let text = String::from_iter(tokens(text).map(|(kind, _, typed)| match kind {
            TokenKind::Atom if typed.starts_with(char::is_alphabetic) => {
                typed.to_ascii_lowercase().replace('_', "-")
            }
            _ => typed.to_owned(),
        }));
        TomlFile { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        toml::from_str(&self.text).map_err(|error| self.mistake_in(&error))
    }

    pub fn mistake_in(&self, error: &toml::de::Error) -> Mistake {
        let offset = error.span().map_or(0, |span| span.start);
        let above = self.line_at(offset) - 1;
        let start = above.checked_sub(1).map_or(0, |before| self.line_ends[before] + 1);
        let end = self.line_ends.get(above).copied().unwrap_or(self.text.len());
        let line = Some(&self.text[start..end]).filter(|line| line.len() <= LONGEST_TYPED_LINE);
        self.mistake_at(offset, line.and_then(typesetting_in).unwrap_or(error.message()))
    }

    /// Each line that was not saved as UTF-8, unless that touches only its comment.
    pub fn garbled_lines(&self) -> Vec<Mistake> {
        let meant = tokens(&self.text).filter(|(kind, ..)| *kind != TokenKind::Comment);
        let mut lines = Vec::from_iter(meant.flat_map(|(_, start, typed)| {
            let lost = typed.match_indices(char::REPLACEMENT_CHARACTER);
            lost.map(move |(at, _)| self.line_at(start + at))
        }));
        lines.dedup();
        lines.into_iter().map(Mistake::garbled).collect()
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
        Mistake::new(self.line_at(offset), message)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}

/// Each with its offset and its text.
fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, usize, &str)> {
    toml_parser::Source::new(text).lex().map(|token| {
        let (start, end) = (token.span().start(), token.span().end());
        (token.kind(), start, &text[start..end])
    })
}

/// What a word processor has put into this line, and TOML does not take.
fn typesetting_in(line: &str) -> Option<&'static str> {
    tokens(line.trim_end_matches('\r')).find_map(|(kind, _, typed)| {
        let is_unclosed = match kind {
            TokenKind::BasicString => !typed.ends_with('"'),
            TokenKind::LiteralString => !typed.ends_with('\''),
            _ => false,
        };
        let is_bare = kind == TokenKind::Atom;
        if (is_bare || is_unclosed) && typed.contains(CURLY_QUOTES) {
            return Some("this has curly quotes; type straight ones, \"like these\"");
        }
        (is_bare && typed.contains(char::is_whitespace))
            .then_some("this has a no-break space; delete it, and type a plain space")
    })
}
