//! The reading of each kind of value in a kiosk's file. It goes on past a mistake, so that all are named.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use merels_text::{Language, Mistake, TomlFile, Words};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::hours::Hours;

const MOST_ENTRIES: usize = 100;

type Value<'a> = Spanned<DeValue<'a>>;

/// What is amiss in a file that the kiosk can run with.
pub struct Flaws {
    pub doubts: Vec<Doubt>,
    /// The texts that lack one of the venue's languages.
    pub untranslated: Vec<Mistake>,
}

/// A mistake that a check refuses, although the kiosk runs.
pub struct Doubt {
    pub mistake: Mistake,
    pub meanwhile: Meanwhile,
}

/// What the kiosk does about a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meanwhile {
    Afternoon,
    LettersAreLost,
    NoStaffMenu,
}

/// It is opened later, since a hundred photographs would hold the start up for minutes.
#[derive(Clone)]
pub struct NamedPicture {
    pub path: PathBuf,
    /// The line of the file that names it.
    pub line: usize,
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
        let garbled = file.garbled_lines().into_iter();
        let doubts = garbled.map(|mistake| Doubt { mistake, meanwhile: Meanwhile::LettersAreLost });
        Reader {
            file,
            left: table.into_inner(),
            known: Vec::new(),
            mistakes,
            flaws: Flaws { doubts: doubts.collect(), untranslated: Vec::new() },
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
        self.mistakes.splice(0..0, self.flaws.doubts.into_iter().map(|doubt| doubt.mistake));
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

    pub fn refuse(&mut self, line: usize, why: impl Display) {
        self.mistakes.push(Mistake::new(line, why));
    }

    pub fn doubt(&mut self, line: usize, why: impl Display, meanwhile: Meanwhile) {
        self.flaws.doubts.push(Doubt { mistake: Mistake::new(line, why), meanwhile });
    }

    /// Of a key that has not been read yet, or else of its table.
    pub fn line_of(&self, key: &str) -> usize {
        self.file.line_at(self.left.get(key).map_or(self.table_start, |value| value.span().start))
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

    pub fn picture(&mut self, key: &'static str, folder: &Path) -> Option<NamedPicture> {
        let (line, value) = (self.line_of(key), self.take(key)?);
        Some(NamedPicture { path: folder.join(self.text_of(&value)), line })
    }

    pub fn has(&self, key: &str) -> bool {
        self.left.contains_key(key)
    }

    pub fn has_text(&self, key: &str) -> bool {
        self.left.get(key).is_some_and(|value| !self.text_of(value).is_empty())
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
        distinct(found)
    }

    /// One text, or one for each language.
    pub fn words(&mut self, key: &'static str, longest: usize) -> Option<Words> {
        let (field, first) =
            (self.take(key)?, *self.languages.first().unwrap_or(&Language::English));
        let texts = match field.get_ref().as_table() {
            Some(texts) => {
                texts.iter().map(|(code, text)| (code.get_ref().as_ref(), text)).collect()
            }
            None => vec![(first.code(), &field)],
        };
        let checked = texts.into_iter().filter_map(|(code, value)| {
            let text = self.text_of(value).split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            let read = match text.chars().count() {
                length if length <= longest => self.language(code).map(|language| (language, text)),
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

    /// One of ours, or of the venue's own.
    fn language(&self, code: &str) -> Result<Language, String> {
        let own = Language::tagged(code).ok().filter(|language| self.languages.contains(language));
        own.map_or_else(|| code.parse().map_err(|why| format!("{why}; add it to `languages`")), Ok)
    }

    pub fn hours(&mut self, key: &'static str) -> Hours {
        let mut hours = Hours::default();
        let Some(field) = self.take(key) else { return hours };
        let lines = match field.get_ref().as_table() {
            Some(days) => with_dots(days),
            None => vec![("every-day".to_owned(), &field)],
        };
        for (day, value) in lines {
            let [day, times] = [day.to_lowercase(), self.text_of(value)]
                .map(|text| text.replace(char::is_whitespace, " "));
            if let Some(why) = self.checked(value, hours.set(&day, &times)).flatten() {
                self.doubt(self.file.line_at(value.span().start), why, Meanwhile::Afternoon);
            }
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
        (self.left, self.known, self.table_start) = (outer.0, outer.1, 0);
        found
    }
}

pub fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    values.into_iter().fold(Vec::new(), |mut distinct, value| {
        distinct.extend(Some(value).filter(|value| !distinct.contains(value)));
        distinct
    })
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
