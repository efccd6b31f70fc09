//! Opening hours.

use std::fmt;
use std::ops::Range;

use jiff::civil::{Date, DateTime};

use crate::dates::Days;

const DAY: u16 = 24 * 60;
/// A spell that may begin before this, in the morning or the afternoon, is likelier in the afternoon.
const EARLIEST_OPENING: u16 = 6 * 60;
const DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// In minutes since the start of their day. One may run into the next.
type Spells = Vec<Range<u16>>;

const MOST_DATES: usize = 1000;

#[derive(Debug, Default, PartialEq)]
pub struct Hours {
    usual: Option<Spells>,
    /// From Monday.
    days: [Option<Spells>; 7],
    dates: Vec<(Days, Spells)>,
}

impl Hours {
    /// Takes a line such as `monday = "10:00-17:00"`, and says so if it had to guess.
    pub(crate) fn set(&mut self, day: &str, text: &str) -> Result<Option<String>, String> {
        let (spells, doubts): (Vec<_>, Vec<_>) = spells(&text.to_lowercase())?.into_iter().unzip();
        let doubt = doubts.into_iter().flatten().next();
        if matches!(day, "every-day" | "daily") {
            self.usual = Some(spells);
            return Ok(doubt);
        }
        let index = DAYS.iter().position(|name| day.len() >= 3 && name.starts_with(day));
        let Some(index) = index else {
            return self.set_dates(Days::read(day)?, spells).map(|()| doubt);
        };
        match self.days[index].replace(spells) {
            Some(_) => Err(format!("{} is given twice", DAYS[index])),
            None => Ok(doubt),
        }
    }

    fn set_dates(&mut self, days: Days, spells: Spells) -> Result<(), String> {
        if self.dates.len() == MOST_DATES {
            return Err(format!("there may be at most {MOST_DATES} dates"));
        }
        if self.dates.iter().any(|(other, _)| *other == days) {
            return Err(format!("{days} is given twice"));
        }
        self.dates.push((days, spells));
        Ok(())
    }

    fn on_weekday(&self, day: usize) -> &[Range<u16>] {
        const ALL_DAY: Range<u16> = 0..DAY;
        let mut named =
            self.days.iter().flatten().chain(self.dates.iter().map(|(_, spells)| spells));
        match self.days[day].as_ref().or(self.usual.as_ref()) {
            Some(spells) => spells,
            // Whoever names only the days that are closed means the others to be open.
            None if named.all(Vec::is_empty) => std::slice::from_ref(&ALL_DAY),
            None => &[],
        }
    }

    fn on(&self, date: Date) -> &[Range<u16>] {
        let dated = self.dates.iter().filter(|(days, _)| days.include(date));
        match dated.min_by_key(|(days, _)| days.breadth()) {
            Some((_, spells)) => spells,
            None => self.on_weekday(date.weekday().to_monday_zero_offset() as usize),
        }
    }

    pub fn include(&self, moment: DateTime) -> bool {
        let minute = 60 * moment.hour() as u16 + moment.minute() as u16;
        let from_last_night = moment.date().yesterday().ok().map(|date| (date, minute + DAY));
        [(moment.date(), minute)]
            .into_iter()
            .chain(from_last_night)
            .any(|(date, minute)| self.on(date).iter().any(|spell| spell.contains(&minute)))
    }
}

/// A line for each day of the week, and then for each date.
impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let week =
            DAYS.iter().enumerate().map(|(day, name)| (name.to_string(), self.on_weekday(day)));
        let dates = self.dates.iter().map(|(days, spells)| (days.to_string(), &spells[..]));
        let time = |minutes: u16| {
            let minutes = if minutes > DAY { minutes - DAY } else { minutes };
            format!("{:02}:{:02}", minutes / 60, minutes % 60)
        };
        for (name, spells) in week.chain(dates) {
            let times = Vec::from_iter(
                spells.iter().map(|spell| format!("{}-{}", time(spell.start), time(spell.end))),
            );
            writeln!(
                f,
                "  {name}: {}",
                if times.is_empty() { "closed".to_owned() } else { times.join(", ") }
            )?;
        }
        Ok(())
    }
}

