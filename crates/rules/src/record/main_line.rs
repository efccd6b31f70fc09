//! Plays the words of a scanned game under its rules.

use std::collections::BTreeMap;
use std::mem::take;

use super::annotation::Annotation;
use super::bare_numbers::bare_numbers_among_points;
use super::error::{RecordError, RecordFault};
use super::limits::MAX_MOVES;
use super::move_text::{MoveTextError, read_playok_move};
use super::note::Note;
use super::numbering::Numbering;
use super::scanned_game::{ScannedGame, Word};
use super::words::{is_lettered_move, is_number};
use crate::{Game, IllegalMove, Move};

pub(super) struct MainLine {
    pub game: Game,
    /// By the number of moves played.
    pub annotations: BTreeMap<usize, Annotation>,
    pub numbering: Numbering,
    /// Whether the moves are in our notation, and not in PlayOK's.
    is_lettered: bool,
}

impl MainLine {
    /// Takes the words out of `scanned`, and adds to its notes.
    pub fn play(
        game: Game,
        scanned: &mut ScannedGame,
        starts_at_one: bool,
    ) -> Result<MainLine, RecordError> {
        let words = take(&mut scanned.words);
        let is_lettered = words.iter().any(|word| is_lettered_move(&word.text));
        let bare_numbers = if is_lettered {
            (0..words.len()).filter(|&index| is_number(&words[index].text)).collect()
        } else {
            bare_numbers_among_points(
                &words,
                game.position().turn(),
                starts_at_one,
                &mut scanned.notes,
            )?
        };
        let is_bare_number = |index: &usize| bare_numbers.binary_search(index).is_ok();
        let last_move = (0..words.len()).rfind(|index| !is_bare_number(index));

        let numbering = Numbering::new(starts_at_one);
        let mut line = MainLine { game, annotations: BTreeMap::new(), numbering, is_lettered };
        line.annotate(take(&mut scanned.introduction));
        for (index, word) in words.into_iter().enumerate() {
            if let Some(number) = word.number {
                line.check_number(number, word.line)?;
            }
            if is_bare_number(&index)
                && let Ok(number) = word.text.parse()
            {
                line.check_number(number, word.line)?;
            } else if !line.play_word(&word, Some(index) == last_move, &mut scanned.notes)? {
                return Ok(line);
            }
            line.annotate(word.annotation);
        }
        // A last point with a full stop after it must not be lost as a move number.
        if let Some((number, at)) =
            scanned.waiting_number.filter(|_| !is_lettered && line.game.ply() > 0)
        {
            line.check_number(number, at)?;
        }
        Ok(line)
    }

    fn annotate(&mut self, annotation: Annotation) {
        if !annotation.is_empty() {
            self.annotations.entry(self.game.ply()).or_default().append(annotation);
        }
    }

    fn check_number(&mut self, number: usize, line: usize) -> Result<(), RecordError> {
        let fits = self.numbering.fits(number, &self.game);
        if fits { Ok(()) } else { Err(RecordFault::Misnumbered(number).at(line)) }
    }

    /// Says whether the move was played. The last may be left out for lack of its capture.
    fn play_word(
        &mut self,
        word: &Word,
        is_last: bool,
        notes: &mut Vec<Note>,
    ) -> Result<bool, RecordError> {
        let Word { line, text, clock, .. } = word;
        if self.game.ply() == MAX_MOVES {
            return Err(RecordFault::TooLong.at(*line));
        }
        let (number, side) =
            (self.numbering.number_in_file(&self.game), self.game.position().turn());
        notes.extend(std::iter::from_fn(|| self.game.waive_draw()).map(Note::DrawRuleWaived));
        if is_last && let Some(mv) = self.mill_without_capture(text) {
            notes.push(Note::LastMoveLeftOut(mv));
            return Ok(false);
        }
        let mv = self
            .read_move(text)
            .map_err(|why| RecordFault::NotAMove { number, side, why }.at(*line))?;
        let illegal =
            |why| RecordFault::Illegal { number, side, text: text.clone(), why }.at(*line);
        self.game.play_timed(mv, *clock).map(|()| true).map_err(illegal)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveTextError> {
        if self.is_lettered { text.parse() } else { read_playok_move(text) }
    }

    fn mill_without_capture(&self, text: &str) -> Option<Move> {
        let mv = self.read_move(text.strip_suffix(['x', 'X', '×']).unwrap_or(text)).ok()?;
        let fault = self.game.position().check(self.game.rules(), mv).err()?;
        let lacks_capture = matches!(fault, IllegalMove::MustTake | IllegalMove::MustTakeTwo);
        (lacks_capture && self.game.outcome().is_none()).then_some(mv)
    }
}
