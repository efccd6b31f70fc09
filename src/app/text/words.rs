use std::collections::BTreeMap;

use super::{Language, Phrase};

/// Somebody else's text, in one language or more.
#[derive(Clone)]
pub struct Words(pub BTreeMap<Language, String>);

impl Words {
    /// In English, or any language that it has, if it lacks this one.
    pub fn said_in(&self, language: Language) -> Phrase {
        self.0.get(&language).or(self.0.values().next()).cloned().unwrap_or_default().into()
    }
}
