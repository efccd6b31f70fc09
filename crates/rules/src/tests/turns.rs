use crate::testing::{game, mv, point};
use crate::{Game, IllegalMove};

fn moves_starting(game: &Game, start: &str) -> Vec<String> {
    let texts = game.legal_moves().into_iter().map(|mv| mv.to_string());
    let mut texts: Vec<String> = texts.filter(|text| text.starts_with(start)).collect();
    texts.sort();
    texts
}

#[test]
fn the_very_last_placement_takes_a_man() {
    let game = game("nine", "b2,d2,f4,g1/a1,a4,c5/0,1/dark", "");
    assert_eq!(moves_starting(&game, "a7"), ["a7xb2", "a7xd2", "a7xf4", "a7xg1"]);
}

#[test]
fn protection_follows_its_option() {
    let all_in_mills = "a1,a4/b2,d2,f2/5,5/light";
    let one_loose = "a1,a4/b2,d2,f2,g7/5,5/light";
    for (rules, position, moves) in [
        ("nine", all_in_mills, "a7xb2 a7xd2 a7xf2"),
        ("nine", one_loose, "a7xg7"),
        ("nine,protect=always", all_in_mills, "a7"),
        ("alfonso", one_loose, "a7xb2 a7xd2 a7xf2 a7xg7"),
        ("nine", "a1,a4/-/5,5/light", "a7"),
    ] {
        assert_eq!(moves_starting(&game(rules, position, ""), "a7").join(" "), moves);
    }
}

#[test]
fn the_second_capture_is_judged_on_the_board_that_the_first_leaves() {
    let position = "a1,a4,d7,g7/b2,d2,f2,e5/3,3/light";
    let double = game("federation", position, "");
    assert_eq!(moves_starting(&double, "a7"), ["a7xb2xe5", "a7xd2xe5", "a7xe5xf2"]);
    assert_eq!(moves_starting(&game("nine", position, ""), "a7"), ["a7xe5"]);
}

#[test]
fn a_spent_mill_takes_nothing_but_still_protects() {
    let position = "a1,a4,d7,g1/b2,b6,e3,e4,f2,d5/0,0/light";
    let mut game = game("nine,remill=once", position, "d7-a7xb2 b6-b4 a7-d7 b4-b6");
    assert_eq!(game.play(mv("d7-a7xb6")), Err(IllegalMove::SpentMill));
    game.play(mv("d7-a7")).unwrap();
    assert_eq!(moves_starting(&game, "d5-e5"), ["d5-e5xg1"]);
}

#[test]
fn a_swinging_man_may_not_go_straight_back() {
    let position = "a1,a4,a7,b2,b6,g1/d5,e3,e4,f2,g7,d2/0,0/light";
    let mut game = game("nine,remill=no-return", position, "a4-b4xd2 g7-d7");
    assert_eq!(game.play(mv("b4-a4xf2")), Err(IllegalMove::NoReturn(point("b4"))));
    for text in ["g1-d1", "d7-g7", "b4-a4xf2"] {
        game.play(mv(text)).unwrap();
    }
}

#[test]
fn flying_needs_an_empty_hand_and_few_men() {
    for (rules, position, flies) in [
        ("nine", "a1,b2,c3/g1,g4,f6,e5/0,0/light", true),
        ("nine", "a1,b2,c3/g1,g4,f6,e5/0,2/light", true),
        ("nine", "a1,b2,c3,d5/g1,g4,f6/0,0/light", false),
        ("new-england", "a1,b2,c3,d5/g1,g4,f6/0,0/light", true),
        ("nine,flying=0", "a1,b2,c3/g1,g4,f6/0,0/light", false),
        ("lasker", "a1,b2/g1,g4,f6/1,0/light", false),
    ] {
        let played = game(rules, position, "").play(mv("a1-d7"));
        assert_eq!(played.is_ok(), flies, "{rules} {position}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    use IllegalMove::*;
    let placing = "a1,a4,d7,g7/b2,d2,f2,e5,e4/3,3/light";
    let moving = "a1,a4,d7,g4/b2,d2,f2,e5/0,0/light";
    for (rules, position, text, why) in [
        ("nine", placing, "d4", NoSuchPoint(point("d4"))),
        ("nine", placing, "b2", Occupied(point("b2"))),
        ("nine", placing, "a1-d1", MustPlace),
        ("nine", placing, "a7", MustTake),
        ("nine", placing, "a7xb2", Protected(point("b2"))),
        ("nine", placing, "a7xa1", NotEnemyMan(point("a1"))),
        ("nine", placing, "a7xe4xe5", TakesTooMany),
        ("nine", placing, "c3xe5", NoMill),
        ("nine", placing, "654:c3", NoDice),
        ("federation", placing, "a7xe5", MustTakeTwo),
        ("federation", placing, "a7xb2xe5", Protected(point("b2"))),
        ("nine", moving, "c3", EmptyHand),
        ("nine", moving, "b2-b4", NotOwnMan(point("b2"))),
        ("nine", moving, "a1-g1", NotNeighbours(point("a1"), point("g1"))),
    ] {
        assert_eq!(game(rules, position, "").play(mv(text)), Err(why), "{text}");
    }
}
