//! Characters that cannot be seen, as pasted text has them.

use super::{moves, only};
use crate::record::read;
use crate::testing::mv;
use crate::{Position, Rules};

const INVISIBLE: &str = "\u{AD}\u{61C}\u{200B}\u{200C}\u{200D}\u{200E}\u{200F}\u{202A}\u{202B}\
                         \u{202C}\u{202D}\u{202E}\u{2060}\u{2066}\u{2067}\u{2068}\u{2069}\u{FEFF}";

/// The text with each invisible character in each place.
pub fn with_one_invisible(text: &str) -> impl Iterator<Item = String> {
    let places = (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    places.flat_map(move |at| {
        INVISIBLE.chars().map(move |c| format!("{}{c}{}", &text[..at], &text[at..]))
    })
}

#[test]
fn an_invisible_character_changes_no_game_wherever_it_stands() {
    for text in [
        "1. a1 b2! 2. a4 $1 (2. d6) 2… b4 3. a7xb2 1/2-1/2",
        "> 1) a1 b2\n> 2) a4 b4\n> 3) a7 × b2 ½-½",
        "1. 22 19 2. 10 11 3. 1x19 0-1",
        "a1,a4,d7/b2,b4,g1/0,0/light\n12. d7–a7xg1",
        "********/********/OO**@**O b p p 3 6 1 7 0 0 0 0 4",
        "[Rules \"twelve\"] [Result \"1-0\"] [FEN \"a1/-/11,12/dark\"] 1... d6",
    ] {
        let expected = only(text);
        for marked in with_one_invisible(text) {
            let records = read(marked.as_bytes(), None);
            assert!(records.is_ok_and(|records| records == [expected.clone()]), "{marked:?}");
        }
    }
}

#[test]
fn a_move_or_a_position_alone_is_read_past_them() {
    let parse = |text: &str| Position::parse(text, &Rules::default());
    with_one_invisible(" d6-d5xc3 ").for_each(|text| assert_eq!(text.parse(), Ok(mv("d6-d5xc3"))));
    for text in ["a7,d7/g7/7,8/dark", "********/********/OO**@**O b p p 3 6 1 7 0 0"] {
        with_one_invisible(text).for_each(|marked| assert_eq!(parse(&marked), parse(text)));
    }
}

#[test]
fn a_space_of_no_width_still_parts_moves_and_files() {
    assert_eq!(moves(&only("1.a1\u{200B}b2\u{200B}2.a4")), "a1 b2 a4");
    assert_eq!(read("1. a1 1-0\u{FEFF}1. d6".as_bytes(), None).unwrap().len(), 2);
}

#[test]
fn names_and_comments_keep_their_joiners() {
    for word in ["علی\u{200C}رضا", "👩\u{200D}🚀", "അവന്\u{200D}", "Auf\u{200C}lage"]
    {
        let record = only(format!("[White \"\u{202E}{word}\"] 1. d6 {{{word}}} d2 ; {word}"));
        for record in [only(record.to_string()), record] {
            assert_eq!(record.tag("White"), Some(word));
            assert_eq!([1, 2].map(|ply| record.comment(ply).unwrap()), [word; 2]);
        }
    }
}

#[test]
fn a_comment_in_braces_keeps_its_marks_of_direction() {
    let comment = "עדיף \u{2066}d2\u{2069}";
    assert_eq!(only(format!("1. \u{200E}d6 {{{comment}}}")).comment(1).unwrap(), comment);
}
