//! Games as links, out of `convert` and back in.

use merels::rules::Game;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{refusal, stdout};

fn to(form: &str, input: &str) -> String {
    stdout(&["convert", "-", "--to", form], input)
}

#[test]
fn a_game_becomes_its_fragment() {
    assert_eq!(to("link", "[Rules \"twelve\"]\n1. d6 d2 2. f4"), "#rules=twelve&moves=d6,d2,f4\n");
    let set = "[FEN \"a1,a4,d7/b2,b4,g1/0,0/light\"]\n1. d7-a7xg1";
    assert_eq!(to("link", set), "#rules=nine&fen=a1,a4,d7/b2,b4,g1/0,0/light&moves=d7-a7xg1\n");
    let dice = "#rules=alfonso-dice&seed=5&moves=654:a7%2Bd7%2Bg7\n";
    assert_eq!(to("link", dice), dice);
    let resigned = to("link", "[Termination \"resignation\"]\n1. d6 1-0");
    assert!(to("pgn", &resigned).contains("[Termination \"resignation\"]"), "{resigned}");
}

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    for link in [
        "#moves=d6,d2,f4",
        "https://example.org/merels/?lang=de#rules=nine&moves=d6%2Cd2%2Cf4&id=x&later=1",
        "\u{feff}Your move!\r\n<https://example.org/#MOVES=D6,d2,f4>.\r\n",
        "[our game](https://example.org/#id=1&plies=2&moves=d6,d2,f4)",
    ] {
        assert_eq!(to("moves", link), "d6 d2 f4\n", "{link}");
    }
    assert_eq!(stdout(&["convert", "#moves=a1", "--to", "moves"], ""), "a1\n");
    assert_eq!(to("moves", "[Site \"https://example.org/#moves=a1\"]\n1. d6"), "d6\n");
    let named = to("pgn", "#id=1&light=%22%5D%0A%5BRules+%22six&moves=a1");
    assert_eq!(to("link", &named), "#rules=nine&moves=a1\n");
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("#moves=d6,d", "ends in `d`"),
        ("#moves=d6,", "cut off"),
        ("#rules=nine&mov", "cut off"),
        ("#rules=nine&plies=3&moves=d6,d2", "cut off"),
        ("#moves=d6,d6", "move 1 for dark, d6"),
        ("#moves=a1,b2,a4,b4,a7", "must take"),
        ("#rules=twelv&moves=", "the link's rules"),
        ("#fen=a1/a1/8,8/light", "starting position"),
        ("#seed=soon", "`seed` cannot be `soon`"),
        ("#version=2&moves=a1", "newer Merels"),
        ("#moves=a1\n#moves=z", "line 2"),
    ] {
        let said = refusal(&["convert", link], 1);
        assert!(said.contains(cause), "{link}: {said}");
    }
}

#[test]
fn random_games_of_many_rules_come_back_from_their_links() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pgn = String::new();
    for rules in ["three", "six", "nine", "twelve", "lasker", "morabaraba", "nine,flying=0"] {
        let mut game = Game::new(rules.parse().unwrap());
        for _ in 0..rng.random_range(0..80) {
            game.legal_moves().choose(&mut rng).into_iter().for_each(|&mv| game.play(mv).unwrap());
        }
        pgn += &format!("{}\n", merels::record::Record::new(game));
    }
    assert_eq!(to("pgn", &to("link", &pgn)).trim(), pgn.trim());
}
