//! What a player sees and handles during a game: messages, the view, and letters of any script.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::window::WindowResized;
use merels_rules::Side;

use crate::app::play::Attention;
use crate::app::scene::{COUNTER_RADIUS, Spot, point_position};
use crate::app::study::review::ReviewPage;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};
use crate::app::ui::Role;

#[test]
fn no_message_hides_another() {
    let record = "a1,b4,c5,d6/g7,f4,e3,d2/0,0/light\na1-d1 g7-d7 d1-a1 d7-g7";
    let mut user = User::with_record(record, "--rules nine,move-limit=11");
    user.press("Hint");
    user.await_hint();
    let repetition = user.words("warn-repetition");
    for text in ["Now slide one", "Try ", "It is a draw in 9 moves", &repetition] {
        user.must_see(text);
    }
    assert_nothing_is_clipped(&mut user);
}

#[test]
fn a_throw_is_told_only_once_the_dice_have_landed() {
    let mut user = User::launch("--light human --rules alfonso-dice");
    user.enter("d2");
    let throw = user.session().throw().unwrap().dice().map(|die| die.to_string()).join("-");
    while !user.get::<Attention>().scene_at_rest {
        assert!(user.sees("The dice are rolling") && !user.sees(&throw));
        user.frames(1);
    }
    user.must_see(&throw);
}

#[test]
fn two_who_face_each_other_across_a_tall_screen_can_review() {
    let home = Home::new();
    home.write("settings.toml", "seating = 'face-to-face'");
    let mut user = home.launch("--light human --size 720x1280");
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    assert_nothing_is_clipped(&mut user);
    user.press("Review");
    assert!(user.is_at::<ReviewPage>());
}

#[test]
fn a_close_view_is_moved_sideways_by_each_device() {
    let ways: [fn(&mut User, Vec2); 4] = [
        |user, at| {
            user.point_at(at);
            user.button(MouseButton::Right, ButtonState::Pressed);
            user.point_at(at + Vec2::X * 120.0);
            user.button(MouseButton::Right, ButtonState::Released);
        },
        |user, at| {
            let fingers = [(1, at), (2, at + Vec2::Y * 200.0)];
            fingers.iter().for_each(|&(id, at)| user.finger(id, TouchPhase::Started, at));
            for step in 1..=12 {
                let by = Vec2::X * 10.0 * step as f32;
                fingers.iter().for_each(|&(id, at)| user.finger(id, TouchPhase::Moved, at + by));
            }
            let by = Vec2::X * 120.0;
            fingers.iter().for_each(|&(id, at)| user.finger(id, TouchPhase::Ended, at + by));
        },
        |user, _| (0..2).for_each(|_| user.keys(&[Key::Control, Key::ArrowLeft])),
        |user, _| {
            [GamepadButton::South, GamepadButton::DPadDown]
                .into_iter()
                .for_each(|button| user.pad(button))
        },
    ];
    for slide in ways {
        let mut user = User::launch("--light human");
        user.settle();
        let (home, at) = (user.at("d2"), Vec2::new(480.0, 300.0));
        user.scroll(at, 8.0);
        user.settle();
        let before = ["c4", "e4"].map(|name| user.at(name));
        slide(&mut user, at);
        user.settle();
        let [left, right] =
            [("c4", before[0]), ("e4", before[1])].map(|(name, was)| user.at(name) - was);
        // A turn would tilt their row.
        assert!(
            left.x.min(right.x) > 100.0
                && (left.y - right.y).abs() < 3.0
                && user.moves().is_empty(),
            "{left} {right}"
        );
        user.press("Home view");
        user.settle();
        assert!(user.at("d2").distance(home) < 0.5);
    }
}

#[test]
fn a_drag_that_just_misses_the_stack_takes_a_man_and_leaves_the_view() {
    for miss in [Vec3::NEG_X, Vec3::Z, Vec3::new(-0.7, 0.0, 0.7)] {
        let mut user = User::launch("--light human");
        let is_foot = |&(side, spot, _): &_| (side, spot) == (Side::Light, Spot::Hand(0));
        let (.., foot) = user.counters().into_iter().find(is_foot).unwrap();
        let (from, to) = (user.on_screen(foot + miss * 0.025), user.at("d6"));
        user.start_drag(from, to);
        user.let_go();
        user.settle();
        assert!(user.moves() == "d6" && user.at("d6").distance(to) < 0.5, "{miss}");
    }
}

