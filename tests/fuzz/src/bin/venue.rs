//! Any bytes, as a venue's `kiosk.toml`.

#![no_main]

use std::path::Path;

use jiff::civil::{DateTime, date};
use libfuzzer_sys::fuzz_target;
use merels_text::{Mistake, TomlFile};
use merels_venue::{Choices, Origin, Venue};

const SETS: &str = "workshop gokstad amluk-dara pavement alfonso cloister turf samarra zurich";
const MOMENTS: [DateTime; 4] = [
    DateTime::MIN,
    date(2027, 12, 24).at(0, 0, 0, 0),
    date(2028, 2, 29).at(12, 0, 0, 0),
    DateTime::MAX,
];

fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = TomlFile::decode(bytes) else { return };
    let Some(meaning) = checked_meaning(&file) else { return };
    // The kiosk keeps this text as its last good file, and must be able to fall back on it.
    let kept = TomlFile::decode(file.text().as_bytes()).unwrap();
    assert_eq!(checked_meaning(&kept), Some(meaning));
});

/// `None` for a file with mistakes.
fn checked_meaning(file: &TomlFile) -> Option<String> {
    let choices = Choices {
        sets: SETS.split(' ').map(|name| (name.to_owned(), name)).collect(),
        cards: vec!["kurna", "ovid", "gokstad"],
    };
    let venue = match Venue::read(file, Path::new("hall"), &choices, Origin::Disk) {
        Ok(venue) => venue,
        Err(mistakes) => {
            assert!(!mistakes.is_empty());
            mistakes.iter().for_each(|mistake| check_mistake(mistake, file));
            return None;
        }
    };
    let flaws =
        venue.flaws.doubts.iter().map(|doubt| &doubt.mistake).chain(&venue.flaws.untranslated);
    flaws.for_each(|flaw| check_mistake(flaw, file));

    // The kiosk takes the first of each list unasked.
    let firsts =
        (venue.languages[0], venue.sets[0], venue.variants[0].to_string(), venue.levels[0]);
    assert!(venue.volume <= 100 && venue.screen_width_mm()[0] >= 50.0 && venue.reach_mm() >= 300.0);
    // A shell script reads these lines, and puts the last between quotes.
    let machine = venue.machine.to_string();
    assert!(machine.lines().count() == 3 && !machine.contains(['"', '\\', '$', '/', ' ']));

    let is_open = MOMENTS.map(|moment| venue.hours.include(moment));
    let stories = Vec::from_iter(venue.cards.iter().map(|card| &card.story));
    let texts = (&venue.title, &venue.ending, venue.pin.is_some(), &venue.web_address);
    Some(format!("{firsts:?} {machine} {} {is_open:?} {stories:?} {texts:?}", venue.hours))
}

/// It names a line of the file, and is itself one line that is safe to print.
fn check_mistake(mistake: &Mistake, file: &TomlFile) {
    let told = mistake.to_string();
    assert!((1..=file.text().split('\n').count()).contains(&mistake.line), "{told:?}");
    assert!(!told.contains(char::is_control), "{told:?}");
}
