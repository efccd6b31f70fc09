use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use merels_rules::testing::{
    game, point, random_game, random_move, random_rules, random_throw, rng,
};
use merels_rules::{Game, Move, Rules, Side, Throw};

use super::evaluation::evaluate;
use super::{
    Effort, Engine, Level, Limits, Manner, Musing, Request, accepts_draw, beginner_move, best_move,
    is_hopeless,
};
use crate::solution::Value;
use crate::solution::testing::whole_solution;

/// Asks with a budget of nodes, so that level 10 too is quick and repeatable.
fn ask(game: &Game, level: u8, seed: u64, throw: Option<Throw>) -> Option<Move> {
    let limits = Limits { nodes: 30_000, ..Limits::NONE };
    let request =
        Request { limits, throw, ..Request::new(game.clone(), Level::new(level).unwrap(), seed) };
    Engine::with_mebibytes(1).unwrap().choose(&request, &AtomicBool::new(false), |_| {})
}

fn level(level: u8) -> impl Fn(&Game, u64) -> Move {
    move |game, seed| {
        ask(game, level, seed, random_throw(&mut rng(seed + game.ply() as u64))).unwrap()
    }
}

fn beginner(game: &Game, seed: u64) -> Move {
    beginner_move(game, None, &mut rng(seed * 1000 + game.ply() as u64)).unwrap()
}

type Player<'a> = &'a dyn Fn(&Game, u64) -> Move;

fn winner(mut game: Game, light: Player, dark: Player, seed: u64) -> Option<Side> {
    while game.outcome().is_none() {
        let player = if game.position().turn() == Side::Light { light } else { dark };
        game.play(player(&game, seed)).unwrap();
    }
    game.outcome().unwrap().winner
}

/// The first player's share of the points in per cent, colours swapped.
fn percent(one: Player, other: Player, games: u64, rules: impl Fn(u64) -> Rules) -> u64 {
    let points = (0..games).map(|seed| {
        let game = Game::new(rules(seed / 2));
        let (side, won) = match seed % 2 {
            0 => (Side::Light, winner(game, one, other, seed)),
            _ => (Side::Dark, winner(game, other, one, seed)),
        };
        won.map_or(50, |winner| if winner == side { 100 } else { 0 })
    });
    points.sum::<u64>() / games
}

#[test]
fn a_beginner_beats_level_one() {
    let score = percent(&level(1), &beginner, 200, |_| Rules::default());
    assert!(score <= 40, "{score}%");
}

#[test]
fn each_low_level_is_a_step_up_and_no_cliff() {
    let scores: Vec<u64> =
        (2..=6).map(|n| percent(&level(n), &level(n - 1), 100, |_| Rules::default())).collect();
    assert!(scores.iter().all(|score| (56..=86).contains(score)), "{scores:?}");
}

#[test]
fn every_level_varies_its_opening() {
    for number in 1..=10 {
        let openings: HashSet<Vec<Move>> = (0..20)
            .map(|seed| {
                let mut game = Game::new(Rules::default());
                (0..4).for_each(|_| game.play(level(number)(&game, seed)).unwrap());
                game.moves().collect()
            })
            .collect();
        assert!(openings.len() >= 15, "level {number}: {}", openings.len());
    }
}

#[test]
fn no_level_passes_up_a_plain_mill() {
    let game = game("nine", "a1,a4,d7,g1,e5/b2,d3,f6,c5,f2/0,0/light", "");
    for (number, seed) in (1..=10).flat_map(|number| (0..10).map(move |seed| (number, seed))) {
        assert!(level(number)(&game, seed).to_string().starts_with("d7-a7x"), "level {number}");
    }
}

#[test]
fn from_level_four_an_open_two_in_a_row_is_mostly_blocked() {
    for (position, moves, gap) in [
        ("", "g7 b4 g4", "g1"),
        ("", "d2 a7 f4 c5 b4 d5", "e5"),
        ("b2,b6,c4,g7,e3/a4,d1,f6,d5,e4/0,0/dark", "", "b4"),
    ] {
        let game = game("nine", position, moves);
        for number in 4..=9 {
            let blocks = |&seed: &u64| level(number)(&game, seed).to == point(gap).into();
            let blocked = (0..60).filter(blocks).count();
            assert!(blocked >= 36, "level {number} at {gap}: {blocked} of 60");
        }
    }
}

