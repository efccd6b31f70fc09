//! Annotations while the game beside them is taken back and played on.

use rand::prelude::*;

use super::only;
use crate::record::Record;
use crate::testing::{mv, random_game, random_move, rng};
use crate::{Ending, Outcome, Side};

fn ends_with(record: &Record, movetext: &str) {
    assert!(record.to_string().ends_with(&format!("\n\n{movetext}\n")), "{record}");
}

#[test]
fn the_review_gets_the_prose_of_each_position() {
    let record =
        only("{Start} 1. d2 {One\nand} (1. d6 {no}) {[%eval 1] two} f4 {[%clk 0:01:00]} $1");
    let comments = [0, 1, 2, 3].map(|ply| record.comment(ply));
    assert_eq!(comments, [Some("Start".into()), Some("One and two".into()), None, None]);
}

#[test]
fn annotations_leave_and_return_with_their_moves() {
    let whole = "{0} 1. d2! {1} 1... f4? $2 (1... d6) 2. a1 {3} *";
    let mut record = only(whole);
    record.game.undo();
    record.game.undo();
    ends_with(&record, "{0} 1. d2! {1} *");
    // The same third move, but in another game.
    for text in ["b4", "a1"] {
        record.game.play(mv(text)).unwrap();
    }
    ends_with(&record, "{0} 1. d2! {1} 1... b4 2. a1 *");
    assert_eq!(record.comment(3), None);
    record.game.undo();
    record.game.undo();
    for text in ["f4", "a1"] {
        record.game.play(mv(text)).unwrap();
    }
    ends_with(&record, whole);
}

#[test]
fn a_termination_is_written_only_while_its_ending_stands() {
    let has_tags =
        |record: &Record| ["abandoned", "PlyCount"].map(|word| record.to_string().contains(word));
    for result in ["*", "1-0"] {
        let read = only(format!("[Termination \"abandoned\"] [PlyCount \"2\"] 1. d2 f4 {result}"));
        let changed = |change: fn(&mut Record)| {
            let mut record = read.clone();
            record.game.withdraw_declaration();
            change(&mut record);
            has_tags(&record)
        };
        assert_eq!(has_tags(&read), [true; 2]);
        assert_eq!(changed(|_| ()), [result == "*"; 2]);
        assert_eq!(changed(|record| _ = record.game.undo()), [false; 2]);
        assert_eq!(changed(|record| record.game.play(mv("a1")).unwrap()), [false; 2]);
        let resign = |record: &mut Record| {
            record.game.declare(Outcome::win(Side::Light, Ending::Resignation))
        };
        assert_eq!(changed(resign), [false; 2]);
    }
}

#[test]
fn a_comment_is_never_lost_and_never_lands_on_another_move() {
    const EXTRAS: [&str; 7] =
        ["", "!?", " $7", " (a1 {x\ny} (b2))", " {[%clk 0:00:09]}", " ()", " {}"];
    for seed in 0..200 {
        let (mut rng, played) = (rng(seed), random_game(seed));
        let mut text = format!("[Rules \"{}\"] {{0}}", played.rules());
        for (ply, mv) in (1..).zip(played.moves()) {
            let extra = EXTRAS.choose(&mut rng).unwrap();
            text += &if rng.random() {
                format!(" {mv}{extra} {{{ply}}}")
            } else {
                format!(" {mv}{extra} ; {ply}\n")
            };
        }
        let mut record = only(&text);
        assert_eq!(only(record.to_string()).to_string(), record.to_string());

        let kept = rng.random_range(0..=played.ply());
        record.game = record.game.up_to(kept);
        let mut shared = kept;
        for ply in kept..kept + 4 {
            let Some(mv) = random_move(&record.game, &mut rng) else { break };
            record.game.play(mv).unwrap();
            shared += usize::from(shared == ply && played.moves().nth(ply) == Some(mv));
        }
        let saved = only(record.to_string());
        for ply in 0..=played.ply() + 4 {
            let expected = (ply <= shared).then(|| ply.to_string());
            assert_eq!(
                [record.comment(ply), saved.comment(ply)],
                [expected.clone(), expected],
                "{text}"
            );
        }
    }
}

#[test]
fn a_record_tells_where_its_variations_are() {
    let mut record =
        only("(1. a1) 1. d6 d2 ({(a1)}) () 2. b4 (2. f4 a1 (2... g1)) (2. g7) f2 (well played)");
    let told = |record: &Record| {
        (
            record.variation_count(),
            Vec::from_iter((0..6).filter(|&ply| record.has_alternatives(ply))),
        )
    };
    assert_eq!(told(&record), (4, vec![0, 2]));
    record.game = record.game.up_to(2);
    assert_eq!(told(&record), (1, vec![0]));
    assert_eq!(told(&only("1. d6")), (0, vec![]));
}
