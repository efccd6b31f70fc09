use std::collections::HashSet;

use rand::prelude::*;

use crate::testing::{random_game, random_throw, rng};
use crate::{Diagonals, Game, Move, Point, PointSet, Rules, Shape, Side};

const GAMES: u64 = 400;

#[test]
fn men_are_conserved() {
    for game in (0..GAMES).map(random_game) {
        for side in Side::BOTH {
            let by_enemy =
                game.moves().enumerate().filter(|&(ply, _)| game.position_at(ply).turn != side);
            let lost: u8 = by_enemy.map(|(_, mv)| mv.taken.len()).sum();
            assert_eq!(game.position().strength(side) + lost, game.rules().options().men);
        }
        assert!(!game.position().men[Side::Light].overlaps(game.position().men[Side::Dark]));
    }
}

#[test]
fn undo_restores_everything() {
    for whole in (0..GAMES).map(random_game) {
        let mut game = Game::new(*whole.rules());
        for mv in whole.moves() {
            let before = game.clone();
            game.play(mv).unwrap();
            let mut undone = game.clone();
            assert_eq!(undone.undo(), Some(mv));
            assert_eq!(undone, before);
        }
    }
}

#[test]
fn a_move_is_accepted_exactly_if_it_is_listed() {
    for seed in 0..GAMES {
        let (mut game, mut rng) = (random_game(seed), rng(seed));
        let points: Vec<Point> = game.rules().board().points.iter().collect();
        while game.undo().is_some() {
            let throw = random_throw(&mut rng).filter(|_| game.position().throws(game.rules()));
            let listed = game.legal_moves_after(throw);
            assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
            for _ in 0..20 {
                let (mut near, point) =
                    (*listed.choose(&mut rng).unwrap(), *points.choose(&mut rng).unwrap());
                match rng.random_range(0..5) {
                    0 => near = Move { from: Some(point), to: near.to.first().into(), ..near },
                    1 => near.to = point.into(),
                    2 => near.taken |= point,
                    3 => near.taken = (near.taken - near.taken.first()) | point,
                    _ => near.taken -= near.taken.first(),
                }
                let verdict = game.position().check(game.rules(), near);
                assert_eq!(verdict.is_ok(), listed.contains(&near), "{near} in {game:?}");
            }
        }
    }
}

/// One of the board's symmetries: any of two mirrors, a transposition and the swap of the squares.
fn image(point: Point, rules: &Rules, symmetry: u8) -> Point {
    let half = rules.board().span() as i8 / 2;
    let (mut x, mut y) = (point.file() as i8 - half, point.rank() as i8 - half);
    if symmetry & 1 != 0 {
        x = -x;
    }
    if symmetry & 2 != 0 {
        y = -y;
    }
    if symmetry & 4 != 0 {
        (x, y) = (y, x);
    }
    if symmetry & 8 != 0 && rules.options().shape != Shape::Three {
        let ring = half + 1 - x.abs().max(y.abs());
        (x, y) = (x.signum() * ring, y.signum() * ring);
    }
    Point::new((x + half) as u8, (y + half) as u8).unwrap()
}

#[test]
fn a_symmetry_changes_no_result() {
    let mut with_diagonals = 0;
    for seed in 0..GAMES {
        let whole = random_game(seed);
        let rules = *whole.rules();
        with_diagonals += usize::from(rules.options().diagonals != Diagonals::None);
        let turned = |point| image(point, &rules, (seed % 16) as u8);
        let all_turned = |points: PointSet| points.iter().map(turned).collect();
        let (mut game, mut mirror) = (Game::new(rules), Game::new(rules));
        for mv in whole.moves() {
            assert_eq!(
                game.legal_moves_after(mv.throw).len(),
                mirror.legal_moves_after(mv.throw).len()
            );
            game.play(mv).unwrap();
            let (from, to, taken) = (mv.from.map(turned), all_turned(mv.to), all_turned(mv.taken));
            mirror.play(Move { from, to, taken, ..mv }).unwrap();
            assert_eq!(game.outcome(), mirror.outcome());
        }
    }
    assert!(with_diagonals > 50);
}
