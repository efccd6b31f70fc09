//! The flags that help to set a kiosk up, and open no window.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use bevy::tasks::block_on;
use merels_engine::cli::fail;
use merels_venue::{Origin, Pin};

use super::folder::{Folder, Source};
use super::kiosk::Kiosk;
use super::loading::{report_doubts, report_mistakes};
use super::pictures;
use crate::app::platform::files;
use crate::app::text::{Translation, Translations};

const MOST_UNKNOWN_KEYS_TOLD: usize = 100;

fn print(text: impl Display) -> ExitCode {
    write!(io::stdout(), "{text}").map_or_else(fail, |()| ExitCode::SUCCESS)
}

impl Kiosk {
    pub fn print_machine(&self) -> ExitCode {
        print(&self.venue.machine)
    }
}

pub fn hash_pin(digits: &str) -> ExitCode {
    Pin::of_digits(digits.trim()).map_or_else(fail, |pin| print(pin.line() + "\n"))
}

/// It never writes over a file, which may be somebody's translation.
pub fn export_texts(path: &Path) -> ExitCode {
    let template = Translation::template();
    let is_spare = |bytes: Vec<u8>| bytes.is_empty() || bytes == template.as_bytes();
    if path.is_file() && !files::read(path, template.len()).is_ok_and(is_spare) {
        return fail(format!("{} is there already; name a new file", path.display()));
    }
    match files::write(path, template.as_bytes()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => fail(format!("cannot write {}: {why}", path.display())),
    }
}

pub fn check_config(path: &Path) -> ExitCode {
    let folder = match block_on(Source { path, origin: Origin::Disk, last_good: None }.read()) {
        Ok(folder) => folder,
        Err(mistakes) => {
            report_mistakes(path, &mistakes);
            return ExitCode::FAILURE;
        }
    };
    let pictures = folder.venue.cards.iter().filter_map(|card| card.picture.as_ref());
    let unread =
        pictures.filter_map(|picture| block_on(pictures::open(picture, pictures::SMALL)).err());
    let told = (report_doubts(&folder.doubts), report_mistakes(path, &Vec::from_iter(unread)));
    let is_sound = told == (None, None);
    let verdict = is_sound.then(|| format!("{} has no mistakes\n", path.display()));
    // A closed output does not make the file wrong.
    _ = write!(io::stdout(), "{}{}", verdict.unwrap_or_default(), remarks(folder));
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn listed(title: String, lines: impl IntoIterator<Item = impl Display>) -> String {
    let lines = String::from_iter(lines.into_iter().map(|line| format!("  {line}\n")));
    if lines.is_empty() { lines } else { format!("{title}:\n{lines}") }
}

/// What a venue may not have meant, although it is no mistake.
fn remarks(Folder { venue, translations, only_on_disk, .. }: Folder) -> String {
    let translations = Translations { languages: venue.languages, own: translations };
    let of_each = translations.own.iter().flat_map(|own| {
        let (language, lacking) = (own.language, own.lacking());
        let others = translations.in_place_of(language).split_off(1);
        let asked = others.iter().take_while(|other| other.number().is_none()).count();
        let next =
            Vec::from_iter(others.iter().take(asked + 1).map(|other| other.code())).join(" or ");
        let title = format!(
            "{language}.ftl lacks these texts ({}), which are shown in {next}",
            lacking.len()
        );
        let unknown = own
            .unknown_keys()
            .into_iter()
            .take(MOST_UNKNOWN_KEYS_TOLD)
            .map(|key| format!("{key:.60}"));
        [
            listed(title, lacking),
            listed(format!("{language}.ftl has texts that Merels never asks for"), unknown),
        ]
    });
    let untranslated = listed("Texts that lack a language".to_owned(), &venue.flaws.untranslated);
    let names = only_on_disk.iter().map(|language| format!("{language}.ftl"));
    let on_a_site = listed(
        "For a web site, name these files exactly so, there and in `languages`".to_owned(),
        names,
    );
    format!("Hours:\n{}{untranslated}{}{on_a_site}", venue.hours, String::from_iter(of_each))
}
