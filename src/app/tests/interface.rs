//! The interface steps back: how little it covers, how large its targets are, and that it keeps still.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use crate::app::hud::game::GamePage;
use crate::app::pages::prelude::Prefer;
use crate::app::platform::Pace;
use crate::app::scene::{COUNTER_RADIUS, Framing, Spot, point_position};
use crate::app::settings::{Set, Settings};
use crate::app::testing::{Device, Home, User};
use crate::app::text::{Language, phrase};
use crate::app::ui::{Control, Look};

/// The whole box of everything that has a fill or a picture, however faint.
fn covers(user: &User) -> Vec<Rect> {
    let world = user.app.world();
    let is_drawn = |&node: &Entity| {
        world.get::<BackgroundColor>(node).is_some_and(|fill| fill.0.alpha() > 0.0)
            || world.get::<ImageNode>(node).is_some()
    };
    let drawn = user.get::<UiStack>().uinodes.iter().copied().filter(is_drawn);
    drawn.map(|node| user.bounds(node)).collect()
}

fn share_covered(user: &User) -> f32 {
    let (covers, size) = (covers(user), user.size().as_uvec2() / 2);
    let places =
        (0..size.x).flat_map(|x| (0..size.y).map(move |y| UVec2::new(x, y).as_vec2() * 2.0 + 0.5));
    let covered = places.filter(|&at| covers.iter().any(|cover| cover.contains(at)));
    covered.count() as f32 / size.element_product() as f32
}

/// Around every point, and every man beside the board.
#[track_caller]
fn assert_the_set_is_clear(user: &mut User) {
    let board = user.game().rules().board();
    let men = user.counters().into_iter().filter(|man| man.1 != Spot::Away).map(|man| man.2);
    let places = board.points.iter().map(|point| point_position(board, point)).chain(men);
    let covers = covers(user);
    for place in places {
        for rim in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            let at = user.on_screen(place + 1.2 * rim * COUNTER_RADIUS);
            let cover = covers.iter().find(|cover| cover.contains(at));
            assert!(cover.is_none(), "{cover:?} lies on {place} in {}", user.size());
        }
    }
}

const RATED_WITH_A_CLOCK: &str = "names = ['Åsa', '']\n[new-game]\nclock = '600+5'";

#[test]
fn a_game_is_covered_by_at_most_eight_per_cent_and_never_on_the_set() {
    let facing = "seating = 'face-to-face'";
    let facing_with_clocks = "seating = 'face-to-face'\n[new-game]\nclock = '600+5'";
    for (size, language) in
        ["1280x720", "1920x1080", "2560x1440"].into_iter().cycle().zip(Language::ALL)
    {
        for (settings, way) in [
            ("", "menu-play"),
            (RATED_WITH_A_CLOCK, "menu-play"),
            (facing, "menu-two-players new-start"),
            (facing_with_clocks, "menu-two-players new-start"),
        ] {
            let home = Home::new();
            home.write("settings.toml", format!("version = 1\n{settings}"));
            let mut user = home.launch(&format!("--size {size} --lang {language}"));
            Device::Mouse.choose(&mut user, way);
            for view in ["t", "h"] {
                user.keys(&[Key::Character(view.into())]);
                user.settle();
                let share = share_covered(&user);
                println!("{share:.3} with {settings:?}");
                assert!((0.02..=0.08).contains(&share), "{share} in {language} with {settings}");
                assert_the_set_is_clear(&mut user);
            }
        }
    }
}

#[test]
fn neither_a_tip_the_moves_nor_the_result_lies_on_the_set() {
    for size in ["1280x720", "390x844", "360x740", "800x600"] {
        let mut user =
            User::with_record("a1,a4,d7,g4/b2,d2,e5,c4/0,0/light", &format!("--size {size}"));
        user.must_see("Now slide one");
        for presses in [&[][..], &["Menu", "Moves"], &["Menu", "Resign", "Yes, resign"]] {
            user.press_all(presses);
            user.settle();
            assert_the_set_is_clear(&mut user);
        }
        user.must_see("Rematch");
    }
}

#[test]
fn the_moves_slide_in_when_asked_for_and_the_game_goes_on_beside_them() {
    let mut user = User::with_record("d2 f4", "");
    assert!(!user.sees("f4"));
    user.press_all(&["Menu", "Moves"]);
    let place = |user: &User| user.bounds(user.control("Hide the moves")).center().x;
    let on_its_way = place(&user);
    user.settle();
    assert!(place(&user) < on_its_way - 10.0);
    user.click("a1");
    assert!(user.sees("f4") && user.sees("a1"));
    user.press("Hide the moves");
    assert!(!user.sees("f4"));
}

#[test]
fn on_a_phone_the_board_has_the_whole_width_and_every_control_suits_a_finger() {
    for size in ["390x844", "360x740"] {
        let mut user = User::launch(&format!("--size {size}"));
        let tour = [
            "Settings",
            "Done",
            "Play the computer",
            "Your name",
            "Back",
            "Start",
            "Menu",
            "Resign",
            "Yes, resign",
            "Review",
        ];
        for name in tour {
            user.tap_all(&[name]);
            user.frames(10);
            for (node, _) in user.controls() {
                let is_a_bar_of_the_graph = user.name_of(node).is_none();
                let side = user.bounds(node).size().min_element();
                assert!(
                    side >= 43.5 || is_a_bar_of_the_graph,
                    "{:?} has {side} at {size}",
                    user.name_of(node)
                );
            }
            if name == "Start" {
                assert_eq!(user.get::<Framing>().free.width(), user.size().x);
            }
        }
    }
}

