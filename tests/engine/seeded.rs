//! A seed fixes the play of levels 1 to 9, so any change to it shows here.

use merels::opponent::{Level, best_move};
use merels::rules::Game;

const PINNED: &str = include_str!("../data/seeded-games.tsv");
const LONGEST_GAME: usize = 80;

/// The row again, with the moves that its level now plays against itself.
fn replayed(row: &str) -> String {
    let [level, seed, rules, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
    let (level, seed) = (Level::new(level.parse().unwrap()).unwrap(), seed.parse().unwrap());
    let mut game = Game::new(rules.parse().unwrap());
    while game.moves().len() < LONGEST_GAME
        && let Some(mv) = best_move(&game, level, seed)
    {
        game.play(mv).unwrap();
    }
    let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
    format!("{level}\t{seed}\t{rules}\t{}", moves.join(" "))
}

#[test]
fn levels_one_to_nine_play_their_pinned_games() {
    let pinned: Vec<&str> = PINNED.lines().collect();
    let played: Vec<String> = pinned[1..].iter().map(|row| replayed(row)).collect();
    assert_eq!(played.len(), 18);
    if let Some((now, then)) = played.iter().zip(&pinned[1..]).find(|(now, then)| now != *then) {
        let fresh = concat!(env!("CARGO_TARGET_TMPDIR"), "/seeded-games.tsv");
        std::fs::write(fresh, format!("{}\n{}\n", pinned[0], played.join("\n"))).unwrap();
        panic!("pinned: {then}\nplayed: {now}\nIf that is meant, copy {fresh} to tests/data");
    }
}
