use super::*;

fn standings(values: Vec<Valuation>) -> Vec<(Move, Standing)> {
    values.into_iter().map(|it| (it.mv, it.standing)).collect()
}

#[test]
fn an_exact_review_blames_just_the_moves_that_lower_the_value_and_hints_never_do() {
    let ((_folder, rules, solution), mut mistakes) = (solved("six", None), 0);
    for seed in 0..4 {
        let game = careless_game(rules, seed);
        let value = |position: &Position| solution.value(position, &|| false).unwrap();
        for ((ply, finding), played) in
            review(&game, Some(&solution)).into_iter().enumerate().zip(game.moves())
        {
            let (before, left) =
                (game.position_at(ply), |mv| -value(&game.position_at(ply).after(&rules, mv)));
            assert_eq!(finding.standing, Standing::Exact(value(before)));
            assert_eq!(finding.mistake.is_some(), left(played) < value(before), "{before}");
            if let Some(mistake) = finding.mistake {
                let hint =
                    Judge::new(Some(&solution), Duration::MAX, &GO_ON).hint(&game.up_to(ply), None);
                assert!(mistake.is_exact && mistake.thrown_away == value(before));
                assert_eq!([left(mistake.better), left(hint.unwrap())], [value(before); 2]);
                mistakes += 1;
            }
        }
    }
    assert!(mistakes >= 8, "{mistakes}");
}

#[test]
fn a_win_that_is_lost_to_a_repetition_is_blamed_on_the_move_that_allowed_it() {
    let (_folder, _, solution) = solved("nine", Some(3));
    let game = game("nine", "c4,g1,g7/a1,d1,d7/0,0/light", &"c4-a4 a1-a7 a4-c4 a7-a1 ".repeat(2));
    let findings = review(&game, Some(&solution));
    let blamed = findings.iter().enumerate().filter(|(_, finding)| finding.mistake.is_some());
    assert_eq!(blamed.map(|(ply, _)| ply).collect::<Vec<_>>(), [6]);
    assert_eq!(findings[7].standing, Standing::Exact(Value::Draw));

    let told = standings(judge(Some(&solution)).values(&game.up_to(6), None));
    assert!(told.contains(&(mv("a4-c4"), Standing::Exact(Value::Draw))));
    assert_eq!(told[0], (told[0].0, Standing::Exact(Value::Win)));
}

#[test]
fn without_tables_a_plain_blunder_is_an_estimate() {
    let findings = review(&game("nine", "a1,a4,g7/b2,d2,e5/0,0/light", "g7-g4 e5-f2xa1"), None);
    let mistake = findings[0].mistake.unwrap();
    assert!(!mistake.is_exact && mistake.thrown_away == Value::Win);
    assert!(mistake.better.to_string().starts_with("g7-a7x") && findings[1].mistake.is_none());
    assert_eq!(findings[2].standing, Standing::Exact(Value::Loss));
}

#[test]
fn without_tables_a_return_to_an_earlier_position_neither_saves_a_game_nor_spoils_one() {
    // Light is so far ahead that a move there and back costs nothing.
    let game =
        game("nine", "a1,a4,d7,g4,g1,f2,d6/b2,d2,c5,e5/0,0/light", "f2-f4 c5-c4 f4-f2 c4-c5");
    let findings = review(&game, None);
    assert!(findings.iter().all(|finding| finding.mistake.is_none()), "{findings:?}");
    assert_eq!(findings[3].standing.value(), Value::Loss);
}

#[test]
fn moves_that_are_mirror_images_get_the_same_estimate() {
    for (rules, moves, alike) in [
        ("nine", "", "a1 a7 g1 g7 c3 e5"),
        ("twelve", "d2 d6", "b4 f4"),
        ("lasker", "b2", "b6 f2"),
        ("six", "", "a3 c5 d3"),
    ] {
        let game = game(rules, "", moves);
        let told = standings(judge(None).estimates(&game, None));
        let standing = |text| told.iter().find(|(other, _)| *other == mv(text)).unwrap().1;
        let first = standing(&alike[..2]);
        assert!(alike.split(' ').all(|text| standing(text) == first), "{rules}: {told:?}");
        assert_eq!(told.len(), game.legal_moves().len());
        assert!(rules != "twelve" || told.iter().any(|found| found.1 != first));
    }
}

#[test]
fn any_game_under_any_rules_can_be_reviewed_and_its_moves_valued() {
    for seed in 0..12 {
        let whole = random_game(seed);
        let game = Game::from_position(*whole.rules(), *whole.position_at(whole.ply() / 2));
        let told = Judge::new(None, Duration::MAX, &AtomicBool::new(true)).values(&game, None);
        assert_eq!(told.len(), game.legal_moves().len());
        assert_eq!(review(&whole.up_to(6), None).len(), whole.ply().min(6) + 1);
    }
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_bears_out_most_estimated_mistakes() {
    let (solution, mut counts, mut slowest) = (whole_solution(), [[0; 2]; 2], [Duration::ZERO; 2]);
    for seed in 5000..5150 {
        let (mut game, level) = (
            Game::new(Rules::default()),
            crate::opponent::Level::new(5 + (seed % 3) as u8).unwrap(),
        );
        while game.ply() < 120
            && let Some(mv) = crate::opponent::best_move(&game, level, seed)
        {
            game.play(mv).unwrap();
        }
        let [exact, estimated] = [0, 1].map(|kind| {
            let started = std::time::Instant::now();
            let findings = review(&game, [Some(&solution), None][kind]);
            slowest[kind] = slowest[kind].max(started.elapsed());
            findings
        });
        for (exact, estimated) in exact.iter().zip(estimated) {
            counts[usize::from(exact.mistake.is_some())]
                [usize::from(estimated.mistake.is_some())] += 1;
        }
    }
    let [[_, blameless], [missed, found]] = counts;
    println!(
        "estimates found {found} mistakes, missed {missed}, and blamed {blameless} sound moves; slowest {slowest:?}"
    );
    assert_eq!(found + missed, 1098);
    assert!(10 * found >= 9 * (found + missed) && 20 * blameless <= found + blameless);
}
