//! Dates as people and spreadsheets spell them.

use std::fmt;

use jiff::civil::Date;

/// In our five languages.
const MONTHS: [&str; 12] = [
    "january januar janvier enero gennaio",
    "february februar février febrero febbraio",
    "march märz mars marzo mrz",
    "april avril abril aprile",
    "may mai mayo maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august août agosto",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember décembre diciembre dicembre",
];
/// Stands in for "every year", since it has every day.
const LEAP_YEAR: i16 = 2028;
/// In a run of dates, up to the one that parts them.
const MOST_DASHES: usize = 3;
const LONG_DASHES: [char; 2] = ['–', '—'];

/// One day, or with no year that day of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    date: Date,
    is_yearly: bool,
}

impl Day {
    fn new(year: Option<i16>, month: i16, day: i16) -> Option<Day> {
        let whole = year.map_or(LEAP_YEAR, |year| if year < 100 { 2000 + year } else { year });
        let date = Date::new(whole, month.try_into().ok()?, day.try_into().ok()?).ok()?;
        Some(Day { date, is_yearly: year.is_none() })
    }

    pub fn date(self) -> Option<Date> {
        (!self.is_yearly).then_some(self.date)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date.strftime(if self.is_yearly { "%-d %B" } else { "%-d %B %Y" }).fmt(f)
    }
}

fn month(word: &str) -> Option<i16> {
    let is_meant =
        |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    let mut meant = (1..).zip(MONTHS).filter(|(_, names)| is_meant(names));
    meant.next().filter(|_| meant.next().is_none()).map(|(number, _)| number)
}

/// What a text means if the day comes before the month, and if after. They differ only where it
/// leaves that open, as `05/06/2027` does.
pub fn readings(text: &str) -> [Option<Day>; 2] {
    let text = text.to_lowercase();
    let words = text
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !matches!(*word, "" | "of" | "de"));
    let (numbers, names): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.starts_with(char::is_numeric));
    let number = |word: &str| {
        let ordinal = ["st", "nd", "rd", "th", "er"].iter().find_map(|end| word.strip_suffix(end));
        ordinal.unwrap_or(word).parse::<i16>().ok()
    };
    let Some(numbers) = numbers.into_iter().map(number).collect::<Option<Vec<_>>>() else {
        return [None; 2];
    };
    let named = |year, name, day| [month(name).and_then(|month| Day::new(year, month, day)); 2];
    match (&names[..], &numbers[..]) {
        (&[name], &[day]) => named(None, name, day),
        (&[name], &([year @ (1000..), day] | [day, year @ (1000..)])) => {
            named(Some(year), name, day)
        }
        // `24-Dec-27` has a year, but `24-27 Dec` has none.
        (&[name], &[day, year])
            if text.trim().starts_with(char::is_numeric)
                && text.trim().ends_with(char::is_numeric) =>
        {
            named(Some(year), name, day)
        }
        // Two kinds of sign part more than one date.
        _ if text.contains('-') && text.contains(['.', '/']) => [None; 2],
        ([], &[year @ (1000..), month, day]) => [Day::new(Some(year), month, day); 2],
        ([], &[first, second, ref year @ ..]) if year.len() <= 1 => {
            let year = year.first().copied();
            let (day_first, month_first) =
                (Day::new(year, second, first), Day::new(year, first, second));
            // Nobody who writes dots puts the month first.
            [day_first, if text.contains('.') { day_first } else { month_first }]
        }
        _ => [None; 2],
    }
}

fn day(text: &str) -> Result<Day, String> {
    match readings(text) {
        [Some(one), Some(other)] if one != other => {
            Err(format!("`{:.40}` could mean {one} or {other}; write the month's name", text.trim()))
        }
        [one, other] => one.or(other).ok_or(format!(
            "`{:.40}` is not a day; use every-day, monday to sunday, or a date such as 2027-12-24 or \"24 December\"",
            text.trim()
        )),
    }
}

/// A bare number takes the rest from the other end, as in `24 to 26 December`.
fn ends(from: &str, to: &str) -> Result<[Day; 2], String> {
    let beside = |other: &str, text: &str| {
        let (other, number) = (day(other).ok()?, text.trim_matches([' ', '.']).parse().ok()?);
        Some(Day { date: other.date.with().day(number).build().ok()?, ..other })
    };
    match (beside(to, from), beside(from, to)) {
        (Some(first), _) if first.date <= day(to)?.date => Ok([first, day(to)?]),
        (_, Some(last)) if day(from)?.date <= last.date => Ok([day(from)?, last]),
        _ => Ok([day(from)?, day(to)?]),
    }
}

/// From one day to another, with both. Yearly ones may run over New Year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Days([Day; 2]);

