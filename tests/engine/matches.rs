use std::fs;

use super::{refusal, stdout};

const ENGINE: &str = env!("CARGO_BIN_EXE_merels-engine");

#[test]
fn a_match_gives_the_first_players_score() {
    let other = format!("{ENGINE}; Level=1; Seed=1");
    let result = stdout(&["match", "9", &other, "--games", "4", "--rules", "lasker"], "");
    let summary = ": +4 =0 -0, 100.0% ± 87.3\n95% interval, by pairs of games: 12.7% to 100.0%\n";
    assert!(result.contains(summary), "{result}");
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

#[test]
fn with_dice_every_placement_has_a_throw_and_a_pair_of_games_shares_them() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("games.pgn");
    let file = file.to_str().unwrap();
    stdout(
        &["match", "3", "beginner", "--rules", "alfonso-dice", "--games", "8", "--pgn", file],
        "",
    );
    let games = stdout(&["convert", file, "--to", "moves"], "");
    assert!(games.split_whitespace().all(|mv| mv.contains(':') != mv.contains('-')), "{games}");
    assert!(games.contains('+'), "no lucky throw was used in {games}");
    let throws: Vec<Vec<&str>> =
        games.lines().map(|game| game.split(' ').take(6).map(|mv| &mv[..3]).collect()).collect();
    assert!(throws.chunks(2).all(|pair| pair[0] == pair[1]) && throws[0] != throws[2]);
}

/// Our level 1 as another's program, which talks through `filter` and lies in a folder with a space.
#[cfg(unix)]
fn peer(filter: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::TempDir::with_prefix("other engine").unwrap();
    let (link, script) = (folder.path().join("my peer"), folder.path().join("a script"));
    std::os::unix::fs::symlink("/bin/sh", &link).unwrap();
    let text = format!("'{ENGINE}' | while read -r line; do {filter}; echo \"$line\"; done");
    fs::write(&script, text).unwrap();
    let player = format!("{} '{}'; Level=1; Seed=1", link.display(), script.display());
    (folder, player)
}

#[test]
#[cfg(unix)]
fn a_peer_may_have_spaces_in_its_path_and_say_anything_in_free_text() {
    let chatter = r"printf 'info string bestmove found \377\nid name no readyok yet\n'";
    for filter in [chatter, r#"case $line in bestmove*) printf 'info score 0 ';; esac"#] {
        let (_folder, peer) = peer(filter);
        let quoted = format!("\"{}", peer.replace(" '", "\" '"));
        for peer in [peer, quoted] {
            let result = stdout(&["match", "7", &peer, "--games", "2", "--rules", "six"], "");
            assert!(result.starts_with("7 against ") && result.contains(" -0, "), "{result}");
        }
    }
}

#[test]
#[cfg(unix)]
fn each_sides_slowest_answer_is_reported() {
    let (_folder, peer) =
        peer(r#"case $line$slept in bestmove*[0-9]) sleep 0.2; slept=yes;; esac"#);
    let result = stdout(&["match", "1", &peer, "--games", "1"], "");
    let slowest: Vec<_> =
        result.lines().filter_map(|line| line.strip_prefix("slowest answer of ")).collect();
    let milliseconds: u32 = slowest[1].split(' ').nth_back(1).unwrap().parse().unwrap();
    assert!(slowest[0].starts_with("1: ") && milliseconds >= 200, "{result}");
}

#[test]
#[cfg(unix)]
fn a_peer_that_ignores_the_dice_is_not_scored() {
    let (_folder, peer) = peer(r#"case $line in bestmove*) line="bestmove ${line#*:}";; esac"#);
    let message = refusal(&["match", "1", &peer, "--rules", "alfonso-dice"], 1);
    assert!(message.contains("must begin with its throw"), "{message}");
}

/// The score in per cent, and each player's mills while placing, wins by blocking and double threats.
fn against_plain(style: &str) -> (f32, [Vec<f32>; 2]) {
    let result = stdout(&["match", &format!("4; Style={style}"), "4", "--games", "100"], "");
    let score = result.split([' ', '%']).find(|word| word.contains('.')).unwrap().parse().unwrap();
    let habits = ["the first player: ", "the second player: "].map(|start| {
        let line = result.lines().find_map(|line| line.strip_prefix(start)).unwrap();
        line.split(' ').filter_map(|word| word.parse().ok()).collect()
    });
    (score, habits)
}

#[test]
fn each_style_shows_its_habit_and_keeps_to_its_level() {
    for (style, habit, factor) in [("miller", 0, 1.3), ("Blocker", 1, 2.0), ("TRAPPER", 2, 1.3)] {
        let (score, [own, plain]) = against_plain(style);
        assert!((35.0..=65.0).contains(&score), "{style}: {score}");
        assert!(own[habit] >= factor * plain[habit].max(1.0), "{style}: {own:?} {plain:?}");
    }
    assert!(refusal(&["match", "4", "4; Style=rude"], 1).contains("`plain`, `miller`"));
}
