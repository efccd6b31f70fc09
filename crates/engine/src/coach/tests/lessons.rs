use super::super::lessons::Claim;
use super::*;

/// Every game that the right moves lead to.
fn endings(exercise: &Exercise) -> Vec<Game> {
    let (mut open, mut ended) = (vec![exercise.game()], Vec::new());
    while let Some(game) = open.pop() {
        let moves = match exercise.stage(&game) {
            Stage::Asking => exercise.right_moves(&game),
            Stage::Replying(reply) => vec![reply],
            _ => Vec::new(),
        };
        ended.extend(moves.is_empty().then(|| game.clone()));
        open.extend(moves.into_iter().map(|mv| after(&game, mv)));
    }
    ended
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

#[test]
fn every_lesson_can_be_finished_and_what_it_says_of_the_rules_is_true() {
    for scene in &SCENES {
        let exercise = scene.exercise().unwrap();
        play_out(&exercise, &mut exercise.game(), &mut |_, _| {});
        for (game, claim) in endings(&exercise)
            .iter()
            .flat_map(|game| scene.claims.iter().map(move |claim| (game, claim)))
        {
            let (first, replies) = (game.up_to(1), game.up_to(1).legal_moves());
            let holds = match claim {
                Claim::Ends => game.outcome().is_some_and(|end| end.winner == Some(Side::Light)),
                Claim::Forces => replies.len() == 1,
                Claim::WinsAMan => replies.iter().all(|&reply| {
                    let takes = |mv: &Move| !mv.taken.is_empty();
                    !takes(&reply) && after(&first, reply).legal_moves().iter().any(takes)
                }),
                Claim::Forbids(text) => {
                    let (asked, mv) = (game.up_to(game.ply() - 1), mv(text));
                    let is_there = asked.position().men[Side::Light].contains(mv.from.unwrap());
                    is_there && !asked.legal_moves().iter().any(|legal| legal.continues(mv))
                }
                Claim::Keeps(_) | Claim::Only(_) => continue,
            };
            assert!(
                holds,
                "{}: {claim:?} in {:?}",
                scene.id,
                Vec::from_iter(game.moves().map(|mv| mv.to_string()))
            );
        }
    }
    let variants = SCENES.iter().filter(|scene| scene.chapter == Chapter::Variants);
    assert_eq!(variants.count() + 1, merels_rules::Preset::all().len());
}

/// Returns how many claims of a value it has checked.
fn check_values(scene: &Scene, solution: &Solution) -> usize {
    let exercise = scene.exercise().unwrap();
    let claimed = scene.claims.iter().filter_map(|claim| match *claim {
        Claim::Keeps(value) => Some((value, false)),
        Claim::Only(value) => Some((value, true)),
        _ => None,
    });
    let check = |&(claimed, is_only): &(Value, bool)| {
        assert_eq!(solution.value(&exercise.start, &|| false).unwrap(), claimed, "{}", scene.id);
        play_out(&exercise, &mut exercise.game(), &mut |game, right| {
            for (mv, value) in solution.values(game.position(), &|| false).unwrap() {
                let holds = match right.contains(&mv) {
                    true => value >= claimed,
                    false => value < claimed || !is_only || game.ply() > 0,
                };
                assert!(holds, "{}: {mv} is a {value} in {}", scene.id, game.position());
            }
        });
    };
    claimed.inspect(check).count()
}

fn most_men(scene: &Scene) -> u8 {
    let start = scene.exercise().unwrap().start;
    start.strength(Side::Light).max(start.strength(Side::Dark))
}

#[test]
fn the_solution_bears_out_the_lessons_with_few_men() {
    let (mut checked, nine) = (0, solved("nine", Some(5)));
    for scene in SCENES.iter().filter(|scene| most_men(scene) <= 5) {
        checked += match scene.chapter {
            Chapter::Variants => {
                check_values(scene, &solved(scene.lesson, Some(most_men(scene))).2)
            }
            _ => check_values(scene, &nine.2),
        };
    }
    assert_eq!(checked, 13);
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_bears_out_the_other_lessons() {
    let (solution, larger) = (whole_solution(), SCENES.iter().filter(|scene| most_men(scene) > 5));
    assert_eq!(larger.map(|scene| check_values(scene, &solution)).sum::<usize>(), 7);
}
