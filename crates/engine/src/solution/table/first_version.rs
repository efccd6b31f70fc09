//! Reading a table of version 1, which always holds losses.
//!
//! Each group of rows is two blocks, keyed by its first class. The first has the classes, and then a bit
//! for each position, with every row filled up to whole words. The second says for each loss whether it
//! lies beyond band 0, then for each of those whether it lies beyond band 1, and so on, each from a new byte.

use super::coding::Layer;
use crate::bits::{Bits, any, count};
use crate::solution::archive::{self, Archive};
use crate::solution::error::Result;
use crate::solution::geometry::Men;

/// A table of more groups takes too long to read through.
const MOST_GROUPS_TO_SCAN: usize = 1024;

/// The classes of a group's rows, and its layers with all rows one after another.
fn group(
    archive: &Archive,
    number: usize,
    row_words: usize,
    with_bands: bool,
) -> Result<(Vec<Men>, Vec<Layer>)> {
    let (classes, losses) = archive.read(2 * number, |bytes| {
        let row_bytes = size_of::<Men>() + 8 * row_words;
        let (classes, losses) = bytes.split_at(bytes.len() / row_bytes * size_of::<Men>());
        let is_whole = bytes.len().is_multiple_of(row_bytes);
        is_whole.then(|| (archive::numbers(classes).collect(), archive::words(losses).collect()))
    })?;
    let layers = match with_bands {
        true => archive.read(2 * number + 1, |bytes| with_its_bands(losses, bytes))?,
        false => vec![losses],
    };
    Ok((classes, layers))
}

fn with_its_bands(losses: Layer, mut bytes: &[u8]) -> Option<Vec<Layer>> {
    let mut layers = vec![losses];
    while let Some(within) = layers.last().filter(|_| !bytes.is_empty() && layers.len() < 256) {
        let (own, rest) = bytes.split_at_checked(count(within).div_ceil(8))?;
        let stream: Vec<u64> = archive::words(&[own, &[0; 8]].concat()).collect();
        let mut layer = vec![0; within.len()];
        Bits::PORTABLE.scatter_row(&stream, within, &mut layer);
        layers.push(layer);
        bytes = rest;
    }
    bytes.is_empty().then_some(layers)
}

pub fn row(archive: &Archive, class: Men, words: usize, with_bands: bool) -> Result<Vec<Layer>> {
    let lacks_it = || archive.damaged("it lacks a row");
    let groups = archive.keys.as_chunks::<2>().0;
    let number = groups.partition_point(|&[first, _]| first <= class).checked_sub(1);
    let (classes, layers) = group(archive, number.ok_or_else(lacks_it)?, words, with_bands)?;
    let row = classes.binary_search(&class).map_err(|_| lacks_it())?;
    Ok(layers.iter().map(|layer| layer[row * words..][..words].to_vec()).collect())
}

/// `None` if the table is too large to tell.
pub fn highest_band(archive: &Archive, row_words: usize) -> Result<Option<u8>> {
    let (groups, mut highest) = (archive.keys.len() / 2, 0);
    if groups > MOST_GROUPS_TO_SCAN {
        return Ok(None);
    }
    for number in 0..groups {
        let (_, layers) = group(archive, number, row_words, true)?;
        highest = highest.max(layers[1..].iter().filter(|layer| any(layer)).count());
    }
    Ok(Some(highest as u8))
}
