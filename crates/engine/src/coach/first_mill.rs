//! A beginner's first mill: a game that shows one, and the way to one of their own.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use merels_rules::{Game, Move, Position, Preset, Rules, Side};

/// For the boards of three squares, of two and of one.
const FIRST_MILLS: [&str; 3] = ["a1 b6 d1 f4 g1xf4", "a1 b4 c1 d3 e1xd3", "a1 b3 b1 c2 c1"];

/// A short game whose last move closes a mill.
pub fn first_mill(rules: Rules) -> Game {
    let played = |moves: &&str| {
        let (before, last) = moves.rsplit_once(' ')?;
        let mut game = Game::new(rules).opened_with(before)?;
        game.play(last.parse().ok()?).ok().map(|()| game)
    };
    FIRST_MILLS.iter().find_map(played).unwrap_or(Game::new(rules))
}

/// Of the guided game.
pub fn guided_rules() -> Rules {
    Preset::all().iter().map(Rules::of).find(Rules::mill_wins).unwrap_or_default()
}

/// The next move, by either side, on the shortest way to a mill for `side` if both work towards it.
/// It may look at every position, and so suits the guided game alone.
pub fn way_to_a_mill(game: &Game, side: Side) -> Option<Move> {
    let rules = game.rules();
    let moves = |position: &Position| {
        let mut moves = Vec::new();
        position.each_move(rules, None, |mv| moves.push(mv));
        // The middle first, where a beginner would begin.
        moves.sort_by_key(|mv| Reverse(mv.to.first().map(|to| rules.board().neighbours(to).len())));
        moves
    };
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(*game.position(), None)]));
    while let Some((position, first)) = queue.pop_front() {
        for mv in moves(&position) {
            let (next, first) = (position.after(rules, mv), first.or(Some(mv)));
            match next.outcome(rules) {
                Some(_)
                    if position.turn == side && !position.mills_closed(rules, mv).is_empty() =>
                {
                    return first;
                }
                None if seen.insert(next) => queue.push_back((next, first)),
                _ => {}
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use merels_rules::testing::rng;
    use rand::prelude::*;

    use super::*;

    #[test]
    fn every_preset_has_a_game_that_ends_in_a_mill() {
        for rules in Preset::all().iter().map(Rules::of) {
            let game = first_mill(rules);
            let men = game.position().men[Side::Light];
            assert_eq!(rules.board().men_in_mills(men).len(), 3, "{rules}");
        }
    }

    #[test]
    fn whoever_strays_at_first_and_then_follows_closes_a_mill_within_four_more_moves() {
        for seed in 0..200 {
            let (mut game, mut rng) = (Game::new(guided_rules()), rng(seed));
            let strays = 2 * (seed as usize % 4);
            while game.outcome().is_none() {
                let mv = match game.ply() < strays && game.ply().is_multiple_of(2) {
                    true => game.legal_moves().choose(&mut rng).copied(),
                    false => way_to_a_mill(&game, Side::Light),
                };
                game.play(mv.unwrap()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, Some(Side::Light), "{seed}");
            assert!(game.ply() <= strays + 7, "{seed}");
        }
    }
}
