//! A kiosk's TOML file, checked.

mod fields;

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use toml::Spanned;

use super::hours::Hours;
use crate::app::history::Card;
use crate::app::settings::{Reach, Set};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Language, Words};
use crate::opponent::Level;
use crate::rules::Rules;
use fields::{Fields, Reader, choice, pin};

const VERSION: u32 = 1;
/// The sides of a 21.5-inch screen, which is assumed if the file gives no width.
const USUAL_SCREEN_MM: [f32; 2] = [476.0, 268.0];
const SMALLEST_TARGET_MM: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Layout {
    Landscape,
    Portrait,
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
    pub history_cards: bool,
    pub cards: Vec<Card>,
}

impl Venue {
    /// `logo` reads the picture that the file names.
    pub fn read(
        file: &TomlFile,
        logo: impl Fn(&PathBuf) -> Result<image::DynamicImage, String>,
    ) -> Result<Venue, Mistake> {
        let read = Reader(file);
        if let Some(version) = file.version()?.filter(|version| *version.get_ref() > VERSION) {
            return Err(read.blame(&version, "this file is for a newer Merels"));
        }
        let fields: Fields = file.parse()?;
        let layout = read.one(fields.layout, choice)?.unwrap_or(Layout::Landscape);
        let showcase = fields.showcase.unwrap_or(false);
        let least_width = if showcase { 50.0 } else { layout.least_width_mm() };
        let languages =
            [Language::of_system()].into_iter().chain(Language::ALL).map(Language::code);
        let level = |text: &str| {
            text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
        };
        let picture =
            |path: Spanned<PathBuf>| logo(path.get_ref()).map_err(|why| read.blame(&path, why));
        Ok(Venue {
            layout,
            width_mm: read.number(fields.screen_width_mm, least_width..=5000.0)?,
            reach_mm: read.number(fields.reach_mm, 300.0..=5000.0)?.unwrap_or(480.0),
            showcase,
            languages: read.list(fields.languages, &Vec::from_iter(languages), str::parse)?,
            sets: read.list(fields.sets, &["workshop", "gokstad", "amluk-dara"], choice)?,
            variants: read.list(
                fields.variants,
                &["nine", "six", "three", "twelve"],
                str::parse,
            )?,
            levels: read.list(fields.levels, &["2", "1", "4", "6", "8", "10"], level)?,
            idle_time: read.seconds(fields.idle_seconds, 5.0, 60.0)?,
            warning_time: read.seconds(fields.warning_seconds, 20.0, 20.0)?,
            card_time: read.seconds(fields.card_seconds, 5.0, 40.0)?,
            volume: read.number(fields.volume, 0.0..=100.0)?.unwrap_or(60.0) as u8,
            attract_sound: fields.attract_sound.unwrap_or(false),
            coordinates: fields.coordinates.unwrap_or(false),
            reduced_motion: fields.reduced_motion.unwrap_or(false),
            pin: read.one(fields.pin, pin)?.flatten(),
            hours: read.hours(fields.hours.unwrap_or_default())?,
            title: fields.title.map(|title| read.words(title, 40)).transpose()?,
            logo: fields.logo.map(picture).transpose()?,
            history_cards: fields.history_cards.unwrap_or(true),
            cards: read.cards(fields.cards)?,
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
