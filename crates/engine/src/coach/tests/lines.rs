use super::*;

fn line(game: &Game, from: usize, solution: Option<&Solution>) -> Game {
    let (mut judge, mut played) = (judge(solution), game.clone());
    let standing = judge.prospects(game);
    pollster::block_on(judge.line(game, from, standing, |mv| played.play(mv).unwrap()));
    played
}

#[test]
fn a_refutation_goes_on_until_the_man_falls() {
    let played = line(&game("nine", "a1,a4,g7/b2,d2,e5/0,0/light", "g7-g4"), 0, None);
    assert_eq!((played.ply(), played.outcome().unwrap().winner), (2, Some(Side::Dark)));

    let (_folder, _, solution) = solved("nine", Some(3));
    let played = line(&game("nine", "a4,d5,f6/b2,c3,c4/0,0/light", ""), 0, Some(&solution));
    assert_eq!((played.ply(), played.outcome().unwrap().winner), (9, Some(Side::Light)));
}

#[test]
fn a_drawn_line_is_short_and_any_game_has_one() {
    assert_eq!(line(&game("nine", "", "d2"), 0, None).ply(), 6);
    for seed in 0..6 {
        let whole = random_game(seed);
        let game = whole.up_to(whole.ply() / 2);
        assert!((1..=24).contains(&(line(&game, game.ply(), None).ply() - game.ply())));
    }
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_bears_out_the_replies_to_wrong_moves_in_puzzles() {
    let (solution, mut rng, mut counts) = (whole_solution(), rng(1), [0; 2]);
    for Puzzle { exercise, .. } in puzzles().iter().filter(|puzzle| puzzle.is_of_nine()) {
        let mut game = exercise.game();
        let mut tries = std::iter::repeat_with(|| random_move(&exercise.game(), &mut rng).unwrap());
        game.play(tries.find(|mv| !exercise.right_moves(&game).contains(mv)).unwrap()).unwrap();
        let Some(reply) = judge(None).reply(&game) else { continue };
        let left = solution.value(&game.position().after(game.rules(), reply), &|| false).unwrap();
        counts[usize::from(Some(left) < exercise.goal)] += 1;
    }
    println!(
        "with no tables, {} replies punish a wrong move and {} let it off",
        counts[1], counts[0]
    );
    assert!(counts[0] * 50 < counts[1]);
}

#[test]
fn exact_praise_goes_to_the_only_moves_and_to_traps_that_have_a_losing_reply() {
    let ((_folder, rules, solution), mut seen) = (solved("six", None), [0; 2]);
    for seed in 0..12 {
        let mut game = Game::new(rules);
        let level = crate::opponent::Level::new(4).unwrap();
        while game.ply() < 24
            && let Some(mv) = crate::opponent::best_move(&game, level, seed)
        {
            game.play(mv).unwrap();
        }
        let findings = review(&game, Some(&solution)).into_iter().enumerate().collect();
        let values = |ply| solution.values(game.position_at(ply), &|| false).unwrap();
        judge(Some(&solution)).appraise(
            &game,
            &findings,
            |ply, Appraisal { was_a_test, merit }| {
                if game.up_to(ply).quiet_plies() >= 6 {
                    return;
                }
                let (all, played) = (values(ply), game.turns()[ply].mv);
                let best = all.iter().map(|found| found.1).max().unwrap();
                let keeping =
                    Vec::from_iter(all.iter().filter(|found| found.1 == best).map(|found| found.0));
                assert_eq!(was_a_test, keeping.len() < all.len());
                assert_eq!(merit == Some(Merit::OnlyMove), keeping == [played] && all.len() >= 3);
                if merit == Some(Merit::Trap) {
                    assert!(best == Value::Draw && keeping.contains(&played));
                    assert!(values(ply + 1).iter().any(|found| found.1 == Value::Loss));
                }
                merit.into_iter().for_each(|merit| seen[merit as usize] += 1);
            },
        );
    }
    assert!(seen[0] >= 10 && seen[1] >= 1, "{seen:?}");
}
