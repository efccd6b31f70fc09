//! Splits a text into games, and each game into tags, the words of its main line and annotations.

use std::ops::ControlFlow::{self, Break, Continue};

use super::annotation::Remark;
use super::error::{RecordError, RecordFault};
use super::invisible::visible_outside_comments;
use super::limits::{FORMAT, FORMAT_TAG, MAX_MOVES, MAX_TAGS};
use super::note::Note;
use super::position_text::looks_like_position;
use super::scanned_game::ScannedGame;
use super::semicolon::{looks_like_moves, separates_numbered_moves, separates_typed_moves};
use super::title::{is_title, starts_game, starts_with_fence};
use super::tokens::{Place, Token, Tokens};
use super::variation::OpenVariations;
use super::words::{Parts, first_word, is_movetext, is_number, is_separator};

/// The games of a text. The last may be blank, with only what stood after the others.
pub(super) fn scan(
    text: &str,
    lost_letters: bool,
) -> impl Iterator<Item = Result<ScannedGame, RecordError>> + use<> {
    let text = visible_outside_comments(text).replace("\r\n", "\n").replace('\r', "\n");
    let (mut next_place, mut fences) = (Some(Place::START), 0);
    std::iter::from_fn(move || {
        let start = next_place.take().filter(|place| place.offset < text.len())?;
        let mut scanner = Scanner {
            tokens: Tokens { text: &text, place: start },
            game: ScannedGame::default(),
            variations: OpenVariations::default(),
            has_tags: false,
            fences,
        };
        Some(scanner.read_game().map(|()| {
            let Scanner { tokens: Tokens { place: end, .. }, mut game, .. } = scanner;
            (next_place, fences) = (Some(end), scanner.fences);
            let source = &text[start.offset..end.offset];
            if lost_letters && let Some((sound, _)) = source.split_once(char::REPLACEMENT_CHARACTER)
            {
                game.note_once(Note::NotUtf8 { line: start.line + sound.matches('\n').count() });
            }
            game
        }))
    })
}

/// Reads one game.
struct Scanner<'a> {
    tokens: Tokens<'a>,
    game: ScannedGame,
    variations: OpenVariations,
    /// Whether it is PGN. A position alone on a line does not make it so.
    has_tags: bool,
    /// How many Markdown fences the text has had.
    fences: usize,
}

/// Whether the game goes on.
type Step = Result<ControlFlow<()>, RecordError>;

