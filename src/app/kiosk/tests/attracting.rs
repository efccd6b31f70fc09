use std::collections::HashSet;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::kiosk::attract::Attract;
use crate::app::kiosk::presence::AttractPage;
use crate::app::learn::history::Deck;
use crate::app::scene::Scenery;
use crate::app::settings::{Set, Settings};
use crate::app::testing::{Home, User, kiosk};
use crate::app::text::{Language, Texts};

impl User {
    pub(super) fn await_scene(&mut self) {
        self.wait_until(|user| user.get::<Attract>().veil == 0.0);
        self.frames(2);
    }

    pub(super) fn next_scene(&mut self) {
        self.long_frame(Duration::from_secs(40));
        self.await_scene();
    }

    fn card_name(&self) -> Option<&'static str> {
        self.get::<Attract>().card(self.get())?.name()
    }
}

#[test]
fn every_card_comes_in_every_language_and_always_with_its_own_set_and_board() {
    let mut user =
        kiosk("languages = ['en', 'de']\nsets = 'workshop'\nvariants = ['three', 'lasker']");
    let (mut shown, mut places, mut mills) = (HashSet::new(), HashSet::new(), HashSet::new());
    user.await_scene();
    for _ in 0..24 {
        let (set, rules) = (user.get::<Scenery>().set().unwrap(), user.game().rules().to_string());
        user.must_see("Touch to play");
        match user.card_name() {
            Some(name) => {
                user.must_see(&user.words(&format!("card-{name}")));
                shown.insert((name, user.get::<Texts>().language));
                places.insert(format!("{name} {} {rules}", set.name()));
            }
            None => _ = mills.insert(rules),
        }
        user.next_scene();
    }
    assert_eq!((shown.len(), places.len(), mills.len()), (18, 9, 2));
    assert!(
        places.contains("alfonso alfonso alfonso-dice") && places.contains("gokstad gokstad nine")
    );
    assert!(user.get::<Settings>().volume == 0 && !user.home.path("games").exists());

    user.next_scene();
    user.next_scene();
    assert_eq!(
        (*user.get::<Set>(), user.get::<Texts>().language),
        (Set::Pavement, Language::German)
    );
    user.walk_up();
    assert_eq!(
        (*user.get::<Set>(), user.get::<Texts>().language),
        (Set::Workshop, Language::English)
    );
}

#[test]
fn a_scene_changes_only_behind_the_veil_which_falls_and_lifts_by_degrees() {
    let mut user = kiosk("card-seconds = 5\n[[cards]]\nours = 'gokstad'\n[[cards]]\nours = 'ovid'");
    user.await_scene();
    let look = |user: &User| (user.card_name(), *user.game().rules(), user.get::<Scenery>().set());
    let mut changes = 0;
    while user.card_name() != Some("ovid") || user.get::<Attract>().veil > 0.0 {
        let (before, veil) = (look(&user), user.get::<Attract>().veil);
        user.frames(1);
        assert!((user.get::<Attract>().veil - veil).abs() < 0.1);
        changes += usize::from(look(&user) != before);
        assert!(look(&user) == before || user.get::<Attract>().veil == 1.0);
    }
    assert!(changes >= 2 && look(&user).2 == Some(Set::Pavement));
}

#[test]
fn the_loop_shows_a_mill_being_closed_and_then_the_computers_playing() {
    let mut user = kiosk("");
    user.wait_until(|user| user.moves().ends_with("g1xf4"));
    user.must_see("What is a mill?");
    user.wait_until(|user| user.game().ply() == 0);
    user.next_scene();
    user.wait_until(|user| user.card_name() == Some("kurna") && user.game().ply() >= 2);
}

#[test]
fn a_showcase_ignores_visitors() {
    let mut user = kiosk("showcase = true\nscreen-width-mm = 200");
    user.walk_up();
    user.keys(&[Key::Enter]);
    user.pad(GamepadButton::South);
    assert!(user.is_at::<AttractPage>() && !user.sees("Touch to play"));
}

const CARDS: &str = "[[cards]]\nours = 'Amluk Dara'\n\
    [[cards]]\ntitle = 'Our board'\ntext = 'Found nearby.'\nset = 'turf'\nboard = 'six'\npicture = 'find.png'\ncredit = 'The county archive'\n\
    [[cards]]\nours = 'ovid'";

#[test]
fn a_venue_orders_our_cards_among_its_own_which_have_a_picture_a_set_and_a_board() {
    let home = Home::new();
    image::RgbImage::new(1440, 200).save(home.path("find.png")).unwrap();
    let names = |user: &User| {
        Vec::from_iter(user.get::<Deck>().iter().map(|card| card.name().unwrap_or("own")))
    };
    let all = names(&home.kiosk(&format!("history-cards = true\n{CARDS}"), ""));
    assert_eq!((all.len(), &all[2..5]), (10, &["ovid", "kurna", "samarra"][..]));

    let mut user = home.kiosk(CARDS, "");
    assert_eq!(names(&user), ["amluk-dara", "own", "ovid"]);
    user.await_scene();
    (0..2).for_each(|_| user.next_scene());
    for is_visited in [false, true] {
        if is_visited {
            user.keys(&[Key::Space]);
            user.tap_all(&["History", "Next"]);
        }
        user.wait_to_see("The county archive");
        user.wait_until(|user| user.copies_of(Vec2::new(1440.0, 200.0)).len() == 1);
        assert!(*user.get::<Set>() == Set::Turf && user.game().rules().to_string() == "six");
    }
}

#[test]
fn a_card_whose_picture_is_missing_broken_or_huge_is_shown_without_it() {
    let mut sound = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut sound, image::ImageFormat::Png).unwrap();
    let sound = sound.into_inner();
    let mut huge = sound.clone();
    huge[16..24].copy_from_slice(&[0, 0, 40, 0, 0, 0, 40, 0]);
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    for (bytes, cause) in [
        (None, "No such file"),
        (Some(&sound[..45]), "cannot be read as PNG or JPEG"),
        (Some(&huge[..]), "10240 × 10240 is more than 64 megapixels"),
    ] {
        let home = Home::new();
        bytes.into_iter().for_each(|bytes| _ = home.write("find.png", bytes));
        let mut user = home.kiosk(CARDS, "");
        user.wait_to_see("has a mistake");
        for text in ["line 8: ", "find.png", cause, "The card is shown without it."] {
            user.must_see(text);
        }
        user.walk_up();
        user.tap_all(&["History", "Next"]);
        assert!(user.sees("Found nearby.") && !user.sees("The county archive"));
    }
}
