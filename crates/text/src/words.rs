use std::collections::BTreeMap;

use crate::language::Language;

/// Somebody else's text, in one language or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub BTreeMap<Language, String>);

impl Words {
    /// In the first of these languages that it has, or else in any.
    pub fn said_in(&self, languages: &[Language]) -> String {
        let wished = languages.iter().find_map(|language| self.0.get(language));
        wished.or(self.0.values().next()).cloned().unwrap_or_default()
    }
}
