use std::sync::atomic::AtomicBool;

use merels_rules::testing::{game, rng};
use merels_rules::{Ending, Move, Outcome, Throw};

use super::*;
use crate::opponent::{Engine, Limits, Request, beginner_move, harmless_moves};

/// The player is light. Level 10 has a budget of nodes, so that its games repeat.
fn play(leg: Leg, seed: u64, mut player: impl FnMut(&Game, Option<Throw>) -> Move) -> Game {
    let (mut game, mut engine) = (Game::new(leg.rules()), Engine::small());
    while game.outcome().is_none() {
        let throw = game.position().throws(game.rules()).then(|| Throw::seeded(seed, game.ply()));
        let mv = if game.position().turn == Side::Light {
            player(&game, throw)
        } else {
            let (limits, manner) = (Limits { nodes: 30_000, ..Limits::NONE }, leg.stop.manner);
            let among = harmless_moves(&game, throw).filter(|_| leg.is_lenient(leg.level()));
            let request = Request {
                limits,
                throw,
                manner,
                among,
                ..Request::new(game.clone(), leg.level(), seed)
            };
            engine.choose(&request, &AtomicBool::new(false), |_| {}).unwrap()
        };
        game.play(mv).unwrap();
    }
    game
}

/// A strong player, who aims at the goals of the small board and otherwise just plays well.
fn aiming_at(goal: Option<Goal>, seed: u64) -> impl FnMut(&Game, Option<Throw>) -> Move {
    let mut engine = Engine::small();
    move |game, throw| {
        let (rules, position) = (game.rules(), game.position());
        let mut moves = game.legal_moves_after(throw);
        let wins = |mv: Move| position.after(rules, mv).outcome(rules).is_some();
        let is_fit = |&mv: &Move| match goal {
            Some(Goal::AvoidingTheMiddle) => {
                !mv.to_string().ends_with("b2") && (mv.from.is_some() || !wins(mv))
            }
            Some(goal @ Goal::DoubleThreat) if !goal.is_met(game, Side::Light) => {
                goal::threatens_twice(rules, position, mv)
            }
            _ => true,
        };
        if moves.iter().any(is_fit) {
            moves.retain(is_fit);
        }
        let request = Request { throw, seed, among: Some(moves), ..Request::look(game, 30_000) };
        engine.choose(&request, &AtomicBool::new(false), |_| {}).unwrap()
    }
}

#[test]
fn every_goal_is_reached_and_every_leg_passed_against_its_own_opponent() {
    for (stop, goal) in STOPS.iter().flat_map(|stop| stop.goals.map(|goal| (stop, goal))) {
        let meets = |(leg, seed): (Leg, u64)| {
            let game = play(leg, seed, aiming_at(Some(goal), seed));
            leg.goals_met(&game, Side::Light).any(|met| met == goal)
        };
        let mut tries = (0..40).flat_map(|seed| stop.legs().map(move |leg| (leg, seed)));
        assert!(tries.any(meets), "{goal:?} at {}", stop.name);
    }
    for leg in Leg::all() {
        let passes = |seed| leg.is_passed(&play(leg, seed, aiming_at(None, seed)), Side::Light);
        assert!((0..10).any(passes), "{leg}");
    }
}

#[test]
fn a_beginner_mostly_wins_the_first_game_and_never_passes_the_last() {
    let passes = |leg: Leg, games: u64| {
        let passes = (0..games).filter(|&seed| {
            let mut rng = rng(seed);
            let game = play(leg, seed, |game, throw| beginner_move(game, throw, &mut rng).unwrap());
            leg.is_passed(&game, Side::Light)
        });
        passes.count()
    };
    let (first, last) =
        (passes(Leg::all().next().unwrap(), 200), passes(Leg::all().last().unwrap(), 10));
    assert!(first >= 140 && last == 0, "{first} {last}");
}

