//! Sanmill's FEN, in each form that it has had since 2020.

use super::invisible::visible;
use super::note::Note;
use super::position_error::PositionFault;
use crate::{BySide, Point, PointSet, Position, Remill, Rules, Shape, Side};

/// Sanmill's order of the points.
const RINGS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 / d6 f6 f4 f2 d2 b2 b4 b6 / d7 g7 g4 g1 d1 a1 a4 a7";
const MOST_FIELDS: usize = 32;

/// A position on the board of 24 points, in the form that both Sanmill and our protocol read.
pub fn sanmill_fen(position: &Position) -> String {
    let mark = |name: &str| match Point::named(name).map(|point| position.owner(point)) {
        Some(Some(side)) => ['O', '@'][side as usize],
        Some(None) => '*',
        None => '/',
    };
    let (rings, turn) =
        (String::from_iter(RINGS.split(' ').map(mark)), ['w', 'b'][position.turn as usize]);
    let phase = if position.hand[position.turn] > 0 { "p p" } else { "m s" };
    let [light, dark] =
        Side::BOTH.map(|side| format!("{} {}", position.men[side].len(), position.hand[side]));
    format!("{rings} {turn} {phase} {light} {dark} 0 0 -1 -1 -1 -1 0 0 1 ids:nodes")
}

pub(super) fn is_sanmill_fen(text: &str) -> bool {
    let is_ring = |ring: &str| ring.len() > 3 && ring.chars().all(|c| "Oo@*Xx".contains(c));
    text.split_once('/').is_some_and(|(ring, _)| is_ring(ring))
}

/// The position, and how many moves by both sides have passed without a capture.
pub(super) fn read_sanmill_fen(
    text: &str,
    rules: &Rules,
) -> Result<(Position, u32), PositionFault> {
    if rules.options().shape != Shape::Nine {
        return Err(PositionFault::SanmillBoard);
    }
    let fields: Vec<&str> = text.split_whitespace().take(MOST_FIELDS).collect();
    let [rings, turn, _phase, _action, ref rest @ ..] = fields[..] else {
        return Err(PositionFault::SanmillForm);
    };
    let counts = Counts::among(&numbers(rest)).ok_or(PositionFault::SanmillForm)?;
    let men = men_on(rings).ok_or(PositionFault::SanmillForm)?;
    if counts.is_capture_due {
        return Err(PositionFault::PendingCapture);
    }
    for side in Side::BOTH {
        let (stated, shown) = (counts.on_board[side], men[side].len());
        if stated != shown {
            return Err(PositionFault::SanmillCount { side, stated, shown });
        }
    }
    let turn = match turn {
        "w" | "W" => Side::Light,
        "b" | "B" => Side::Dark,
        _ => return Err(PositionFault::SanmillForm),
    };
    Ok((Position::set_up(men, counts.in_hand, turn), counts.quiet_plies))
}

/// A note, if `text` is a FEN that remembers earlier mills. Our position text does not, so a game
/// that kept them could not be saved or sent.
pub(super) fn note_on_earlier_mills(text: &str, rules: &Rules) -> Option<Note> {
    const FIELDS_BEFORE_MILLS: usize = 10;
    let text = visible(text);
    let fields: Vec<&str> = text.split_whitespace().take(MOST_FIELDS).collect();
    let first_point = if fields.contains(&"ids:nodes") { 0 } else { 8 };
    let (spent, has_way_back) = match numbers(fields.get(FIELDS_BEFORE_MILLS..)?)[..] {
        [spent, _quiet, _move_number] => (spent, false),
        [light_from, _, dark_from, _, spent, _quiet, _move_number] => {
            (spent, light_from.max(dark_from) >= first_point)
        }
        _ => return None,
    };
    let is_lost = spent != 0 || (has_way_back && rules.options().remill == Remill::NoReturn);
    (is_lost && is_sanmill_fen(fields[0])).then_some(Note::EarlierMillsLeftOut)
}

/// One is a set of 64 bits, and others may be -1.
fn numbers(fields: &[&str]) -> Vec<i128> {
    fields.iter().map_while(|field| field.parse().ok()).collect()
}

fn men_on(rings: &str) -> Option<BySide<PointSet>> {
    let mut men = BySide::<PointSet>::default();
    for (mark, name) in rings.chars().zip(RINGS.split(' ')) {
        match (mark, Point::named(name)) {
            ('O' | 'o', Some(point)) => men[Side::Light] |= point,
            ('@', Some(point)) => men[Side::Dark] |= point,
            ('*', Some(_)) | ('/', None) => {}
            _ => return None,
        }
    }
    (rings.len() == RINGS.split(' ').count()).then_some(men)
}

struct Counts {
    on_board: BySide<u8>,
    in_hand: BySide<u8>,
    is_capture_due: bool,
    quiet_plies: u32,
}

impl Counts {
    /// Sanmill adds new fields in the middle, so the quiet moves and the move number stay last.
    fn among(numbers: &[i128]) -> Option<Counts> {
        let (&[light, light_hand, dark, dark_hand], rest) = numbers.split_first_chunk()?;
        let (captures_due, quiet_plies) = match *rest {
            [by_light, by_dark] => ([by_light, by_dark], 0),
            // Until 2022 one count served both sides.
            [by_either, quiet, _move_number] => ([by_either, 0], quiet),
            [by_light, by_dark, .., quiet, _move_number] => ([by_light, by_dark], quiet),
            _ => return None,
        };
        Some(Counts {
            on_board: BySide::new(light.try_into().ok()?, dark.try_into().ok()?),
            in_hand: BySide::new(light_hand.try_into().ok()?, dark_hand.try_into().ok()?),
            is_capture_due: captures_due != [0, 0],
            quiet_plies: quiet_plies.try_into().ok()?,
        })
    }
}