impl Days {
    pub fn read(text: &str) -> Result<Days, String> {
        // One long dash always parts two dates, even where a hyphen would stand within one.
        let text = match text.matches(LONG_DASHES).count() {
            1 => text.to_lowercase().replace(LONG_DASHES, " to "),
            _ => text.to_lowercase(),
        };
        let ends = match readings(&text) {
            [None, None] => {
                let splits = [" to ", "-to-", "..", "–", "—", "-"].into_iter().flat_map(|word| {
                    text.match_indices(word)
                        .take(MOST_DASHES)
                        .map(|(at, word)| ends(&text[..at], &text[at + word.len()..]))
                });
                splits
                    .min_by_key(Result::is_err)
                    .filter(|found| found.is_ok() || text.contains(" to "))
            }
            _ => None,
        };
        match ends.unwrap_or_else(|| day(&text).map(|day| [day; 2]))? {
            [from, to] if from.is_yearly != to.is_yearly => {
                Err(format!("`{text:.40}` must have a year on both of its dates, or on neither"))
            }
            [from, to] if !from.is_yearly && from.date > to.date => {
                Err(format!("`{text:.40}` ends before it begins"))
            }
            ends => Ok(Days(ends)),
        }
    }

    pub fn include(self, date: Date) -> bool {
        let [from, to] = self.0;
        let date = if from.is_yearly {
            Date::new(LEAP_YEAR, date.month(), date.day()).unwrap_or(date)
        } else {
            date
        };
        match from.date <= to.date {
            true => (from.date..=to.date).contains(&date),
            false => date >= from.date || date <= to.date,
        }
    }

    /// Of two that include a day, the one with less of this is meant.
    pub fn breadth(self) -> (i64, bool) {
        let [from, to] = self.0;
        let days = to.date.duration_since(from.date).as_hours() / 24;
        (if days < 0 { days + 366 } else { days }, from.is_yearly)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.0;
        if from == to { write!(f, "{from}") } else { write!(f, "{from} to {to}") }?;
        f.write_str(if from.is_yearly { ", every year" } else { "" })
    }
}

/// A column of dates, which are all spelt in one order. `None` for each that stays unclear.
pub fn column<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Option<Date>> {
    let readings = Vec::from_iter(texts.map(|text| readings(text).map(|day| day?.date())));
    let is_ruled_out = |order: usize| {
        readings.iter().any(|both| both[order].is_none() && both[1 - order].is_some())
    };
    let ruled_out = [0, 1].map(is_ruled_out);
    let date = |&[one, other]: &[Option<Date>; 2]| match ruled_out {
        _ if one == other || one.is_none() || other.is_none() => one.or(other),
        [false, true] => one,
        [true, false] => other,
        _ => None,
    };
    readings.iter().map(date).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_however_it_is_spelt_unless_that_leaves_it_open() {
        let spellings = "2027-12-24|2027/12/24|24.12.2027|24.12.27|24/12/2027|12/24/2027|24 December 2027|\
            Dec 24th, 2027|24-Dec-27|24. Dezember 2027|24 de diciembre de 2027";
        for text in spellings.split('|') {
            assert_eq!(Days::read(text).unwrap().to_string(), "24 December 2027", "{text}");
        }
        for text in ["1 May", "may-1", "1.5.", "1er mai"] {
            assert_eq!(Days::read(text).unwrap().to_string(), "1 May, every year", "{text}");
        }
        for text in [
            "1-6 January",
            "Jan 1-6",
            "1 to 6 January",
            "1.-6.1.",
            "1.–6.1.",
            "1 Jan–6",
            "1 Jan – 6 Jan",
        ] {
            assert_eq!(
                Days::read(text).unwrap().to_string(),
                "1 January to 6 January, every year",
                "{text}"
            );
        }
        for (text, cause) in [
            ("25/26 December", "is not a day"),
            ("24-2 January", "is not a day"),
            ("05/06/2027", "could mean 5 June 2027 or 6 May 2027"),
            ("2027-02-29", "is not a day"),
            ("14 jui", "is not a day"),
            ("24 dec to 2028-01-02", "a year on both"),
            ("2027-12-26 to 2027-12-24", "ends before"),
        ] {
            assert!(Days::read(text).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn one_clear_date_settles_the_order_of_its_column() {
        let second = |texts: [&str; 2]| column(texts.into_iter())[1].map(|date| date.to_string());
        assert_eq!(second(["31/12/2026", "02/01/2027"]).unwrap(), "2027-01-02");
        assert_eq!(second(["12/31/26", "1/2/27"]).unwrap(), "2027-01-02");
        assert_eq!(second(["2026-12-31", "02/01/2027"]), None);
    }
}
