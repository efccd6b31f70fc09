//! A kiosk's TOML file, checked.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use bevy::math::Vec2;
use clap::ValueEnum;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::hours::Hours;
use crate::app::table::Set;
use crate::app::text::{Language, Phrase};
use crate::app::toml_file::{Mistake, TomlFile};
use crate::opponent::Level;
use crate::rules::Rules;

const VERSION: u32 = 1;
const MOST_ENTRIES: usize = 100;
/// The sides of a 21.5-inch screen, which is assumed if the file gives no width.
const USUAL_SCREEN_MM: Vec2 = Vec2::new(476.0, 268.0);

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
    pub cards: Vec<OwnCard>,
}

pub struct OwnCard {
    pub title: Words,
    pub text: Words,
}

/// A venue's own text, in one language or more.
pub struct Words(BTreeMap<Language, String>);

impl Words {
    /// In English, or any language that it has, if it lacks this one.
    pub fn said_in(&self, language: Language) -> Phrase {
        self.0.get(&language).or(self.0.values().next()).cloned().unwrap_or_default().into()
    }
}

type Field<T = Value> = Option<Spanned<T>>;
type List = Field<Vec<Spanned<Value>>>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Fields {
    #[serde(rename = "version")]
    _version: Option<u32>,
    layout: Field,
    screen_width_mm: Field,
    reach_mm: Field,
    showcase: Option<bool>,
    languages: List,
    sets: List,
    variants: List,
    levels: List,
    idle_seconds: Field,
    warning_seconds: Field,
    card_seconds: Field,
    volume: Field,
    attract_sound: Option<bool>,
    coordinates: Option<bool>,
    reduced_motion: Option<bool>,
    pin: Field,
    hours: Option<BTreeMap<String, Spanned<String>>>,
    title: Field,
    logo: Field<PathBuf>,
    history_cards: Option<bool>,
    cards: Field<Vec<CardFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CardFields {
    title: Spanned<Value>,
    text: Spanned<Value>,
}

/// A value's text, whether or not it was put in quotes.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

fn choice<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(&text.replace([' ', '_'], "-"), true).map_err(|_| {
        let known = T::value_variants().iter().filter_map(T::to_possible_value);
        let known: Vec<String> = known.map(|value| value.get_name().to_owned()).collect();
        format!("`{text:.40}` is not one of {}", known.join(", "))
    })
}

fn pin(text: &str) -> Result<Option<String>, &'static str> {
    let is_pin = (4..=12).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let pin = is_pin.then(|| text.to_owned());
    if is_pin || text.is_empty() { Ok(pin) } else { Err("a PIN has 4 to 12 digits") }
}

/// Reads values, and knows which line each is on.
struct Reader<'a>(&'a TomlFile);

impl Reader<'_> {
    fn blame<T>(&self, value: &Spanned<T>, why: impl Display) -> Mistake {
        self.0.mistake_at(value.span().start, why)
    }

    fn one<T, E: Display>(
        &self,
        field: Field,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Mistake> {
        let read = |value: Spanned<Value>| {
            read(&text_of(value.get_ref())).map_err(|why| self.blame(&value, why))
        };
        field.map(read).transpose()
    }

    fn number(&self, field: Field, range: RangeInclusive<f32>) -> Result<Option<f32>, Mistake> {
        self.one(field, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            let (least, most) = (range.start(), range.end());
            number.ok_or(format!("this must be a number from {least} to {most}, not `{text:.40}`"))
        })
    }

    fn seconds(&self, field: Field, least: f32, usual: f32) -> Result<Duration, Mistake> {
        Ok(Duration::from_secs_f32(self.number(field, least..=3600.0)?.unwrap_or(usual)))
    }

    fn list<T: PartialEq, E: Display>(
        &self,
        field: List,
        usual: &[&str],
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, Mistake> {
        let entries = match field {
            Some(list) if !(1..=MOST_ENTRIES).contains(&list.get_ref().len()) => {
                return Err(self.blame(&list, format!("a list has 1 to {MOST_ENTRIES} entries")));
            }
            Some(list) => list.into_inner(),
            None => usual.iter().map(|&text| Spanned::new(0..0, text.into())).collect(),
        };
        let mut values = Vec::new();
        for entry in entries {
            let value = self.one(Some(entry), &read)?;
            values.extend(value.filter(|value| !values.contains(value)));
        }
        Ok(values)
    }

    fn words(&self, field: Spanned<Value>, longest: usize) -> Result<Words, Mistake> {
        let texts = match field.get_ref() {
            Value::Table(texts) => texts.iter().map(|(code, text)| (code.as_str(), text)).collect(),
            text => vec![("en", text)],
        };
        let checked = texts.into_iter().map(|(code, text)| {
            let text = text_of(text).split_whitespace().collect::<Vec<_>>().join(" ");
            match text.chars().count() {
                length if length <= longest => Ok((code.parse::<Language>()?, text)),
                length => Err(format!("this has {length} characters, and only {longest} fit")),
            }
        });
        checked.collect::<Result<_, String>>().map(Words).map_err(|why| self.blame(&field, why))
    }

    fn hours(&self, days: BTreeMap<String, Spanned<String>>) -> Result<Hours, Mistake> {
        let mut hours = if days.is_empty() { Hours::always() } else { Hours::default() };
        for (day, text) in days {
            hours.set(&day, text.get_ref()).map_err(|why| self.blame(&text, why))?;
        }
        Ok(hours)
    }

    fn cards(&self, cards: Field<Vec<CardFields>>) -> Result<Vec<OwnCard>, Mistake> {
        let Some(cards) = cards else { return Ok(Vec::new()) };
        if cards.get_ref().len() > MOST_ENTRIES {
            return Err(self.blame(&cards, format!("there may be at most {MOST_ENTRIES} cards")));
        }
        let read = |CardFields { title, text }| {
            Ok(OwnCard { title: self.words(title, 40)?, text: self.words(text, 400)? })
        };
        cards.into_inner().into_iter().map(read).collect()
    }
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

    pub fn screen_width_mm(&self, window: Vec2) -> f32 {
        self.width_mm.unwrap_or(USUAL_SCREEN_MM[usize::from(window.y > window.x)])
    }

    /// How far from its near edge a visitor can reach the screen.
    pub fn reach_mm(&self) -> f32 {
        if self.showcase { f32::INFINITY } else { self.reach_mm }
    }
}
