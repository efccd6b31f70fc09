//! The trainer's commands. Those that need a solution get that of a small game.

use std::fs;

use merels::rules::{Game, Position, Rules};
use tempfile::TempDir;

use super::{refusal, run, stdout};

const FOUR_MEN: &str = "nine,men=4";
/// By the number that a book stores.
const VALUES: [&str; 3] = ["loss", "draw", "win"];

/// A folder with the solution of one game, for the trainer to read from and write to.
struct Solved {
    folder: TempDir,
    rules: &'static str,
}

impl Solved {
    fn new(rules: &'static str) -> Solved {
        let solved = Solved { folder: TempDir::new().unwrap(), rules };
        solved.ask(&["solve"]);
        solved
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    fn ask(&self, command: &[&str]) -> String {
        stdout(&[command, &["--rules", self.rules, "--db", &self.path("tables")]].concat(), "")
    }

    /// The file that a command writes.
    fn make(&self, command: &[&str]) -> Vec<u8> {
        let out = self.path("out");
        self.ask(&[command, &["--out", &out]].concat());
        fs::read(out).unwrap()
    }

    /// The value of a position, and the moves that keep it in alphabetical order.
    fn probe(&self, position: &str) -> (String, Vec<String>) {
        let answer = self.ask(&["probe", position]);
        let (value, moves) = answer.split_once('\n').unwrap();
        let keeping = moves.lines().filter_map(|line| line.strip_suffix(value));
        (value.to_owned(), keeping.map(|mv| mv.trim().to_owned()).collect())
    }
}

fn rows(table: &[u8]) -> Vec<Vec<&str>> {
    let lines = str::from_utf8(table).unwrap().lines().skip(1);
    lines.map(|line| line.split('\t').collect()).collect()
}

/// What the trainer tells of its progress.
fn progress(arguments: &[&str]) -> String {
    let output = run(arguments, "");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn built_in(name: &str) -> Vec<u8> {
    fs::read(format!("{}/crates/engine/assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn train_makes_a_small_network_that_its_seed_and_its_games_decide() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("lasker.network");
    let train = |seed, games| {
        let out_text = out.to_str().unwrap();
        let task = ["train", "--rules", "lasker", "--seed", seed, "--games", games];
        progress(&[&task[..], &["--out", out_text]].concat());
        fs::read(&out).unwrap()
    };
    let (trained, untrained) = (train("1", "400"), train("1", "0"));
    assert_eq!(trained.len(), built_in("networks/lasker-small.network").len());
    assert!(trained == train("1", "400"));
    assert!(trained != untrained && untrained != train("2", "0"));
}

#[test]
fn fit_makes_a_large_network_that_learns_the_values() {
    let solved = Solved::new(FOUR_MEN);
    let (db, out) = (solved.path("tables"), solved.path(""));
    let task = ["fit", "--rules", FOUR_MEN, "--games", "1000", "--millions", "1"];
    let told = progress(&[&task[..], &["--db", &db, "--out", &out]].concat());
    let share = |line: &str| line.strip_suffix("% wrong")?.rsplit(' ').next()?.parse().ok();
    let wrong: Vec<f32> = told.lines().filter_map(share).collect();
    assert!(wrong.len() == 10 && wrong[9] < wrong[0] / 2.0, "{told}");
    let network = fs::read(solved.path("nine,men=4-0.network")).unwrap();
    assert_eq!(network.len(), built_in("networks/nine-0.network").len());
}

#[test]
fn mine_finds_puzzles_with_one_right_move_and_lines_that_can_be_played() {
    let solved = Solved::new(FOUR_MEN);
    let rules: Rules = FOUR_MEN.parse().unwrap();
    let table = solved.make(&["mine", "--games", "3", "--each", "1"]);
    let puzzles = rows(&table);
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let [position, goal, _, _, rating, lines] = puzzle[..] else { panic!("{puzzle:?}") };
        let (value, right_moves) = solved.probe(position);
        assert_eq!(value, goal, "{puzzle:?}");
        assert!((400..=2600).contains(&rating.parse().unwrap()), "{puzzle:?}");
        for line in lines.split('|') {
            assert_eq!(right_moves, [line.split(' ').next().unwrap()], "{puzzle:?}");
            let mut game = Game::from_position(rules, Position::parse(position, &rules).unwrap());
            line.split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        }
    }
}

#[test]
fn handicaps_lists_each_class_of_position_with_its_value() {
    let solved = Solved::new(FOUR_MEN);
    let book = solved.make(&["handicaps"]);
    let entries = Vec::from_iter(book.as_chunks().0.iter().map(|&entry| u64::from_le_bytes(entry)));
    // Either side gives a man. Up to symmetry there are 4 first placements, and 46 first pairs.
    assert_eq!(entries.len(), 2 * (1 + 4 + 46));
    assert!(entries.is_sorted_by(|one, next| one >> 2 < next >> 2));
    for (mover, other) in [(3, 4), (4, 3)] {
        let empty_board = (mover << 4 | other) << 48;
        let entry = entries.iter().find(|&entry| entry >> 2 == empty_board).unwrap();
        let (value, _) = solved.probe(&format!("-/-/{mover},{other}/light"));
        assert_eq!(VALUES[(entry & 3) as usize], value);
    }
}

#[test]
fn opening_writes_the_values_by_placements_and_then_by_light_and_dark() {
    let solved = Solved::new("three");
    let book = solved.make(&["opening"]);
    let stored = book.iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    let first = ["a1", "a2", "b2"].map(|light| format!("{light}/-/2,3/dark"));
    let second = "a2 a3 b1 b2 b3 c1 c2 c3".split(' ').map(|dark| format!("a1/{dark}/2,2/light"));
    let positions = ["-/-/3,3/light".to_owned()].into_iter().chain(first).chain(second);
    let values = Vec::from_iter(positions.map(|position| solved.probe(&position).0));
    assert!(values.iter().any(|value| *value != values[0]), "{values:?}");
    assert_eq!(Vec::from_iter(stored.take(12).map(|value| VALUES[usize::from(value)])), values);
}

#[test]
fn problems_lists_the_value_and_all_right_moves_of_positions_from_both_phases() {
    let solved = Solved::new("six");
    let table = solved.make(&["problems", "--count", "6"]);
    let problems = rows(&table);
    let moving = problems.iter().filter(|problem| problem[0].contains("/0,0/"));
    assert_eq!((problems.len(), moving.count()), (6, 3));
    for problem in problems {
        let (value, right_moves) = solved.probe(problem[0]);
        assert_eq!(problem[1..], [value, right_moves.join(" ")], "{problem:?}");
    }
}

#[test]
fn problems_gives_up_on_a_game_that_has_too_few() {
    let solved = Solved::new("three");
    let (db, out) = (solved.path("tables"), solved.path("out"));
    let said = refusal(&["problems", "--rules", "three", "--db", &db, "--out", &out], 1);
    assert!(said.contains("too few positions"), "{said}");
}
