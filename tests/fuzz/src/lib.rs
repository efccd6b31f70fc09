//! What must hold for every record, whatever text it was read from.

use merels_rules::Game;
use merels_rules::record::{Record, Tree, TreeStep, read};

/// Reads `bytes`, and panics unless each of its games survives every way of writing it.
pub fn check_games_in(bytes: &[u8]) {
    match read(bytes, None) {
        Err(refusal) => assert_is_printable(&refusal.to_string()),
        Ok(records) => {
            assert!(!records.is_empty());
            for record in &records {
                record.notes().iter().for_each(|note| assert_is_printable(&note.to_string()));
                check_pgn(record);
                check_tree(record);
                check_link(record);
            }
        }
    }
}

/// A message quotes the file, and may be shown in a terminal.
fn assert_is_printable(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

fn read_back(text: &str) -> Record {
    let mut records = read(text.as_bytes(), None).unwrap_or_else(|why| panic!("{why}\n{text}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn check_pgn(record: &Record) {
    let written = record.to_string();
    let again = read_back(&written);
    assert_eq!(again.game(), record.game(), "{written}");
    for ply in 0..=record.game().ply() {
        assert_eq!(again.comment(ply), record.comment(ply), "{written}");
    }
    assert_eq!(again.to_string(), written);
}

fn check_tree(record: &Record) {
    let tree = Tree::of(record);
    let analysis = tree.record();
    // A variation that begins with the last move continues the main line.
    let played = record.game();
    assert!(analysis.game().moves().take(played.ply()).eq(played.moves()), "{analysis}");
    let written = analysis.to_string();
    assert_eq!(outline(&Tree::of(&read_back(&written))), outline(&tree), "{written}");
}

/// Every move of a tree with its mark and its comments, and where its variations open and close.
fn outline(tree: &Tree) -> Vec<(String, [Option<String>; 2])> {
    let steps = [TreeStep::Move(Tree::ROOT)].into_iter().chain(tree.steps());
    let describe = |step| match step {
        TreeStep::Move(node) => (tree.label(node, true), [tree.lead_in(node), tree.note(node)]),
        TreeStep::OpenVariation => ("(".to_owned(), [None, None]),
        TreeStep::CloseVariation => (")".to_owned(), [None, None]),
    };
    steps.map(describe).collect()
}

fn check_link(record: &Record) {
    for link in [record.bare_fragment(), record.fragment()] {
        assert_eq!(read_back(&link).game(), &without_clocks(record.game()), "{link}");
    }
    // The players of a game by link pass it back and forth.
    if record.came_by_link {
        let link = record.fragment();
        assert_eq!(read_back(&link).fragment(), link);
    }
}

fn without_clocks(game: &Game) -> Game {
    let mut untimed = game.up_to(0);
    game.moves().for_each(|mv| untimed.play(mv).expect("it was legal with a clock"));
    game.declared().into_iter().for_each(|outcome| untimed.declare(outcome));
    untimed
}
