use std::fs;

use super::{refusal, stdout};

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