#[test]
fn a_mill_of_its_own_comes_before_a_block() {
    let game = game("nine", "", "g7 b2 g4 b4 d1");
    for (number, seed) in (4..=5).flat_map(|number| (0..20).map(move |seed| (number, seed))) {
        assert!(level(number)(&game, seed).to_string().starts_with("b6x"), "level {number}");
    }
}

#[test]
fn it_takes_no_man_that_lets_the_loser_fly_and_win() {
    // Light has three men. Left with b2 and d2, dark flies to f2 and wins.
    let game = game("nine", "a1,a4,g7/b2,d2,e5,c4/0,0/light", "");
    for (number, seed) in (4..=10).flat_map(|number| (0..5).map(move |seed| (number, seed))) {
        let mv = level(number)(&game, seed).to_string();
        assert!(!["g7-a7xe5", "g7-a7xc4"].contains(&mv.as_str()), "level {number}: {mv}");
    }
}

#[test]
fn far_ahead_it_finishes_the_game() {
    let ahead = game("nine", "a1,a4,a7,b4,d2,d6,f4,g7/c3,e5,g1,f2/0,0/light", "");
    for (number, seed) in
        [4, 7, 10].into_iter().flat_map(|number| (0..4).map(move |seed| (number, seed)))
    {
        assert_eq!(
            winner(ahead.clone(), &level(number), &level(4), seed),
            Some(Side::Light),
            "level {number}"
        );
    }
}

#[test]
fn it_answers_legally_under_any_rules_even_if_stopped_at_once() {
    for seed in 0..200 {
        let (game, throw) = (random_game(seed), random_throw(&mut rng(seed)));
        let request =
            Request { throw, threads: 2, lines: 3, ..Request::new(game.clone(), Level::MAX, seed) };
        let answer =
            Engine::with_mebibytes(1).unwrap().choose(&request, &AtomicBool::new(true), |_| {});
        let legal = game.legal_moves_after(throw);
        assert!(answer.map_or(legal.is_empty(), |mv| legal.contains(&mv)), "{game:?}");
    }
}

#[test]
fn it_outplays_chance_under_any_mixture_of_rules() {
    // Without a move limit, neither side need ever finish.
    let rules =
        |seed| random_rules(&mut rng(seed)).with(merels_rules::Key::MoveLimit, "50").unwrap();
    let chance = |game: &Game, seed: u64| {
        random_move(game, &mut rng(seed * 999 + game.ply() as u64)).unwrap()
    };
    let score = percent(&level(8), &chance, 120, rules);
    assert!(score >= 90, "{score}%");
}

#[test]
fn it_knows_that_a_spent_mill_is_no_threat() {
    let position = "a1,a4,d7,g1/b2,b6,e3,e4,f2,d5/0,0/light";
    let worth = |rules| {
        let game = game(rules, position, "d7-a7xb2 b6-b4 a7-d7 b4-b6");
        evaluate(game.position(), game.rules())
    };
    assert!(worth("nine") > worth("nine,remill=once") + 70);
}

#[test]
fn it_goes_for_the_double_capture() {
    let game = game("federation", "a1,a4,d7,g7,g4/b2,d3,f6,c5,e4/3,3/light", "");
    assert_eq!(level(8)(&game, 0).taken.len(), 2);
}

#[test]
fn it_uses_a_lucky_throw_and_values_the_throws_to_come() {
    let lucky = ask(&game("alfonso-dice", "", "321:d2 321:d6"), 9, 0, Throw::named("654")).unwrap();
    assert!(lucky.to.has_several() && !lucky.taken.is_empty(), "{lucky}");
    let worth = |rules| {
        let game = game(rules, "b2,d6/a1,a4,g7,f4,c3,e5/6,2/light", "");
        evaluate(game.position(), game.rules())
    };
    assert!(worth("alfonso-dice") > worth("alfonso-dice,dice=no"));
}

#[test]
fn it_takes_a_draw_only_when_it_cannot_hope_for_more() {
    let ahead = game("nine", "a1,a4,a7,b4,d2,d6,f4,g7/c3,e5,g1,f2/0,0/light", "");
    assert!(!accepts_draw(&ahead, Side::Light, None) && accepts_draw(&ahead, Side::Dark, None));
    assert!(!accepts_draw(&game("nine", "", "d2"), Side::Dark, None));
}

