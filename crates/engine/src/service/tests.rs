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
fn level_ten_stands_in_for_perfect_only_while_there_is_no_solution() {
    let folder = TempDir::new().unwrap();
    let (service, game) = (Service::new(folder.path().to_owned()), game("three", "", ""));
    let stands_in = || match ask(&service, move_by(Strength::Perfect, &game))[1..] {
        [Answer::Trouble(Trouble::NoSolution), Answer::Move(_)] => true,
        [Answer::Move(mv)] if mv.to_string() == "b2" => false,
        _ => panic!("neither level 10 nor perfect play"),
    };
    assert!(stands_in());
    let progress = ask(&service, Question::Solve(*game.rules()));
    assert!(matches!(progress.last(), Some(Answer::Progress(1.0))) && !stands_in());
    assert!(ask(&service, Question::Delete(*game.rules())).is_empty() && stands_in());
}