#[test]
fn the_move_list_keeps_its_place_through_a_resize() {
    let record =
        format!("d7,a4,g1,c4/b6,f4,d2,e5/0,0/light\n{}", "d7-g7 e5-d5 g7-d7 d5-e5 ".repeat(15));
    let mut user = User::with_record(&record, "--rules nine,repetition=0 --size 1280x1000");
    user.press_all(&["Menu", "Moves"]);
    for (width, height) in [(1280.0, 620.0), (720.0, 1280.0), (1600.0, 900.0), (1000.0, 700.0)] {
        let (window, world) = (user.window, user.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        user.settle();
        let world = user.app.world_mut();
        let mut nodes = world.query::<(Entity, &Role, &CalculatedClip)>();
        let (last, _, list) =
            nodes.iter(world).find(|(_, role, _)| **role == Role::Current).unwrap();
        let list = list.clip;
        assert!(list.contains(user.bounds(last).center()), "{width}x{height}");
    }
}

#[test]
fn on_a_cyrillic_layout_keys_work_by_their_place() {
    let mut user = User::launch("--light human");
    let letter = |text: &str| [Key::Character(text.into())];
    user.keys_at(KeyCode::KeyD, &letter("в"));
    user.enter("2");
    assert_eq!(user.moves(), "d2");
    user.keys_at(KeyCode::KeyU, &letter("г"));
    user.press_all(&["Allow", "Menu", "Main menu", "Two players", "Your name"]);
    user.keys_at(KeyCode::KeyD, &letter("в"));
    assert_eq!(user.count("в"), 1);
}

#[test]
fn the_keys_on_the_screen_spell_names_of_all_five_languages() {
    for name in ["Niccolò", "Benoît", "Zoë", "Iñigo", "Jürgen", "Héloïse"] {
        let mut user = User::launch("");
        user.press_all(&["Two players", "Your name"]);
        name.chars().for_each(|letter| user.press(&letter.to_string()));
        user.must_see(name);
    }
}

/// It needs fonts that have them, which `scripts/test` installs.
#[test]
fn letters_that_our_font_lacks_come_from_the_systems() {
    for name in ["李明", "مر"] {
        let mut user = User::with_record(&format!("[White \"{name}\"]\n1. d2 *"), "");
        let world = user.app.world_mut();
        let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
        let (_, layout) = texts.iter(world).find(|(text, _)| text.0 == name).unwrap();
        // Two crossed boxes would be one picture twice.
        assert_ne!(layout.glyphs[0].atlas_info.rect, layout.glyphs[1].atlas_info.rect, "{name}");
    }
}

#[test]
fn labels_all_show_and_keep_off_the_points_from_any_side_and_off_the_men_at_home() {
    for size in ["1280x720", "720x1280", "400x900"] {
        let home = Home::new();
        home.write("settings.toml", "coordinates = true");
        let mut user = home.launch(&format!("--light human --size {size}"));
        for turn in 0..8 {
            user.settle();
            let is_label = |&node: &Entity| {
                user.app.world().get::<Text>(node).is_some_and(|text| text.0.len() == 1)
            };
            let labels = user.get::<UiStack>().uinodes.iter().copied().filter(is_label);
            let labels: Vec<Vec2> = labels.map(|node| user.bounds(node).center()).collect();
            assert_eq!(labels.len(), 14, "{size}, turn {turn}");
            let board = user.game().rules().board();
            let mut places: Vec<Vec3> =
                board.points.iter().map(|point| point_position(board, point)).collect();
            places.extend(
                user.counters()
                    .iter()
                    .filter(|man| turn == 0 && man.1 != Spot::Away)
                    .map(|&(.., at)| at + Vec3::Y * 0.004),
            );
            let radius = 10.0 * user.get::<UiScale>().0;
            for (place, rim) in places
                .iter()
                .flat_map(|&place| [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z].map(|rim| (place, rim)))
            {
                let at = user.on_screen(place + rim * COUNTER_RADIUS);
                assert!(
                    labels.iter().all(|label| label.distance(at) > radius),
                    "{size}, turn {turn}, {place}"
                );
            }
            (0..9).for_each(|_| user.keys(&[Key::Shift, Key::ArrowLeft]));
        }
    }
}
