//! Why a move is refused, in a player's words.

use merels_rules::IllegalMove;

use super::{Phrase, phrase};

impl From<IllegalMove> for Phrase {
    fn from(why: IllegalMove) -> Phrase {
        match why {
            IllegalMove::GameOver => phrase!("refused-game-over"),
            IllegalMove::NoSuchPoint(point) => phrase!("refused-no-such-point", point = point),
            IllegalMove::Occupied(_) => phrase!("refused-occupied"),
            IllegalMove::EmptyHand => phrase!("refused-empty-hand"),
            IllegalMove::MustPlace => phrase!("refused-must-place"),
            IllegalMove::NotOwnMan(_) => phrase!("refused-not-own-man"),
            IllegalMove::NotNeighbours(..) => phrase!("refused-not-neighbours"),
            IllegalMove::NoReturn(_) => phrase!("refused-no-return"),
            IllegalMove::MustTake | IllegalMove::MustTakeTwo => phrase!("refused-must-take"),
            IllegalMove::NoMill => phrase!("refused-no-mill"),
            IllegalMove::SpentMill => phrase!("refused-spent-mill"),
            IllegalMove::TakesTooMany => phrase!("refused-takes-too-many"),
            IllegalMove::NotEnemyMan(_) => phrase!("refused-not-enemy-man"),
            IllegalMove::Protected(_) => phrase!("refused-protected"),
            IllegalMove::NoDice => phrase!("refused-no-dice"),
            IllegalMove::UnluckyThrow => phrase!("refused-unlucky-throw"),
            IllegalMove::BadFill => phrase!("refused-bad-fill"),
            _ => why.to_string().into(),
        }
    }
}
