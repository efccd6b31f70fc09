//! Reading what is sound of a TOML file that has mistakes.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue, Error, ValueDeserializer};

use crate::{Mistake, TomlFile};

/// A file with more is not the one that we wrote.
const MOST_MISTAKES: usize = 100;

type Node<'a> = Spanned<DeValue<'a>>;

impl TomlFile {
    /// Leaves out each value that does not fit, and gives the first mistake if there was any.
    ///
    /// # Errors
    ///
    /// Gives that mistake alone if no value is left, or there are too many.
    pub fn salvage<T: DeserializeOwned>(&self) -> Result<(T, Option<Mistake>), Mistake> {
        if let Ok(whole) = self.parse() {
            return Ok((whole, None));
        }
        let (table, syntax) = DeTable::parse_recoverable(self.text());
        let mut root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let mut first = syntax.first().map(|error| self.mistake_in(error));
        for _ in syntax.len()..=MOST_MISTAKES {
            let error = match read::<T>(&root) {
                Ok(value) if holds_more_than_a_version(&root) => return Ok((value, first)),
                Ok(_) => break,
                Err(error) => error,
            };
            let place = culprit::<T>(&root, &error);
            first.get_or_insert(self.mistake_at(place.start, error.message()));
            if !take_out(&mut root, &place) {
                break;
            }
        }
        Err(first.unwrap_or(self.mistake_at(0, "it has too many mistakes")))
    }
}

fn read<T: DeserializeOwned>(root: &Node) -> Result<T, Error> {
    T::deserialize(ValueDeserializer::from(root.clone()))
}

fn holds_more_than_a_version(root: &Node) -> bool {
    let mut keys = root.get_ref().as_table().into_iter().flat_map(DeTable::keys);
    keys.any(|key| key.get_ref() != "version")
}

fn children<'n, 'a>(node: &'n mut Node<'a>) -> Vec<&'n mut Node<'a>> {
    match node.get_mut() {
        DeValue::Table(table) => table.iter_mut().map(|(_, value)| value).collect(),
        DeValue::Array(array) => array.iter_mut().collect(),
        _ => Vec::new(),
    }
}

fn list_at<'n, 'a>(node: &'n mut Node<'a>, place: &Range<usize>) -> Option<&'n mut DeArray<'a>> {
    if node.span() != *place || !node.get_ref().is_array() {
        return children(node).into_iter().find_map(|child| list_at(child, place));
    }
    let DeValue::Array(list) = node.get_mut() else { return None };
    Some(list)
}

/// The error of an item names its whole list. The shortest start of that list which fails ends in it.
fn culprit<T: DeserializeOwned>(root: &Node, error: &Error) -> Range<usize> {
    let (place, mut trial) = (error.span().unwrap_or_default(), root.clone());
    let Some(items) = list_at(&mut trial, &place).map(|list| list.to_vec()) else { return place };
    let is_sound = |&length: &usize| {
        if let Some(list) = list_at(&mut trial, &place) {
            *list = items[..length].iter().cloned().collect();
        }
        read::<T>(&trial).err().is_none_or(|other| other != *error)
    };
    let shortest = Vec::from_iter(0..items.len()).partition_point(is_sound);
    shortest.checked_sub(1).map_or(place.clone(), |last| items[last].span())
}

/// Takes the innermost value at this place out, and says whether there was one.
fn take_out(node: &mut Node, place: &Range<usize>) -> bool {
    if children(node).into_iter().any(|child| take_out(child, place)) {
        return true;
    }
    let before = children(node).len();
    match node.get_mut() {
        DeValue::Table(table) => {
            let sound = table.iter().filter(|(_, value)| value.span() != *place);
            *table = sound.map(|(key, value)| (key.clone(), value.clone())).collect();
        }
        DeValue::Array(list) if list.iter().any(|item| item.span() == *place) => {
            *list = list.iter().filter(|item| item.span() != *place).cloned().collect();
        }
        _ => {}
    }
    children(node).len() < before
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(try_from = "String")]
    struct Number(u8);

    impl TryFrom<String> for Number {
        type Error = std::num::ParseIntError;

        fn try_from(text: String) -> Result<Number, Self::Error> {
            text.parse().map(Number)
        }
    }

    #[derive(Debug, Deserialize)]
    struct Row {
        name: String,
        numbers: Vec<Number>,
    }

    #[derive(Debug, Default, Deserialize)]
    #[serde(default)]
    struct Rows {
        rows: Vec<Row>,
    }

    fn kept(first: &str, second: &str) -> (String, Option<usize>) {
        let file = TomlFile::new(&format!("[[rows]]\n{first}\n[[rows]]\n{second}"));
        let (Rows { rows }, mistake) = file.salvage().unwrap();
        let row = |Row { name, numbers }| {
            name + &String::from_iter(numbers.iter().map(|Number(number)| number.to_string()))
        };
        (rows.into_iter().map(row).collect(), mistake.map(|mistake| mistake.line))
    }

    #[test]
    fn a_mistake_costs_the_least_that_holds_it() {
        let sound = "name = 'a'\nnumbers = ['1', '2']";
        for (other, left, line) in [
            ("name = 'b'\nnumbers = ['3']", "a12b3", None),
            ("name = 'b'\nnumbers = [\n'3',\n'x',\n'4', 'x', 5]", "a12b34", Some(8)),
            ("name = 'b'\nnumbers = ['x', '3']", "a12b3", Some(6)),
            ("name = 'b'\nnumbers = ['3', '4", "a12b34", Some(6)),
            ("name = 7\nnumbers = ['3']", "a12", Some(5)),
            ("numbers = ['3']", "a12", Some(4)),
        ] {
            assert_eq!(kept(sound, other), (left.to_owned(), line), "{other}");
        }
        assert_eq!(kept("numbers = []", sound).0, "a12");
        assert!(TomlFile::new("version = 1\nrows = 3").salvage::<Rows>().is_err());
    }
}
