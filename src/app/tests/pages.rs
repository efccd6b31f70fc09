use std::collections::HashSet;

use bevy::ui::CalculatedClip;
use merels_rules::testing::rng;
use rand::prelude::*;

use crate::app::launch::composition::{DESKTOP, GAME, KIOSK};
use crate::app::learn::make_a_set::SaveTemplate;
use crate::app::modes::links::{HandOver, PasteSite};
use crate::app::modes::live::{CopyLink, Entered};
use crate::app::modes::tournament::{Export, PasteNames};
use crate::app::pages::prelude::{AnyAction, AnyPage, Go, Navigation, Prefer};
use crate::app::settings::Settings;
use crate::app::shell::backup::Transfer;
use crate::app::shell::desktop::WindowAction;
use crate::app::shell::menu::Chosen;
use crate::app::shell::solver::SolverAction;
use crate::app::study::records::Exchange;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};
use crate::app::text::Language;
use crate::app::ui::Role;

/// Whether it would leave the test's own ground, or change what is being tested.
fn is_out_of_bounds(user: &User, action: &AnyAction) -> bool {
    let (now, action) = (user.get::<Settings>(), action.get().map_or(action, |Chosen(it)| it));
    let changes_the_text =
        |Prefer(new): &Prefer| (new.larger_text, new.language) != (now.larger_text, now.language);
    // Dialogs and the clipboard belong to the desktop of whoever runs the tests.
    action.get::<Exchange>().is_some()
        || action.get::<HandOver>().is_some()
        || action.get::<PasteSite>().is_some()
        || action.get::<CopyLink>().is_some()
        // An address that is typed at random is nobody's to call.
        || action.get::<Entered>().is_some()
        || action.get::<PasteNames>().is_some()
        || action.get::<Export>().is_some()
        || action.get::<Transfer>().is_some()
        || action.get::<SaveTemplate>().is_some()
        || action.get::<WindowAction>().is_some()
        || action.get() == Some(&SolverAction::Solve)
        || action.get().is_some_and(changes_the_text)
}

/// So many of the names in its debug text, without the values after them.
fn outline(value: &dyn std::fmt::Debug, names: usize) -> String {
    let text = format!("{value:?}");
    let parts = text.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty());
    parts.take(names).collect::<Vec<_>>().join(" ")
}

fn kind_of(page: &AnyPage) -> String {
    outline(page, 2)
}

/// Presses controls and makes moves at random, and counts the kinds of page that it sees. A game
/// can take up most of the steps, so it goes on for up to thrice as many until it has seen `enough`.
fn wander_through(user: &mut User, steps: usize, enough: usize, seed: u64) -> usize {
    let (mut rng, mut seen) = (rng(seed), HashSet::new());
    let mut visits = std::collections::HashMap::<String, u32>::new();
    for step in 0..3 * steps {
        if step >= steps && seen.len() >= enough {
            break;
        }
        let is_fit = |(node, action): &(_, AnyAction)| {
            let clip = user.app.world().get::<CalculatedClip>(*node);
            !is_out_of_bounds(user, action)
                && clip.is_none_or(|clip| clip.clip.contains(user.bounds(*node).center()))
        };
        let mut controls: Vec<_> = user.controls().into_iter().filter(is_fit).collect();
        controls.shuffle(&mut rng);
        // The least tried, so that every page is reached.
        let kind = |action: &AnyAction| match action.get() {
            Some(Go::To(page) | Go::Facing(_, page) | Go::Instead(page)) => outline(page, 4),
            // The game's menu wraps each of its actions in one of its own.
            _ if outline(action, 2).ends_with("Chosen") => outline(action, 7),
            _ => format!("{} {}", kind_of(user.page()), outline(action, 3)),
        };
        let (node, action) =
            controls.iter().min_by_key(|(_, action)| visits.get(&kind(action))).unwrap();
        let (node, kind) = (*node, kind(action));
        match user.game().legal_moves().choose(&mut rng) {
            Some(&mv) if user.get::<Navigation>().takes_moves() && rng.random_bool(0.6) => {
                user.enter(&mv.to_string())
            }
            _ => {
                *visits.entry(kind).or_default() += 1;
                user.queue_click(user.bounds(node).center());
            }
        }
        user.frames(3);
        assert_nothing_is_clipped(user);
        seen.insert(kind_of(user.page()));
    }
    seen.len()
}

