//! What people paste, through `convert` and `analyse`.

use tempfile::TempDir;

use super::{RECORDS, run, stdout};

const TAG: &str = "[Event \"x\"]\n";
const ENDGAME: &str = "a1,b4,c5/e3,f4,g7/0,0";
const OLD_FEN: &str = "O*O*O*O*/@*@*@*@*/******** w m s 4 0 4 0";

/// Standard output, and the notes without their prefix.
fn converted(options: &[&str], input: impl AsRef<[u8]>) -> (String, String) {
    let output = run(&[&["convert", "-"], options].concat(), input.as_ref());
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{}\n{notes}", String::from_utf8_lossy(input.as_ref()));
    (String::from_utf8(output.stdout).unwrap(), notes.replace("note: game 1 ", ""))
}

/// The one note must start with `note`, and an empty one means that there is none.
#[track_caller]
fn reads(input: &str, moves: &str, note: &str) {
    let (read, notes) = converted(&["--to", "moves"], input);
    assert_eq!(read.trim_end(), moves, "{input}");
    let count = usize::from(!note.is_empty());
    assert!(notes.starts_with(note) && notes.lines().count() == count, "{input}\n{notes}");
}

/// The PGN, which must come out the same if it goes in again.
#[track_caller]
fn pgn(input: &str) -> String {
    let (pgn, _) = converted(&[], input);
    assert_eq!(converted(&[], &pgn), (pgn.clone(), String::new()));
    pgn
}

