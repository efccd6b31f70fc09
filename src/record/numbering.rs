//! Checks move numbers, since a lost move would otherwise just swap the colours of the rest.

use crate::rules::Game;

/// The ways of numbering that still fit a game: by light's moves, by pairs from the first move
/// whoever makes it, and by single moves. Each is the difference between its count and the numbers.
pub(super) struct Numbering {
    offsets: [Option<usize>; 3],
    /// A game from a set position may be numbered from anywhere.
    is_anchored: bool,
}

impl Numbering {
    pub fn new(starts_at_one: bool) -> Numbering {
        Numbering { offsets: [Some(0); 3], is_anchored: starts_at_one }
    }

    /// Whether `number` can stand before the game's next move.
    pub fn fits(&mut self, number: usize, game: &Game) -> bool {
        let ply = game.ply();
        for (offset, count) in
            self.offsets.iter_mut().zip([game.move_number(ply), ply / 2 + 1, ply + 1])
        {
            let seen = number.checked_sub(count);
            *offset = seen.filter(|_| !self.is_anchored || seen == *offset);
        }
        self.is_anchored = true;
        self.offsets.iter().any(Option::is_some)
    }
}
