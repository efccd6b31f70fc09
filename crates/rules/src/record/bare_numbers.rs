//! Finds the move numbers that have no dot. In PlayOK's notation they look just like points.

use super::error::{RecordError, RecordFault};
use super::note::Note;
use super::scanned_game::Word;
use crate::Side;

/// So many numbers in their places are no accident.
const CONVINCING: usize = 3;

/// How far one way of numbering explains a game's words.
struct Reading {
    /// The indexes of the words that are move numbers.
    bare_numbers: Vec<usize>,
    /// The number that is not in its place, and the line of that place.
    missing: Option<(usize, usize)>,
}

/// The indexes of the move numbers among words in PlayOK's notation, in order.
pub(super) fn bare_numbers_among_points(
    words: &[Word],
    first_side: Side,
    starts_at_one: bool,
    notes: &mut Vec<Note>,
) -> Result<Vec<usize>, RecordError> {
    let first_number = words.first().and_then(|word| word.number.or(word.text.parse().ok()));
    let Some(first_number) = first_number.filter(|&number| number == 1 || !starts_at_one) else {
        return Ok(Vec::new());
    };
    let has_dot = words[0].number.is_some();
    // Any first point of a set position could pass for a move number.
    let enough = if has_dot {
        0
    } else if first_number == 1 {
        1
    } else {
        2
    };
    let moves_under_first = if first_side == Side::Dark { 1 } else { 2 };
    let ways = [(moves_under_first, 2, enough), (2, 2, enough), (1, 1, CONVINCING)];
    let mut broken = None;
    for (under_first, under_others, enough) in ways {
        let Reading { bare_numbers, missing } =
            read(words, first_number, under_first, under_others);
        if missing.is_none() && bare_numbers.len() >= enough {
            notes.extend((!bare_numbers.is_empty()).then_some(Note::BareNumbersTakenAsMoveNumbers));
            return Ok(bare_numbers);
        }
        broken = broken.or(missing.filter(|_| bare_numbers.len() >= CONVINCING));
    }
    if let Some((number, line)) = broken {
        return Err(RecordFault::MissingNumber(number).at(line));
    }
    notes.extend((first_number == 1 && !has_dot).then_some(Note::BareNumbersTakenAsPoints));
    Ok(Vec::new())
}

/// Expects so many moves under the first number, and so many under each of the others.
fn read(words: &[Word], first_number: usize, under_first: usize, under_others: usize) -> Reading {
    let (mut index, mut number, mut moves) = (0, first_number, under_first);
    let mut bare_numbers = Vec::new();
    while let Some(word) = words.get(index) {
        if word.number.is_none() {
            // The only bare number, with no move after it, is more likely a move.
            let is_alone_at_end = bare_numbers.is_empty() && index + 1 == words.len();
            if word.text.parse() != Ok(number) || is_alone_at_end {
                return Reading { bare_numbers, missing: Some((number, word.line)) };
            }
            bare_numbers.push(index);
            index += 1;
        }
        (index, number, moves) = (index + moves, number.saturating_add(1), under_others);
    }
    Reading { bare_numbers, missing: None }
}
