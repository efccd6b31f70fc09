//! Text that nobody would write on purpose. Fuzzing found each of these.

use std::time::Duration;

use super::{only, refusal};
use crate::record::LINK_TAG;

#[test]
fn a_refusal_spells_out_the_control_characters_that_it_quotes() {
    for text in ["[White \u{1B}[2J", "[MerelsFormat\u{B}\"\u{1B}\"]"] {
        let said = refusal(text);
        assert!(said.contains("\\u{1b}") && !said.contains(char::is_control), "{said:?}");
    }
}

#[test]
fn a_control_character_is_a_space_from_the_first_reading_on() {
    assert_eq!(only("[Date \"2026.2.2\u{15}\"]").tag("Date"), Some("2026.02.02"));
    let timed = only("1. d2 {[%clk 5\u{1}]}");
    assert_eq!(timed.game.turns()[0].time_left, Some(Duration::from_secs(5)));
    assert_eq!(only("#id=%06&moves=d2").tag(LINK_TAG), None);
}

#[test]
fn a_link_can_be_read_however_long_the_tags_that_it_was_made_from() {
    let long = "é".repeat(101);
    let record = only(format!("[LinkId \"{long}\"] [Puzzle \"{long}\"] [White \"{long}\"] 1. d2"));
    let again = only(record.fragment());
    assert_eq!((&again.game, again.tag(LINK_TAG)), (&record.game, Some(&long[..200])));
}

#[test]
fn words_in_parentheses_are_a_comment_before_saving_if_they_are_one_after() {
    let written = |text| only(text).to_string();
    assert_eq!(written("1. d2 (well played;) f4"), written("1. d2 {well played} f4"));
    assert_eq!(written("1. d2 (1. d6 (too slow {}))"), written("1. d2 (1. d6 {too slow})"));
}

#[test]
fn a_comment_reads_the_same_whether_or_not_its_clock_is_taken_out() {
    for comment in ["a[%clk 5]b", "[%eval [%clk 5] b]", "a [%clk 5", "[[%clk 5]%clk 6]"] {
        let record = only(format!("{{{comment}}} 1. d2 {{{comment}}}"));
        assert_eq!(record.comment(1), record.comment(0), "{comment}");
    }
}
