use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::prelude::*;
use tempfile::TempDir;

use super::archive::Block;
use super::testing::{solved, whole_solution};
use super::*;
use crate::bits::Bits;
use crate::opponent::{Engine, Level, Request};
use crate::rules::testing::rng;
use crate::rules::{BySide, Game};

const GO_ON: MustStop = &|| false;

fn files(database: &Path) -> Vec<(String, Vec<u8>)> {
    let folder = fs::read_dir(database).unwrap().next().unwrap().unwrap().path();
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.map(|path| (crate::files::name(&path), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

/// Every position that can follow from `start`, valued in the plainest way by the rules alone.
fn by_brute_force(rules: &Rules, start: Position) -> HashMap<Position, Value> {
    let (mut successors, mut todo) = (HashMap::new(), vec![start]);
    while let Some(position) = todo.pop() {
        successors.entry(position).or_insert_with(|| {
            let mut next = Vec::new();
            if position.outcome(rules).is_none() {
                position.each_move(rules, None, |mv| next.push(position.after(rules, mv)));
            }
            todo.extend(&next);
            next
        });
    }
    let first = |position: &Position| {
        position.outcome(rules).map_or(Value::Draw, |end| Value::of(end, position.turn))
    };
    let mut values: HashMap<Position, Value> =
        successors.keys().map(|position| (*position, first(position))).collect();
    loop {
        let mut is_changed = false;
        for (position, next) in &successors {
            if let Some(best) = next.iter().map(|next| -values[next]).max() {
                is_changed |= values.insert(*position, best) != Some(best);
            }
        }
        if !is_changed {
            return values;
        }
    }
}

#[test]
fn small_games_agree_with_brute_force_in_every_position() {
    for text in ["three", "three,diagonals=none", "three,men=4,flying=4", "six,men=3"] {
        let (_folder, rules, solution) = solved(text, None);
        let mut uneven = Position::start(&rules);
        uneven.hand[Side::Dark] = 3;
        for (position, value) in by_brute_force(&rules, Position::start(&rules))
            .into_iter()
            .chain(by_brute_force(&rules, uneven))
        {
            assert_eq!(solution.value(&position, GO_ON).unwrap(), value, "{text}: {position}");
        }
    }
}

#[test]
fn every_kind_of_rules_passes_verification() {
    let games = [
        ("six", None),
        ("six,men=8,flying=4,protect=always", None),
        ("nine,flying=0", Some(4)),
        ("new-england", Some(4)),
        ("alfonso", Some(4)),
        ("nine,diagonals=mills", Some(4)),
        ("nine,diagonals=moves,men=4", None),
    ];
    for (rules, most_men) in games {
        let (_folder, _, solution) = solved(rules, most_men);
        let mut checks = 0;
        solution.verify(|_| checks += 1).unwrap_or_else(|why| panic!("{rules}: {why}"));
        assert!(checks >= 4);
    }
}

#[test]
fn placing_values_follow_from_their_moves() {
    let ((_folder, rules, solution), mut rng) = (solved("six", None), rng(1));
    assert_eq!(solution.value(&Position::start(&rules), GO_ON).unwrap(), Value::Draw);
    for _ in 0..200 {
        let mut start = Position::start(&rules);
        start.hand = BySide::from_fn(|_| rng.random_range(3..=6));
        let mut game = Game::from_position(rules, start);
        while game.ply() < 14
            && let Some(&mv) = game.legal_moves().choose(&mut rng)
        {
            let best = solution
                .values(game.position(), GO_ON)
                .unwrap()
                .into_iter()
                .map(|(_, value)| value)
                .max();
            assert_eq!(solution.value(game.position(), GO_ON).ok(), best, "{}", game.position());
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn any_processor_any_threads_and_any_pauses_give_the_same_files() {
    let (straight, rules, _) = solved("nine", Some(5));
    let other = TempDir::new().unwrap();
    let job = Job {
        most_men: Some(5),
        threads: 5,
        bits: Bits::PORTABLE,
        ..Job::new(rules, other.path().to_owned())
    };
    let mut pauses = 0;
    loop {
        // Each run finishes one pair of tables, and is stopped in the next.
        let (stop, has_begun) = (AtomicBool::new(false), AtomicBool::new(false));
        match job.run(&stop, &|_| stop.store(has_begun.swap(true, Relaxed), Relaxed)) {
            Err(SolutionError::Stopped) => pauses += 1,
            done => break done.unwrap(),
        }
    }
    assert!(pauses == 5 && files(straight.path()) == files(other.path()));
}

#[test]
fn a_flipped_bit_or_a_cut_never_gives_a_wrong_value() {
    let ((folder, rules, solution), mut rng) = (solved("six,men=4", None), rng(2));
    let start = Position::parse("a1,b2/c5,e3/2,2/light", &rules).unwrap();
    let (right, files) = (solution.values(&start, GO_ON).unwrap(), files(folder.path()));
    for round in 0..200 {
        let (name, bytes) =
            files.iter().filter(|(name, _)| name != "lock").choose(&mut rng).unwrap();
        let (path, mut damaged) = (solution.tablebase.folder.join(name), bytes.clone());
        match rng.random_range(0..if round % 2 == 0 { bytes.len() } else { 130.min(bytes.len()) }) {
            at if round % 5 == 0 => damaged.truncate(at),
            at => damaged[at] ^= 1 << rng.random_range(0..8),
        }
        fs::write(&path, damaged).unwrap();
        let reopened = Solution::open(folder.path(), &rules).unwrap();
        assert!(reopened.values(&start, GO_ON).ok().is_none_or(|values| values == right));
        assert!(reopened.verify(|_| {}).unwrap_err().to_string().contains(name));
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn verify_catches_a_wrong_value_under_a_right_checksum() {
    let (_folder, _, solution) = solved("six,men=4", None);
    let (tablebase, material) = (&solution.tablebase, Material { movers: 4, waiting: 4 });
    let table = Table::open(&tablebase.folder, &tablebase.geometry, material).unwrap();
    let blocks = (0..table.groups()).flat_map(|group| {
        let mut rows = table.rows(group).unwrap();
        rows.losses[0] ^= u64::from(group == 0);
        table::encode(&rows.classes, &rows.losses, &[], tablebase.bits).unwrap()
    });
    let blocks: Vec<Block> = blocks.collect();
    // As a solve does, since Windows may refuse to replace an open file.
    crate::files::set_aside(&tablebase.folder.join("4-4.table")).unwrap();
    Table::write(&tablebase.folder, &tablebase.geometry, material, table.census(), &blocks)
        .unwrap();
    assert!(
        solution
            .verify(|_| {})
            .unwrap_err()
            .to_string()
            .contains("4-4.table is wrong (its values add up to")
    );
}

/// The game that two perfect players make of a position: one presses, and the other resists.
fn played_out(solution: &Solution, rules: Rules, start: Position) -> Game {
    let (mut game, mut engine) = (Game::from_position(rules, start), Engine::default());
    loop {
        let request = Request::new(game.clone(), Level::MAX, 1);
        match engine.choose_perfectly(solution, &request, &AtomicBool::new(false), GO_ON).unwrap() {
            Some((mv, _)) => game.play(mv).unwrap(),
            None => return game,
        }
    }
}

#[test]
fn perfect_wins_a_won_ending_in_just_the_moves_that_it_needs() {
    for text in ["nine", "six"] {
        let (_folder, rules, solution) = solved(text, Some(5));
        let mut longest = 0;
        let material =
            |sample| Material { movers: 3 + sample as u8 % 3, waiting: 3 + sample as u8 / 3 % 3 };
        for start in (0..4000).map(|sample| solution.random_position(material(sample), sample)) {
            let value = solution.value(&start, GO_ON).unwrap();
            if value != Value::Win {
                continue;
            }
            let mut pursuit = solution.pursuit(GO_ON);
            let distance = (0..).find(|&limit| pursuit.is_within(&start, limit).unwrap()).unwrap();
            let game = played_out(&solution, rules, start);
            assert_eq!(game.outcome().unwrap().winner, Some(Side::Light), "{text}: {start}");
            let quiet = game.moves().take_while(|mv| mv.is_quiet()).count();
            // The loser may do better by a capture of their own, which starts the count afresh.
            let has_loser_taken = quiet % 2 == 1 && quiet < game.ply();
            // Where it could take a man, the winner may end the game by a block instead.
            let (needed, has_blocked) = (usize::from(distance), quiet == game.ply());
            assert!(
                quiet.div_ceil(2) == needed
                    || (has_blocked && quiet / 2 == needed)
                    || (has_loser_taken && quiet / 2 < needed),
                "{text}: {start}"
            );
            longest = longest.max(distance);
        }
        assert!(longest >= 10, "{text}: {longest}");
    }
}

/// The rows of `positions.tsv`: a position, its value and the moves that keep it.
fn test_positions() -> impl Iterator<Item = (Position, &'static str, &'static str)> {
    include_str!("../../tests/data/positions.tsv").lines().skip(1).map(|row| {
        let [position, value, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        (Position::parse(position, &Rules::default()).unwrap(), value, moves)
    })
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_agrees_with_every_test_position() {
    let mut times = [Vec::new(), Vec::new()];
    for (position, value, moves) in test_positions() {
        let started = std::time::Instant::now();
        let values = whole_solution().values(&position, GO_ON).unwrap();
        times[usize::from(position.hand != BySide::default())].push(started.elapsed());
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        let mut keeping: Vec<String> = values
            .iter()
            .filter(|found| found.1 == best)
            .map(|found| found.0.to_string())
            .collect();
        keeping.sort();
        assert_eq!(
            (best.to_string().as_str(), keeping.join(" ").as_str()),
            (value, moves),
            "{position}"
        );
    }
    for (phase, mut times) in ["moving", "placing"].into_iter().zip(times) {
        times.sort();
        let [median, most, all] =
            [50, 99, 100].map(|percent| times[times.len() * percent / 100 - 1]);
        println!(
            "{} {phase} positions, each from cold: half in {median:?}, 99% in {most:?}, all in {all:?}",
            times.len()
        );
    }
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_wins_the_won_test_positions() {
    let (solution, mut won) = (whole_solution(), 0);
    for (start, ..) in test_positions().filter(|&(_, value, _)| value == "win") {
        let game = played_out(&solution, Rules::default(), start);
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.winner, Some(start.turn), "{start}: {outcome:?}");
        won += 1;
    }
    assert_eq!(won, 506);
}

#[test]
#[ignore = "needs the whole solution"]
fn whole_solution_matches_every_row_of_the_published_census() {
    let row = |(Material { movers, waiting }, Census { wins, draws, losses })| {
        format!("{movers}\t{waiting}\t{wins}\t{draws}\t{losses}")
    };
    let counted: Vec<String> = whole_solution().census().unwrap().into_iter().map(row).collect();
    let published: Vec<&str> =
        include_str!("../../tests/data/census.tsv").lines().skip(1).collect();
    assert_eq!(published.len(), 49);
    assert_eq!(counted, published);
}

#[test]
fn a_solve_that_is_stopped_in_the_placing_phase_keeps_what_it_has_found() {
    let ((straight, rules, _), other) = (solved("six", None), TempDir::new().unwrap());
    let (job, stop) = (Job::new(rules, other.path().to_owned()), AtomicBool::new(false));
    let stopped = job.run(&stop, &|progress| {
        if matches!(progress, Progress::Working(0.8.., None)) {
            stop.store(true, Relaxed);
        }
    });
    let share = Solution::open(other.path(), &rules).unwrap().share_done();
    assert!(
        matches!(stopped, Err(SolutionError::Stopped)) && (0.7..1.0).contains(&share),
        "{share}"
    );
    job.run(&AtomicBool::new(false), &|_| {}).unwrap();
    assert!(files(straight.path()) == files(other.path()));
}
