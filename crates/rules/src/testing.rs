//! Games and seeded randomness for the tests of every module.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Game, Key, Move, Point, Position, Preset, Rules, Throw};

/// A source of randomness that its seed decides.
pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The point of this name, which must be one.
pub fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

/// The move of this text, which must be one.
pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// A game from `position`, or from the start if that is empty, after `moves`.
pub fn game(rules: &str, position: &str, moves: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let mut game = match position {
        "" => Game::new(rules),
        text => Game::from_position(rules, Position::parse(text, &rules).unwrap()),
    };
    for text in moves.split_whitespace() {
        game.play(mv(text)).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    game
}

/// A preset with some options changed at random.
pub fn random_rules(rng: &mut impl Rng) -> Rules {
    let mut rules = Rules::of(Preset::all().choose(rng).unwrap());
    for _ in 0..rng.random_range(0..12) {
        let key = *Key::ALL.choose(rng).unwrap();
        let value = match key.choices().choose(rng) {
            Some(choice) => choice.to_string(),
            None => rng.random_range(0..13).to_string(),
        };
        rules = rules.with(key, &value).unwrap_or(rules);
    }
    rules
}

/// A throw that is lucky far more often than by chance.
pub fn random_throw(rng: &mut impl Rng) -> Option<Throw> {
    Throw::named(["654", "411", "321", "552", "631"].choose(rng).unwrap())
}

/// Any legal move, after a [`random_throw`].
pub fn random_move(game: &Game, rng: &mut impl Rng) -> Option<Move> {
    game.legal_moves_after(random_throw(rng)).choose(rng).copied()
}

/// A game under a random mixture of options, which may or may not have ended.
pub fn random_game(seed: u64) -> Game {
    let mut rng = rng(seed);
    let mut game = Game::new(random_rules(&mut rng));
    for _ in 0..rng.random_range(0..160) {
        let Some(mv) = random_move(&game, &mut rng) else { break };
        game.play(mv).unwrap();
    }
    game
}

/// `text` with a few bytes changed, cut out, doubled or put in.
#[cfg(test)]
pub(crate) fn mutated(text: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    const SPICE: &[u8] = b"[]{}()\"\\;%$.-x+:/*,01279adg \n\r\t\0\xC3\xE2\xFF";
    let mut bytes = text.to_vec();
    for _ in 0..rng.random_range(1..5) {
        let at = rng.random_range(0..=bytes.len());
        let end = (at + rng.random_range(0..12)).min(bytes.len());
        let patch = match rng.random_range(0..5) {
            0 => Vec::new(),
            1 => bytes[at..end].repeat(2),
            2 => "99999999999999999999é×".into(),
            _ => [&[*SPICE.choose(rng).unwrap()], &bytes[at..end]].concat(),
        };
        bytes.splice(at..end, patch);
    }
    bytes
}
