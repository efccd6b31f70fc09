mod annotations;
mod invisible;
mod links;
mod odd_text;
mod trees;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Note, PositionFault, Record, RecordFault, read};
use crate::testing::{game, mutated, point, random_game, rng};
use crate::{Ending, Game, Outcome, Position, Rules, RulesFault, Side};

fn samples(folder: &str) -> Vec<PathBuf> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/records").join(folder);
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn only(text: impl AsRef<[u8]>) -> Record {
    let mut records = read(text.as_ref(), None).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0)
}

fn moves(record: &Record) -> String {
    record.game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), None).unwrap_err().to_string()
}

#[test]
fn typed_moves_read_alike_however_they_are_laid_out() {
    for text in [
        "a1 b2 a4 b4 a7xb2",
        "a1, b2, a4, b4, a7 x b2",
        "a1;b2;a4;b4;a7xb2;",
        "a1; b2; a4 ; the left side\nb4 a7xb2!",
        "1) a1 b2\r2) a4 b4\r3) a7xb2\r",
        "1: a1 b2 2: a4 b4 3: a7xb2.",
        "No,Light,Dark\n1,a1,b2\n,,\n2,\"a4\",\"b4\"\n3,a7xb2,",
        "1\ta1\tb2\n2\ta4\tb4\n3\ta7×b2 *\nThanks for the game!",
        "12 March (with Gran)\n25.12.2026\n2026-12-25\n\n1. a1 1... b2 2. a4 b4 3. a7xb2+",
        "Game 1\n=====\n[event “Club night”]\n\n1.A1\u{A0}B2 2.A4 B4$1 3.A7XB2",
        "1. 22 19 2. 10 11 3. 1x19",
        "1. a1 2. b2 3. a4 4. b4 5. a7xb2",
        "U12 final\nA1 league, opening with d2 and f4\n1:a1 b2\n2:a4 b4\n3:a7xb2 1-0 Dark resigns",
        "* a1 b2\n* a4 b4\n• a7xb2",
        "[Event \"x\"]\n1. a1 b2; 2. a4 b4 ; d6\n3. a7xb2",
        "a1 b2 ; d6 was better\na4 ; b4 ; a7xb2",
    ] {
        assert_eq!(moves(&only(text)), "a1 b2 a4 b4 a7xb2", "{text}");
    }
}

#[test]
fn utf16_reads_like_utf8() {
    let text = "\u{FEFF}[Black \"Jörg\"]\r\n1. a1 b2 2. a4 b4 3. a7×b2";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(only(text).tag("Black"), Some("Jörg"));
    assert_eq!([only(little), only(big)], [only(text), only(text)]);
}

#[test]
fn every_game_of_a_file_is_read() {
    let text = "[Event \"a\"]\n1. a1 b2 1-0\n\n[Event \"b\"]\n1. d2\n[Event \"c\"]\n[Event \"d\"]\n*\n\
                Third\n1. g1 g4 2. g7\n1. c3";
    let games: Vec<String> = read(text.as_bytes(), None).unwrap().iter().map(moves).collect();
    assert_eq!(games, ["a1 b2", "d2", "", "", "g1 g4 g7", "c3"]);
}

#[test]
fn a_refusal_names_the_line_the_move_and_the_reason() {
    for (text, message) in [
        ("1. a1 b2\n2. a1", "line 2: move 2 for light, a1: a1 is already occupied"),
        ("1. a1 b2\n\n2. a4 b44", "line 3: move 2 for dark: `b44` is not a move"),
        ("1. z9 b2\n2. a4 b4", "line 1: move 1 for light: `z9` is not a move"),
        ("Moves: a1 b2\na4 b4", "line 1: move 1 for light: `Moves:a1` is not a move"),
        ("1. 22 25\n2. 10 11", "line 1: move 1 for dark: `25` is not a move"),
        ("1. dd2 f4\n2. a1 d6", "line 1: move 1 for light: `dd2` is not a move"),
        ("1. 2O 14\n2. 22 5", "line 1: move 1 for light: `2O` is not a move"),
        ("Opening d2\nf4 a1", "line 1: move 1 for light: `Opening` is not a move"),
        ("1. d2 f4\n2. a1\n3. a7 f2", "line 3: the move number 3 does not follow"),
        ("1. d2 f4\n2. 1 d6", "line 2: the move number 1 does not follow"),
        ("1. dd2 ff4\n2. a1 d6", "line 2: the move number 2 does not follow"),
        ("-/-/7,9/white\n1. d2", "line 1: the starting position (FEN): `-/-/7,9/white` is not"),
        ("1. a1 \u{1B}[0m", "line 1: move 1 for dark: `\\u{1b}` is not a move"),
        ("1. a1 {cut", "line 1: this `{` is never closed"),
        ("1. a1\n(1. b2", "line 2: this `(` is never closed"),
        ("[White \"Li", "line 1: `[White \"Li` is not a tag"),
        ("[Rules \"nine,men=40\"]", "line 1: tag Rules: `men` must be from 3 to 12"),
        ("[Variant \"Dooz\"]", "line 1: tag Variant: Merels lacks the rules of `Dooz`"),
        ("[MerelsFormat \"2\"]\n[New <syntax>]", "it was saved by a newer Merels"),
        ("Shopping list\n\n", "it holds neither tags nor moves"),
        ("", "it holds neither tags nor moves"),
    ] {
        assert!(refusal(text).starts_with(message), "{text}: {}", refusal(text));
    }
    assert!(refusal(b"a1 b2 a4 b4 a7\xD7b2").ends_with("save the file as UTF-8"));
}

