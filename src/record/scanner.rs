//! Splits a text into games, and each game into tags and the words of its main line.

use std::collections::BTreeMap;
use std::time::Duration;

use super::clock_text::clock_value;
use super::error::{RecordError, RecordFault};
use super::limits::{FORMAT, FORMAT_TAG, MAX_MOVES, MAX_NESTING, MAX_TAGS};
use super::position_text::looks_like_position;
use super::result::GameResult;
use super::words;

/// Tags that are recognised in any letter case.
const KNOWN_TAGS: [&str; 19] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "Variant",
    "Rules",
    "SetUp",
    "FEN",
    "Termination",
    "TimeControl",
    "PlyCount",
    "GameType",
    "WhiteSeat",
    "BlackSeat",
    "Seed",
    FORMAT_TAG,
];

/// What a tag says, and the line that it stood on.
pub(super) struct TagValue {
    pub line: usize,
    pub text: String,
}

/// One game as it was written, not yet checked against any rules.
#[derive(Default)]
pub(super) struct ScannedGame {
    pub tags: BTreeMap<String, TagValue>,
    /// Move numbers without a dot are still among them.
    pub words: Vec<Word>,
    pub result: Option<GameResult>,
    /// The number that waits for the next word.
    number: Option<usize>,
}

/// What should be a move, with the number before it and the clock after it.
pub(super) struct Word {
    pub line: usize,
    pub number: Option<usize>,
    pub text: String,
    pub clock: Option<Duration>,
}

impl ScannedGame {
    fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.words.is_empty()
    }
}

pub(super) struct Scanner {
    text: String,
    at: usize,
    line: usize,
    /// The line of each variation that is open.
    variations: Vec<usize>,
}

impl Scanner {
    pub fn new(text: &str) -> Scanner {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Scanner { text, at: 0, line: 1, variations: Vec::new() }
    }

    pub fn next_game(&mut self) -> Result<Option<ScannedGame>, RecordError> {
        let mut scanned = ScannedGame::default();
        while let Some((next, starts_line)) = self.skip_separators() {
            if starts_line
                && scanned.is_blank()
                && !"[{".contains(next)
                && self.heading(&mut scanned)
            {
                continue;
            }
            let goes_on = match next {
                '[' if !scanned.words.is_empty() => false,
                '[' => self.tag(&mut scanned)?,
                '{' => self.comment(&mut scanned)?,
                '(' | ')' => self.variation(next)?,
                '}' | ']' => return Err(RecordFault::Unopened(next).at(self.line)),
                ';' if self.semicolon_separates(&scanned) => self.advance(1),
                '*' | '•' if starts_line && self.is_bullet(next) => self.advance(next.len_utf8()),
                ';' => self.advance(self.rest_of_line().len()),
                '%' if starts_line => self.advance(self.rest_of_line().len()),
                _ => self.word(&mut scanned)?,
            };
            if !goes_on && !scanned.is_blank() {
                break;
            }
        }
        match self.variations.first() {
            Some(&line) => Err(RecordFault::Unclosed('(').at(line)),
            None => Ok((!scanned.is_blank()).then_some(scanned)),
        }
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    /// Like each step of `next_game`, returns whether the game goes on.
    fn advance(&mut self, bytes: usize) -> bool {
        self.line += self.rest()[..bytes].matches('\n').count();
        self.at += bytes;
        true
    }

    /// The next character that matters, and whether it is the first on its line.
    fn skip_separators(&mut self) -> Option<(char, bool)> {
        let (line, at) = (self.line, self.at);
        self.advance(self.rest().find(|c| !words::is_separator(c))?);
        Some((self.rest().chars().next()?, at == 0 || self.line > line))
    }

    /// Takes a line that is a title or a position, and says whether it was.
    fn heading(&mut self, scanned: &mut ScannedGame) -> bool {
        let line = self.rest_of_line();
        if looks_like_position(line) {
            scanned
                .tags
                .insert("FEN".to_owned(), TagValue { line: self.line, text: line.to_owned() });
        } else if !words::is_title(line, &self.rest()[line.len()..]) {
            return false;
        }
        self.advance(line.len())
    }

    /// In PGN a semicolon starts a comment, but people also put one between moves.
    fn semicolon_separates(&self, scanned: &ScannedGame) -> bool {
        let next = self.rest()[1..].trim_start_matches([' ', '\t', '"']);
        let word = next.split(words::ends_word).next().unwrap_or_default();
        let touches_a_word = self.text[..self.at].ends_with(|c: char| !c.is_whitespace());
        let up_to_the_next = next.split([';', '\n']).next().unwrap_or_default();
        let is_all_moves = || up_to_the_next.split(words::ends_word).all(words::is_movetext);
        (touches_a_word && words::is_movetext(word)) || (scanned.tags.is_empty() && is_all_moves())
    }

    /// Whether this mark only introduces a line of moves, as in a list.
    fn is_bullet(&self, mark: char) -> bool {
        let after = self.rest()[mark.len_utf8()..].trim_start_matches([' ', '\t']);
        after.split(words::ends_word).next().is_some_and(words::is_lettered_move)
    }

    fn tag(&mut self, scanned: &mut ScannedGame) -> Result<bool, RecordError> {
        let malformed = || RecordFault::BadTag(self.rest_of_line().to_owned()).at(self.line);
        let (name, text, length) = split_tag(self.rest()).ok_or_else(malformed)?;
        let name =
            KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name);
        if name == "Event" && scanned.tags.contains_key(name) {
            return Ok(false);
        }
        // Checked first of all, since a newer format may hold anything.
        if name == FORMAT_TAG {
            let format: u32 = text.parse().map_err(|_| malformed())?;
            if format > FORMAT {
                return Err(RecordFault::NewerFormat(format).in_file());
            }
        }
        if scanned.tags.len() == MAX_TAGS {
            return Err(RecordFault::TooManyTags.at(self.line));
        }
        scanned.tags.insert(name.to_owned(), TagValue { line: self.line, text });
        Ok(self.advance(length))
    }

