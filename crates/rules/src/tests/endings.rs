use crate::Side::{Dark, Light};
use crate::testing::{game, mv};
use crate::{Ending, IllegalMove, Outcome};

const THREE_EACH: &str = "a1,b4,c5/g7,f4,e3/0,0/light";
const THERE_AND_BACK: &str = "a1-d1 g7-d7 d1-a1 d7-g7 ";

#[test]
fn each_ending_comes_on_its_very_move() {
    let twice_round = THERE_AND_BACK.repeat(2);
    for (rules, position, moves, outcome) in [
        ("three", "", "a1 a2 b2 a3 c3", Outcome::win(Light, Ending::Line)),
        ("nine", "a1,a4,g1/b2,d2,e5/0,0/light", "g1-a7xe5", Outcome::win(Light, Ending::TwoMen)),
        ("nine", "a1,a4/b2,d2/1,1/light", "a7xb2", Outcome::win(Light, Ending::TwoMen)),
        // Blocked by the last placement, before a single slide.
        ("nine", "a1,a7,g1,g7/a4,d1,d7/0,1/dark", "g4", Outcome::win(Dark, Ending::Blocked)),
        (
            "six,men=8",
            "a1,a5,e1,e5,b3,c2,c4,d3/a3,c1,c5,e3,b2,b4,d2/0,1/dark",
            "d4",
            Outcome::draw(Ending::FullBoard),
        ),
        ("nine", THREE_EACH, &twice_round, Outcome::draw(Ending::Repetition)),
        ("nine,move-limit=2", THREE_EACH, THERE_AND_BACK, Outcome::draw(Ending::MoveLimit)),
        ("nine,move-limit=4", THREE_EACH, &twice_round, Outcome::draw(Ending::Repetition)),
    ] {
        let mut game = game(rules, position, moves);
        assert_eq!(game.outcome(), Some(outcome), "{rules} {moves}");
        assert_eq!(game.legal_moves(), []);
        assert_eq!(game.play(mv("b2")), Err(IllegalMove::GameOver));
        game.undo();
        assert_eq!(game.outcome(), None, "{rules} {moves}");
    }
}

#[test]
fn three_against_three_ends_at_the_move_limit() {
    let mut game = game("nine,repetition=0", THREE_EACH, &THERE_AND_BACK.repeat(25));
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::MoveLimit)));
    game.undo();
    assert_eq!(game.plies_to_limit(), Some(1));
}

#[test]
fn draw_rules_can_be_off() {
    let game = game("nine,repetition=0,move-limit=0", THREE_EACH, &THERE_AND_BACK.repeat(60));
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_mill_that_takes_nothing_does_not_restart_the_count() {
    let position = "a1,a4,d7,g1/b2,d2,f2,b4,b6/0,0/light";
    assert_eq!(game("nine,protect=always", position, "d7-a7").quiet_plies(), 1);
    assert_eq!(game("nine", position, "g1-g4 b6-d6 d7-a7xd6").quiet_plies(), 0);
}

#[test]
fn a_finished_game_cannot_be_resigned() {
    let mut game = game("three", "", "a1 a2 b2 a3 c3");
    game.declare(Outcome::win(Dark, Ending::Resignation));
    assert_eq!(game.outcome(), Some(Outcome::win(Light, Ending::Line)));
}
