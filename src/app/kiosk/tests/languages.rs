use bevy::input::keyboard::Key;

use crate::app::kiosk::Kiosk;
use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::testing::{Home, User, assert_nothing_is_clipped, kiosk};
use crate::app::text::{SAID, Texts, Translation, messages};

const DUTCH: &str = "language-name = Nederlands\nkiosk-invitation = Raak aan om te spelen\n\
    kiosk-one-player = Eén speler\nmenu-two-players = Twee spelers\nkiosk-finish = Klaar\n\
    kiosk-minutes = { $minutes ->\n [one] één minuut\n *[other] { $minutes } minuten\n }\n";

fn dutch(texts: impl AsRef<[u8]>, lines: &str) -> User {
    let home = Home::new();
    home.write("nl.ftl", texts);
    home.kiosk(lines, "")
}

/// All that this test has been shown is among what a venue is given to translate.
pub fn assert_all_can_be_translated() {
    let given = Vec::from_iter(messages::for_visitors().into_iter().map(|entry| entry.key));
    let is_the_staffs = |key: &str| {
        ["staff-", "settings-volume", "volume-level", "menu-quit", "name-erase"]
            .iter()
            .any(|it| key.starts_with(it))
    };
    let mut said = SAID.take();
    assert!(said.len() > 50);
    said.retain(|key| !given.contains(&key.as_str()) && !is_the_staffs(key));
    assert!(said.is_empty(), "{said:?}");
}

#[test]
fn a_venues_language_is_spoken_and_what_it_lacks_comes_from_the_next() {
    let lines = "languages = ['nl', 'de', 'en']\npin = 2468\ntitle = { en = 'Hall', de = 'Saal' }";
    let mut user = dutch(DUTCH, lines);
    user.must_see("Raak aan om te spelen");
    user.walk_up();
    for text in ["Eén speler", "één minuut", "6 minuten", "Nederlands", "Saal", "Geschichte"] {
        user.must_see(text);
    }
    user.tap_all(&["English", "Nederlands", "Klaar"]);
    assert!(user.home.read("kiosk/counts.csv").lines().next().unwrap().ends_with("language nl"));
    user.keys(&[Key::F12]);
    user.enter("2468");
    user.tap_all(&[&user.words("staff-visits")]);
    user.must_see("Nederlands: 1");
}

#[test]
fn touching_an_invitation_opens_the_kiosk_in_its_language() {
    for layout in ["landscape", "portrait", "table"] {
        let mut user =
            dutch(DUTCH, &format!("languages = ['en', 'nl', 'fr']\nlayout = '{layout}'"));
        let spoken = |user: &mut User| {
            assert!(user.is_at::<WelcomePage>());
            let language = user.get::<Texts>().language.to_string();
            user.tap_all(&[&user.words("kiosk-finish")]);
            user.await_scene();
            language
        };
        for (invitation, language) in
            [("Raak aan om te spelen", "nl"), ("Touchez pour jouer", "fr")]
        {
            // Once among the small ones, and once as the scene's own.
            for is_the_scenes in [false, true] {
                while (user.get::<Texts>().language.code() == language) != is_the_scenes {
                    user.next_scene();
                }
                user.tap_all(&[invitation]);
                assert_eq!(spoken(&mut user), language, "{layout}");
            }
        }
        user.keys(&[Key::Space]);
        assert_eq!(spoken(&mut user), "en");
    }
}

#[test]
fn a_mistake_in_a_text_is_named_and_costs_only_that_text() {
    let deep = format!("kiosk-more = {}", "{".repeat(200_000));
    for (line, cause) in [
        (&b"kiosk-more = Meer { $spellen"[..], "has no $spellen; it has none"),
        (b"kiosk-more = Meer {", "matching braces"),
        (b"kiosk-more: Meer", "matching braces"),
        (b"kiosk-more = M\xe9\xe9r", "save the file as UTF-8"),
        (deep.as_bytes(), "at most 100 brackets"),
    ] {
        let texts = [b"\xef\xbb\xbfkiosk-larger = Groter\r\n\r\n", line, b"\r\n", DUTCH.as_bytes()]
            .concat();
        let mut user = dutch(texts, "languages = 'nl'");
        user.must_see("nl.ftl has a mistake: line 3: ");
        user.must_see(cause);
        user.walk_up();
        assert!(user.sees("More games") && user.sees("Groter") && user.sees("Twee spelers"));
    }
    let mut user =
        dutch("kiosk-more = { kiosk-more }\nkiosk-finish = { -gone }", "languages = 'nl'");
    user.walk_up();
    assert!(user.sees("More games") && user.sees("Finish"));
}

