//! Splits a text into PGN's tokens, past the decoration that pasted text comes with.

use super::error::{RecordError, RecordFault};
use super::result::GameResult;
use super::tag_text::split_tag;
use super::title::starts_with_fence;
use super::words::{Parts, first_word, is_lettered_move, is_movetext, is_separator, words_of};

pub(super) enum Token<'a> {
    Tag {
        name: String,
        value: String,
    },
    Comment(&'a str),
    /// It may start a comment or stand between moves.
    Semicolon,
    OpenVariation,
    CloseVariation,
    /// A numeric annotation glyph, such as `$6`.
    Glyph(&'a str),
    Result(GameResult),
    /// Either end of a block of code in Markdown.
    Fence,
    Word(&'a str),
    /// Text that means nothing here.
    Filler,
}

/// How far a text has been read.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub offset: usize,
    pub line: usize,
    /// Whether only separators and decoration lie between the start of the line and here.
    pub starts_line: bool,
}

impl Place {
    pub const START: Place = Place { offset: 0, line: 1, starts_line: true };
}

pub(super) struct Tokens<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Tokens<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.place.offset..]
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.place.offset += bytes;
        self.place.line += taken.matches('\n').count();
        self.place.starts_line = false;
        taken
    }

    pub fn take_rest_of_line(&mut self) -> &'a str {
        self.take(self.rest_of_line().len())
    }

    /// Moves on to the next token, and gives its first character.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            let (rest, starts_line) = (self.rest(), self.place.starts_line);
            let next = rest.chars().next()?;
            let is_passed = is_separator(next) || (starts_line && starts_with_line_prefix(rest));
            if !is_passed || starts_with_fence(rest) {
                return Some(next);
            }
            self.take(next.len_utf8());
            self.place.starts_line = starts_line || next == '\n';
        }
    }

    /// Takes the token that starts with `next`, which [`peek`](Self::peek) has just given.
    pub fn token(&mut self, next: char) -> Result<Token<'a>, RecordError> {
        let (rest, line) = (self.rest(), self.place.line);
        let after = &rest[next.len_utf8()..];
        let (token, length) = match next {
            '[' => {
                let malformed = || RecordFault::BadTag(self.rest_of_line().to_owned()).at(line);
                let (name, value, length) = split_tag(rest).ok_or_else(malformed)?;
                (Token::Tag { name, value }, length)
            }
            '{' => {
                let end = after.find('}').ok_or(RecordFault::Unclosed('{').at(line))?;
                (Token::Comment(&after[..end]), end + 2)
            }
            '}' | ']' => return Err(RecordFault::Unopened(next).at(line)),
            '(' if let Some(prose) = prose_in_parentheses(after) => {
                (Token::Comment(prose), prose.len() + 2)
            }
            '(' => (Token::OpenVariation, 1),
            ')' => (Token::CloseVariation, 1),
            // PGN reserves these brackets, and gives them no meaning.
            '<' if let Some(inside) = closed_by('>', &['<', '>', '\n'], after) => {
                (Token::Comment(inside), inside.len() + 2)
            }
            ';' => (Token::Semicolon, 1),
            '%' if self.place.starts_line => (Token::Filler, self.rest_of_line().len()),
            '$' if let digits @ 1.. = after.bytes().take_while(u8::is_ascii_digit).count() => {
                (Token::Glyph(&rest[..=digits]), 1 + digits)
            }
            '/' => (Token::Filler, 1),
            // Bold type in Markdown.
            '*' if after.starts_with('*') => (Token::Filler, 2),
            '*' if !after.starts_with(char::is_alphabetic) => (Token::Result(GameResult::Open), 1),
            _ if starts_with_fence(rest) => return Ok(self.fence()),
            _ => result_or_word(rest),
        };
        self.take(length);
        Ok(token)
    }

    fn fence(&mut self) -> Token<'a> {
        let after = self.rest().trim_start_matches(['`', '~']);
        let after_language = after.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        let rest = if after_language.starts_with('\n') { after_language } else { after };
        // Chat programs let the first line follow the fence directly, so it still starts a line.
        self.place.offset += self.rest().len() - rest.len();
        Token::Fence
    }
}

/// Whether a line starts with the mark of a quotation, or with a bullet and then moves.
fn starts_with_line_prefix(line: &str) -> bool {
    let starts_with_moves = |text: &str| {
        let parts = Parts::of(first_word(text.trim_start_matches([' ', '\t'])));
        text.starts_with([' ', '\t']) && (parts.number.is_some() || is_lettered_move(parts.core))
    };
    line.starts_with('>') || line.strip_prefix(['*', '-']).is_some_and(starts_with_moves)
}

/// The text before the first of `stops`, if that one is `bracket`.
fn closed_by<'a>(bracket: char, stops: &[char], text: &'a str) -> Option<&'a str> {
    let (inside, rest) = text.split_at(text.find(stops)?);
    rest.starts_with(bracket).then_some(inside)
}

/// People put remarks in parentheses too, which other programs would take for broken variations.
pub(super) fn prose_in_parentheses(text: &str) -> Option<&str> {
    let is_prose =
        |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_movetext(word);
    closed_by(')', &['(', ')', '{', '}', '[', ';'], text)
        .filter(|inside| words_of(inside).any(is_prose))
}

fn result_or_word(text: &str) -> (Token<'_>, usize) {
    let word = first_word(text);
    let spaced = [" - ", " – ", " : "].into_iter().find_map(|dash| {
        let second = first_word(text[word.len()..].strip_prefix(dash)?);
        let result = GameResult::named(&format!("{word}-{second}"))?;
        Some((result, word.len() + dash.len() + second.len()))
    });
    match spaced.or(GameResult::named(word).map(|result| (result, word.len()))) {
        Some((result, length)) => (Token::Result(result), length),
        None => (Token::Word(word), word.len()),
    }
}
