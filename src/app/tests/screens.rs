use std::collections::HashSet;
use std::mem::discriminant;

use bevy::ui::CalculatedClip;
use rand::prelude::*;

use super::layout::assert_nothing_is_clipped;
use super::user::{Home, User};
use crate::app::screens::Action;
use crate::app::settings::Settings;
use crate::app::text::Language;
use crate::rules::testing::rng;

/// Presses controls and makes moves at random, in one language and size of text.
fn wander(language: Language, size: &str, larger_text: bool, seed: u64) {
    let home = Home::new();
    let seating = ["side-by-side", "face-to-face"][seed as usize % 2];
    let names = "['Wolfram Wimmelmann', '']";
    home.write(
        "settings.toml",
        format!("larger-text = {larger_text}\nseating = '{seating}'\nnames = {names}"),
    );
    let (mut user, mut rng) = (home.launch(&format!("--size {size} --lang {language}")), rng(seed));
    let mut visits = std::collections::HashMap::<String, u32>::new();
    let mut seen = HashSet::new();
    for _ in 0..500 {
        let is_fit = |(node, action): &(_, Action)| {
            let clip = user.app.world().get::<CalculatedClip>(*node);
            let changes_the_test = match action {
                // Dialogs and the clipboard belong to the desktop of whoever runs the tests.
                Action::Exchange(_) | Action::Quit | Action::Speak(_) | Action::Tables(_) => true,
                Action::Prefer(settings) => {
                    settings.larger_text != user.get::<Settings>().larger_text
                }
                _ => false,
            };
            !changes_the_test
                && clip.is_none_or(|clip| clip.clip.contains(user.bounds(*node).center()))
        };
        let mut controls: Vec<_> = user.controls().into_iter().filter(is_fit).collect();
        controls.shuffle(&mut rng);
        // The least tried, so that every screen is reached.
        let kind = |action: &Action| match action {
            Action::Open(screen) | Action::Leaf(screen) if screen.exercise().is_some() => {
                format!("{:?}", discriminant(screen))
            }
            Action::Open(_) | Action::OpenAt(..) | Action::Leaf(_) | Action::SetUp(_) => {
                format!("{action:?}")
            }
            _ => format!("{:?} {:?}", discriminant(&user.screen()), discriminant(action)),
        };
        let (node, action) =
            controls.iter().min_by_key(|(_, action)| visits.get(&kind(action))).unwrap();
        let (at, kind) = (user.bounds(*node).center(), kind(action));
        match user.game().legal_moves().choose(&mut rng) {
            Some(&mv) if user.screen().takes_moves() && rng.random_bool(0.6) => {
                user.enter(&mv.to_string())
            }
            _ => {
                *visits.entry(kind).or_default() += 1;
                user.queue_click(at);
            }
        }
        user.frames(3);
        assert_nothing_is_clipped(&user);
        seen.insert(discriminant(&user.screen()));
    }
    assert!(seen.len() >= 18, "{} screens in {language} at {size}", seen.len());
}

#[test]
fn random_presses_never_panic_or_clip_a_text_in_any_language() {
    for (seed, language) in (0..).zip(Language::ALL) {
        wander(language, ["1280x720", "800x600"][seed as usize % 2], false, seed);
        wander(language, "720x1280", false, seed + 1);
    }
}

#[test]
fn larger_text_is_not_clipped_either() {
    for (seed, language) in (10..).zip(Language::ALL) {
        wander(language, "1280x720", true, seed);
        wander(language, "720x1280", true, seed + 1);
    }
}

#[test]
fn the_longest_move_fits_the_move_list() {
    for size in ["1280x720", "720x1280"] {
        let record = "a1,a4/b4,c3,e5/7,6/light\n654:a7+d7+g7xb4xc3";
        let user = User::with_record(record, &format!("--rules alfonso-dice --size {size}"));
        user.must_see("a7+d7+g7");
        assert_nothing_is_clipped(&user);
    }
}

#[test]
fn the_board_stays_where_it_is_through_a_long_game() {
    for (size, seating) in
        [("1280x720", "side-by-side"), ("720x1280", "side-by-side"), ("720x1280", "face-to-face")]
    {
        let home = Home::new();
        home.write("settings.toml", format!("seating = '{seating}'"));
        home.write("record.txt", "d7,a4,g1,c4/b6,f4,d2,e5/0,0/light");
        let mut user = home.launch(&format!("RECORD --size {size} --rules nine,repetition=0"));
        user.settle();
        let place = user.at("a1");
        user.enter(&"d7-g7 e5-d5 g7-d7 d5-e5 ".repeat(10));
        user.click("d7");
        user.settle();
        assert!(user.game().ply() == 40 && user.at("a1").distance(place) < 0.5, "{size} {seating}");
    }
}
