//! The fields of a fragment, and whether they are all there.

use std::collections::HashMap;

use super::escapes::percent_decoded;
use super::tail::{before_end_of_address, without_tail};
use super::{FREE_TEXTS, NAMES, our_keys};
use crate::record::error::RecordFault;
use crate::record::invisible::{is_invisible, visible};
use crate::record::printable::as_one_line;
use crate::{Preset, Side};

pub(super) struct Fields {
    values: HashMap<&'static str, String>,
    last_key: &'static str,
    /// Whether what follows the last field may be the start of another.
    has_stump: bool,
}

pub(super) fn plain_key(key: &str) -> String {
    visible(&percent_decoded(key)).to_lowercase()
}

fn plain_value(key: &str, value: &str) -> String {
    let value = as_one_line(&percent_decoded(&value.replace('+', " ")));
    let is_name = Side::BOTH.iter().any(|&side| NAMES[side].0 == key);
    let can_be_seen = value.contains(|c: char| !is_invisible(c) && !c.is_whitespace());
    let value = if is_name && can_be_seen { value } else { visible(&value) };
    value.trim_end().to_owned()
}

impl Fields {
    pub fn of(fragment: &str) -> Fields {
        let mut fields = Fields { values: HashMap::new(), last_key: "", has_stump: false };
        for field in fragment.split('&') {
            let (key, value) = field.split_once('=').unwrap_or((field, ""));
            let key = plain_key(key);
            let Some(key) = our_keys().find(|&ours| ours == key && field.contains('=')) else {
                fields.has_stump |= is_stump(&key, field.contains('='));
                continue;
            };
            let value = plain_value(key, value);
            let ends_address = before_end_of_address(&value).len() < value.len();
            fields.values.insert(key, value);
            (fields.last_key, fields.has_stump) = (key, false);
            // The fields of a query that was put after a whole link are not ours, whatever their keys.
            if key == "moves" && ends_address && fields.has("plies") {
                break;
            }
        }
        fields.has_stump |= fragment.rsplit('&').next().is_some_and(|last| !last.contains('='));
        if let Some(last) = fields.values.get_mut(fields.last_key) {
            last.truncate(without_tail(fields.last_key, last).len());
        }
        fields
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        let text = self.values.get(key)?;
        let is_before_comma = key == self.last_key && !FREE_TEXTS.contains(&key);
        let text = if is_before_comma { text.trim_end_matches(',') } else { text };
        Some(text.trim()).filter(|text| !text.is_empty())
    }

    pub fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordFault> {
        let read = |text| read(text).ok_or(RecordFault::LinkField { key, text: text.to_owned() });
        self.text(key).map(read).transpose()
    }

    pub fn number<T: std::str::FromStr>(
        &self,
        key: &'static str,
    ) -> Result<Option<T>, RecordFault> {
        self.read(key, |text| text.parse().ok())
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.text("moves").into_iter().flat_map(|all| all.split(','))
    }

    /// Every link that we write ends with its moves. One by hand may do without them.
    pub fn is_cut_off(&self) -> Result<bool, RecordFault> {
        if self.has("plies") && !self.has("moves") {
            return Ok(true);
        }
        Ok(match self.number::<usize>("plies")? {
            Some(plies) => self.moves().count() < plies,
            None if self.has("moves") => {
                let ends_with_comma = self.last_key == "moves" && self.last_value().ends_with(',');
                self.has_stump || ends_with_comma && self.moves().next().is_some()
            }
            None => self.has_stump || self.stops_before_its_moves(),
        })
    }

    fn last_value(&self) -> &str {
        self.values.get(self.last_key).map_or("", String::as_str)
    }

    fn stops_before_its_moves(&self) -> bool {
        let value = self.last_value();
        let names = || Preset::all().iter().map(|preset| preset.name);
        match self.last_key {
            "rules" if names().any(|name| name == value) => false,
            "rules" => value.ends_with(',') || names().any(|name| name.starts_with(value)),
            "fen" | "quiet" | "seed" => self.has("rules") && value.is_empty(),
            "result" | "by" => self.has("rules"),
            _ => false,
        }
    }
}

/// Whether it is the start of one of our keys, with no value or with a query put after it.
fn is_stump(key: &str, has_value: bool) -> bool {
    let starts_ours = |start| our_keys().any(|ours| ours.starts_with(start));
    match key.split_once('?') {
        Some((start, _)) => starts_ours(start),
        None => !has_value && !key.is_empty() && starts_ours(key),
    }
}
