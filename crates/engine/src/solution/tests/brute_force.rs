//! Small games, valued in the plainest way by the rules alone.

use std::collections::HashMap;

use merels_rules::{Board, Point, PointSet};

use super::*;

/// With light to move, and the least of its mirror images.
fn representative(position: Position, images: &[[PointSet; Point::SLOTS]]) -> Position {
    let sides = [position.turn, !position.turn];
    let mirrored = images.iter().map(|images| {
        sides.map(|side| {
            position.men[side].iter().map(|man| images[man.index()]).collect::<PointSet>()
        })
    });
    let [mover, other] = mirrored.min_by_key(|men| men.map(PointSet::bits)).unwrap();
    let hand = BySide::new(position.hand[sides[0]], position.hand[sides[1]]);
    Position::set_up(BySide::new(mover, other), hand, Side::Light)
}

/// One of each class of position that can follow from these hands, with its value.
fn by_brute_force(rules: &Rules, hands: [u8; 2]) -> Vec<(Position, Value)> {
    let (board, mut images) = (rules.board(), [[PointSet::EMPTY; Point::SLOTS]; Board::SYMMETRIES]);
    for (symmetry, point) in
        (0..Board::SYMMETRIES).flat_map(|at| board.points.iter().map(move |point| (at, point)))
    {
        images[symmetry][point.index()] = board.image(point, symmetry).unwrap().into();
    }
    let start = Position { hand: BySide::new(hands[0], hands[1]), ..Position::start(rules) };
    let (mut positions, mut numbers, mut successors) = (vec![start], HashMap::new(), Vec::new());
    while let Some(&position) = positions.get(successors.len()) {
        let mut next = Vec::new();
        if position.outcome(rules).is_none() {
            position.each_move(rules, None, |mv| {
                let after = representative(position.after(rules, mv), &images);
                next.push(*numbers.entry(after).or_insert_with(|| {
                    positions.push(after);
                    positions.len() as u32 - 1
                }));
            });
        }
        successors.push(next);
    }
    let first = |position: &Position| {
        position.outcome(rules).map_or(Value::Draw, |end| Value::of(end, position.turn))
    };
    let (mut values, mut is_changed) = (Vec::from_iter(positions.iter().map(first)), true);
    while std::mem::take(&mut is_changed) {
        for (at, next) in successors.iter().enumerate().rev() {
            if let Some(best) = next.iter().map(|&next| -values[next as usize]).max() {
                is_changed |= std::mem::replace(&mut values[at], best) != best;
            }
        }
    }
    positions.into_iter().zip(values).collect()
}

/// Checks every early position, and one in so many of the others.
fn agrees(text: &str, most_men: Option<u8>, hands: [u8; 2], one_in: usize) {
    let (_folder, rules, solution) = solved(text, most_men);
    for (at, (position, value)) in by_brute_force(&rules, hands).into_iter().enumerate() {
        if at % one_in == 0 || position.hand[Side::Light] > 1 {
            assert_eq!(solution.value(&position, GO_ON).unwrap(), value, "{text}: {position}");
        }
    }
}

#[test]
fn small_games_agree_with_brute_force_in_every_position() {
    for text in ["three", "three,diagonals=none", "six,men=3"] {
        agrees(text, None, [3, 3], 1);
    }
    for hands in [[4, 4], [4, 3], [3, 4]] {
        agrees("three,men=4,flying=4", None, hands, 1);
    }
}

#[test]
fn so_do_three_men_a_side_in_the_large_games() {
    for text in ["eleven", "twelve", "moroccan", "federation"] {
        agrees(text, Some(3), [3, 3], 7);
    }
}

#[test]
fn so_does_the_smallest_game_in_which_a_move_can_take_two() {
    agrees("six,men=5,double-mill=2", None, [5, 5], 7);
}