#[test]
fn limits_are_stated_when_passed() {
    assert_eq!(moves(&only(format!("a1 {}{} b2", "(".repeat(1000), ")".repeat(1000)))), "a1 b2");
    assert!(refusal(format!("a1 {}", "(".repeat(1001))).contains("limit of 1000"));
    assert!(refusal(vec![b' '; (32 << 20) + 1]).contains("limit of 32 MiB"));
    assert!(refusal("d2 * ".repeat(100_001)).contains("limit of 100000 games"));
    let shuffle = |rounds| {
        format!("a1,b4,c5/g7,f4,e3/0,0/light\n{}", "a1-d1 g7-d7 d1-a1 d7-g7 ".repeat(rounds))
    };
    assert_eq!(only(shuffle(25_000)).game.ply(), 100_000);
    assert!(refusal(shuffle(25_001)).contains("limit of 100000 moves"));
}

#[test]
fn playing_past_a_draw_switches_that_rule_off() {
    let record =
        only(format!("a1,b4,c5/g7,f4,e3/0,0/light\n{}", "a1-d1 g7-d7 d1-a1 d7-g7 ".repeat(3)));
    assert_eq!(record.notes(), [Note::DrawRuleWaived(Ending::Repetition)]);
    assert_eq!(record.game.rules().to_string(), "nine,repetition=0");
}

#[test]
fn rules_come_from_the_tags_before_the_fallback() {
    let lasker = "lasker".parse().ok();
    for (tags, rules) in [
        ("", "lasker"),
        ("[Variant \"twelve men’s morris\"]", "twelve"),
        ("[Variant \"Russian Mill\"]", "nine,protect=never,remill=once"),
        ("[Variant \"Dooz\"] [Rules \"eleven\"]", "eleven"),
    ] {
        let records = read(format!("{tags} 1. a1").as_bytes(), lasker).unwrap();
        assert_eq!(records[0].game.rules().to_string(), rules);
    }
}

#[test]
fn sanmill_fen_is_read_alone_or_in_a_tag() {
    let fen = "********/********/OO**@**O b p p 3 6 1 7 0 0 0 0 4";
    assert_eq!(only(fen).game.position().to_string(), "a7,d7,g7/d1/6,7/dark");
    assert_eq!(moves(&only(format!("[FEN \"{fen}\"]\n1... a1"))), "a1");
    let rings = only("O@******/**O@****/****O@** w p p 3 6 3 6 0 0");
    assert_eq!(rings.game.position().to_string(), "d1,d5,f4/a1,e5,f2/6,6/light");
}

