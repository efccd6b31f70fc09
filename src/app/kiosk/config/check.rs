//! `--check-config`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::loading::{in_words, read_file, report_mistakes};
use super::pictures;
use super::venue::Venue;

pub fn check_config(path: &Path) -> ExitCode {
    let (told, mistakes) = match read_file(path) {
        Ok((venue, _)) => {
            (Some(hours_and_missing_languages(&venue)), doubts_and_bad_pictures(&venue))
        }
        Err(mistakes) => (None, mistakes),
    };
    let is_sound = report_mistakes(path, mistakes).is_none();
    let verdict = is_sound.then(|| format!("{} has no mistakes\n", path.display()));
    // A closed output does not make the file wrong.
    _ = write!(io::stdout(), "{}{}", verdict.unwrap_or_default(), told.unwrap_or_default());
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What a venue may not have meant, although it is no mistake.
fn hours_and_missing_languages(venue: &Venue) -> String {
    let lacks =
        String::from_iter(venue.flaws.untranslated.iter().map(|lack| format!("  {lack}\n")));
    let title = if lacks.is_empty() { "" } else { "Texts that lack a language:\n" };
    format!("Hours:\n{}{title}{lacks}", venue.hours)
}

/// What a check refuses, although the kiosk would run.
fn doubts_and_bad_pictures(venue: &Venue) -> Vec<String> {
    let pictures = venue
        .cards
        .iter()
        .filter_map(|card| pictures::open_for_a_card(card.picture.as_ref()?).err());
    in_words(&venue.flaws.doubts).into_iter().chain(pictures).collect()
}
