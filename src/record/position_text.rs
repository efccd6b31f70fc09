//! Our `LIGHT/DARK/HANDS/TURN`, and Sanmill's FEN.

use std::fmt;

use super::spelling::plain_spelling;
use crate::rules::{BySide, Point, PointSet, Position, Rules, Shape, Side};

/// Why a position text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] PositionFault);

impl PositionError {
    pub(crate) fn fault(&self) -> &PositionFault {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PositionFault {
    #[error("`{0:.60}` is not a position; write LIGHT/DARK/HANDS/TURN, as in a7,d7/g7/7,8/dark")]
    Form(String),
    #[error("`{0:.20}` is not a point of this board")]
    UnknownPoint(String),
    #[error("{0} is used twice")]
    UsedTwice(Point),
    #[error("{side} has {count} men, but these rules give each side {most}")]
    TooManyMen { side: Side, count: u32, most: u8 },
    #[error("both sides have fewer than three men")]
    TooFewMen,
    #[error(
        "Sanmill's FEN needs three rings of eight from `O@*`, the side, phase and action, and six counts"
    )]
    SanmillForm,
    #[error("Sanmill's FEN describes the board of 24 points, which these rules do not use")]
    SanmillBoard,
    #[error("the FEN counts {stated} {side} men on the board, but shows {shown}")]
    SanmillCount { side: Side, stated: u8, shown: u8 },
    #[error("the FEN has a pending capture; give the position after the man has been taken")]
    PendingCapture,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for men in Side::BOTH.map(|side| self.men[side]) {
            match men {
                PointSet::EMPTY => f.write_str("-/")?,
                _ => write!(f, "{}/", men.joined(","))?,
            }
        }
        write!(f, "{},{}/{}", self.hand[Side::Light], self.hand[Side::Dark], self.turn)
    }
}

impl Position {
    /// Reads our position text, as in `a7,d7/g7/7,8/dark`, or Sanmill's FEN.
    ///
    /// # Errors
    ///
    /// Refuses a malformed text, and a position that is impossible under `rules`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Position, PositionError> {
        let text = text.trim();
        let position = if is_sanmill_fen(text) {
            read_sanmill_fen(text, rules)?
        } else {
            read_our_form(text, rules)?
        };
        let most = rules.options().men;
        for side in Side::BOTH {
            let count = u32::from(position.men[side].len()) + u32::from(position.hand[side]);
            if count > most.into() {
                return Err(PositionFault::TooManyMen { side, count, most }.into());
            }
        }
        if Side::BOTH.iter().all(|&side| position.strength(side) < 3) {
            return Err(PositionFault::TooFewMen.into());
        }
        Ok(position)
    }
}

/// Whether a line of a file means to be a position, right or wrong, and not a title or moves.
pub(super) fn looks_like_position(line: &str) -> bool {
    let is_hands = |text: &str| {
        text.split_once(',').is_some_and(|(light, _)| light.trim().parse::<u8>().is_ok())
    };
    let parts: Vec<&str> = line.splitn(5, '/').collect();
    is_sanmill_fen(line)
        || matches!(parts[..], [_, _, hands, turn] if is_hands(hands) || side_named(&plain_spelling(turn)).is_some())
}

fn is_sanmill_fen(text: &str) -> bool {
    let is_ring = |ring: &str| ring.len() > 3 && ring.chars().all(|c| "Oo@*Xx".contains(c));
    text.split_once('/').is_some_and(|(ring, _)| is_ring(ring))
}

fn side_named(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.name() == name.trim())
}

fn read_our_form(text: &str, rules: &Rules) -> Result<Position, PositionFault> {
    let malformed = || PositionFault::Form(text.to_owned());
    let plain = plain_spelling(text);
    let [light, dark, hands, turn] = plain.splitn(5, '/').collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    let mut men = BySide::<PointSet>::default();
    for (side, list) in [(Side::Light, light), (Side::Dark, dark)] {
        for name in list.split([',', ' ']).filter(|name| !matches!(*name, "" | "-")) {
            let point = Point::named(name).filter(|&point| rules.board().points.contains(point));
            let point = point.ok_or_else(|| PositionFault::UnknownPoint(name.to_owned()))?;
            if (men[Side::Light] | men[Side::Dark]).contains(point) {
                return Err(PositionFault::UsedTwice(point));
            }
            men[side] |= point;
        }
    }
    let count = |text: &str| text.trim().parse::<u8>().map_err(|_| malformed());
    let (light, dark) = hands.split_once(',').ok_or_else(malformed)?;
    let hands = BySide::new(count(light)?, count(dark)?);
    Ok(Position::set_up(men, hands, side_named(turn).ok_or_else(malformed)?))
}

/// Sanmill's order of the points.
const RINGS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 / d6 f6 f4 f2 d2 b2 b4 b6 / d7 g7 g4 g1 d1 a1 a4 a7";

/// A position on the board of 24 points, in the form that both Sanmill and our protocol read.
pub(crate) fn sanmill_fen(position: &Position) -> String {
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

fn read_sanmill_fen(text: &str, rules: &Rules) -> Result<Position, PositionFault> {
    if rules.options().shape != Shape::Nine {
        return Err(PositionFault::SanmillBoard);
    }
    let fields: Vec<&str> = text.split_whitespace().take(10).collect();
    let [rings, turn, _phase, _action, ref counts @ ..] = fields[..] else {
        return Err(PositionFault::SanmillForm);
    };
    let counts: Vec<u8> = counts.iter().map_while(|count| count.parse().ok()).collect();
    let (&[light, light_hand, dark, dark_hand, light_owed, dark_owed], 26) =
        (&counts[..], rings.len())
    else {
        return Err(PositionFault::SanmillForm);
    };
    let mut men = BySide::<PointSet>::default();
    for (mark, name) in rings.chars().zip(RINGS.split(' ')) {
        match (mark, Point::named(name)) {
            ('O' | 'o', Some(point)) => men[Side::Light] |= point,
            ('@', Some(point)) => men[Side::Dark] |= point,
            ('*', Some(_)) | ('/', None) => {}
            _ => return Err(PositionFault::SanmillForm),
        }
    }
    if light_owed > 0 || dark_owed > 0 {
        return Err(PositionFault::PendingCapture);
    }
    for (side, stated) in [(Side::Light, light), (Side::Dark, dark)] {
        if men[side].len() != stated {
            return Err(PositionFault::SanmillCount { side, stated, shown: men[side].len() });
        }
    }
    let turn = match turn {
        "w" | "W" => Side::Light,
        "b" | "B" => Side::Dark,
        _ => return Err(PositionFault::SanmillForm),
    };
    Ok(Position::set_up(men, BySide::new(light_hand, dark_hand), turn))
}