    fn comment(&mut self, scanned: &mut ScannedGame) -> Result<bool, RecordError> {
        let end = self.rest().find('}').ok_or(RecordFault::Unclosed('{').at(self.line))?;
        if self.variations.is_empty()
            && let Some((_, command)) = self.rest()[..end].split_once("[%clk")
            && let Some(word) = scanned.words.last_mut()
        {
            word.clock = command.split(']').next().and_then(clock_value);
        }
        Ok(self.advance(end + 1))
    }

    fn variation(&mut self, bracket: char) -> Result<bool, RecordError> {
        if bracket == ')' {
            self.variations.pop().ok_or(RecordFault::Unopened(')').at(self.line))?;
        } else if self.variations.len() == MAX_NESTING {
            return Err(RecordFault::TooDeep.at(self.line));
        } else {
            self.variations.push(self.line);
        }
        Ok(self.advance(1))
    }

    fn word(&mut self, scanned: &mut ScannedGame) -> Result<bool, RecordError> {
        let word = self.rest().split(words::ends_word).next().unwrap_or_default();
        let length = word.len();
        if !self.variations.is_empty() {
            return Ok(self.advance(length));
        }
        if let Some(result) = GameResult::named(word) {
            scanned.result = Some(result);
            self.advance(length);
            // Words may follow it, as in `1-0 Dark resigns`.
            let remark = self.rest().trim_start_matches([' ', '\t']);
            if remark.starts_with(char::is_alphabetic)
                && !words::is_movetext(remark.split(words::ends_word).next().unwrap_or_default())
            {
                self.advance(self.rest_of_line().len());
            }
            return Ok(false);
        }
        if words::is_number(word) && self.rest()[length..].starts_with(')') {
            return Ok(self.advance(length + 1));
        }
        if scanned.words.len() > 2 && word.starts_with("1.") && !word.starts_with("1..") {
            return Ok(false);
        }
        let (number, core) = words::split_number(word);
        scanned.number = number.or(scanned.number);
        match scanned.words.last_mut() {
            _ if core.is_empty() => {}
            Some(last) if words::continues_move(&last.text, core) => last.text.push_str(core),
            _ => scanned.words.push(Word {
                line: self.line,
                number: scanned.number.take(),
                text: core.to_owned(),
                clock: None,
            }),
        }
        // A bare move number may stand before each move.
        if scanned.words.len() > 2 * MAX_MOVES {
            return Err(RecordFault::TooLong.at(self.line));
        }
        Ok(self.advance(length))
    }
}

/// The name and value of the tag at the start of `text`, and its length.
fn split_tag(text: &str) -> Option<(&str, String, usize)> {
    let is_quote = |c: char| matches!(c, '"' | '“' | '”' | '„');
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) =
        inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let straight = rest.trim_start().starts_with('"');
    let mut chars = rest.trim_start().strip_prefix(is_quote)?.chars();
    let mut value = String::new();
    loop {
        match chars.next().filter(|&c| c != '\n')? {
            '\\' if chars.as_str().starts_with(['\\', '"']) => value.extend(chars.next()),
            c if c == '"' || (is_quote(c) && !straight) => {
                // A quote that does not close the tag was meant as text, though not escaped.
                match chars.as_str().trim_start_matches([' ', '\t']).strip_prefix(']') {
                    Some(after) => {
                        return (!name.is_empty()).then(|| (name, value, text.len() - after.len()));
                    }
                    None => value.push(c),
                }
            }
            c => value.push(c),
        }
    }
}
