//! Puts a phrase into the language in force.

use std::sync::Arc;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Language, Phrase, Translations, Words, direction, messages};

type Bundle = FluentBundle<Arc<FluentResource>>;

#[cfg(test)]
thread_local! {
    /// The keys of all that this test's app has said.
    pub static SAID: std::cell::RefCell<std::collections::BTreeSet<String>> = default();
}

/// The colours of the men, for the languages that call a side by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hues {
    WhiteAndBlack,
    WhiteAndBlue,
    WhiteAndGreen,
    RedAndBlack,
}

impl Hues {
    /// The term that those languages select on.
    fn term(self) -> String {
        let light = if self == Hues::RedAndBlack { "red" } else { "white" };
        let dark = ["black", "blue", "green", "black"][self as usize];
        format!("-men = men\n .light = {light}\n .dark = {dark}\n")
    }
}

#[derive(Resource)]
pub struct Texts {
    pub language: Language,
    pub hues: Hues,
    /// Whether English stands in for messages that had yet to come.
    is_makeshift: bool,
    /// That one, and those that stand in for it.
    languages: Vec<Language>,
    /// The first that can say a message does. The last is one of ours, and can say all.
    bundles: Vec<Bundle>,
}

fn parsed(source: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part))
}

/// A later resource overrules an earlier one.
pub(super) fn bundle<'a>(
    language: Language,
    resources: impl IntoIterator<Item = &'a Arc<FluentResource>>,
) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
    // It would isolate every argument, and so put unseen marks into all that is copied or read out.
    bundle.set_use_isolating(false);
    resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource.clone()));
    bundle
}

impl Texts {
    pub fn new(language: Language) -> Texts {
        Texts::with(language, Hues::WhiteAndBlack, &default())
    }

    pub fn with(language: Language, hues: Hues, translations: &Translations) -> Texts {
        let (languages, men) = (translations.in_place_of(language), parsed(hues.term()));
        let mut bundles = Vec::new();
        for &language in &languages {
            let ours = language.number().map(|_| parsed(messages::of(language).to_owned()));
            let base = || [&men].into_iter().chain(&ours);
            let own = translations.of(language).map(|own| &own.messages);
            bundles.extend(own.map(|own| bundle(language, base().chain([own]))));
            if ours.is_some() {
                bundles.push(bundle(language, base()));
                break;
            }
        }
        let is_makeshift = messages::at_hand(language).is_none();
        Texts { language, hues, is_makeshift, languages, bundles }
    }

    /// Whether its messages have come since it was made.
    pub fn is_outdated(&self) -> bool {
        self.is_makeshift && messages::at_hand(self.language).is_some()
    }

    /// Somebody else's words, in the language that is nearest.
    pub fn choose(&self, words: &Words) -> Phrase {
        words.said_in(&self.languages).into()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let (key, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Number(number) => return number.to_string(),
            Phrase::Message(key, arguments) => (key, arguments),
        };
        let mut values = FluentArgs::new();
        for (name, value) in arguments {
            match value {
                Phrase::Number(number) => values.set(*name, *number),
                Phrase::Verbatim(text) => values.set(*name, direction::isolated(text)),
                Phrase::Message(..) => values.set(*name, self.say(value)),
            }
        }
        let mut faults = Vec::new();
        let text = self.bundles.iter().find_map(|bundle| {
            faults.clear();
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut faults))
                .filter(|_| faults.is_empty())
        });
        // Every test that shows a text checks it too. A player sees the key instead.
        #[cfg(test)]
        {
            assert!(text.is_some(), "{key}: {faults:?}");
            SAID.with_borrow_mut(|said| said.insert(key.to_string()));
        }
        text.unwrap_or(key.clone()).into_owned()
    }
}
