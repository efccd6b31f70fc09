//! `puzzle`: the puzzle of a day.

use std::io::{self, Write};

use jiff::civil::Date;

use super::Failure;
use crate::coach::{number_of_the_day, puzzles};

pub(super) fn run(date: Option<&str>) -> Result<(), Failure> {
    let date = match date {
        Some(text) => Date::strptime("%Y-%m-%d", text.trim().replace(['.', '/'], "-"))
            .ok()
            .filter(|date| date.year() >= 1000)
            .ok_or(format!("--date: `{text:.40}` is not a date such as 2027-01-31"))?,
        None => jiff::Zoned::now().date(),
    };
    let exercise = &puzzles()[number_of_the_day(date)].exercise;
    let (game, mut out) = (exercise.game(), io::stdout().lock());
    writeln!(out, "{}", game.position())?;
    Ok(exercise.right_moves(&game).iter().try_for_each(|mv| writeln!(out, "{mv}"))?)
}