#[test]
fn a_first_click_starts_a_game_and_every_page_has_one_main_action() {
    let mains = |user: &User| {
        let looks = user
            .controls()
            .into_iter()
            .filter_map(|(node, _)| user.app.world().get::<Control>(node));
        looks.filter(|control| control.look == Look::Primary).count()
    };
    let mut user = User::launch("");
    let pages = [
        "Play the computer",
        "Two players",
        "Play a distant friend",
        "How to play",
        "Training",
        "Saved games",
        "History",
        "Make a set",
        "Settings",
    ];
    for page in pages {
        assert_eq!(mains(&user), 1);
        user.press(page);
        assert_eq!(mains(&user), 1, "{page}");
        user.keys(&[Key::Escape]);
    }
    user.press("Play now");
    assert!(user.is_at::<GamePage>() && user.session().is_against_the_computer());
    user.keys(&[Key::Escape]);
    assert!(mains(&user) == 1 && user.sees("Resign"));
    user.queue_click(Vec2::splat(200.0));
    user.frames(3);
    assert!(user.is_at::<GamePage>() && user.moves().is_empty());
}

/// The top of each control, from that of the page's first, which scrolling does not change.
fn rows(user: &User) -> Vec<f32> {
    let world = user.app.world();
    let is_listed = |&node: &Entity| {
        world.get::<Control>(node).is_some() && world.get::<CalculatedClip>(node).is_some()
    };
    let listed = user.get::<UiStack>().uinodes.iter().copied().filter(is_listed);
    let tops: Vec<f32> = listed.map(|node| user.bounds(node).min.y).collect();
    tops.iter().map(|top| top - tops[0]).collect()
}

#[test]
fn no_row_moves_as_a_form_is_filled_in() {
    let forms =
        ["menu-computer", "menu-two-players", "menu-settings", "menu-computer new-house-rules"];
    for (language, size) in Language::ALL
        .into_iter()
        .flat_map(|language| ["1280x720", "360x740"].map(|size| (language, size)))
    {
        for form in forms {
            let home = Home::new();
            home.write("settings.toml", "names = ['Wolfram Wimmelmann', '']");
            let mut user = home.launch(&format!("--lang {language} --size {size}"));
            match form.split_once(' ') {
                None => Device::Mouse.choose(&mut user, form),
                Some((first, field)) => {
                    Device::Mouse.choose(&mut user, first);
                    let none = user.say(phrase!("house-rules-count", count = 0u8));
                    user.press(&format!("{}/{none}", user.words(field)));
                }
            }
            let before = rows(&user);
            assert!(before.len() > 8);
            // Each choice twice, in their order and back, so that steppers reach their other values.
            let mut choices = user.controls();
            choices.extend(choices.clone().into_iter().rev());
            for node in choices.into_iter().flat_map(|(node, _)| [node; 2]) {
                let action = user
                    .app
                    .world()
                    .get::<Control>(node)
                    .and_then(|control| control.action.clone());
                let now = user.get::<Settings>();
                let keeps_the_text = |Prefer(new): &Prefer| {
                    (new.larger_text, new.language, new.full_screen)
                        == (now.larger_text, now.language, now.full_screen)
                };
                if action.is_some_and(|action| action.get().is_some_and(keeps_the_text)) {
                    Device::Mouse.work(&mut user, node);
                    let is_still =
                        rows(&user).iter().zip(&before).all(|(now, was)| (now - was).abs() <= 1.0);
                    assert!(
                        is_still,
                        "{:?} moves {form} in {language} at {size}: {:?}",
                        user.name_of(node),
                        user.texts()
                    );
                }
            }
        }
    }
}

#[test]
fn a_set_is_chosen_by_its_picture() {
    let mut user = User::launch("");
    user.press("Settings");
    for (name, set) in
        [("Gokstad", Set::Gokstad), ("Amluk-Dara", Set::AmlukDara), ("Workshop", Set::Workshop)]
    {
        let picture = user.app.world().get::<Children>(user.control(name)).unwrap()[0];
        let image = &user.app.world().get::<ImageNode>(picture).unwrap().image;
        assert_eq!(user.get::<Assets<Image>>().get(image).unwrap().size(), UVec2::new(360, 240));
        user.queue_click(user.bounds(picture).center());
        user.frames(3);
        assert_eq!(*user.get::<Set>(), set);
    }
}

#[test]
fn an_icon_shows_its_name_to_a_resting_pointer_or_focus_and_the_window_still_sleeps() {
    let mut user = User::launch("--light human");
    user.settle();
    let at = user.find("Hint");
    user.point_at(at);
    user.frames(3);
    assert!(!user.sees("Hint"));
    user.frames(20);
    assert!(user.sees("Hint") && user.get::<Pace>().is_still());
    user.keys(&[Key::Shift, Key::Tab]);
    user.frames(20);
    assert!(user.sees("Menu") && !user.sees("Hint"));
}

#[test]
fn a_plate_gives_the_hand_the_rating_and_a_clock_that_warns() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Åsa', '']\n[new-game]\nclock = '60+0'");
    let mut user = home.launch("");
    user.press("Play now");
    assert_eq!(["9 in hand", "Rated", "1:00"].map(|words| user.count(words)), [2, 1, 2]);
    let is_warned = |user: &mut User| user.heard().iter().any(|(.., name)| name == "Time is short");
    user.pass(45);
    assert!(!is_warned(&mut user));
    user.pass(5);
    assert!(is_warned(&mut user));
    user.press_all(&["Hint", "Help me anyway"]);
    assert_eq!(user.count("Rated"), 0);

    User::with_record("a1,a4,d7,g4/b2,d2,e5,c4/0,0/light", "").must_see("0 in hand");
}