#[test]
fn the_earlier_mills_of_a_sanmill_fen_are_left_out_with_a_note() {
    const SPENT: u64 = 0x8300_0000 << 32;
    for (rules, memory, is_noted) in [
        ("nine,remill=once", format!("{SPENT} 0 4"), true),
        ("nine,remill=once", format!("0 25 0 0 {SPENT} 0 4"), true),
        ("nine", format!("-1 17 -1 -1 {SPENT} 0 4 ids:nodes"), true),
        ("nine,remill=once", "0 0 0 0 0 7 4".to_owned(), false),
        ("nine,remill=no-return", "26 25 0 0 0 0 4".to_owned(), true),
        ("nine,remill=no-return", "-1 17 -1 -1 0 0 4 ids:nodes".to_owned(), false),
        ("nine", "26 25 0 0 0 0 4".to_owned(), false),
    ] {
        let fen = format!("********/********/OO**@**O b p p 3 6 1 7 0 0 {memory}");
        let link = format!("#rules={rules}&fen={}", fen.replace(' ', "+"));
        for text in [format!("[Rules \"{rules}\"] [FEN \"{fen}\"]"), link] {
            let expected = Vec::from_iter(is_noted.then_some(Note::EarlierMillsLeftOut));
            assert_eq!(only(&text).notes(), expected, "{text}");
        }
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    for (text, reason) in [
        ("d4/-/8,9/dark", "`d4` is not a point"),
        ("a1/a1/8,8/light", "a1 is used twice"),
        ("a1/-/255,9/dark", "light has 256 men"),
        ("a1/g1/1,1/dark", "both sides have fewer than three"),
        ("a1/g1/8/dark", "is not a position"),
        ("********/********/OO**@**O w p r 3 6 1 7 1 0", "pending capture"),
        ("********/********/OO**@**O w p p 2 6 1 7 0 0", "counts 2 light men"),
    ] {
        let error = Position::parse(text, &Rules::default()).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn dates_take_pgn_spelling_unless_ambiguous() {
    for (typed, written) in
        [("2026-3-11", "2026.03.11"), ("25/12/2026", "2026.12.25"), ("1/2/2026", "1/2/2026")]
    {
        assert_eq!(only(format!("[Date \"{typed}\"]")).tag("Date"), Some(written));
    }
}

#[test]
fn a_name_stays_text_in_its_tag() {
    let mut record = Record::new(game("nine", "", "d2"));
    record.set_tag("White", "A \"B\"] \\ ”]\n[Result \"0-1\"]");
    let again = only(record.to_string());
    assert_eq!(again.tag("White"), Some("A \"B\"] \\ ”] [Result \"0-1\"]"));
    assert_eq!(again.game, record.game);
}

#[test]
fn a_written_record_reads_back_the_same() {
    for seed in 0..400 {
        let played = random_game(seed);
        let rules = *played.rules();
        // Half of the games start from a position part of the way through.
        let skipped = if seed % 2 == 0 { 0 } else { played.ply() / 2 };
        let start = Position::parse(&played.position_at(skipped).to_string(), &rules).unwrap();
        let mut game = Game::from_position(rules, start);
        for mv in played.moves().skip(skipped) {
            let clock =
                (seed % 3 == 0).then(|| Duration::from_millis(seed * 9_973 + game.ply() as u64));
            if game.play_timed(mv, clock).is_err() {
                break;
            }
        }
        match seed % 5 {
            0 => game.declare(Outcome::win(Side::Dark, Ending::Resignation)),
            1 => game.declare(Outcome::win(Side::Light, Ending::Time)),
            2 => game.declare(Outcome::draw(Ending::Agreement)),
            _ => {}
        }
        let text = Record::new(game.clone()).to_string();
        assert_eq!(only(&text).game, game, "{text}");
        assert_eq!(only(&text).to_string(), text);
    }
}

#[test]
fn a_mutated_or_cut_off_record_is_refused_or_reads_back() {
    let mut rng = rng(1);
    let mut texts: Vec<Vec<u8>> =
        samples("good").iter().map(|path| fs::read(path).unwrap()).collect();
    texts.extend((0..8).map(|seed| Record::new(random_game(seed)).to_string().into_bytes()));
    texts
        .push(b"********/********/OO**@**O b p p 3 6 1 7 0 0\n1... a1 {[%clk 0:01:02.5]}".to_vec());
    for text in texts {
        let cut_off = (0..text.len()).map(|length| text[..length].to_vec());
        for bytes in cut_off.chain((0..600).map(|_| mutated(&text, &mut rng))) {
            for record in read(&bytes, None).unwrap_or_default() {
                let again = only(record.to_string());
                assert_eq!(again.game, record.game);
                assert!(
                    (0..=again.game.ply()).all(|ply| again.comment(ply) == record.comment(ply))
                );
            }
        }
    }
}

#[test]
fn a_saved_game_of_the_first_format_is_written_back_byte_for_byte() {
    let saved = include_str!("../../../../../tests/data/format-1/game.pgn");
    assert_eq!((only(saved).to_string().as_str(), only(saved).notes()), (saved, &[][..]));
}

#[test]
fn a_refusal_is_plain_data_down_to_its_cause() {
    let error = read(b"\n[FEN \"a1/a1/8,8/light\"]", None).unwrap_err();
    let RecordFault::Position(cause) = error.fault() else { panic!("{error}") };
    assert_eq!((error.line(), cause.fault()), (Some(2), &PositionFault::UsedTwice(point("a1"))));
    let error = read(b"[Rules \"nine,men=40\"]", None).unwrap_err();
    let RecordFault::Rules(cause) = error.fault() else { panic!("{error}") };
    assert_eq!(cause.fault(), &RulesFault::Men { men: 40, most: 12 });
}
