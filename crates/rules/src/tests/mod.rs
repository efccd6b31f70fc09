mod dice;
mod endings;
mod properties;
mod turns;

use super::Rules;
use super::testing::game;

#[test]
fn every_perft_row_passes() {
    let rows: Vec<&str> =
        include_str!("../../../../tests/data/perft.tsv").lines().skip(1).collect();
    assert!(rows.len() > 90);
    for row in rows {
        let [rules, position, depth, leaves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("malformed row {row}");
        };
        let game = game(rules, position, "");
        let counted = game.position().perft(game.rules(), depth.parse().unwrap());
        assert_eq!(counted.to_string(), leaves, "{row}");
    }
}

#[test]
fn presets_are_the_stated_changes_to_nine() {
    for (preset, changes) in [
        ("three", "board=three,diagonals=mills,men=3,flying=0"),
        ("six", "board=six,men=6,flying=0"),
        ("eleven", "diagonals=mills,men=11"),
        ("twelve", "diagonals=mills,men=12"),
        ("morabaraba", "diagonals=mills,men=12,remill=no-return"),
        ("moroccan", "men=12,flying=0"),
        ("new-england", "flying=4"),
        ("alfonso", "protect=never"),
        ("alfonso-dice", "protect=never,double-mill=2,dice=yes"),
        ("lasker", "men=10,early-slide=yes"),
        ("federation", "double-mill=2"),
    ] {
        let spelt_out: Rules = format!("nine,{changes}").parse().unwrap();
        assert_eq!(preset.parse(), Ok(spelt_out));
        assert_eq!(spelt_out.to_string(), format!("nine,{changes}"));
    }
}

#[test]
fn a_bad_rules_text_is_refused_with_its_reason() {
    for (text, reason) in [
        ("ten", "unknown preset `ten`"),
        ("nine,jumping=yes", "unknown option `jumping`"),
        ("nine,flying=5", "it takes 3, 4, 0"),
        ("nine,move-limit=-1", "`move-limit` cannot be `-1`"),
        ("nine,men=13", "from 3 to 12"),
        ("nine,men=2", "from 3 to 12"),
        ("three,men=5", "from 3 to 4"),
        ("six,diagonals=moves", "no diagonals"),
        ("three,dice=yes", "only on board `nine`"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
    assert_eq!(" Twelve, Flying = 0 ".parse::<Rules>().unwrap().to_string(), "twelve,flying=0");
}

#[test]
fn named_openings_suit_the_large_board_only() {
    for opening in &super::OPENINGS {
        assert!(opening.played_in(game("nine", "", "")).is_some(), "{opening:?}");
        assert!(opening.played_in(game("six", "", "")).is_none(), "{opening:?}");
    }
}