/// With a word of doubt, if it was not clear.
type Spell = (Range<u16>, Option<String>);

fn spells(text: &str) -> Result<Vec<Spell>, String> {
    if text.trim() == "closed" {
        return Ok(Vec::new());
    }
    text.replace(" to ", "-").split([',', ';']).map(spell).collect()
}

fn spell(text: &str) -> Result<Spell, String> {
    let unclear = || format!("`{:.40}` is not like \"10:00-17:00\" or \"closed\"", text.trim());
    let (from, to) = text.split_once(['-', '–', '—']).ok_or_else(unclear)?;
    let ((from, is_clear_start), (to, is_clear_end)) =
        time_of_day(from).zip(time_of_day(to)).ok_or_else(unclear)?;
    let may_be_afternoon = !is_clear_start && from + DAY / 2 < to && text.ends_with('m');
    let doubt = || {
        format!(
            "`{:.40}` could mean morning or afternoon; write 24-hour times, as in 17:00 or 02:00",
            text.trim()
        )
    };
    let later_end = if is_clear_end { to } else { to + DAY / 2 };
    match from < to {
        true if may_be_afternoon => Err(doubt()),
        true if !is_clear_start && from < EARLIEST_OPENING && from + DAY / 2 < later_end => {
            Ok((from + DAY / 2..later_end, Some(doubt())))
        }
        true => Ok((from..to, None)),
        false if is_clear_end => Ok((from..to + DAY, None)),
        false => Err(doubt()),
    }
}

/// The minutes since midnight, and whether they cannot be meant for the other half of the day.
fn time_of_day(text: &str) -> Option<(u16, bool)> {
    let text = text.trim();
    let halves = [("am", 0), ("pm", 12)].into_iter();
    let half = halves.filter_map(|(mark, hours)| Some((text.strip_suffix(mark)?, hours))).next();
    let digits = half.map_or(text, |(digits, _)| digits).trim();
    let (hour_digits, minute) = digits.split_once([':', '.', 'h']).unwrap_or((digits, ""));
    let hour = u16::from(hour_digits.parse::<u8>().ok()?);
    let minute =
        if minute.is_empty() { 0 } else { minute.parse().ok().filter(|&m: &u16| m < 60)? };
    let hour = match half {
        Some((_, hours)) => (1..=12).contains(&hour).then_some(hour % 12 + hours)?,
        None => hour,
    };
    let is_clear = half.is_some() || hour_digits.starts_with('0') || hour > 12;
    Some((60 * hour + minute, is_clear)).filter(|&(minutes, _)| minutes <= DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_write_them() {
        for text in ["10:00-17:30", "10.00 – 17.30", "10am to 5:30 pm", "10h-17h30", "10-5.30pm"]
        {
            assert_eq!(spell(&text.replace(" to ", "-")), Ok((600..1050, None)), "{text}");
        }
        for text in ["10-5", "10:00-5:00", "2-5pm", "10:00", "10:00-25:00", "10:61-12:00", ""] {
            assert!(spells(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_day_overrules_the_usual_hours_and_a_night_runs_into_the_next() {
        let mut hours = Hours::default();
        let lines = [
            ("every-day", "10:00-13:00, 14:00-17:00"),
            ("mon", "Closed"),
            ("sunday", "20:00-02:00"),
        ];
        lines.into_iter().for_each(|(day, text)| assert_eq!(hours.set(day, text), Ok(None)));
        // The third of January 2027 is a Sunday.
        let open = |moment: &str| hours.include(format!("2027-01-{moment}").parse().unwrap());
        assert!(["02 10:00", "02 16:59", "03 23:00", "04 01:59", "05 12:00"].into_iter().all(open));
        assert!(
            !["02 09:59", "02 13:30", "03 12:00", "04 02:00", "04 12:00"].into_iter().any(open)
        );
    }
}