impl Scanner<'_> {
    fn read_game(&mut self) -> Result<(), RecordError> {
        while let Some(next) = self.tokens.peek() {
            if next == '[' && (!self.game.words.is_empty() || self.variations.any()) {
                break;
            }
            if !self.take_heading(next) && self.take_token(next)?.is_break() {
                break;
            }
        }
        self.variations.check_all_closed()
    }

    /// Takes a line that is a title or a position, and says whether it was.
    fn take_heading(&mut self, next: char) -> bool {
        let Place { line: number, starts_line, .. } = self.tokens.place;
        let is_token = "[{;%".contains(next) || starts_with_fence(self.tokens.rest());
        if !starts_line || is_token || !self.game.is_blank() || self.variations.any() {
            return false;
        }
        let (line, below) = self.tokens.rest().split_at(self.tokens.rest_of_line().len());
        let is_after_code = self.fences > 0 && self.fences.is_multiple_of(2);
        let position = line.trim_end_matches(is_separator);
        if looks_like_position(position) {
            self.game.add_tag("FEN", position, number);
        } else if !(is_title(line, below) || (is_after_code && !starts_game(line))) {
            return false;
        } else if line.contains(char::is_alphanumeric) {
            self.game.note_once(Note::LinesLeftOut { first: number, count: 1 });
        }
        self.tokens.take(line.len());
        true
    }

    fn take_token(&mut self, next: char) -> Step {
        let place @ Place { line, starts_line, .. } = self.tokens.place;
        match self.tokens.token(next)? {
            Token::Filler => {}
            Token::Tag { name, value } => return self.add_tag(&name, &value, place),
            Token::Comment(text) => self.add_comment(text, starts_line),
            Token::Semicolon => self.take_semicolon(place),
            Token::OpenVariation => self.variations.open(line, starts_line)?,
            Token::CloseVariation => {
                self.game.last_annotation().remarks.extend(self.variations.close(line)?);
            }
            Token::Glyph(text) | Token::Word(text) if self.variations.any() => {
                self.variations.add(text, starts_line);
            }
            Token::Result(result) if self.variations.any() => {
                self.variations.add(result.text(), starts_line)
            }
            Token::Glyph(text) => {
                self.game.last_annotation().remarks.push(Remark::Glyph(text.to_owned()))
            }
            Token::Word(word) => return self.add_word(word, place),
            Token::Result(_) if self.game.is_blank() => {}
            Token::Result(result) => {
                self.game.result = Some(result);
                self.take_remarks_on_result()?;
                return Ok(Break(()));
            }
            Token::Fence => {
                self.fences += 1;
                if !self.game.words.is_empty()
                    || self.fences.is_multiple_of(2) && !self.game.is_blank()
                {
                    return Ok(Break(()));
                }
            }
        }
        Ok(Continue(()))
    }

    fn leave_for_next_game(&mut self, place: Place) -> Step {
        self.tokens.place = place;
        Ok(Break(()))
    }

    fn add_tag(&mut self, name: &str, value: &str, place: Place) -> Step {
        if name == "Event" && self.game.tags.contains_key(name) {
            return self.leave_for_next_game(place);
        }
        // Checked first of all, since a newer format may hold anything.
        if name == FORMAT_TAG {
            let tag = &self.tokens.text[place.offset..self.tokens.place.offset];
            let format: u32 =
                value.parse().map_err(|_| RecordFault::BadTag(tag.to_owned()).at(place.line))?;
            if format > FORMAT {
                return Err(RecordFault::NewerFormat(format).in_file());
            }
        }
        if self.game.tags.len() == MAX_TAGS {
            return Err(RecordFault::TooManyTags.at(place.line));
        }
        self.game.add_tag(name, value, place.line);
        self.has_tags = true;
        Ok(Continue(()))
    }

    fn add_comment(&mut self, text: &str, starts_line: bool) {
        if !self.variations.any() {
            self.game.add_comment(text);
        } else if let Some(comment) = Remark::comment(text) {
            self.variations.add(&comment.pgn(), starts_line);
        }
    }

    fn take_semicolon(&mut self, Place { offset, line, starts_line }: Place) {
        let (before, after) = (&self.tokens.text[..offset], self.tokens.rest());
        let is_in_main_line = !self.variations.any();
        if !self.has_tags && separates_typed_moves(before, after) {
            return;
        }
        if self.has_tags && is_in_main_line && separates_numbered_moves(before, after) {
            return self.game.note_once(Note::SemicolonTakenAsSeparator { line });
        }
        let comment = self.tokens.take_rest_of_line();
        if is_in_main_line && looks_like_moves(comment) {
            self.game.note_once(Note::SemicolonTakenAsComment { line });
        }
        self.add_comment(comment, starts_line);
    }

    fn add_word(&mut self, word: &str, place: Place) -> Step {
        let mut parts = Parts::of(word);
        if is_number(word) && self.tokens.rest().starts_with(')') {
            self.tokens.take(1);
            parts = Parts { number: word.parse().ok(), core: "", ..parts };
        }
        if parts.number == Some(1) && !parts.has_ellipsis && self.game.words.len() > 2 {
            return self.leave_for_next_game(place);
        }
        self.game.add_word(parts, place.line);
        // A bare move number may stand before each move.
        if self.game.words.len() > 2 * MAX_MOVES {
            return Err(RecordFault::TooLong.at(place.line));
        }
        Ok(Continue(()))
    }

    /// Takes what follows on the line of the result, as in `1-0 {On time}` or `1-0 Dark resigns`.
    fn take_remarks_on_result(&mut self) -> Result<(), RecordError> {
        while let Some(next) = self.tokens.peek()
            && !self.tokens.place.starts_line
        {
            let place = self.tokens.place;
            if !"{(<;".contains(next) {
                if !is_movetext(first_word(self.tokens.rest()))
                    && !starts_with_fence(self.tokens.rest())
                {
                    self.game.add_comment(self.tokens.take_rest_of_line());
                }
                break;
            }
            match self.tokens.token(next)? {
                Token::Comment(text) => self.game.add_comment(text),
                Token::Semicolon => self.take_semicolon(place),
                _ => {
                    self.tokens.place = place;
                    break;
                }
            }
        }
        Ok(())
    }
}
