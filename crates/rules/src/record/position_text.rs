//! A position as `LIGHT/DARK/HANDS/TURN`.

use std::fmt;

use super::invisible::visible;
use super::position_error::{PositionError, PositionFault};
use super::sanmill_fen::{is_sanmill_fen, read_sanmill_fen};
use super::spelling::plain_spelling;
use crate::{BySide, Game, Point, PointSet, Position, Rules, Side};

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
        Ok(read_position(text, rules)?.0)
    }
}

impl Game {
    /// A game from a text that [`Position::parse`] reads, with any count of quiet moves in it.
    pub fn from_position_text(rules: Rules, text: &str) -> Result<Game, PositionError> {
        let (start, quiet_plies) = read_position(text, &rules)?;
        Ok(Game::after_quiet_plies(rules, start, quiet_plies))
    }
}

fn read_position(text: &str, rules: &Rules) -> Result<(Position, u32), PositionFault> {
    let text = visible(text);
    let text = text.trim();
    let (position, quiet_plies) = match is_sanmill_fen(text) {
        true => read_sanmill_fen(text, rules)?,
        false => (read_our_form(text, rules)?, 0),
    };
    let most = rules.options().men;
    for side in Side::BOTH {
        let count = u32::from(position.men[side].len()) + u32::from(position.hand[side]);
        if count > most.into() {
            return Err(PositionFault::TooManyMen { side, count, most });
        }
    }
    if Side::BOTH.iter().all(|&side| position.strength(side) < 3) {
        return Err(PositionFault::TooFewMen);
    }
    Ok((position, quiet_plies))
}

/// Whether a line of a file means to be a position, right or wrong, and not a title or moves.
pub(super) fn looks_like_position(line: &str) -> bool {
    let is_hands = |text: &str| {
        text.split_once(',').is_some_and(|(light, _)| light.trim().parse::<u8>().is_ok())
    };
    let parts: Vec<&str> = line.splitn(5, '/').collect();
    is_sanmill_fen(&visible(line))
        || matches!(parts[..], [_, _, hands, turn] if is_hands(hands) || side_named(&plain_spelling(turn)).is_some())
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
