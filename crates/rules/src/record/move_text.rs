//! `d6`, `d6-d5xc3`, `654:a7+d7+g7xb4`, and PlayOK's `10-1x23`.

use std::fmt;
use std::str::FromStr;

use super::printable::printable;
use super::spelling::plain_spelling;
use crate::{Move, Point, PointSet, Throw};

/// A text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MoveTextError(String);

impl MoveTextError {
    /// As much of the text as a message can show, with what cannot be seen spelt out.
    pub fn excerpt(&self) -> String {
        printable(&String::from_iter(self.0.chars().take(40)))
    }

    /// Whether some of it was lost because the file is not UTF-8.
    pub fn is_garbled(&self) -> bool {
        self.excerpt().contains(char::REPLACEMENT_CHARACTER)
    }
}

impl fmt::Display for MoveTextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not a move such as d6, d6-d5 or d6-d5xc3", self.excerpt())?;
        if self.is_garbled() {
            f.write_str("; save the file as UTF-8")?;
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(throw) = self.throw {
            write!(f, "{throw}:")?;
        }
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        f.write_str(&self.to.joined("+"))?;
        self.taken.iter().try_for_each(|man| write!(f, "x{man}"))
    }
}

impl FromStr for Move {
    type Err = MoveTextError;

    fn from_str(text: &str) -> Result<Move, MoveTextError> {
        read_move(text, Point::named)
    }
}

pub(super) fn read_playok_move(text: &str) -> Result<Move, MoveTextError> {
    read_move(text, playok_point)
}

/// PlayOK numbers the points row by row from the top.
fn playok_point(number: &str) -> Option<Point> {
    const ROWS: &str = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    Point::named(ROWS.split(' ').nth(index)?)
}

fn read_move(text: &str, point: fn(&str) -> Option<Point>) -> Result<Move, MoveTextError> {
    parse_move(plain_spelling(text).trim(), point).ok_or_else(|| MoveTextError(text.to_owned()))
}

fn parse_move(text: &str, point: fn(&str) -> Option<Point>) -> Option<Move> {
    let (throw, text) = match text.split_once(':') {
        Some((dice, rest)) => (Some(Throw::named(dice)?), rest),
        None => (None, text),
    };
    let (arrival, taken) = match text.split_once('x') {
        Some((arrival, men)) => (arrival, distinct_points(men.split('x').map(point))?),
        None => (text, PointSet::EMPTY),
    };
    // Chess habit leaves the dash out, as in `d6d5`.
    let undashed = || arrival.split_at_checked(2).filter(|(_, to)| Point::named(to).is_some());
    let (from, to) = match arrival.split_once('-').or_else(undashed) {
        Some((from, to)) => (Some(point(from)?), point(to)?.into()),
        None => (None, distinct_points(arrival.split('+').map(point))?),
    };
    Some(Move { from, to, taken, throw })
}

fn distinct_points(mut points: impl Iterator<Item = Option<Point>>) -> Option<PointSet> {
    points.try_fold(PointSet::EMPTY, |seen, point| {
        point.filter(|&point| !seen.contains(point)).map(|point| seen | point)
    })
}
