use std::collections::BTreeMap;

use crate::language::Language;

/// Somebody else's text, in one language or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub BTreeMap<Language, String>);

impl Words {
    /// In English, or any language that it has, if it lacks this one.
    pub fn said_in(&self, language: Language) -> String {
        self.0.get(&language).or(self.0.values().next()).cloned().unwrap_or_default()
    }
}