fn wander(language: Language, size: &str, larger_text: bool, seed: u64) {
    let home = Home::new();
    let seating = ["side-by-side", "face-to-face"][seed as usize % 2];
    let names = "['Wolfram Wimmelmann', '']";
    home.write(
        "settings.toml",
        format!("larger-text = {larger_text}\nseating = '{seating}'\nnames = {names}"),
    );
    let seen = wander_through(
        &mut home.launch(&format!("--size {size} --lang {language}")),
        500,
        18,
        seed,
    );
    assert!(seen >= 18, "{seen} pages in {language} at {size}");
}

#[test]
fn with_any_one_feature_left_out_the_rest_play_on() {
    let mut without_puzzles = 0;
    for (features, flags) in [(&[GAME, DESKTOP].concat()[..], ""), (KIOSK, "--kiosk --lang en")] {
        for left_out in 0..features.len() {
            let others = [&features[..left_out], &features[left_out + 1..]].concat();
            let mut user = Home::new().launch_with(&others, flags);
            user.walk_up();
            if flags.is_empty() {
                user.press("More");
            }
            let way_in = if flags.is_empty() { "Training" } else { "Puzzles" };
            without_puzzles += usize::from(user.try_control(way_in).is_none());
            assert!(wander_through(&mut user, 100, 4, left_out as u64) >= 4);
        }
    }
    assert_eq!(without_puzzles, 2);

    let without_the_browsers = Home::new().visit_with(GAME, "?dark=1");
    for mut user in [without_the_browsers, Home::new().launch_with(&[], "--dark 1")] {
        user.click("d2");
        user.settle();
        assert_eq!(user.game().ply(), 2);
    }
}

#[test]
fn random_presses_never_panic_or_clip_a_text_in_any_language() {
    for (seed, language) in (0..).zip(Language::ALL) {
        wander(language, ["1280x720", "800x600"][seed as usize % 2], false, seed);
        wander(language, ["360x740", "720x1280"][seed as usize % 2], false, seed + 1);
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
fn a_phone_clips_nothing_on_its_side_or_with_larger_text() {
    for (seed, language) in (20..).zip(Language::ALL) {
        wander(language, ["740x360", "844x340"][seed as usize % 2], false, seed);
        wander(language, ["740x360", "640x360"][seed as usize % 2], true, seed + 1);
        wander(language, ["360x740", "390x664"][seed as usize % 2], true, seed);
    }
}

#[test]
fn on_a_phone_the_result_lies_clear_of_the_bar_and_within_the_window() {
    for (size, larger_text) in
        [("740x360", false), ("640x360", true), ("844x340", true), ("360x640", true)]
    {
        let home = Home::new();
        home.write("settings.toml", format!("larger-text = {larger_text}"));
        let mut user = home.launch(&format!("--dark 1 --size {size} --lang en"));
        user.click("d2");
        user.settle();
        user.press_all(&["Menu", "Resign", "Yes, resign"]);
        user.settle();
        assert_nothing_is_clipped(&mut user);
        let world = user.app.world_mut();
        let mut roles = world.query::<(bevy::prelude::Entity, &Role)>();
        let panels =
            Vec::from_iter(roles.iter(world).filter(|it| *it.1 == Role::Panel).map(|it| it.0));
        let panels = Vec::from_iter(
            panels.into_iter().map(|it| user.bounds(it)).filter(|it| !it.is_empty()),
        );
        assert_eq!(panels.len(), 2, "{size}");
        assert!(panels[0].intersect(panels[1]).is_empty(), "{size}: {panels:?}");
        assert!(
            panels.iter().all(|it| it.min.min_element() >= 0.0 && it.max.cmple(user.size()).all())
        );
    }
}

#[test]
fn the_longest_move_fits_the_move_list() {
    for size in ["1280x720", "720x1280"] {
        let record = "a1,a4/b4,c3,e5/7,6/light\n654:a7+d7+g7xb4xc3";
        let mut user = User::with_record(record, &format!("--rules alfonso-dice --size {size}"));
        user.press_all(&["Menu", "Moves"]);
        user.must_see("a7+d7+g7");
        assert_nothing_is_clipped(&mut user);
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
