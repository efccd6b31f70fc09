//! Weighs the ending that a record states against the one that its moves show.

use super::note::Note;
use super::result::{DECLARED_ENDINGS, GameResult};
use super::scanned_game::ScannedGame;
use super::spelling::plain_spelling;
use crate::{Ending, Game, Outcome, Side};

/// Ends `game` as the record says, unless the rules have ended it. Gives back the `Termination`
/// if it is still true and the game cannot tell it.
pub(super) fn apply_stated_ending(game: &mut Game, scanned: &mut ScannedGame) -> Option<String> {
    let termination = scanned.take_tag("Termination").map(|tag| tag.text);
    let stated = stated_result(scanned);
    let GameResult::Over(winner) = stated else {
        return termination;
    };
    if let Some(Outcome { winner: ruled, ending }) = game.outcome() {
        if ruled == winner {
            return termination;
        }
        scanned.notes.push(Note::ResultOverruled {
            stated,
            ruled: GameResult::Over(ruled),
            ending,
        });
        return None;
    }
    let named = termination.as_deref().and_then(|text| ending_named(text, winner));
    game.declare(Outcome { winner, ending: named.unwrap_or(Ending::Recorded) });
    termination.filter(|_| named.is_none())
}

fn stated_result(scanned: &mut ScannedGame) -> GameResult {
    let in_tag = scanned.read_tag("Result", GameResult::named).unwrap_or(GameResult::Open);
    match scanned.result {
        None | Some(GameResult::Open) => in_tag,
        Some(after_moves) => {
            if in_tag != GameResult::Open && in_tag != after_moves {
                scanned.notes.push(Note::TwoResults { in_tag, after_moves });
            }
            after_moves
        }
    }
}

fn ending_named(termination: &str, winner: Option<Side>) -> Option<Ending> {
    let termination = plain_spelling(termination.trim());
    let (ending, _) = DECLARED_ENDINGS.into_iter().find(|&(_, name)| name == termination)?;
    ((ending == Ending::Agreement) == winner.is_none()).then_some(ending)
}
