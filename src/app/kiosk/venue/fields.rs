//! The reading of each kind of value in a kiosk's file. It goes on past a mistake, so that all are named.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Hours;
use crate::app::history::Card;
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Language, Words};

const MOST_ENTRIES: usize = 100;

type Value<'a> = Spanned<DeValue<'a>>;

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

pub struct Reader<'a> {
    file: &'a TomlFile,
    /// The keys that have not been read yet.
    left: DeTable<'a>,
    known: Vec<&'static str>,
    mistakes: Vec<Mistake>,
    /// What could be meant in two ways. The likelier is taken.
    doubts: Vec<Mistake>,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a TomlFile) -> Reader<'a> {
        let (table, errors) = DeTable::parse_recoverable(file.text());
        let mistakes = errors.iter().map(|error| file.mistake_in(error)).collect();
        Reader { file, left: table.into_inner(), known: Vec::new(), mistakes, doubts: Vec::new() }
    }

    /// Every mistake, in the order of the file. A key that nobody has asked for is one.
    /// With none, the result is the doubts.
    pub fn finish(mut self) -> Result<Vec<Mistake>, Vec<Mistake>> {
        let (unknown, known) = (std::mem::take(&mut self.left), self.known.join(", "));
        self.refuse_keys(&unknown, &known);
        if self.mistakes.is_empty() {
            return Ok(self.doubts);
        }
        self.mistakes.append(&mut self.doubts);
        self.mistakes.sort_by_key(|mistake| mistake.line);
        // What follows a slip on its own line is only its echo.
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        Err(self.mistakes)
    }

    fn refuse_keys(&mut self, table: &DeTable, known: &str) {
        for key in table.keys() {
            self.blame(
                key,
                format!("unknown field `{:.40}`; the fields are {known}", key.get_ref()),
            );
        }
    }

    fn blame<T>(&mut self, value: &Spanned<T>, why: impl Display) {
        self.mistakes.push(self.file.mistake_at(value.span().start, why));
    }

    fn take(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.known.push(key);
        self.left.remove(key)
    }

    /// A value's text, whether or not it was put in quotes.
    fn text_of(&self, value: &Value) -> String {
        let bare = || self.file.text().get(value.span()).unwrap_or_default().replace('_', "");
        value.get_ref().as_str().map_or_else(bare, |text| text.trim().to_owned())
    }

    fn checked<T, E: Display>(&mut self, value: &Value, read: Result<T, E>) -> Option<T> {
        read.map_err(|why| self.blame(value, why)).ok()
    }

    pub fn one<T, E: Display>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let value = self.take(key)?;
        self.checked(&value, read(&self.text_of(&value)))
    }

    pub fn switch(&mut self, key: &'static str) -> Option<bool> {
        self.one(key, |text| match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(format!("this must be true or false, not `{text:.40}`")),
        })
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<f32>) -> Option<f32> {
        self.one(key, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            let (least, most) = (range.start(), range.end());
            number.ok_or(format!("this must be a number from {least} to {most}, not `{text:.40}`"))
        })
    }

    pub fn seconds(&mut self, key: &'static str, least: f32, usual: f32) -> Duration {
        Duration::from_secs_f32(self.number(key, least..=3600.0).unwrap_or(usual))
    }

    /// One entry needs no brackets, and several may stand in one text with commas between.
    pub fn list<T: PartialEq, E: Display>(
        &mut self,
        key: &'static str,
        usual: &[&str],
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Vec<T> {
        let mut found: Vec<T> = Vec::new();
        match self.take(key) {
            None => found.extend(usual.iter().filter_map(|text| read(text).ok())),
            Some(list) => {
                let entries =
                    list.get_ref().as_array().map_or(std::slice::from_ref(&list), |all| all);
                if !(1..=MOST_ENTRIES).contains(&entries.len()) {
                    self.blame(&list, format!("a list has 1 to {MOST_ENTRIES} entries"));
                }
                for entry in entries.iter().take(MOST_ENTRIES) {
                    let text = self.text_of(entry);
                    // A rules text has commas of its own, so the whole is tried first.
                    let values = read(&text).map(|one| vec![one]).or_else(|why| {
                        let parts = text.splitn(MOST_ENTRIES, ',').map(|part| read(part.trim()));
                        parts.collect::<Result<_, _>>().map_err(|_| why)
                    });
                    found.extend(self.checked(entry, values).into_iter().flatten());
                }
            }
        }
        found.into_iter().fold(Vec::new(), |mut distinct, value| {
            distinct.extend(Some(value).filter(|value| !distinct.contains(value)));
            distinct
        })
    }

    pub fn title(&mut self, key: &'static str) -> Option<Words> {
        let value = self.take(key)?;
        Some(self.words(&value, 40))
    }

    fn words(&mut self, field: &Value, longest: usize) -> Words {
        let texts = match field.get_ref().as_table() {
            Some(texts) => {
                texts.iter().map(|(code, text)| (code.get_ref().as_ref(), text)).collect()
            }
            None => vec![("en", field)],
        };
        let checked = texts.into_iter().filter_map(|(code, value)| {
            let text = self.text_of(value).split_whitespace().collect::<Vec<_>>().join(" ");
            let read = match text.chars().count() {
                length if length <= longest => {
                    code.parse::<Language>().map(|language| (language, text))
                }
                length => Err(format!("this has {length} characters, and only {longest} fit")),
            };
            self.checked(value, read)
        });
        Words(checked.collect())
    }

    pub fn hours(&mut self, key: &'static str) -> Hours {
        let mut hours = Hours::default();
        let Some(field) = self.take(key) else { return hours };
        let lines = match field.get_ref().as_table() {
            Some(days) => days.iter().map(|(day, text)| (day.get_ref().as_ref(), text)).collect(),
            None => vec![("every-day", &field)],
        };
        for (day, value) in lines {
            let doubt = self.checked(value, hours.set(day, &self.text_of(value))).flatten();
            self.doubts.extend(doubt.map(|doubt| self.file.mistake_at(value.span().start, doubt)));
        }
        hours
    }

    pub fn cards(&mut self, key: &'static str) -> Vec<Card> {
        let Some(field) = self.take(key) else { return Vec::new() };
        let cards = field.get_ref().as_array().map_or(std::slice::from_ref(&field), |all| all);
        if cards.len() > MOST_ENTRIES {
            self.blame(&field, format!("there may be at most {MOST_ENTRIES} cards"));
        }
        cards.iter().take(MOST_ENTRIES).filter_map(|card| self.card(card)).collect()
    }

    fn card(&mut self, card: &Value) -> Option<Card> {
        let mut fields = card.get_ref().as_table().cloned().unwrap_or_default();
        let [title, text] = [("title", 40), ("text", 400)].map(|(key, longest)| {
            let value =
                self.checked(card, fields.remove(key).ok_or(format!("missing field `{key}`")))?;
            Some(self.words(&value, longest))
        });
        self.refuse_keys(&fields, "title, text");
        Some(Card::Own { title: title?, text: text? })
    }
}
