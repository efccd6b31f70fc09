//! Splitting a field into pairs at the least cost.

use crate::Number;

/// Stands in the field for a bye, so that the field is even.
pub(crate) const NOBODY: Number = Number::MAX;

pub(crate) fn made_even(mut field: Vec<Number>) -> Vec<Number> {
    field.resize(field.len().next_multiple_of(2), NOBODY);
    field
}

/// Each pair is in the order of the field.
pub(crate) fn cheapest(field: &[Number], cost: impl Fn([Number; 2]) -> i64) -> Vec<[Number; 2]> {
    let size = field.len();
    let pairs = (0..size).flat_map(|one| (0..size).map(move |other| (one, other)));
    let costs =
        pairs.map(|(one, other)| if one < other { cost([field[one], field[other]]) } else { 0 });
    let mates = integer_blossom::min_weight_perfect_matching(&Vec::from_iter(costs), size);
    let pairs = mates.into_iter().enumerate().filter(|(one, other)| one < other);
    pairs.map(|(one, other)| [field[one], field[other]]).collect()
}

/// Every way to pair a small field with only such pairs.
pub(crate) fn every_way(
    field: &[Number],
    is_allowed: &dyn Fn([Number; 2]) -> bool,
) -> Vec<Vec<[Number; 2]>> {
    let Some((&first, rest)) = field.split_first() else { return vec![Vec::new()] };
    let mut ways = Vec::new();
    for &second in rest.iter().filter(|&&second| is_allowed([first, second])) {
        let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != second));
        for mut way in every_way(&others, is_allowed) {
            way.push([first, second]);
            ways.push(way);
        }
    }
    ways
}
