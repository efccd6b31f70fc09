//! Stores a value as the text that it displays as and parses from.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serializer, de};

pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    source: D,
) -> Result<T, D::Error> {
    String::deserialize(source)?.parse().map_err(de::Error::custom)
}

pub mod optional {
    use super::{Deserialize, Deserializer, Display, FromStr, Serializer, de};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => serializer.serialize_some(&value.to_string()),
            None => serializer.serialize_none(),
        }
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        source: D,
    ) -> Result<Option<T>, D::Error> {
        let text = Option::<String>::deserialize(source)?;
        text.map(|text| text.parse().map_err(de::Error::custom)).transpose()
    }
}

/// The first of each pair in a list.
pub(crate) mod firsts {
    use super::{Deserialize, Deserializer, Display, FromStr, Serializer, de};

    pub fn serialize<S: Serializer>(
        pairs: &[(impl Display, impl serde::Serialize)],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(pairs.iter().map(|(first, second)| (first.to_string(), second)))
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, U: Deserialize<'de>, D: Deserializer<'de>>(
        source: D,
    ) -> Result<Vec<(T, U)>, D::Error> {
        let pairs = Vec::<(String, U)>::deserialize(source)?.into_iter();
        pairs
            .map(|(first, second)| Ok((first.parse().map_err(de::Error::custom)?, second)))
            .collect()
    }
}
