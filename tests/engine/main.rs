//! The real `merels-engine`, driven as scripts and other programs drive it.

mod records;
mod seeded;
mod solving;
mod teaching;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records");

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels-engine"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Output {
    let (mut child, input) = (start(arguments), input.into());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn stdout(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &[&str], code: i32) -> String {
    let output = run(arguments, "");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The answers to a script, without the search's running reports.
fn answers(script: &str) -> Vec<String> {
    let output = stdout(&[], script);
    output.lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(stdout(&["perft", "4"], ""), "255024\n");
    assert_eq!(
        stdout(&["perft", "4", "--rules", "lasker", "--position", "-/-/10,10/light"], ""),
        "319176\n"
    );
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    assert!(refusal(&["perft", "2", "--rules", "alfonso-dice"], 1).contains("dice"));
    assert!(refusal(&["perft", "2", "--rules", "nine,flying=7"], 1).contains("3, 4, 0"));
    assert!(refusal(&["perft", "2", "--position", "d4/-/8,9/dark"], 1).contains("d4"));
    assert!(refusal(&["convert", "no-such-file.pgn"], 1).contains("no-such-file.pgn"));
    assert!(refusal(&["perft"], 2).contains("DEPTH"));
}

#[test]
fn every_good_sample_is_the_same_game() {
    let expected = fs::read_to_string(format!("{RECORDS}/moves.txt")).unwrap();
    let samples: Vec<_> = fs::read_dir(format!("{RECORDS}/good")).unwrap().collect();
    assert_eq!(samples.len(), 7);
    for sample in samples {
        let path = sample.unwrap().path();
        let path = path.to_str().unwrap();
        assert_eq!(stdout(&["convert", path, "--to", "moves"], ""), expected, "{path}");
        let pgn = stdout(&["convert", path], "");
        assert!(
            pgn.contains("[Result \"1-0\"]\n[Variant \"Nine Men's Morris\"]\n[Rules \"nine\"]"),
            "{pgn}"
        );
        assert_eq!(stdout(&["convert", "-"], pgn.clone()), pgn);
    }
}

#[test]
fn every_bad_sample_is_refused_by_its_move_or_tag() {
    for (name, cause) in [
        (
            "capture-missing",
            "line 7: move 4 for light, a4: it closes a mill, so it must take a man",
        ),
        ("no-such-point", "line 7: move 3 for light, d4: d4 is not a point of this board"),
        ("point-taken", "line 7: move 3 for light, d2: d2 is already occupied"),
        ("unknown-variant", "line 5: tag Variant: Merels lacks the rules of `Zhi Qi`"),
    ] {
        let message = refusal(&["convert", &format!("{RECORDS}/bad/{name}.pgn")], 1);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn convert_says_when_it_switches_a_draw_rule_off() {
    let record = format!("a1,b4,c5/g7,f4,e3/0,0/light\n{}", "a1-d1 g7-d7 d1-a1 d7-g7 ".repeat(3));
    let output = run(&["convert", "-"], record);
    assert!(String::from_utf8_lossy(&output.stderr).contains("past a draw by repetition"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("[Rules \"nine,repetition=0\"]"));
}

#[test]
fn the_handshake_lists_every_option() {
    let lines = answers("uci\nisready\n");
    let options: Vec<&str> = lines
        .iter()
        .filter_map(|line| line.strip_prefix("option name ")?.split(' ').next())
        .collect();
    assert_eq!(options, ["Rules", "Level", "Threads", "Hash", "Seed", "MultiPV", "Database"]);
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
        "setoption name Level value 11",
        "setoption name Hash value 0",
        "setoption name Colour value blue",
        "go depth",
        "go sideways",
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

#[test]
fn a_match_gives_the_first_players_score() {
    let other = format!("{}; Level=1", env!("CARGO_BIN_EXE_merels-engine"));
    let result = stdout(&["match", "9", &other, "--games", "4", "--rules", "lasker"], "");
    assert!(result.ends_with(": +4 =0 -0, 100.0% ± 0.0\n"), "{result}");
    let folder = tempfile::TempDir::new().unwrap();
    let games = folder.path().join("games.pgn");
    let result =
        stdout(&["match", "beginner", "7", "--games", "2", "--pgn", games.to_str().unwrap()], "");
    assert!(result.starts_with("beginner against 7: +0 =0 -2"), "{result}");
    assert!(fs::read_to_string(games).unwrap().contains("[Black \"beginner\"]\n[Result \"1-0\"]"));
    assert!(refusal(&["match", "9", "no-such-engine"], 1).contains("cannot run `no-such-engine`"));
    assert!(refusal(&["match", "9", "9; Colour=red"], 1).contains("unknown option"));
}

#[test]
fn bench_counts_the_moves_that_are_not_listed() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("positions.tsv");
    let position = "a1,a4,g7/b2,d3,e5/0,0/light\twin";
    fs::write(
        &file,
        format!("A title\r\n{position}\tg7-a7xb2 g7-a7xd3 G7-A7xE5\r\n\r\n{position}\tg7-g1\r\n"),
    )
    .unwrap();
    assert_eq!(
        stdout(&["bench", file.to_str().unwrap(), "7"], ""),
        "7: 1 mistakes in 2 positions, 0 while placing\n"
    );
}
