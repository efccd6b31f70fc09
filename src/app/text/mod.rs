//! Everything that a player reads goes through Fluent.

mod direction;
pub mod messages;
mod record_words;
mod refusal;

use std::borrow::Cow;
use std::io;

use bevy::prelude::*;
pub use direction::{runs_leftwards, steers, without_marks};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use merels_rules::{Point, Side};
pub use merels_text::{Language, Words};

/// Something to say, not yet put into a language.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    /// Shown as it is: a name, a move, a path.
    Verbatim(String),
    Number(i64),
}

/// A message of the `.ftl` file by its key, with any arguments.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::text::Phrase::Message($key.into(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    /// The same message with one more argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Phrase>) -> Phrase {
        if let Phrase::Message(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Verbatim(text)
    }
}

impl From<Point> for Phrase {
    fn from(point: Point) -> Phrase {
        point.to_string().into()
    }
}

impl From<&io::Error> for Phrase {
    fn from(why: &io::Error) -> Phrase {
        match why.kind() {
            io::ErrorKind::WouldBlock => phrase!("storage-busy"),
            io::ErrorKind::QuotaExceeded => phrase!("storage-full"),
            _ => why.to_string().into(),
        }
    }
}

/// A side is passed by its name in the rules, for a message to select on.
impl From<Side> for Phrase {
    fn from(side: Side) -> Phrase {
        side.to_string().into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Phrase {
                Phrase::Number(number as i64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize);

#[derive(Resource)]
pub struct Texts {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn new(language: Language) -> Texts {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // It would isolate every argument, and so put unseen marks into all that is copied or read out.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(messages::of(language).to_owned())
            .unwrap_or_else(|(sound_part, _)| sound_part);
        bundle.add_resource_overriding(messages);
        Texts { language, bundle }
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
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut faults));
        // Every test that shows a text checks it too. A player sees the key instead.
        #[cfg(test)]
        assert!(text.is_some() && faults.is_empty(), "{key}: {faults:?}");
        text.unwrap_or(key.clone()).into_owned()
    }
}
