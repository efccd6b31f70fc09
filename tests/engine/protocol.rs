use std::io::{BufRead, BufReader, Write};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{answers, start, stdout};

#[test]
fn the_handshake_lists_every_option() {
    let lines = answers("uci\nisready\n");
    let options: Vec<&str> = lines
        .iter()
        .filter_map(|line| line.strip_prefix("option name ")?.split(' ').next())
        .collect();
    assert_eq!(
        options,
        ["Rules", "Level", "Threads", "Hash", "Seed", "MultiPV", "Database", "Ponder", "Style"]
    );
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn a_game_is_followed_to_its_end() {
    let script = "setoption name Rules value three\nposition startpos moves a1 a2 b2 a3\nstatus\nmoves\n\
                  position startpos moves a1 a2 b2 a3 c3\nstatus\nmoves\ngo depth 3\n";
    let expected =
        ["status playing", "moves c3 b1 b3 c1 c2", "status light line", "moves", "bestmove none"];
    assert_eq!(answers(script), expected);
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let set_up = "position fen ********/********/O******O b p p 2 7 0 8 0 0 moves b2 g7 xb2\n";
    let moves = answers(&format!("{set_up}moves\n")).remove(0);
    assert_eq!(moves.split(' ').count(), 1 + 21);
    for bad in [
        "position startpos moves d2 d2",
        "position fen nonsense",
        "setoption name Rules value ten",
        "setoption name Level value 11",
        "setoption name Hash value 0",
        "setoption name Colour value blue",
        "position startpos d2",
        "positon startpos moves d2",
        "setoption name Ponder value perhaps",
        "throw 654",
        "hello",
        &"x".repeat(3 << 20),
    ] {
        let lines = answers(&format!("{set_up}{bad}\nmoves\n"));
        assert!(lines[0].starts_with("info string error: "), "{lines:?}");
        assert_eq!(lines[1..], *std::slice::from_ref(&moves));
    }
}

#[test]
fn a_search_reports_its_lines_and_a_forced_win() {
    let output = stdout(
        &[],
        "setoption name MultiPV value 3\nposition fen a1,a4,g7/b2,d6,e4/0,0/light\ngo depth 2\n",
    );
    for rank in 1..=3 {
        assert!(
            output.contains(&format!("info depth 2 multipv {rank} score mate 1 nodes ")),
            "{output}"
        );
    }
    assert!(output.lines().last().unwrap().starts_with("bestmove g7-a7x"));
}

#[test]
fn every_kind_of_limit_brings_one_answer() {
    let script = "setoption name Threads value 2\ngo movetime 20\ngo nodes 1\ngo depth 0\n\
                  go wtime 200 btime 200 winc 5 binc 5 movestogo 9\ngo wtime -5 btime 1\ngo infinite\n";
    let lines = answers(script);
    assert!(
        lines.len() == 6 && lines.iter().all(|line| line.len() == "bestmove d2".len()),
        "{lines:?}"
    );
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut child = start(&[]);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "setoption name Level value 1\ngo infinite").unwrap();
    assert!(lines.next().unwrap().starts_with("info depth 1 "));
    writeln!(stdin, "isready").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    writeln!(stdin, "stop\nquit").unwrap();
    assert!(lines.next().unwrap().starts_with("bestmove "));
    assert!(child.wait().unwrap().success());
}

#[test]
fn stop_reaches_a_search_that_other_commands_wait_for() {
    assert_eq!(answers("go depth 90\nucinewgame\ngo depth 90\nstop\nisready\n").len(), 3);
}

#[test]
fn a_seed_fixes_the_play_of_a_level() {
    let openings = || {
        let go = |seed| format!("setoption name Seed value {seed}\ngo\n");
        answers(&format!("setoption name Level value 6\n{}", (0..8).map(go).collect::<String>()))
    };
    let first = openings();
    assert_eq!(first, openings());
    assert!(first.iter().any(|answer| *answer != first[0]));
}

#[test]
fn a_throw_holds_for_its_position_only() {
    let lines = answers(
        "setoption name Rules value alfonso-dice\nposition startpos\nthrow 456\nmoves\n\
         position startpos moves 654:a7+d7+g7\nmoves\n",
    );
    assert_eq!(lines[0].split(' ').count(), 1 + 24 + 16);
    assert!(lines[0].contains(" 654:a7+d7+g7"));
    assert_eq!(lines[1].split(' ').count(), 1 + 21);
}

#[test]
fn mutated_lines_never_end_the_engine() {
    let lines = [
        "position startpos moves a1 b2 a4 b4 a7 xb2 654:c3+d3+e3",
        "position fen a7,d7/g7/7,8/dark moves d2",
        "position fen ********/********/OO**@**O b p p 3 6 1 7 0 0",
        "setoption name Rules value alfonso-dice,men=5,move-limit=3",
        "setoption name MultiPV value 4",
        "setoption name Level value 7",
        "go depth 2 nodes 50 wtime 100 btime 100 winc 1 movestogo 3",
        "go ponder mate 2 searchmoves d2 a7 xb2 654:c3",
        "ponderhit",
        "throw 654",
        "moves",
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut script = Vec::new();
    for _ in 0..5_000 {
        let mut line = lines.choose(&mut rng).unwrap().as_bytes().to_vec();
        for _ in 0..rng.random_range(0..3) {
            let at = rng.random_range(0..=line.len());
            let patches: [&[u8]; 8] =
                [b"", b" ", b"x", b"-", b"0", b"/", b"9223372036854775807", b"\xFF\xC3"];
            line.splice(
                at..line.len().min(at + rng.random_range(0..4)),
                patches.choose(&mut rng).unwrap().to_vec(),
            );
        }
        script.extend([&line[..], b"\nstop\n"].concat());
    }
    script.extend(b"isready\n");
    assert!(stdout(&[], script).ends_with("readyok\n"));
}
