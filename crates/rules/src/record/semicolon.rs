//! In PGN a semicolon starts a comment, but people also put one between moves.

use super::words::{Parts, first_word, is_lettered_move, is_move, is_movetext, words_of};

/// Whether the semicolon with the text `before` and `after` it stands between typed moves.
pub(super) fn separates_typed_moves(before: &str, after: &str) -> bool {
    let next_word = first_word(after.trim_start_matches([' ', '\t', '"']));
    (touches_a_word(before) && is_movetext(next_word))
        || words_of(up_to_next_semicolon(after)).all(is_movetext)
}

/// The same for a game with tags, where only the likes of `1. a1 b2; 2. a4 b4` are no comment.
pub(super) fn separates_numbered_moves(before: &str, after: &str) -> bool {
    let (moves, below) = after.split_at(up_to_next_semicolon(after).len());
    let opening_number = |text| {
        let parts = Parts::of(words_of(text).next()?);
        parts.number.filter(|_| !parts.has_ellipsis)
    };
    let is_unmarked_movetext = |word| is_movetext(word) && Parts::of(word).mark.is_empty();
    touches_a_word(before)
        && words_of(moves).all(is_unmarked_movetext)
        && words_of(moves).any(is_move)
        // If the number comes again, this was a remark about that move.
        && opening_number(moves).is_some_and(|number| opening_number(below) != Some(number))
}

/// Whether a comment is so full of moves that its writer may have meant them to be played.
pub(super) fn looks_like_moves(comment: &str) -> bool {
    let count =
        |is_counted: fn(&str) -> bool| words_of(comment).filter(|word| is_counted(word)).count();
    let prose = count(|word| !is_movetext(word));
    count(|word| is_lettered_move(Parts::of(word).core)) > prose
        || (prose == 0 && count(is_move) > 0)
}

fn touches_a_word(before: &str) -> bool {
    before.ends_with(|c: char| !c.is_whitespace())
}

fn up_to_next_semicolon(text: &str) -> &str {
    text.split([';', '\n']).next().unwrap_or_default()
}
