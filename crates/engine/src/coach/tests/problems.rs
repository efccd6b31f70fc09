use jiff::civil::date;

use super::*;

fn problems(game: &Game, solution: Option<&Solution>) -> Vec<Problem> {
    let mistakes = review(game, solution).into_iter().enumerate();
    let set = |(ply, finding): (usize, Finding)| {
        judge(solution).problem(&game.up_to(ply), finding.mistake?)
    };
    mistakes.filter_map(set).collect()
}

#[test]
fn a_problem_accepts_just_the_moves_that_keep_its_value_however_it_is_turned() {
    let (_folder, rules, solution) = solved("six", None);
    let all = Vec::from_iter(
        (0..4).flat_map(|seed| problems(&careless_game(rules, seed), Some(&solution))),
    );
    assert!(all.len() >= 8);
    for image in all.iter().flat_map(|problem| (0..8).map(|symmetry| problem.image(symmetry))) {
        let exercise = image.exercise();
        let right = exercise.right_moves(&exercise.game());
        for (mv, value) in solution.values(&image.position, &|| false).unwrap() {
            assert_eq!(right.contains(&mv), value == image.goal, "{} {mv}", image.position);
        }
        assert!(image.is_exact && !right.contains(&image.played));
    }
}

#[test]
fn a_card_comes_back_in_disguise_at_growing_intervals_and_sooner_after_a_miss() {
    let problem =
        problems(&game("nine", "a1,a4,g7/b2,d2,e5/0,0/light", "g7-g4 e5-f2xa1"), None).remove(0);
    assert!(!problem.is_exact && problem.phase() == Phase::Flying);
    let (mut card, mut asked) =
        (Card::new(Default::default(), problem.clone(), 1, date(2027, 1, 1)), Vec::new());
    for day in (1..=31).map(|day| date(2027, 1, day)) {
        asked.extend(card.is_due(day).then(|| (day.day(), card.question().position)));
        card.answer(day.day() != 5, day);
        card.answer(true, day);
    }
    assert_eq!(Vec::from_iter(asked.iter().map(|asked| asked.0)), [1, 2, 5, 6, 7, 10, 17]);
    assert!(asked.iter().all(|asked| asked.1 != problem.position));
    card.relapse(1, date(2027, 2, 1));
    assert!(card.is_learnt());
    card.relapse(2, date(2027, 2, 1));
    assert!(card.is_due(date(2027, 2, 1)));
    assert_eq!(
        HashSet::<Position>::from_iter(asked.iter().map(|asked| asked.1)).len(),
        asked.len()
    );
}
