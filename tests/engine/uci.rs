//! What the UCI text asks of any engine.

use std::io::{BufRead, BufReader, Write};

use super::{answers, start, stdout};

#[test]
fn unknown_words_are_skipped_and_the_rest_of_the_line_is_obeyed() {
    let script = "what isready\ndebug on\nregister later\nponderhit\nstop\n\
                  position startpos now moves a1 b2 a4 b4\ngo sideways depth 2 quickly searchmoves g7\n";
    let skipped = |words| format!("info string skipped `{words}`");
    let [what, now, sideways, quickly] = ["what", "now", "sideways", "quickly"].map(skipped);
    assert_eq!(answers(script), [&what, "readyok", &now, &sideways, &quickly, "bestmove g7"]);
    assert!(answers("go depth 90\nucinewgame\nplease stop\n")[0].starts_with("bestmove "));
}

#[test]
fn any_line_ending_and_any_spacing_will_do() {
    let script = "isready\r \t isready \r\nsetoption  name SEED value Random\n\risready";
    assert_eq!(answers(script), ["readyok"; 3]);
}

#[test]
fn a_go_with_a_bad_word_says_so_and_still_answers() {
    for bad in ["depth", "movetime soon", "mate -1", "searchmoves d4", "searchmoves a1-a4"] {
        let lines = answers(&format!("go {bad} nodes 50\n"));
        assert!(lines[0].starts_with("info string error: "), "{lines:?}");
        assert!(lines.len() == 2 && lines[1].starts_with("bestmove "), "{lines:?}");
    }
    assert_eq!(answers("go depth 1 nodes 18446744073709551615 winc -1 searchmoves\n").len(), 1);
}

#[test]
fn searchmoves_names_the_moves_to_choose_from() {
    let best = |set_up: &str, moves: &str| {
        answers(&format!("{set_up}\ngo searchmoves {moves} depth 3\n")).join("\n")
    };
    let mill_at_hand = "position startpos moves a1 b2 a4 b4";
    assert_eq!(best(mill_at_hand, "g1 b6 b6"), "bestmove b6");
    assert_eq!(best(mill_at_hand, "g1 a7 xb4"), "bestmove a7xb4");
    assert!(best(mill_at_hand, "a7").starts_with("bestmove a7x"));
    assert_eq!(best("setoption name Level value 1", "e3"), "bestmove e3");
    assert_eq!(best("setoption name Rules value alfonso-dice\nthrow 321", "e3"), "bestmove 321:e3");
}

#[test]
fn mate_looks_just_so_far_for_a_win() {
    let last_info = |moves: u8| {
        let output =
            stdout(&[], format!("position fen c5,d2,f4/a7,d5,f2/0,0/light\ngo mate {moves}\n"));
        assert!(output.lines().last().unwrap().starts_with("bestmove "));
        output.lines().nth_back(1).unwrap().to_owned()
    };
    assert!(last_info(2).starts_with("info depth 3 score cp "), "{}", last_info(2));
    for moves in [3, 40] {
        assert!(last_info(moves).starts_with("info depth 5 score mate 3 "), "{}", last_info(moves));
    }
}

#[test]
fn pondering_answers_once_and_only_after_ponderhit_or_stop() {
    let mut child = start(&[]);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut stdin = child.stdin.take().unwrap();
    for (position, end) in [
        ("startpos", "ponderhit"),
        ("startpos", "stop"),
        ("fen a1,a4,g7/b2,d6,e4/0,0/light", "ponderhit"),
    ] {
        writeln!(stdin, "position {position}\ngo ponder wtime 1 btime 1").unwrap();
        assert!(lines.next().unwrap().starts_with("info depth 1 "));
        // With its clock running, it would not have come so far.
        assert!(lines.next().unwrap().starts_with("info depth 2 "));
        writeln!(stdin, "isready").unwrap();
        assert_eq!(lines.find(|line| !line.starts_with("info depth")).unwrap(), "readyok");
        writeln!(stdin, "{end}").unwrap();
        let answer = lines.find(|line| !line.starts_with("info depth")).unwrap();
        assert!(answer.starts_with("bestmove ") && answer.split(' ').count() == 2, "{answer}");
    }
    drop(stdin);
    assert!(lines.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn with_the_ponder_option_the_answer_names_the_reply() {
    let script = "setoption name Ponder value true\nposition startpos moves g7 b4\n\
                  go depth 4 searchmoves g4\n";
    assert_eq!(answers(script), ["bestmove g4 ponder g1"]);
}

#[test]
fn the_quiet_moves_of_a_fen_count_towards_the_move_limit() {
    let status = |quiet: u32| {
        let fen = format!("O*O*O*O*/@*@*@*@*/******** w m s 4 0 4 0 0 {quiet} 30");
        stdout(&[], format!("position fen {fen} moves d5-c5\nstatus\n"))
    };
    assert_eq!([status(98), status(99)], ["status playing\n", "status draw move-limit\n"]);
}
