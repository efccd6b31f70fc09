mod published;

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use merels_rules::testing::{game, random_game};
use tempfile::TempDir;

use super::*;
use crate::opponent::best_move;

fn ask(service: &Service, question: Question) -> Vec<Answer> {
    let answers = Mutex::new(Vec::new());
    service
        .answer(question, &AtomicBool::new(false), &|answer| answers.lock().unwrap().push(answer));
    answers.into_inner().unwrap()
}

fn move_by(strength: Strength, game: &Game) -> Question {
    Question::Move(MoveQuestion {
        game: GameText::of(game),
        strength,
        manner: crate::opponent::Manner::Plain,
        is_lenient: false,
        seed: 7,
        throw: None,
        clock: None,
    })
}

#[test]
fn any_game_reaches_the_service_whole() {
    for game in (0..300).map(random_game) {
        assert_eq!(GameText::of(&game).read(), Ok(game));
    }
}

#[test]
fn a_level_answers_with_its_seeded_move() {
    let (service, game) = (Service::new("none".into()), game("nine", "", "d2 d6 f4"));
    for level in (1..=9).filter_map(Level::new) {
        let answers = ask(&service, move_by(Strength::Level(level), &game));
        assert!(
            matches!(answers[..], [Answer::Effort(_), Answer::Move(mv)] if Some(mv) == best_move(&game, level, 7))
        );
    }
}

#[test]
fn a_small_game_is_solved_unasked_and_level_ten_stands_in_only_in_a_large_one() {
    let folder = TempDir::new().unwrap();
    let service = Service::new(folder.path().to_owned());
    let answers = ask(&service, move_by(Strength::Perfect, &game("three", "", "")));
    assert!(matches!(answers[1..], [Answer::Move(mv)] if mv.to_string() == "b2"));
    let answers = ask(&service, move_by(Strength::Perfect, &game("nine", "", "")));
    assert!(matches!(
        answers[1..],
        [Answer::Dilemma(..), Answer::Trouble(Trouble::NoSolution), Answer::Move(_)]
    ));

    let game = GameText::of(&game("six", "", "a1 b2 c1 d2 a3"));
    for answer in ask(&service, Question::Review { game, spared: Vec::new() }) {
        assert!(!matches!(answer, Answer::Finding(_, finding) if !finding.standing.is_exact()));
    }
}
