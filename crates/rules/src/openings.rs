use super::{Board, Game, Position, Rules, Side};

/// A named run of first placements.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its name in lower case, as in `mill-rush`.
    pub id: &'static str,
    moves: &'static str,
    /// The side that wins from here with perfect play in `nine`; the others are draws.
    pub favours: Option<Side>,
}

const fn opening(id: &'static str, moves: &'static str, favours: Option<Side>) -> Opening {
    Opening { id, moves, favours }
}

/// All but the first are named in Ben Brandwood's *Nine Men's Morris Strategy*, as listed by Sanmill.
#[rustfmt::skip]
pub static OPENINGS: [Opening; 7] = [
    opening("four-crossings", "d2 d6 f4 b4", None),
    opening("mill-rush", "d2 d6 f4 b4 f2 f6", None),
    opening("inverted-mill-rush", "d7 d1 f6 b6 f4 b4", Some(Side::Light)),
    opening("battle-lines", "d2 d6 f4 b4 f6 b6", Some(Side::Light)),
    opening("closed-z-mill", "d2 d6 c4 c5 e3 e5", None),
    opening("open-z-mill", "d2 d6 f4 b4 c4 c5 e3 e5", None),
    opening("corner-gambit", "a7 d6 g7 b6 a1 b4 g1 f4", None),
];

/// No opening is longer.
const MOST_MOVES: u8 = 8;

impl Opening {
    /// The one that ends in this position or in an image of it, in whatever order the men came.
    pub fn at(rules: &Rules, position: &Position) -> Option<&'static Opening> {
        let placed = (position.men[Side::Light] | position.men[Side::Dark]).len();
        let mut as_long = OPENINGS.iter().filter(|it| it.moves.split(' ').count() == placed.into());
        as_long.find(|opening| {
            let Some(game) = opening.played_in(Game::new(*rules)) else { return false };
            let Position { men, hand, turn, .. } = *game.position();
            let fits = |symmetry| {
                Side::BOTH
                    .iter()
                    .all(|&side| rules.board().images(men[side], symmetry) == position.men[side])
            };
            (hand, turn) == (position.hand, position.turn) && (0..Board::SYMMETRIES).any(fits)
        })
    }

    /// The last that a game has passed through.
    pub fn of(game: &Game) -> Option<&'static Opening> {
        let mut plies = (0..=game.ply().min(MOST_MOVES.into())).rev();
        plies.find_map(|ply| Opening::at(game.rules(), game.position_at(ply)))
    }

    /// `game` with this opening played, or `None` if its rules or hands do not allow that.
    pub fn played_in(&self, game: Game) -> Option<Game> {
        game.opened_with(self.moves)
    }
}

impl Game {
    /// This game after `moves`, if they are all legal and it still goes on.
    pub fn opened_with(mut self, moves: &str) -> Option<Game> {
        for text in moves.split_whitespace() {
            self.play(text.parse().ok()?).ok()?;
        }
        self.outcome().is_none().then_some(self)
    }
}
