//! Everything that a player reads goes through Fluent.

mod direction;
pub mod messages;
mod record_words;
mod refusal;
mod texts;
mod translation;

use std::borrow::Cow;
use std::io;

pub use direction::{runs_leftwards, steers, without_marks};
use merels_rules::{Point, Side};
pub use merels_text::{Language, Words};
#[cfg(test)]
pub use texts::SAID;
pub use texts::{Hues, Texts};
pub use translation::{Translation, Translations};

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