#[test]
fn lost_texts_are_a_mistake_and_the_last_good_ones_run() {
    let user = dutch(DUTCH, "\nlanguages = 'nl'");
    std::fs::remove_file(user.home.path("nl.ftl")).unwrap();
    let user = user.home.kiosk("\nlanguages = 'nl'", "");
    user.must_see("line 2: the texts for `nl` cannot be read");
    user.must_see("Raak aan om te spelen");
}

#[test]
fn a_venue_may_reword_one_of_our_languages() {
    let home = Home::new();
    home.write("DE.FTL", "kiosk-invitation = Bitte berühren Sie den Schirm");
    let user = home.kiosk("languages = ['de', 'en']", "");
    assert!(
        user.sees("Bitte berühren Sie")
            && user.sees("Mühle")
            && user.get::<Kiosk>().mistake.is_none()
    );
}

#[test]
fn the_template_is_whole_by_itself() {
    let template = Translation::template().replace("= English", "= Cymraeg");
    let (welsh, mistakes) =
        Translation::read(crate::app::text::Language::tagged("cy").unwrap(), template.as_bytes());
    assert!(mistakes.is_empty() && welsh.lacking().is_empty() && welsh.unknown_keys().is_empty());
    let given = messages::for_visitors();
    let placeables =
        given.iter().flat_map(|entry| entry.lines()).flat_map(|line| line.split("{ ").skip(1));
    for name in placeables
        .filter_map(|rest| rest.split(' ').next())
        .filter(|it| it.starts_with(char::is_alphabetic))
    {
        assert!(given.iter().any(|entry| entry.key == name), "{name}");
    }
}

#[test]
fn two_dozen_languages_can_all_be_reached_on_a_tablet() {
    let (home, codes) =
        (Home::new(), Vec::from_iter(('a'..='y').map(|letter| format!("q{letter}"))));
    for code in &codes {
        home.write(
            &format!("{code}.ftl"),
            format!("language-name = Taal {code}\nkiosk-invitation = Raak aan om te spelen"),
        );
    }
    for (layout, width, size) in [("landscape", 217, "1280x800"), ("portrait", 136, "800x1280")] {
        let lines =
            format!("languages = {codes:?}\nlayout = '{layout}'\nscreen-width-mm = {width}");
        let mut user = home.kiosk(&lines, &format!("--size {size}"));
        assert_nothing_is_clipped(&mut user);
        user.keys(&[Key::Space]);
        user.frames(2);
        assert_nothing_is_clipped(&mut user);
        user.tap_all(&["Language"]);
        assert_nothing_is_clipped(&mut user);
        user.tap_all(&["Taal qy"]);
        assert_eq!(user.get::<Texts>().language.code(), "qy");
    }
}

#[test]
fn a_side_is_called_by_the_colour_of_its_men() {
    for (language, set, light, dark) in [
        ("de", "workshop", "Weiß am Zug", "Schwarz am Zug"),
        ("de", "pavement", "Weiß am Zug", "Blau am Zug"),
        ("fr", "samarra", "Aux Blancs", "Aux Verts"),
        ("es", "amluk-dara", "Juegan rojas", "Juegan negras"),
        ("it", "pavement", "al Bianco", "al Blu"),
        ("en", "pavement", "Light to play", "Dark to play"),
    ] {
        let mut user = kiosk(&format!("languages = '{language}'\nsets = '{set}'"));
        user.wait_until(|user| user.game().ply() == 1);
        let turn = |side: merels_rules::Side| {
            user.say(crate::app::text::phrase!("turn-side", side = side))
        };
        let said = merels_rules::Side::BOTH.map(turn);
        assert!(said[0].contains(light) && said[1].contains(dark), "{said:?}");
    }
}
