//! Links, after all that happens to them on their way.

use super::invisible::with_one_invisible;
use super::{moves, only, refusal};
use crate::record::{LINK_TAG, Record, RecordFault, SENDER_TAG, fragments, read};
use crate::testing::random_game;
use crate::{Ending, Game, Outcome, Position, Side};

const LINK: &str = "https://example.org/#rules=twelve&plies=2&id=x&light=A%26B&moves=d6,d2";

fn opens_as(text: &str, link: &str) {
    let records = read(text.as_bytes(), None).unwrap_or_else(|why| panic!("{text:?}: {why}"));
    assert_eq!(records, [only(link)], "{text:?}");
    assert!(fragments(text).next().is_some(), "{text:?}");
}

fn is_cut_off(text: &str) -> bool {
    read(text.as_bytes(), None).is_err_and(|why| matches!(why.fault(), RecordFault::LinkCutOff))
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// What a browser makes of a fragment.
fn in_address_bar(text: &str) -> String {
    let escaped = |byte: u8| match byte {
        b' ' | b'"' | b'<' | b'>' | b'`' | 0x80.. => format!("%{byte:02X}"),
        _ => char::from(byte).to_string(),
    };
    text[text.find('#').unwrap()..].bytes().map(escaped).collect()
}

#[test]
fn an_escaped_link_opens_the_whole_game() {
    for ampersand in ["&amp;", "&AMP;", "&amp;amp;", "&#38;", "&#x26;", "&amp;#038;", "&amp%3B"] {
        opens_as(&LINK.replace('&', ampersand), LINK);
    }
    let (site, fragment) = LINK.split_once('#').unwrap();
    for text in [
        LINK.replace('=', "&#x3D;").replace(',', "&#44;"),
        LINK.replace('#', "%23"),
        format!("{site}#{}", encoded(fragment)),
        format!("{site}#{}", encoded(&encoded(fragment))),
        format!("{site}#{}", encoded(&fragment.replace('&', "&amp;"))),
        format!("{site}#{}", encoded(fragment).replace("%3D", "=")),
        format!("https://example.org/out?to={}&data=1", encoded(LINK)),
        format!("{site}?a=1&#38;b=2#{fragment}"),
    ] {
        opens_as(&text, LINK);
    }
}

#[test]
fn a_whole_link_opens_whatever_follows_it() {
    let tails = ", ,, ? ?! … ... 😀 👩\u{200D}🚀 ❤️ ; : * _ / # ), ”, 。 ，你好 😀thanks \">here</a> \
                 &quot; ?utm_source=x ?utm_source=x&utm_medium=y &utm_source=x &fbclid=a1-B_ &fbclid=x,";
    let others = ["#rules=nine&plies=0&moves=", "#rules=alfonso-dice&plies=1&moves=654:a7+d7+g7"];
    let by_hand = ["#moves=d6", "#rules=twelve", "#fen=a1/-/8,9/dark", "#rules=nine&seed=5"];
    for tail in tails.split(' ').chain([" thanks"]) {
        // Without `plies`, a comma may be where the link was cut.
        let by_hand = by_hand.into_iter().filter(|_| !tail.starts_with([',', ')', '”', ' ']));
        let by_hand = by_hand.filter(|link| !tail.ends_with("thanks") || link.contains("moves"));
        for link in [LINK].into_iter().chain(others).chain(by_hand) {
            opens_as(&format!("{link}{tail}"), link);
            opens_as(&in_address_bar(&format!("{link}{tail}")), link);
        }
    }
    opens_as(&format!("{LINK}?utm_source=x&id=7&rules=six"), LINK);
}

#[test]
fn a_slip_among_the_moves_never_shortens_the_game() {
    for moves in ["d6;d2", "d6!,d2", "d6…d2", "d6,d2,z9", "d6&d2", "d6,…", "д"] {
        assert!(read(format!("#moves={moves}").as_bytes(), None).is_err(), "{moves}");
    }
}

#[test]
fn a_link_is_found_in_a_chat_but_not_in_a_record() {
    for chat in [
        "[12:01] Ann: look LINK",
        "[12:01] Ann: \"look\" LINK",
        "[Ann] said \"d6\"\n[1/2/26, 1:05] Ben: {sigh} LINK",
        "12:01\nd6 was bad :-{\nLINK",
        "{\"text\": \"LINK\"}",
        "{LINK}",
        "#games:LINK",
        "[LINK](LINK)",
    ] {
        opens_as(&chat.replace("LINK", LINK), LINK);
    }
    for record in
        ["[Site \"LINK\"] 1. a1", "{From\nLINK}\n1. a1", "Title\na1 {LINK}", "1. 22 {LINK}"]
    {
        assert_eq!(moves(&only(record.replace("LINK", LINK))), "a1", "{record}");
    }
    assert!(refusal(format!("[Site \"{LINK}")).contains("is not a tag"));
}

#[test]
fn invisible_characters_change_no_link_and_leave_its_names() {
    let link = "#rules=twelve&plies=2&id=1&moves=d6,d2";
    for marked in with_one_invisible(link) {
        opens_as(&marked, link);
        opens_as(&in_address_bar(&marked), link);
    }
    let name = "علی\u{200C}رضا 👩\u{200D}🚀";
    let marked = encoded(&format!("\u{202E}\u{2067}{name}\u{200F}\u{61C}"));
    let record = only(format!("#id=1&light={marked}&dark=%E2%80%AE&moves="));
    assert_eq!([record.tag("White"), record.tag("Black")], [Some(name), None]);
}

/// With a set position, an ending and names, by turns.
fn game_to_send(seed: u64) -> Record {
    let played = random_game(seed);
    let (rules, skipped) = (*played.rules(), played.ply() / 2 * (seed as usize % 2));
    let start = Position::parse(&played.position_at(skipped).to_string(), &rules).unwrap();
    let mut game = Game::from_position(rules, start);
    played.moves().skip(skipped).take(20).map_while(|mv| game.play(mv).ok()).count();
    if seed.is_multiple_of(3) {
        game.declare(Outcome::win(Side::Dark, Ending::Time));
    }
    let mut record = Record::new(game);
    record.set_tag("Seed", seed);
    if seed % 5 < 2 {
        record.set_tag(LINK_TAG, "a1");
        record.set_tag(SENDER_TAG, Side::Dark);
        record.set_tag("White", "Zoë & Co.");
    }
    record
}

#[test]
fn no_part_of_a_link_opens_as_another_game() {
    for link in (0..300).map(|seed| game_to_send(seed).fragment()) {
        assert_eq!(only(&link).fragment(), link);
        let end_of_rules = link.find('&').unwrap();
        for part in (0..link.len()).map(|length| &link[..length]) {
            if part.len() > end_of_rules {
                assert!(is_cut_off(part), "{part} of {link}");
                assert!(is_cut_off(&format!("{part}?utm_source=x")), "{part} of {link}");
            } else if let Ok(records) = read(part.as_bytes(), None) {
                // Whole rules alone are what a person would write to start a game.
                assert_eq!(
                    records[0].game,
                    Game::new(part["#rules=".len()..].replace("%3D", "=").parse().unwrap())
                );
            }
        }
    }
}

#[test]
fn a_link_without_its_count_is_refused_where_a_cut_shows() {
    for part in [
        "#rules=",
        "#rules=thr",
        "#rules=nine,",
        "#rules=nine&",
        "#rules=nine&fen=",
        "#rules=nine&seed=",
        "#rules=nine&result=1-0",
        "#rules=nine&result=1-0&by=resig",
        "#rules=nine&mo&fbclid=x",
        "#rules=nine&moves=d6,",
    ] {
        assert!(is_cut_off(part), "{part}");
    }
    for (by_hand, plies) in [("#rules=twelve", 0), ("#rules=six&light=", 0), ("#moves=d6&id=", 1)] {
        assert_eq!(only(by_hand).game.ply(), plies);
    }
}

#[test]
fn the_side_of_the_sender_travels_only_with_an_id() {
    for side in Side::BOTH {
        let link = format!("#rules=nine&plies=1&id=x&from={side}&moves=d6");
        let mut record = only(&link);
        assert_eq!(only(record.to_string()).tag(SENDER_TAG), Some(side.name()));
        assert_eq!((record.tag(SENDER_TAG), record.fragment()), (Some(side.name()), link));
        record.remove_tag(LINK_TAG);
        assert_eq!(record.fragment(), "#rules=nine&plies=1&moves=d6");
    }
    assert_eq!(only("#from=dark&moves=d6").tag(SENDER_TAG), None);
    assert_eq!(only("#from=newsletter&moves=d6").tag(SENDER_TAG), None);
    assert_eq!(refusal("#id=x&from=white&moves=d6"), "the link's `from` cannot be `white`");
    assert!(!only("[LinkId \"x\"] [LinkFrom \"white\"] 1. d6").fragment().contains("from"));
}
