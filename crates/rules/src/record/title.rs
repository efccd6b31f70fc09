//! Tells the lines that people write around a game from its moves.

use super::words::{Parts, is_lettered_move, is_move, is_number, words_of};

/// Whether a game plainly starts on this line: with a tag, or with number 1 and a move.
pub(super) fn starts_game(line: &str) -> bool {
    line.trim_start().starts_with('[') || is_first_line_of_moves(line)
}

/// A date can open with `1.` too, but has no move after it.
pub(super) fn is_first_line_of_moves(line: &str) -> bool {
    words_of(line).next().is_some_and(|word| Parts::of(word).number == Some(1))
        && words_of(line).take(4).any(is_move)
}

pub(super) fn starts_with_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

/// Whether a line that comes before any tag or move is a title, to be passed over.
///
/// A line that might be moves is not, so that a slip in it is reported and never skipped, unless a
/// game plainly starts in the lines `below`.
pub(super) fn is_title(line: &str, below: &str) -> bool {
    const LONGEST_TITLE: usize = 8;
    const DIGITS_IN_A_YEAR: usize = 4;
    const NUMBERS_IN_A_DATE: usize = 3;
    let (mut moves, mut numbers, mut others) = (0, 0, 0);
    for word in words_of(line) {
        match Parts::of(word).core {
            "" => {}
            core if is_lettered_move(core) => moves += 1,
            core if is_move(word) || (is_number(core) && core.len() < DIGITS_IN_A_YEAR) => {
                numbers += 1
            }
            _ => others += 1,
        }
    }
    if others == 0 || is_first_line_of_moves(line) {
        return false;
    }
    let might_be_moves = moves > 0 || numbers > NUMBERS_IN_A_DATE.max(2 * others);
    let mut lines_below = below.split('\n').take(LONGEST_TITLE);
    !might_be_moves
        || (others >= moves && lines_below.any(|line| starts_game(line) || starts_with_fence(line)))
}
