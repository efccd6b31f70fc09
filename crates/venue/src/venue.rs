//! A kiosk's TOML file, checked.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use merels_rules::Rules;
use merels_text::{Language, Mistake, TomlFile, Words};

use crate::cards::{self, Card};
use crate::fields::{Flaws, Reader};
use crate::hours::Hours;
use crate::machine::Machine;
use crate::values::{Choices, as_a_name, level, pin, web_address};

const VERSION: u32 = 1;
/// The sides of a 21.5-inch screen, which is assumed if the file gives no width.
const USUAL_SCREEN_MM: [f32; 2] = [476.0, 268.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// A screen on a wall is taken to hang this way.
    Landscape,
    Portrait,
    Table,
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Layout, String> {
        match as_a_name(text).as_str() {
            "landscape" | "wall" | "horizontal" | "wide" => Ok(Layout::Landscape),
            "portrait" | "vertical" | "tall" => Ok(Layout::Portrait),
            "table" | "flat" | "tabletop" | "table-top" => Ok(Layout::Table),
            _ => Err(format!("`{text:.40}` is not one of landscape, portrait, table")),
        }
    }
}

impl Layout {
    /// On a narrower screen the points of the board would be less than 20 mm wide.
    fn least_width_mm(self) -> f32 {
        [340.0, 190.0, 440.0][self as usize]
    }
}

/// Each list but that of the cards has at least one entry. `Set` and `Logo` are the game's types.
pub struct Venue<Set, Logo> {
    layout: Layout,
    width_mm: Option<f32>,
    reach_mm: f32,
    pub machine: Machine,
    pub showcase: bool,
    pub languages: Vec<Language>,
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
    pub pin: Option<String>,
    pub hours: Hours,
    pub title: Option<Words>,
    pub logo: Option<Logo>,
    /// The line that a game ends with.
    pub ending: Option<Words>,
    pub web_address: Option<String>,
    pub export_folder: Option<PathBuf>,
    /// Ours too, in their order.
    pub cards: Vec<Card<Set>>,
    pub flaws: Flaws,
}

impl<Set: Copy + PartialEq, Logo> Venue<Set, Logo> {
    /// Paths begin in `folder`, and `open_logo` reads that one picture. The error is every mistake.
    pub fn read(
        file: &TomlFile,
        folder: &Path,
        choices: &Choices<Set>,
        open_logo: impl Fn(&Path) -> Result<Logo, String>,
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
        let languages =
            [Language::of_system()].into_iter().chain(Language::ALL).map(Language::code);
        read.languages = read.list("languages", &Vec::from_iter(languages), str::parse);
        let all_sets = Vec::from_iter(choices.sets.iter().map(|(name, _)| name.as_str()));
        Ok(Venue {
            layout,
            width_mm: read.number("screen-width-mm", least_width..=5000.0),
            reach_mm: read.number("reach-mm", 300.0..=5000.0).unwrap_or(480.0),
            machine: Machine::read(&mut read),
            showcase,
            languages: read.languages.clone(),
            sets: read.list("sets", &all_sets, |text| choices.set(text)),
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
            logo: read.one("logo", |path| open_logo(&folder.join(path))),
            ending: read.words("ending", 100),
            web_address: read.one("web-address", web_address).flatten(),
            export_folder: read.one("export-folder", |path| Ok::<_, String>(folder.join(path))),
            cards: cards::read_all(&mut read, folder, choices),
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

    /// The width of the picture if it is wide, and if it is tall.
    pub fn screen_width_mm(&self) -> [f32; 2] {
        self.width_mm.map_or(USUAL_SCREEN_MM, |width| [width; 2])
    }

    /// How far from the screen's edge a control may lie.
    pub fn reach_mm(&self) -> f32 {
        if self.showcase { f32::INFINITY } else { self.reach_mm }
    }
}
