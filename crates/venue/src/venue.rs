//! A kiosk's TOML file, checked.

use std::path::{Path, PathBuf};
use std::time::Duration;

use merels_rules::Rules;
use merels_text::{Language, Mistake, TomlFile, Words};

use crate::cards::{self, Card, OwnBoard};
use crate::fields::{Flaws, Meanwhile, NamedPicture, Reader, distinct};
use crate::hours::Hours;
use crate::layout::Layout;
use crate::machine::Machine;
use crate::pin::Pin;
use crate::values::{Choices, language, level, standings, web_address};

const VERSION: u32 = 1;
/// As many as one page can offer.
const MOST_LANGUAGES: usize = 25;
/// The sides of a 21.5-inch screen, which is assumed if the file gives no width.
const USUAL_SCREEN_MM: [f32; 2] = [476.0, 268.0];

/// Where the file lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Disk,
    /// Anyone can read it there.
    Site,
}

/// Each list but that of the cards has at least one entry. `Set` is the game's type.
pub struct Venue<Set> {
    layout: Layout,
    width_mm: Option<f32>,
    reach_mm: f32,
    pub machine: Machine,
    pub showcase: bool,
    pub languages: Vec<Language>,
    /// Those whose texts must lie beside the file.
    pub translated: Vec<Language>,
    pub line_of_languages: usize,
    pub sets: Vec<Set>,
    pub variants: Vec<Rules>,
    /// From 1 to 10.
    pub levels: Vec<u8>,
    pub idle_time: Duration,
    pub warning_time: Duration,
    pub card_time: Duration,
    pub volume: u8,
    pub attract_sound: bool,
    pub coordinates: bool,
    pub reduced_motion: bool,
    pub pin: Option<Pin>,
    pub hours: Hours,
    pub title: Option<Words>,
    pub logo: Option<NamedPicture>,
    /// The line that a game ends with.
    pub ending: Option<Words>,
    pub web_address: Option<String>,
    /// The live tournament that shows in the place of the cards.
    pub standings: Option<merels_live::Link>,
    pub export_folder: Option<PathBuf>,
    /// Ours too, in their order.
    pub cards: Vec<Card<Set>>,
    /// Its card is the first, and its game the first variant.
    pub own_board: Option<OwnBoard>,
    pub flaws: Flaws,
}

