//! The keys of a kiosk's file as they were typed, and the reading of each kind of value.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::Hours;
use crate::app::history::Card;
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Language, Words};

const MOST_ENTRIES: usize = 100;

pub type Field<T = Value> = Option<Spanned<T>>;
pub type List = Field<Vec<Spanned<Value>>>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Fields {
    #[serde(rename = "version")]
    _version: Option<u32>,
    pub layout: Field,
    pub screen_width_mm: Field,
    pub reach_mm: Field,
    pub showcase: Option<bool>,
    pub languages: List,
    pub sets: List,
    pub variants: List,
    pub levels: List,
    pub idle_seconds: Field,
    pub warning_seconds: Field,
    pub card_seconds: Field,
    pub volume: Field,
    pub attract_sound: Option<bool>,
    pub coordinates: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub pin: Field,
    pub hours: Option<BTreeMap<String, Spanned<String>>>,
    pub title: Field,
    pub logo: Field<PathBuf>,
    pub history_cards: Option<bool>,
    pub cards: Field<Vec<CardFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardFields {
    title: Spanned<Value>,
    text: Spanned<Value>,
}

/// A value's text, whether or not it was put in quotes.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

pub fn choice<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(&text.replace([' ', '_'], "-"), true).map_err(|_| {
        let known = T::value_variants().iter().filter_map(T::to_possible_value);
        let known: Vec<String> = known.map(|value| value.get_name().to_owned()).collect();
        format!("`{text:.40}` is not one of {}", known.join(", "))
    })
}

pub fn pin(text: &str) -> Result<Option<String>, &'static str> {
    let is_pin = (4..=12).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let pin = is_pin.then(|| text.to_owned());
    if is_pin || text.is_empty() { Ok(pin) } else { Err("a PIN has 4 to 12 digits") }
}

/// Reads values, and knows which line each is on.
pub struct Reader<'a>(pub &'a TomlFile);

impl Reader<'_> {
    pub fn blame<T>(&self, value: &Spanned<T>, why: impl Display) -> Mistake {
        self.0.mistake_at(value.span().start, why)
    }

    pub fn one<T, E: Display>(
        &self,
        field: Field,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Mistake> {
        let read = |value: Spanned<Value>| {
            read(&text_of(value.get_ref())).map_err(|why| self.blame(&value, why))
        };
        field.map(read).transpose()
    }

    pub fn number(&self, field: Field, range: RangeInclusive<f32>) -> Result<Option<f32>, Mistake> {
        self.one(field, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            let (least, most) = (range.start(), range.end());
            number.ok_or(format!("this must be a number from {least} to {most}, not `{text:.40}`"))
        })
    }

    pub fn seconds(&self, field: Field, least: f32, usual: f32) -> Result<Duration, Mistake> {
        Ok(Duration::from_secs_f32(self.number(field, least..=3600.0)?.unwrap_or(usual)))
    }

    pub fn list<T: PartialEq, E: Display>(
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

    pub fn words(&self, field: Spanned<Value>, longest: usize) -> Result<Words, Mistake> {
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

    pub fn hours(&self, days: BTreeMap<String, Spanned<String>>) -> Result<Hours, Mistake> {
        let mut hours = if days.is_empty() { Hours::always() } else { Hours::default() };
        for (day, text) in days {
            hours.set(&day, text.get_ref()).map_err(|why| self.blame(&text, why))?;
        }
        Ok(hours)
    }

    pub fn cards(&self, cards: Field<Vec<CardFields>>) -> Result<Vec<Card>, Mistake> {
        let Some(cards) = cards else { return Ok(Vec::new()) };
        if cards.get_ref().len() > MOST_ENTRIES {
            return Err(self.blame(&cards, format!("there may be at most {MOST_ENTRIES} cards")));
        }
        let read = |CardFields { title, text }| {
            Ok(Card::Own { title: self.words(title, 40)?, text: self.words(text, 400)? })
        };
        cards.into_inner().into_iter().map(read).collect()
    }
}
