use std::path::Path;

use merels_text::{Language, Mistake, TomlFile};

use crate::{Choices, Meanwhile, Origin, Pin, Story, Venue};

/// A set is its own name.
type Plain = Venue<&'static str>;

fn read(lines: &str) -> Result<Plain, Vec<Mistake>> {
    read_from(lines.as_bytes(), Origin::Disk)
}

fn read_from(bytes: &[u8], origin: Origin) -> Result<Plain, Vec<Mistake>> {
    let choices = Choices {
        sets: ["workshop", "gokstad", "amluk-dara"].map(|name| (name.to_owned(), name)).into(),
        cards: vec!["kurna", "ovid", "amluk-dara"],
    };
    let file = TomlFile::decode(bytes).unwrap();
    Venue::read(&file, Path::new("hall"), &choices, origin)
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
        ("screen-width-mm = nan", 1, "from 205 to 5000"),
        ("pin = '12'", 1, "4 to 12 digits"),
        ("title = { nl = 'Molen' }", 1, "not one of the languages"),
        ("languages = ['Dutch']", 1, "nor the code of another, such as nl"),
        ("languages = ['../nl']", 1, "nor the code of another"),
        ("pin-hash = '2468'", 1, "--hash-pin"),
        ("pin = 2468\npin-hash = '1-00000000-0000000000000000'", 1, "not both"),
        ("volume = 1\ntitle = “Hall Five”", 2, "curly quotes"),
        ("title = „Mühle“", 1, "curly quotes"),
        ("title = \"Hall Five”\r\nvolume = 1", 1, "curly quotes"),
        ("languages = [\n‘en’,\n'de']", 2, "curly quotes"),
        ("volume\u{a0}= 50", 1, "no-break space"),
        ("volume = 1\ntitle =\u{202f}\"Hall\"", 2, "no-break space"),
        ("volume = 50\u{a0}", 1, "no-break space"),
        ("\u{a0}\nvolume = 50", 1, "no-break space"),
        ("pin = 2468\n[own-board]\ntitle = 'a'\ntext = 'b'", 2, "missing field `picture`"),
        ("pin = ''\n[own-board]\ntitle = 'a'\ntext = 'b'\npicture = 'c'", 2, "set a `pin`"),
        ("[hours]\nmonday = '10-5'", 2, "morning or afternoon"),
        ("[hours]\n'05/06/2027' = 'closed'", 2, "could mean 5 June 2027 or 6 May 2027"),
        ("standings = 'https://example.org/?join=BCDFGH'", 1, "link to watch"),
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

#[test]
fn what_a_word_processor_puts_within_quotes_is_kept_or_understood() {
    let venue = venue(
        "title = \"“Hall”\u{a0}5\"\nsets = 'Amluk\u{a0}Dara'\nhours = '10:00\u{a0}-\u{a0}17:00'",
    );
    assert_eq!(venue.title.unwrap().said_in(&[]), "“Hall”\u{a0}5");
    assert!(
        venue.sets == ["amluk-dara"] && venue.hours.include("2027-01-04 12:00".parse().unwrap())
    );
}

#[test]
fn a_file_in_latin_1_runs_and_its_garbled_lines_are_named() {
    let bytes =
        b"# f\xfcr alle\nvolume = 5\ntitle = 'M\xfchle'\nending = \"\"\"\nok\n\xe4\xf6\"\"\"";
    let venue = read_from(bytes, Origin::Disk).unwrap();
    let told = Vec::from_iter(venue.flaws.doubts.iter().map(|doubt| doubt.mistake.to_string()));
    let cause = "some letters cannot be read; save the file as UTF-8";
    assert_eq!(
        (venue.volume, told),
        (5, vec![format!("line 3: {cause}"), format!("line 6: {cause}")])
    );
    let refused = read_from(b"[hours]\n'1. M\xe4rz' = 'closed'", Origin::Disk).err().unwrap();
    assert_eq!(
        Vec::from_iter(refused.iter().map(Mistake::to_string)),
        [format!("line 2: {cause}")]
    );
}

#[test]
fn any_language_may_be_named_and_its_texts_fall_back_in_order() {
    let venue =
        venue("languages = 'NL, pt_br, de.ftl, en, de'\ntitle = { PT-BR = 'Trilha', en = 'Mill' }");
    let codes = |languages: &[Language]| Vec::from_iter(languages.iter().map(Language::to_string));
    assert_eq!(codes(&venue.languages), ["nl", "pt-BR", "de", "en"]);
    assert_eq!(codes(&venue.translated), ["nl", "pt-BR", "de"]);
    assert_eq!(venue.title.unwrap().said_in(&venue.languages), "Trilha");
    assert_eq!(venue.flaws.untranslated[0].to_string(), "line 2: `title` lacks nl, de");
}

#[test]
fn a_site_takes_a_pin_only_as_the_hash_that_it_suggests() {
    let Venue { pin, flaws, .. } = read_from(b"pin = '0246'", Origin::Site).unwrap();
    assert!(pin.is_none() && flaws.doubts[0].meanwhile == Meanwhile::NoStaffMenu);
    let told = flaws.doubts[0].mistake.to_string();
    let line = &told[told.find("pin-hash").unwrap()..];
    let pin = read_from(line.as_bytes(), Origin::Site).unwrap().pin.unwrap();
    assert!(pin.is("0246") && !pin.is("246") && !pin.is(""));
    assert_ne!(Pin::of_digits("0246"), Ok(pin));
    // Published files hold such hashes, so the method must never change.
    assert!("1-4ace5172-ecb4d046854648ee".parse::<Pin>().unwrap().is("2468"));
}

#[test]
fn the_own_board_is_the_first_card_and_the_first_game() {
    let lines = "pin = 2468\n[[cards]]\nours = 'ovid'\n[own-board]\ntitle = 'a'\ntext = 'b'\npicture = 'slab.jpg'";
    for (more, rules, variants) in
        [("", "nine", 4), ("board = 'six'", "six", 4), ("board = 'eleven'", "eleven", 5)]
    {
        let venue = venue(&format!("{lines}\n{more}"));
        let own = venue.own_board.unwrap();
        assert_eq!((own.rules.to_string().as_str(), venue.variants.len()), (rules, variants));
        assert!(venue.variants[0] == own.rules && venue.cards[0].rules == Some(own.rules));
        assert_eq!(
            (own.picture.path.as_path(), venue.cards.len()),
            (Path::new("hall/slab.jpg"), 2)
        );
    }
}

#[test]
fn targets_shrink_on_a_tablet_and_never_below_14_mm() {
    for (width, target) in [(217, 14.0), (289, 17.0), (340, 20.0), (1200, 20.0)] {
        assert_eq!(venue(&format!("screen-width-mm = {width}")).target_mm(), target);
    }
}
