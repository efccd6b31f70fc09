//! The real `merels-engine`, driven as scripts and other programs drive it.

mod bot;
mod links;
mod matches;
mod printing;
mod protocol;
mod records;
mod seeded;
mod solving;
mod teaching;
#[cfg(feature = "trainer")]
mod training;
mod uci;

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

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