#[test]
fn the_rows_are_well_formed_and_no_level_is_lower_than_the_one_before() {
    for leg in Leg::all() {
        let (name, rules, level) = leg.stop.games[leg.game];
        assert_eq!((leg.rules().to_string().as_str(), leg.level().number()), (rules, level));
        assert_eq!(name.parse(), Ok(leg));
        assert!(leg.next().is_none_or(|next| next.level() >= leg.level()));
    }
}

#[test]
fn each_goal_tells_a_game_that_meets_it_from_one_that_does_not() {
    use Goal::*;
    let blocked = game("nine", "a4,d7,d1,f4/a7,a1,g7,g1/0,0/light", "f4-g4");
    let cases = [
        (ByBlocking, blocked, game("three", "", "a1 b1 a2 b2 a3")),
        (
            LosingAtMost(0),
            game("nine", "", "a1 b2 a4 b4 a7xb2"),
            game("nine", "", "a1 b2 g7 b4 d1 b6xa1"),
        ),
        (Within(3), game("three", "", "a1 b1 a2 b2 a3"), game("nine", "", "a1 b2 g7 b4 d1 f6 d5")),
        (
            MillsWhilePlacing(2),
            game("nine", "", "a1 b2 a4 b4 a7xb2 f2 d1 f6 g1xf2"),
            game("nine", "", "a1 b2 a4 b4 a7xb2"),
        ),
        (
            AvoidingTheMiddle,
            game("three", "", "a1 c1 a2 c2 b3 b1 b3-a3"),
            game("three", "", "a1 c1 a2 c2 b2 b1 b2-a3"),
        ),
        (
            AvoidingTheMiddle,
            game("three", "", "a1 c1 a2 c2 b3 b1 b3-a3"),
            game("three", "", "a1 c1 a2 c2 a3"),
        ),
        (
            DiagonalMill,
            game("twelve", "", "a1 d7 b2 g4 c3xd7"),
            game("twelve", "", "a1 b2 a4 b4 a7xb2"),
        ),
        (
            BreakingAMill,
            game("alfonso", "a1,a4/b2,b4,b6,g7/5,5/light", "a7xb2"),
            game("alfonso", "a1,a4/b2,b4,b6,g7/5,5/light", "a7xg7"),
        ),
        (DoubleThreat, game("three", "", "b2 b1 a1 c1 c2"), game("three", "", "b2 b1 a1 c1 c3")),
    ];
    for (goal, met, missed) in cases {
        assert!(goal.is_met(&met, Side::Light) && !goal.is_met(&missed, Side::Light), "{goal:?}");
    }
}

#[test]
fn no_three_moves_earn_a_further_star_at_the_first_stop() {
    fn search(leg: Leg, game: &Game, wins: &mut usize) {
        if game.outcome().is_some() || game.ply() == 5 {
            *wins += usize::from(leg.is_passed(game, Side::Light));
            return assert_eq!(leg.goals_met(game, Side::Light).next(), None);
        }
        for mv in game.legal_moves() {
            let mut next = game.clone();
            next.play(mv).unwrap();
            search(leg, &next, wins);
        }
    }
    let (leg, mut wins) = (Leg::all().next().unwrap(), 0);
    search(leg, &Game::new(leg.rules()), &mut wins);
    assert_eq!(wins, 8 * 6 * 6 * 5);
}

#[test]
fn a_draw_passes_only_where_it_is_to_be_held_and_a_goal_needs_a_pass() {
    let mut drawn = game("nine", "", "d2 d6");
    drawn.declare(Outcome::draw(Ending::Agreement));
    let met = |name: &str| {
        let leg: Leg = name.parse().unwrap();
        (leg.is_passed(&drawn, Side::Light), leg.goals_met(&drawn, Side::Light).collect::<Vec<_>>())
    };
    assert_eq!(met("amluk-dara"), (false, vec![]));
    assert_eq!(met("zurich"), (true, vec![Goal::LosingAtMost(0)]));
}
