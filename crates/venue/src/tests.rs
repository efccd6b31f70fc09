use std::path::{Path, PathBuf};

use merels_text::{Mistake, TomlFile};

use crate::{Choices, Story, Venue};

/// A set is its own name, and a logo is its path.
type Plain = Venue<&'static str, PathBuf>;

fn read(lines: &str) -> Result<Plain, Vec<Mistake>> {
    let choices = Choices {
        sets: ["workshop", "gokstad", "amluk-dara"].map(|name| (name.to_owned(), name)).into(),
        cards: vec!["kurna", "ovid", "amluk-dara"],
    };
    let file = TomlFile::decode(lines.as_bytes()).unwrap();
    Venue::read(&file, Path::new("hall"), &choices, |path| Ok(path.to_owned()))
}

fn venue(lines: &str) -> Plain {
    read(lines).unwrap()
}

fn mistakes(lines: &str) -> Vec<String> {
    read(lines).err().unwrap_or_default().iter().map(Mistake::to_string).collect()
}

#[test]
fn each_mistake_is_told_with_its_line_and_its_cause() {
    for (lines, line, cause) in [
        ("volume = 50\nvolum = 3", 2, "unknown field `volum`"),
        ("\n\nlayout = 'ceiling'", 3, "not one of landscape, portrait, table"),
        ("sets = [\n'workshop',\n'oak']", 3, "`oak` is not one of"),
        ("variants = ['nine,men=40']", 1, "`men` must be"),
        ("rotation = 45", 1, "0, 90, 180 or 270"),
        ("keyboard = '../de'", 1, "no name of a keyboard layout"),
        ("sound-device = 'hw\" }'", 1, "no name of a sound device"),
        ("levels = []", 1, "1 to 100 entries"),
        ("levels = [1,\n11]", 2, "from 1 to 10"),
        ("warning-seconds = 19", 1, "from 20 to 3600"),
        ("screen-width-mm = nan", 1, "from 340 to 5000"),
        ("pin = '12'", 1, "4 to 12 digits"),
        ("title = { nl = 'Molen' }", 1, "not one of the languages"),
        ("[hours]\nmonday = '10-5'", 2, "morning or afternoon"),
        ("[hours]\n'05/06/2027' = 'closed'", 2, "could mean 5 June 2027 or 6 May 2027"),
        ("web-address = 'our shop'", 1, "must be a web address"),
        ("[[cards]]\nours = 'vikings'", 2, "not one of kurna, ovid"),
        ("[[cards]]\nours = 'ovid'\ntitle = 'Mine'", 3, "unknown field `title`"),
        ("[[cards]]\ntitle = 'No text'", 1, "missing field `text`"),
        ("# new\nversion = 2\nsmell = true", 2, "newer Merels"),
        ("volume = 1\ntitle = \"open", 2, ""),
    ] {
        let told = mistakes(lines);
        let is_right =
            |it: &String| it.starts_with(&format!("line {line}: ")) && it.contains(cause);
        assert!(told.first().is_some_and(is_right), "{lines}: {told:?}");
    }
}

#[test]
fn a_mistake_stays_on_one_line_whatever_it_quotes() {
    let told = |value| [format!("line 1: this must be true or false, not `{value}`")];
    assert_eq!(mistakes("showcase = [\n1]"), told(r"[\n1]"));
    assert_eq!(mistakes(r#"showcase = "\u001b[2J""#), told(r"\u{1b}[2J"));
}

#[test]
fn our_cards_follow_the_venues_own_unless_it_picks_some() {
    let names = |lines: &str| {
        Vec::from_iter(venue(lines).cards.iter().map(|card| match card.story {
            Story::Ours(name) => name,
            Story::Own { .. } => "own",
        }))
    };
    let (own, picked) = ("[[cards]]\ntitle = 'a'\ntext = 'b'", "[[cards]]\nours = 'Amluk Dara'");
    assert_eq!(names(own), ["own", "kurna", "ovid", "amluk-dara"]);
    assert_eq!(names(picked), ["amluk-dara"]);
    assert_eq!(names(&format!("history-cards = true\n{picked}")), ["amluk-dara", "kurna", "ovid"]);
}

#[test]
fn a_wall_and_a_list_with_no_brackets_are_understood() {
    let venue = venue(
        "layout = 'wall'\nlanguages = 'de'\nlevels = 3\nsets = 'gokstad, workshop'\nvariants = 'nine,flying=0'",
    );
    assert!(venue.flaws.doubts.is_empty() && !venue.is_table() && !venue.is_portrait());
    assert_eq!(
        [venue.languages.len(), venue.levels.len(), venue.sets.len(), venue.variants.len()],
        [1, 1, 2, 1]
    );
    assert_eq!(venue.variants[0].to_string(), "nine,flying=0");
}

#[test]
fn hours_mean_what_a_venue_would_mean_by_them() {
    // The third of January 2027 is a Sunday.
    for (line, open, closed, is_doubted) in [
        ("monday = 'closed'", "05 12:00", "04 12:00", false),
        ("tuesday = '10:00-17:00'", "05 12:00", "06 12:00", false),
        ("sunday = '02:00-05:00'", "03 03:00", "03 15:00", false),
        ("sunday = '2:00-5:00'", "03 15:00", "03 03:00", true),
        ("sunday = '1-17'", "03 15:00", "03 03:00", true),
        ("sunday = '9:00-11:00'", "03 10:00", "03 22:00", false),
    ] {
        let Venue { hours, flaws, .. } = venue(&format!("[hours]\n{line}"));
        let is_open = |moment| hours.include(format!("2027-01-{moment}").parse().unwrap());
        assert!(is_open(open) && !is_open(closed), "{line}");
        assert_eq!(!flaws.doubts.is_empty(), is_doubted, "{line}");
    }
}

#[test]
fn a_date_overrules_its_weekday_and_a_day_overrules_its_season() {
    let venue = venue(
        "[hours]\nevery-day = '10:00-17:00'\n'24 Dec to 2 Jan' = 'closed'\n2027-12-27 = '12:00-02:00'\n1.5.2028 = 'closed'",
    );
    let is_open = |moment: &str| venue.hours.include(moment.parse().unwrap());
    assert!(venue.flaws.doubts.is_empty());
    let open = [
        "2027-12-23 12:00",
        "2027-12-27 20:00",
        "2027-12-28 01:00",
        "2028-01-03 12:00",
        "2027-05-01 12:00",
    ];
    let closed = [
        "2027-12-24 12:00",
        "2027-12-27 11:00",
        "2028-12-27 13:00",
        "2030-01-02 12:00",
        "2028-05-01 12:00",
    ];
    assert!(open.into_iter().all(is_open) && !closed.into_iter().any(is_open));
}