impl<Set: Copy + PartialEq> Venue<Set> {
    /// Paths begin in `folder`, and no other file is opened. The error is every mistake.
    pub fn read(
        file: &TomlFile,
        folder: &Path,
        choices: &Choices<Set>,
        origin: Origin,
    ) -> Result<Self, Vec<Mistake>> {
        if let Some(version) =
            file.version().ok().flatten().filter(|version| *version.get_ref() > VERSION)
        {
            return Err(vec![
                file.mistake_at(version.span().start, "this file is for a newer Merels"),
            ]);
        }
        let mut read = Reader::new(file);
        read.number("version", 0.0..=VERSION as f32);
        let layout = read.one("layout", str::parse).unwrap_or(Layout::Landscape);
        let showcase = read.switch("showcase").unwrap_or(false);
        let least_width = if showcase { 50.0 } else { layout.least_width_mm() };
        let (system, line_of_languages) = (Language::of_system(), read.line_of("languages"));
        let ours = Vec::from_iter([&system].into_iter().chain(&Language::ALL).map(Language::code));
        let languages = read.list("languages", &ours, language);
        read.languages = distinct(languages.iter().map(|&(language, _)| language));
        if read.languages.len() > MOST_LANGUAGES {
            read.refuse(
                line_of_languages,
                format!("there may be at most {MOST_LANGUAGES} languages"),
            );
        }
        let translated = languages.iter().filter_map(|&(language, is_a_file)| {
            (is_a_file || language.number().is_none()).then_some(language)
        });
        let mut variants = read.list("variants", &["nine", "six", "three", "twelve"], str::parse);
        let (own_board, own_card) =
            cards::read_own_board(&mut read, folder, variants.first()).unzip();
        prefer(&mut variants, own_board.as_ref().map(|own| own.rules));
        let all_sets = Vec::from_iter(choices.sets.iter().map(|(name, _)| name.as_str()));
        Ok(Venue {
            layout,
            width_mm: read.number("screen-width-mm", least_width..=5000.0),
            reach_mm: read.number("reach-mm", 300.0..=5000.0).unwrap_or(480.0),
            machine: Machine::read(&mut read),
            showcase,
            languages: read.languages.clone(),
            translated: distinct(translated),
            line_of_languages,
            sets: read.list("sets", &all_sets, |text| choices.set(text)),
            variants,
            levels: read.list("levels", &["2", "1", "4", "6", "8", "10"], level),
            idle_time: read.seconds("idle-seconds", 5.0, 60.0),
            warning_time: read.seconds("warning-seconds", 20.0, 20.0),
            card_time: read.seconds("card-seconds", 5.0, 40.0),
            volume: read.number("volume", 0.0..=100.0).unwrap_or(60.0) as u8,
            attract_sound: read.switch("attract-sound").unwrap_or(false),
            coordinates: read.switch("coordinates").unwrap_or(false),
            reduced_motion: read.switch("reduced-motion").unwrap_or(false),
            pin: read_pin(&mut read, origin),
            hours: read.hours("hours"),
            title: read.words("title", 40),
            logo: read.picture("logo", folder),
            ending: read.words("ending", 100),
            web_address: read.one("web-address", web_address).flatten(),
            standings: read.one("standings", standings).flatten(),
            export_folder: read.one("export-folder", |path| Ok::<_, String>(folder.join(path))),
            cards: own_card
                .into_iter()
                .chain(cards::read_all(&mut read, folder, choices))
                .collect(),
            own_board,
            flaws: read.finish()?,
        })
    }

    /// A flag on the command line goes to the front of its list.
    pub fn overrule(&mut self, language: Option<Language>, set: Option<Set>, rules: Option<Rules>) {
        prefer(&mut self.languages, language);
        prefer(&mut self.sets, set);
        prefer(&mut self.variants, rules);
    }

    pub fn is_portrait(&self) -> bool {
        self.layout == Layout::Portrait
    }

    pub fn is_table(&self) -> bool {
        self.layout == Layout::Table
    }

    /// The width of the picture if it is wide, and if it is tall.
    pub fn screen_width_mm(&self) -> [f32; 2] {
        self.width_mm.map_or(USUAL_SCREEN_MM, |width| [width; 2])
    }

    /// The least width and height of anything to touch.
    pub fn target_mm(&self) -> f32 {
        self.layout.target_mm(self.width_mm.unwrap_or(f32::INFINITY))
    }

    /// How far from the screen's edge a control may lie.
    pub fn reach_mm(&self) -> f32 {
        if self.showcase { f32::INFINITY } else { self.reach_mm }
    }
}

fn prefer<T: PartialEq>(list: &mut Vec<T>, first: Option<T>) {
    list.retain(|other| Some(other) != first.as_ref());
    list.splice(0..0, first);
}

fn read_pin(read: &mut Reader, origin: Origin) -> Option<Pin> {
    let line = read.line_of("pin");
    let hashed = read.one("pin-hash", |text| (!text.is_empty()).then(|| text.parse()).transpose());
    let clear =
        read.one("pin", |text| (!text.is_empty()).then(|| Pin::of_digits(text)).transpose());
    match (clear.flatten(), hashed.flatten()) {
        (Some(_), Some(_)) => read.refuse(line, "give `pin` or `pin-hash`, and not both"),
        (Some(pin), None) if origin == Origin::Site => {
            let why =
                format!("anyone can read a PIN on a site; replace the line with {}", pin.line());
            read.doubt(line, why, Meanwhile::NoStaffMenu);
        }
        (clear, hashed) => return clear.or(hashed),
    }
    None
}
