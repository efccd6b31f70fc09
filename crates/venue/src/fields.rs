//! The reading of each kind of value in a kiosk's file. It goes on past a mistake, so that all are named.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use merels_text::{Language, Mistake, TomlFile, Words};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::hours::Hours;

const MOST_ENTRIES: usize = 100;

type Value<'a> = Spanned<DeValue<'a>>;

/// What is amiss in a file that the kiosk can run with.
pub struct Flaws {
    /// What could be meant in two ways. The likelier is taken, but a check refuses it.
    pub doubts: Vec<Mistake>,
    /// The texts that lack one of the venue's languages.
    pub untranslated: Vec<Mistake>,
}

pub struct Reader<'a> {
    file: &'a TomlFile,
    /// The keys that have not been read yet.
    left: DeTable<'a>,
    known: Vec<&'static str>,
    mistakes: Vec<Mistake>,
    flaws: Flaws,
    /// Where the table that is being read begins.
    table_start: usize,
    /// Those that each text should have.
    pub languages: Vec<Language>,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a TomlFile) -> Reader<'a> {
        let (table, errors) = DeTable::parse_recoverable(file.text());
        let mistakes = errors.iter().map(|error| file.mistake_in(error)).collect();
        Reader {
            file,
            left: table.into_inner(),
            known: Vec::new(),
            mistakes,
            flaws: Flaws { doubts: Vec::new(), untranslated: Vec::new() },
            table_start: 0,
            languages: Vec::new(),
        }
    }

    /// Every mistake, in the order of the file. A key that nobody has asked for is one.
    pub fn finish(mut self) -> Result<Flaws, Vec<Mistake>> {
        self.refuse_the_rest();
        if self.mistakes.is_empty() {
            self.flaws.untranslated.sort_by_key(|lack| lack.line);
            return Ok(self.flaws);
        }
        self.mistakes.append(&mut self.flaws.doubts);
        self.mistakes.sort_by_key(|mistake| mistake.line);
        // What follows a slip on its own line is only its echo.
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        Err(self.mistakes)
    }

    fn refuse_the_rest(&mut self) {
        let known = self.known.join(", ");
        for key in std::mem::take(&mut self.left).keys() {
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

    pub fn with_its_line(&mut self, key: &'static str) -> Option<(String, usize)> {
        let value = self.take(key)?;
        Some((self.text_of(&value), self.file.line_at(value.span().start)))
    }

    pub fn has(&self, key: &str) -> bool {
        self.left.contains_key(key)
    }

    pub fn demand(&mut self, key: &str) {
        if !self.has(key) {
            self.mistakes
                .push(self.file.mistake_at(self.table_start, format!("missing field `{key}`")));
        }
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

    /// One text, or one for each language.
    pub fn words(&mut self, key: &'static str, longest: usize) -> Option<Words> {
        let (field, first) = (self.take(key)?, self.languages.first().map_or("en", |it| it.code()));
        let texts = match field.get_ref().as_table() {
            Some(texts) => {
                texts.iter().map(|(code, text)| (code.get_ref().as_ref(), text)).collect()
            }
            None => vec![(first, &field)],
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
        let words = Words(checked.collect());
        let lacking = self.languages.iter().filter(|language| !words.0.contains_key(language));
        let lacking = Vec::from_iter(lacking.map(|language| language.code())).join(", ");
        if !lacking.is_empty() {
            let lack = self.file.mistake_at(field.span().start, format!("`{key}` lacks {lacking}"));
            self.flaws.untranslated.push(lack);
        }
        Some(words)
    }

    pub fn hours(&mut self, key: &'static str) -> Hours {
        let mut hours = Hours::default();
        let Some(field) = self.take(key) else { return hours };
        let lines = match field.get_ref().as_table() {
            Some(days) => with_dots(days),
            None => vec![("every-day".to_owned(), &field)],
        };
        for (day, value) in lines {
            let doubt =
                self.checked(value, hours.set(&day.to_lowercase(), &self.text_of(value))).flatten();
            let doubt = doubt.map(|doubt| self.file.mistake_at(value.span().start, doubt));
            self.flaws.doubts.extend(doubt);
        }
        hours
    }

    /// Has `read` read each table of a list, as if it were the file.
    pub fn tables<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Self) -> Option<T>,
    ) -> Vec<T> {
        let Some(field) = self.take(key) else { return Vec::new() };
        let tables = field.get_ref().as_array().map_or(std::slice::from_ref(&field), |all| all);
        if tables.len() > MOST_ENTRIES {
            self.blame(&field, format!("there may be at most {MOST_ENTRIES} {key}"));
        }
        let outer = (std::mem::take(&mut self.left), std::mem::take(&mut self.known));
        let found = tables.iter().take(MOST_ENTRIES).filter_map(|table| {
            self.left = table.get_ref().as_table().cloned().unwrap_or_default();
            (self.known, self.table_start) = (Vec::new(), table.span().start);
            let found = read(self);
            self.refuse_the_rest();
            found
        });
        let found = found.collect();
        (self.left, self.known) = outer;
        found
    }
}

/// Each key as it was typed: TOML takes `24.12.2027` for three tables, one within another.
fn with_dots<'v, 'a>(table: &'v DeTable<'a>) -> Vec<(String, &'v Value<'a>)> {
    let entries = table.iter().flat_map(|(key, value)| match value.get_ref().as_table() {
        Some(inner) => {
            let within = with_dots(inner).into_iter();
            within.map(|(rest, value)| (format!("{}.{rest}", key.get_ref()), value)).collect()
        }
        None => vec![(key.get_ref().to_string(), value)],
    });
    entries.collect()
}
