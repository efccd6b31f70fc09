use super::*;
use crate::names::Unreadable;

/// Each text is the winner and the loser, and all else is drawn.
fn all_play_all(players: usize, wins: &[&str]) -> Tournament {
    let mut event = begin(Format::AllPlayAll, GamesEach::One, players);
    let beats = |one: Number, other: Number| {
        wins.contains(&format!("{one}{other}").as_str()).then_some(one)
    };
    event.play_out(|one, other| beats(one, other).or(beats(other, one)));
    event
}

#[test]
fn ties_are_broken_in_the_order_that_is_named_and_otherwise_shared() {
    // 0 and 1 have two points, and 1 won their game. 2 and 3 have one, and 3 won theirs.
    assert_eq!(
        all_play_all(4, &["10", "02", "03", "13", "21", "32"]).order(),
        [(1, 1), (2, 0), (3, 3), (4, 2)]
    );
    // 0 and 1 have as many points and drew, but 1 beat the stronger of the others.
    let event = all_play_all(4, &["12", "31", "03", "20", "23"]);
    let standings = event.standings();
    let figures =
        standings.iter().map(|it| format!("{} {} {}", it.player, it.points, it.tie_breaks[1]));
    assert_eq!(Vec::from_iter(figures), ["2 2 2½", "1 1½ 2¾", "0 1½ 1¾", "3 1 1½"]);
    assert_eq!(all_play_all(3, &["01", "12", "20"]).order(), [(1, 0), (1, 1), (1, 2)]);
}

#[test]
fn buchholz_adds_the_opponents_points_and_ones_own_for_a_bye() {
    let mut event = begin(Format::Swiss, GamesEach::One, 3);
    event.play_out(|one, _| Some(one));
    let standings = event.standings();
    let figures = standings
        .iter()
        .map(|it| format!("{} {} {}", it.points, it.tie_breaks[0], it.tie_breaks[1]));
    assert_eq!(Vec::from_iter(figures), ["3 6 6", "2 6 3", "1 6 1"]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=1+1", "Zoë, \"Z\";=A1", "007"].map(Entrant::person);
    let mut event = Tournament::new(Format::AllPlayAll, GamesEach::One, names.into(), 0).unwrap();
    event.play_out(|one, other| (other != 1).then_some(one));
    let expected = "\u{feff}place,name,points,won,drawn,lost,direct-encounter,sonneborn-berger,wins,'=1+1,\"Zoë, \"\"Z\"\" =A1\",'007\n\
        1,'=1+1,1.5,1,1,0,0.5,0.75,1,,0.5,1\n\
        1,\"Zoë, \"\"Z\"\" =A1\",1.5,1,1,0,0.5,0.75,1,0.5,,1\n\
        3,'007,0,0,0,2,0,0,0,0,0,\n";
    assert_eq!(String::from_utf8(event.as_csv().unwrap()).unwrap(), expected);
}

#[test]
fn a_list_is_read_however_it_was_typed_or_saved() {
    let utf16 = Vec::from_iter(
        "\u{feff}Ada Li\r\nBo Ek\r\nZoë Wu".encode_utf16().flat_map(u16::to_le_bytes),
    );
    let texts = [
        "Ada Li, Bo Ek;Zoë  Wu,",
        "\u{feff}Name\r\n\r\n Ada Li \r\nBo\u{a0}Ek\r\n,,\r\n\"Zoë Wu\"\r\n",
        "Class 4b:\r1. Ada Li\r2) Bo Ek\r10. Zoë Wu",
        "- Ada Li\n• Bo Ek\n* Zoë Wu",
        "sep=;\nClub night\n\nNo;First name;Surname\n1;Ada;Li\n2;Bo;Ek\n3;Zoë;Wu",
        "Ada\tLi\nBo Ek\t\nZoë\tWu\n",
        "Ada Li, Bo Ek,\nZoë Wu",
    ];
    for bytes in texts.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
        assert_eq!(
            names::read(bytes).unwrap(),
            ["Ada Li", "Bo Ek", "Zoë Wu"],
            "{}",
            String::from_utf8_lossy(bytes)
        );
    }
    assert_eq!(names::read(b"Nom").unwrap(), ["Nom"]);
    assert_eq!(names::read(b"Zo\xeb"), Err(Unreadable::NotUtf8));
    assert_eq!(names::read(b" ,\n"), Err(Unreadable::Empty));
    assert_eq!(names::read(&[b'a'; 41]), Err(Unreadable::TooLong("a".repeat(20))));
    assert_eq!(names::read(&vec![b'\n'; names::MAX_BYTES + 1]), Err(Unreadable::TooLarge));
}