/// The part of the PGN after its tags, on one line.
#[track_caller]
fn movetext(input: &str) -> String {
    pgn(input).split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[track_caller]
fn refuses(input: &str, cause: &str) {
    let output = run(&["convert", "-"], input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{input}");
    assert!(message.contains(cause), "{input}\n{message}");
}

#[test]
fn letters_lost_from_latin_1_are_noted() {
    let (pgn, notes) =
        converted(&[], b"[White \"Ann\"]\n[Black \"J\xF6rg\"]\n1. d2 *\n\n1. a1 {gr\xFCn}");
    assert!(pgn.contains("[Black \"J\u{FFFD}rg\"]"));
    let notes: Vec<&str> = notes.lines().collect();
    assert!(notes[0].starts_with("has letters that are not UTF-8, first on line 2;"));
    assert!(notes[1].starts_with("note: game 2 has letters that are not UTF-8, first on line 5;"));
    reads("[Black \"Jörg \u{FFFD}\"]\n1. d2", "d2", "");
}

#[test]
fn annotations_come_out_where_they_went_in() {
    let whole = "{Before} 1. d2! $14 {a, with (brackets) and 3. d6} {b} 1... f4?! $6 \
                 (1... a1 {or} (1... g7 $2) 2. a4 *) {after} 2. a1 {[%eval 0.3]} 2... d6 *";
    assert_eq!(movetext(&format!("{TAG}{whole}")), whole);
    for (typed, written) in [
        ("1. d2 ; the {best} point\nf4 !", "1. d2 {the (best) point} 1... f4! *"),
        ("1. d2 (a good start, Gran said) f4", "1. d2 {a good start, Gran said} 1... f4 *"),
        ("1. d2 (1. d6 ; or so\n) f4", "1. d2 (1. d6 {or so}) 1... f4 *"),
        ("1. d2 {so [%clk 0:04:58] quick} f4", "1. d2 {so  quick} {[%clk 0:04:58]} 1... f4 *"),
        ("1 d2 f4 2 {now} a1", "1. d2 f4 {now} 2. a1 *"),
        ("1. d2 *\n{[%clk 0:00:01] late}", "1. d2 {late} {[%clk 0:00:01]} *"),
        ("1. d2 1-0 Dark resigns", "1. d2 {Dark resigns} 1-0"),
        ("1. d2 1-0 {on time}\n\n{The end}\n", "1. d2 {on time} {The end} 1-0"),
    ] {
        assert_eq!(movetext(typed), written);
    }
    assert!(pgn("1. d2 {one\n\ntwo}").ends_with("1. d2 {one\n\ntwo} *\n"));
    let sample = stdout(&["convert", &format!("{RECORDS}/good/annotated.pgn")], "");
    assert!(sample.contains("18. d7-a7xf4 {to the end of the line}"), "{sample}");
}

#[test]
fn a_comment_between_games_stays_with_its_own() {
    let both = pgn(&format!("{TAG}1. d2 * {{first}}\n\n; second\n{TAG}1. a1 *"));
    assert!(
        both.contains("\n1. d2 {first} *\n") && both.ends_with("\n{second} 1. a1 *\n"),
        "{both}"
    );
}

#[test]
fn every_tag_comes_out() {
    let tags = [
        "[Variant \"House rules\"]",
        "[Rules \"eleven\"]",
        "[Termination \"abandoned\"]",
        "[PlyCount \"1\"]",
        "[GameType \"70,0\"]",
        "[My_Tag2 \"a \\\"b\\\"\"]",
    ];
    for result in ["*", "0-1"] {
        let pgn = pgn(&format!("{}\n1. d2 {result}", tags.join("\n")));
        assert!(pgn.contains(&tags.join("\n")), "{pgn}");
    }
    assert_eq!(pgn("[Termination \"Time Forfeit\"] 1. d2 1-0").matches("[Termination").count(), 1);
    reads("[White \"A\"] [White \"B\"] 1. d2", "d2", "has the tag White more than once");
    reads("[Result \"2-0\"] 1. d2", "d2", "is read without its tag Result, which cannot be `2-0`");
}

#[test]
fn playok_move_numbers_need_no_dots() {
    for numbered in [
        "1 20 14 2 22 5 3 1",
        "1\t20\t14\n2\t22\t5\n3\t1\t",
        "1. 20 14 2 22 5 3 1",
        "1 . 20 14 2 . 22 5 3 . 1",
        "1 20 2 14 3 22 4 5 5 1",
    ] {
        reads(numbered, "d2 f4 a1 d6 a7", "has numbers without dots that count up");
    }
    reads("1) 20 14 2) 22 5", "d2 f4 a1 d6", "");
    reads("20 14 22 5", "d2 f4 a1 d6", "");
    reads("1. 20 14 2", "d2 f4 d7", "");
    reads("1 20 14 22", "a7 d2 f4 a1", "starts with a 1 without a dot");
    reads(&format!("{ENDGAME}/dark\n30 3-2 31 22-23 2-3"), "g7-d7 a1-d1 d7-g7", "has numbers");
    refuses("1 20 14 2 22 5\n3 1 4 21 9", "line 2: the move number 4 should stand here");
    refuses("1. 20 14.", "the move number 14 does not follow");

    let sample = std::fs::read_to_string(format!("{RECORDS}/good/playok.txt")).unwrap();
    let moves = std::fs::read_to_string(format!("{RECORDS}/moves.txt")).unwrap();
    reads(&sample.replace(". ", " ").replace(".\n", "\n"), moves.trim_end(), "has numbers");
}

#[test]
fn a_semicolon_starts_a_comment_in_a_game_with_tags() {
    let kept = "has moves after a `;` on line 2, which are kept as a comment";
    reads(&format!("{TAG}1. a1 b2 2. d2; b4?\n2... f4"), "a1 b2 d2 f4", kept);
    reads(&format!("{TAG}1. a1 b2 2. d2;b4"), "a1 b2 d2", kept);
    reads(&format!("{TAG}1. a1 b2; 2. d2 f4\n2. a4"), "a1 b2 a4", kept);
    reads(&format!("{TAG}1. a1 b2; 2. d2?"), "a1 b2", kept);
    reads(&format!("{TAG}1. a1; b2 would be weak\nf4"), "a1 f4", "");
    reads(&format!("{TAG}1. a1 b2; 2. d2 f4; 3. g7"), "a1 b2 d2 f4 g7", "has numbered moves");
    assert_eq!(movetext(&format!("{TAG}1. d2; b4?")), "1. d2 {b4?} *");
    reads(&format!("{ENDGAME}/light\na1-d1; g7-d7"), "a1-d1 g7-d7", "");
    reads("a1;b2;z9;b4;d2", "a1 b2", "has moves after a `;` on line 1");
}

#[test]
fn a_result_that_our_rules_overrule_is_noted() {
    let last_point = "[Variant \"Twelve Men's Morris\"] [Termination \"normal\"]\n\
        [FEN \"a1,a4,b4,b6,c3,c5,d2,d7,e4,f2,f6,g1/a7,b2,c4,d1,d3,d5,d6,e3,e5,f4,g7/0,1/dark\"]";
    let note = "gives the result 0-1, but by these rules it is 1/2-1/2 (full-board)";
    reads(&format!("{last_point} 1... g4 0-1"), "g4", note);
    reads(&format!("{last_point} [Result \"0-1\"] 1... g4"), "g4", note);
    reads(&format!("{last_point} 1... g4 1/2-1/2"), "g4", "");
    let overruled = pgn(&format!("{last_point} 1... g4 0-1"));
    assert!(overruled.ends_with("g4 1/2-1/2\n") && !overruled.contains("Termination"));
    reads("[Result \"1-0\"] 1. d2 0-1", "d2", "has 1-0 in its Result tag and 0-1 after its moves");
}

#[test]
fn only_the_last_move_may_lack_its_capture() {
    let note = "stops between a mill and its capture, so the last move, c5, is left out";
    for cut in ["1. c3 g7 2. c4 a1 3. c5", "1 c3 g7 2 c4 a1 3 c5 x", "1. 16 3 2. 12 22 3. 7 *"] {
        reads(cut, "c3 g7 c4 a1", note);
    }
    let two_mills = "[Rules \"federation\"] [FEN \"a1,a4,d7,g7/b2,d2,f4,c3/5,5/light\"] 1. a7xb2";
    reads(two_mills, "", "stops between a mill and its capture, so the last move, a7xb2,");
    assert_eq!(movetext("1. c3 g7 2. c4 a1 3. c5! {a mill}"), "1. c3 g7 2. c4 a1 *");
    refuses("1. c3 g7 2. c4 a1 3. c5 d2", "move 3 for light, c5: it closes a mill");
    refuses("1. c3 g7 2. c4x", "move 2 for light: `c4x` is not a move");
}

#[test]
fn a_custom_variant_takes_the_rules_that_are_asked_for() {
    for (options, rules) in [(&[][..], "nine"), (&["--rules", "lasker"], "lasker")] {
        let (pgn, notes) = converted(options, "[Variant \"Custom\"]\n1. d2");
        assert!(pgn.contains(&format!("[Rules \"{rules}\"]")), "{pgn}");
        assert!(notes.contains("`Custom`") && notes.ends_with(&format!("read as {rules}\n")));
    }
}

#[test]
fn sanmills_count_of_quiet_moves_is_kept_in_each_form() {
    for middle in ["0", "0 0", "0 0 0", "0 0 -1 -1 -1 -1 18446744073709551615"] {
        let fen = |quiet: u32| format!("{OLD_FEN} {middle} {quiet} 30");
        let six = pgn(&fen(6));
        assert!(
            six.contains("[FEN \"c4,d3,d5,e4/b4,d2,d6,f4/0,0/light\"]\n[QuietPlies \"6\"]"),
            "{six}"
        );
        assert_eq!(movetext(&format!("{}\nd5-c5", fen(98))), "1. d5-c5 *");
        assert_eq!(movetext(&format!("{}\nd5-c5", fen(99))), "1. d5-c5 1/2-1/2");
    }
    reads(
        &format!("{OLD_FEN} 0 4294967295 30\nd5-c5"),
        "d5-c5",
        "plays on past a draw by move-limit",
    );
    refuses(&format!("{OLD_FEN} 1 6 30"), "pending capture");
    refuses(&format!("{OLD_FEN} 0 -6 30"), "Sanmill's FEN needs");
    let folder = TempDir::new().unwrap();
    let analyse = ["analyse", "-", "--db", folder.path().to_str().unwrap()];
    assert!(stdout(&analyse, format!("{OLD_FEN} 0 6 30\nd5-c5")).contains("[QuietPlies \"6\"]"));
}

#[test]
fn slashes_and_markdown_are_passed_over() {
    for pasted in [
        "1.c3 g7 / 2.e5 a1",
        "1.c3 g7/2.e5 a1",
        "c3/g7/e5/a1",
        "```\n1. c3 g7\n2. e5 a1\n```",
        "```pgn\n[Event \"x\"]\n\n1. c3 g7 2. e5 a1 *\n```\n",
        "~~~ text\nc3 g7 e5 a1\n~~~",
        "```[Event \"x\"] 1. c3 g7 2. e5 a1 1-0```",
        "`1. c3 g7 2. e5 a1`",
        "> [Event \"x\"]\n>\n> 1. c3 g7\n> 2. e5 a1",
        "- 1. c3 g7\n- 2. e5 a1",
        "* 1. c3 g7\n* 2. e5 a1",
        "**1. c3** g7 2. **e5** a1",
        "1. c3 g7 2. e5 a1 1/2 - 1/2",
    ] {
        reads(pasted, "c3 g7 e5 a1", "");
    }
    let message = "I opened on c3:\n```\nc3 g7 e5 a1\n```\nWas e5 or d2 better?";
    reads(
        message,
        "c3 g7 e5 a1",
        "is read without 2 lines that are neither tags nor moves, the first being line 1",
    );
    reads("3/11/24\n1. c3", "c3", "is read without line 1,");
    assert!(pgn(&format!("```\n{ENDGAME}/dark\n```\nWho wins?")).contains(ENDGAME));
    refuses("c3 g7 c4 a1 c5*g7", "`c5*g7` is not a move");
    refuses("20 14 2O 5 22", "`2O` is not a move");
}

#[test]
fn the_import_format_of_pgn_is_read() {
    for text in [
        "[ Event\n\"x\"\n][Site\"y\"]1.c3 g7 2.e5 a1*",
        "[Event \"x\"]\n1 c3 1 g7 2 . e5 2 ... a1 *",
        "[Event \"x\"]\n1.c3$1g7$2$14 2.e5!?a1?!*",
        "[Event \"x\"]\u{B}1.\u{B}c3\tg7{}2.e5(2.d2(2.f4))2...a1 *",
        "%d2 f4\n[Event \"x\"]\n%{\n1. c3 g7 2. e5 a1 *\n% 1. d2",
        "; a } and a {\n{a ; and a { and a [}\n[Event \"x\"]\n1. c3 g7 2. e5 a1 *",
        "[Event \"x\"]\n1. c3<reserved>g7 2. e5 a1 *",
    ] {
        reads(text, "c3 g7 e5 a1", "");
    }
    reads("[White \"a\"]1.c3*[White \"b\"]1.d2 1-0[White \"c\"]f4", "c3\nd2\nf4", "");
}

#[test]
fn a_refusal_gives_the_move_number_that_the_file_has() {
    for (moves, named) in [
        ("1. g7-d7 a1-b4", "move 1 for light"),
        ("1... g7-d7 2. a1-b4", "move 2 for light"),
        ("1. g7-d7 a1-d1 2. d7-g7 d1-b4", "move 2 for light"),
        ("30... g7-d7 31. a1-d1 d7-b4", "move 31 for dark"),
        ("7. g7-d7 8. a1-d1 9. d7-z9", "move 9 for dark"),
    ] {
        refuses(&format!("{ENDGAME}/dark\n{moves}"), &format!("line 2: {named}"));
    }
    refuses("1. d2 2. f4 3. a1 4. a1", "move 4 for dark");
}

#[test]
fn a_set_position_keeps_the_move_numbers_that_its_variations_use() {
    let moves = "30... g7-d7 31. a1-d1 (31. a1-a4) 31... d7-g7 *";
    assert_eq!(movetext(&format!("{ENDGAME}/dark\n{moves}")), moves);
}

#[test]
fn analyse_adds_to_the_annotations_once() {
    let folder = TempDir::new().unwrap();
    let analyse = ["analyse", "-", "--db", folder.path().to_str().unwrap()];
    let game = "[Annotator \"Ann\"] [Variant \"Custom\"] [FEN \"a1,a4,g7/b2,d2,e5/0,0/light\"]\n\
                1. g7-g4! {Bold} (1. g7-d7) e5-f2xa1";
    let output = run(&analyse, game);
    assert!(String::from_utf8_lossy(&output.stderr).contains("game 1 has the variant `Custom`"));
    let once = String::from_utf8(output.stdout).unwrap();
    let line = once.replace('\n', " ");
    assert!(line.contains("[Annotator \"Ann:Merels\"]"), "{once}");
    assert!(line.contains("1. g7-g4?? $1 {Throws away the win"), "{once}");
    assert!(line.ends_with(".} {Bold} (1. g7-d7) 1... e5-f2xa1 0-1 "), "{once}");
    assert_eq!(stdout(&analyse, once.clone()), once);
}
