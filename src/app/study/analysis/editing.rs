//! Setting up a position by hand. No step gives a side more men than the rules do.

use merels_rules::{Point, Position, Rules, Side};

/// With a man of `side` put on `point`, or lifted off it if he is there. While a side has men in
/// hand, they come from there and go back there.
pub fn painted(position: &Position, rules: &Rules, side: Side, point: Point) -> Option<Position> {
    let Position { mut men, mut hand, turn, .. } = *position;
    let owner = position.owner(point);
    if let Some(owner) = owner {
        men[owner] -= point;
        hand[owner] += u8::from(hand[owner] > 0);
    }
    if owner != Some(side) {
        men[side] |= point;
        hand[side] = hand[side].saturating_sub(1);
    }
    (men[side].len() <= rules.options().men).then(|| Position::set_up(men, hand, turn))
}

pub fn with_hand(position: &Position, rules: &Rules, side: Side, count: u8) -> Option<Position> {
    let Position { men, mut hand, turn, .. } = *position;
    hand[side] = count;
    (men[side].len() + count <= rules.options().men).then(|| Position::set_up(men, hand, turn))
}
