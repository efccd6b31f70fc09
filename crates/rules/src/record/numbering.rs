//! Checks move numbers, since a lost move would otherwise just swap the colours of the rest.

use crate::Game;

/// The ways of numbering that still fit a game: by light's moves, by pairs from the first move
/// whoever makes it, and by single moves. Each is the difference between its count and the numbers.
pub(super) struct Numbering {
    offsets: [Option<usize>; 3],
    /// A game from a set position may be numbered from anywhere.
    is_anchored: bool,
    last_number: Option<usize>,
}

/// What each way counts for the game's next move.
fn counts(game: &Game) -> [usize; 3] {
    let ply = game.ply();
    [game.move_number(ply), ply / 2 + 1, ply + 1]
}

impl Numbering {
    pub fn new(starts_at_one: bool) -> Numbering {
        Numbering { offsets: [Some(0); 3], is_anchored: starts_at_one, last_number: None }
    }

    /// Whether `number` can stand before the game's next move.
    pub fn fits(&mut self, number: usize, game: &Game) -> bool {
        for (offset, count) in self.offsets.iter_mut().zip(counts(game)) {
            let seen = number.checked_sub(count);
            *offset = seen.filter(|_| !self.is_anchored || seen == *offset);
        }
        (self.is_anchored, self.last_number) = (true, Some(number));
        self.offsets.iter().any(Option::is_some)
    }

    /// The number under which the file has the game's next move.
    pub fn number_in_file(&self, game: &Game) -> usize {
        let ways = self.offsets.iter().zip(counts(game));
        let mut numbers = ways.filter_map(|(offset, count)| Some(count.saturating_add((*offset)?)));
        let last_written = numbers.clone().find(|&number| Some(number) == self.last_number);
        last_written.or(numbers.next()).unwrap_or(game.move_number(game.ply()))
    }

    /// How far the file's numbers are ahead of ours, if it counts as PGN does.
    pub fn moves_before_start(&self) -> usize {
        self.offsets[0].unwrap_or(0)
    }
}
