//! What a position is worth without searching it.

use merels_rules::{PointSet, Position, Remill, Rules, Side, Throw};

use super::Score;

const MAN: i16 = 100;
/// For each slide that a side has, or will have once its hand is empty.
const SLIDE: i16 = 7;
/// By the number of slides: a side that has few is close to losing.
const CRAMPED: [i16; 4] = [90, 50, 22, 8];
/// A flying side is credited with this many slides.
const FLYING_SLIDES: u8 = 6;
const STANDING_MILL: i16 = 14;
const TWO_IN_A_LINE: i16 = 5;
/// For each man that the side to move can take at once; a little less than having taken it.
const CAPTURE_AT_HAND: i16 = 80;
/// The waiting side threatens a mill, which costs the mover a move to stop.
const SINGLE_THREAT: i16 = 12;
/// It threatens mills on two points, and only one can be stopped.
const DOUBLE_THREAT: i16 = 65;
/// Under `remill=once`, each spent line is one way fewer to take a man.
const SPENT_LINE: i16 = 6;
/// A man in hand brings a throw, and a lucky throw brings a capture.
const THROW: i16 = (MAN as i32 * Throw::LUCKY_IN_216 / 216) as i16;

#[derive(Default)]
struct Prospects {
    worth: i16,
    /// Points where the side can close a paying mill with its next move.
    threats: PointSet,
    /// Those of them that close two.
    double_threats: PointSet,
}

pub fn evaluate(position: &Position, rules: &Rules) -> Score {
    let ours = prospects(position, rules, position.turn);
    let theirs = prospects(position, rules, !position.turn);
    let second_capture =
        |side: &Prospects| rules.options().double_mill == 2 && !side.double_threats.is_empty();
    let initiative = if !ours.threats.is_empty() {
        let taken = CAPTURE_AT_HAND * (1 + i16::from(second_capture(&ours)));
        let wins = rules.mill_wins() || position.strength(!position.turn) == 3;
        if wins { taken + 4 * MAN } else { taken }
    } else if theirs.threats.has_several() {
        -DOUBLE_THREAT
    } else if theirs.threats.is_empty() {
        0
    } else {
        -SINGLE_THREAT * (1 + i16::from(second_capture(&theirs)))
    };
    Score(ours.worth - theirs.worth + initiative)
}

/// The points where `side` could close a paying mill, if it were its turn.
pub(super) fn threats(position: &Position, rules: &Rules, side: Side) -> PointSet {
    prospects(position, rules, side).threats
}

#[inline]
fn prospects(position: &Position, rules: &Rules, side: Side) -> Prospects {
    let (board, options) = (rules.board(), rules.options());
    let (men, hand, empty) = (position.men[side], position.hand[side], position.empty(rules));
    let flies = position.flies(rules, side);
    let mut found = Prospects::default();

    for line in board.lines.iter().filter(|line| !line.is_in(position.spent[side])) {
        let missing = line.points - men;
        if missing.has_several() {
            continue;
        }
        match missing.first() {
            None => found.worth += STANDING_MILL,
            Some(gap) if empty.contains(gap) => {
                found.worth += TWO_IN_A_LINE;
                if hand > 0 || flies || board.neighbours(gap).overlaps(men - line.points) {
                    found.double_threats |= found.threats & missing;
                    found.threats |= gap;
                }
            }
            Some(_) => {}
        }
    }

    let slides = if flies { FLYING_SLIDES } else { position.slides(rules, side) };
    found.worth += MAN * i16::from(position.strength(side)) + SLIDE * i16::from(slides);
    // A man in hand will have about two slides, so placing one gains nothing by itself.
    found.worth += 2 * SLIDE * i16::from(hand);
    found.worth -= CRAMPED.get(usize::from(slides + 2 * hand)).unwrap_or(&0);
    if options.dice {
        found.worth += THROW * i16::from(hand);
    }
    if options.remill == Remill::Once {
        found.worth -= SPENT_LINE * i16::from(position.spent[side].len());
    }
    found
}