#[test]
fn a_forced_end_is_counted_in_moves() {
    for (position, moves) in
        [("a1,a4,g7/b2,d6,e4/0,0/light", 1), ("a1,a4,d1,e5/b2,d6,e4/1,0/dark", -1)]
    {
        let limits = Limits { depth: 6, ..Limits::NONE };
        let request = Request { limits, ..Request::new(game("nine", position, ""), Level::MAX, 0) };
        let mut found = None;
        Engine::default()
            .choose(&request, &AtomicBool::new(false), |line| found = line.score.moves_to_end());
        assert_eq!(found, Some(moves), "{position}");
    }
}

#[test]
fn a_forced_move_takes_little_effort_and_a_trap_much() {
    let effort = |position, moves| Musing::of(&game("nine", position, moves), None).effort;
    assert_eq!(effort("", "d2"), Effort::Routine);
    assert_eq!(effort("", "g7 b4 g4"), Effort::Forced);
    assert_eq!(effort("a1,a4,d7,g1,e5/b2,d3,f6,c5,f2/0,0/light", ""), Effort::Forced);
    // Only a few placements meet the two mills that a7 or g1 would threaten.
    assert_eq!(effort("a1,g7/d5/7,8/dark", ""), Effort::Hard);
}

#[test]
fn a_dilemma_is_between_two_moves_and_comes_a_few_times_in_a_game() {
    let (mut dilemmas, mut moves) = (0, 0);
    for seed in 0..8 {
        let mut game = game("nine", "", "");
        while let Some(mv) =
            best_move(&game, Level::new(5).unwrap(), seed).filter(|_| game.ply() < 50)
        {
            if let Some([one, other]) = Musing::of(&game, None).dilemma {
                assert!((one.from, one.to) != (other.from, other.to) && one.taken.is_empty());
                dilemmas += 1;
            }
            moves += 1;
            game.play(mv).unwrap();
        }
    }
    assert!(moves / 20 < dilemmas && dilemmas < moves / 4, "{dilemmas} of {moves}");
}

#[test]
fn a_game_is_hopeless_only_if_it_is_plainly_lost_and_not_about_to_end() {
    for (position, expected) in [
        // Four men down, and then three.
        ("a1,d1,g1,b2,f2,b4,c4,g7/d6,e5,f6,a7/0,0/light", true),
        ("a1,d2,g4,b4,c3,e3,g7/d6,e5,f4,a7/0,0/light", false),
        // Men who fly often hold out against any number.
        ("a1,d2,g4,b4,c3,e3,g7/d6,e5,a7/0,0/light", false),
        // The next move wins.
        ("a1,a4,d7,g4,b4,c3,e3/b2,d2,e5/0,0/light", false),
        // There are men to place.
        ("a1,d1,g1,b2,f2,b4,c4/d6,e5,f6/1,1/light", false),
    ] {
        assert_eq!(is_hopeless(&game("nine", position, "")), expected, "{position}");
    }
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_bears_out_every_resignation() {
    let (mut offers, mut losses) = (0, 0);
    for seed in 0..200 {
        let (mut game, mut has_offered) = (game("nine", "", ""), false);
        let level =
            |game: &Game| Level::new(if game.ply().is_multiple_of(2) { 9 } else { 6 }).unwrap();
        while let Some(mv) = best_move(&game, level(&game), seed) {
            game.play(mv).unwrap();
            if !has_offered && game.position().turn == Side::Light && is_hopeless(&game) {
                let value = whole_solution().value(game.position(), &|| false).unwrap();
                assert_eq!(value, Value::Win, "{}", game.position());
                (offers, has_offered) = (offers + 1, true);
            }
        }
        losses += u32::from(game.outcome().unwrap().winner == Some(Side::Light));
    }
    println!("it offered to resign {offers} times, and lost {losses} games");
    assert!(2 * offers > losses);
}

#[test]
fn no_manner_passes_up_a_plain_mill_or_changes_the_top_level() {
    let game = game("nine", "a1,a4,d7,g1,e5/b2,d3,f6,c5,f2/0,0/light", "");
    let choice = |game: &Game, number, seed, manner| {
        let request = Request {
            level: Level::new(number).unwrap(),
            seed,
            manner,
            ..Request::look(game, 30_000)
        };
        Engine::small().choose(&request, &AtomicBool::new(false), |_| {})
    };
    for (manner, seed) in
        Manner::ALL.into_iter().flat_map(|manner| (0..10).map(move |seed| (manner, seed)))
    {
        for number in 1..=9 {
            assert!(choice(&game, number, seed, manner).unwrap().to_string().starts_with("d7-a7x"));
        }
        let other = random_game(seed);
        assert_eq!(choice(&other, 10, seed, manner), choice(&other, 10, seed, Manner::Plain));
    }
}
