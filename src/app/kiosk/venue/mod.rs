//! A kiosk's TOML file, checked.

mod cards;
mod fields;
mod machine;
pub mod pictures;

use std::path::{Path, PathBuf};
use std::time::Duration;

use cards::VenueCard;
use clap::ValueEnum;
use fields::{Flaws, Reader, choice, pin, web_address};
use machine::Machine;
use merels_engine::opponent::Level;
use merels_rules::Rules;

use super::hours::Hours;
use crate::app::settings::{Reach, Set};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Language, Words};

const VERSION: u32 = 1;
/// The sides of a 21.5-inch screen, which is assumed if the file gives no width.
const USUAL_SCREEN_MM: [f32; 2] = [476.0, 268.0];
const SMALLEST_TARGET_MM: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Layout {
    /// A screen on a wall is taken to hang this way.
    #[value(aliases = ["wall", "horizontal", "wide"])]
    Landscape,
    #[value(aliases = ["vertical", "tall"])]
    Portrait,
    #[value(aliases = ["flat", "tabletop", "table-top"])]
    Table,
}

impl Layout {
    /// On a narrower screen the points of the board would be less than 20 mm wide.
    fn least_width_mm(self) -> f32 {
        [340.0, 190.0, 440.0][self as usize]
    }
}

/// Each list has at least one entry.
pub struct Venue {
    layout: Layout,
    width_mm: Option<f32>,
    reach_mm: f32,
    pub machine: Machine,
    pub showcase: bool,
    pub languages: Vec<Language>,
    pub sets: Vec<Set>,
    pub variants: Vec<Rules>,
    pub levels: Vec<Level>,
    pub idle_time: Duration,
    pub warning_time: Duration,
    pub card_time: Duration,
    pub volume: u8,
    pub attract_sound: bool,
    pub coordinates: bool,
    pub reduced_motion: bool,
    pub pin: Option<String>,
    pub hours: Hours,
    pub title: Option<Words>,
    pub logo: Option<image::DynamicImage>,
    /// The line that a game ends with.
    pub ending: Option<Words>,
    pub web_address: Option<String>,
    pub export_folder: Option<PathBuf>,
    /// Ours too, in their order.
    pub cards: Vec<VenueCard>,
    pub flaws: Flaws,
}

impl Venue {
    /// Paths begin in `folder`, and `logo` reads that one picture.
    pub fn read(
        file: &TomlFile,
        folder: &Path,
        logo: impl Fn(&Path) -> Result<image::DynamicImage, String>,
    ) -> Result<Venue, Vec<Mistake>> {
        if let Some(version) =
            file.version().ok().flatten().filter(|version| *version.get_ref() > VERSION)
        {
            return Err(vec![
                file.mistake_at(version.span().start, "this file is for a newer Merels"),
            ]);
        }
        let mut read = Reader::new(file);
        read.number("version", 0.0..=VERSION as f32);
        let layout = read.one("layout", choice).unwrap_or(Layout::Landscape);
        let showcase = read.switch("showcase").unwrap_or(false);
        let least_width = if showcase { 50.0 } else { layout.least_width_mm() };
        let languages =
            [Language::of_system()].into_iter().chain(Language::ALL).map(Language::code);
        read.languages = read.list("languages", &Vec::from_iter(languages), str::parse);
        let level = |text: &str| {
            text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
        };
        Ok(Venue {
            layout,
            width_mm: read.number("screen-width-mm", least_width..=5000.0),
            reach_mm: read.number("reach-mm", 300.0..=5000.0).unwrap_or(480.0),
            machine: Machine::read(&mut read),
            showcase,
            languages: read.languages.clone(),
            sets: read.list(
                "sets",
                &Set::ALL.map(Set::name).each_ref().map(String::as_str),
                choice,
            ),
            variants: read.list("variants", &["nine", "six", "three", "twelve"], str::parse),
            levels: read.list("levels", &["2", "1", "4", "6", "8", "10"], level),
            idle_time: read.seconds("idle-seconds", 5.0, 60.0),
            warning_time: read.seconds("warning-seconds", 20.0, 20.0),
            card_time: read.seconds("card-seconds", 5.0, 40.0),
            volume: read.number("volume", 0.0..=100.0).unwrap_or(60.0) as u8,
            attract_sound: read.switch("attract-sound").unwrap_or(false),
            coordinates: read.switch("coordinates").unwrap_or(false),
            reduced_motion: read.switch("reduced-motion").unwrap_or(false),
            pin: read.one("pin", pin).flatten(),
            hours: read.hours("hours"),
            title: read.words("title", 40),
            logo: read.one("logo", |path| logo(&folder.join(path))),
            ending: read.words("ending", 100),
            web_address: read.one("web-address", web_address).flatten(),
            export_folder: read.one("export-folder", |path| Ok::<_, String>(folder.join(path))),
            cards: cards::read_all(&mut read, folder),
            flaws: read.finish()?,
        })
    }

    /// A flag on the command line goes to the front of its list.
    pub fn overrule(&mut self, language: Option<Language>, set: Option<Set>, rules: Option<Rules>) {
        fn prefer<T: PartialEq>(list: &mut Vec<T>, first: Option<T>) {
            list.retain(|other| Some(other) != first.as_ref());
            list.splice(0..0, first);
        }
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

    pub fn reach(&self) -> Reach {
        Reach {
            screen_width: self.width_mm.map_or(USUAL_SCREEN_MM, |width| [width; 2]),
            depth: if self.showcase { f32::INFINITY } else { self.reach_mm },
            smallest_target: SMALLEST_TARGET_MM,
        }
    }
}
