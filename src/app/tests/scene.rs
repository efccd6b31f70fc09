use bevy::prelude::*;
use merels_rules::Side;
use merels_rules::testing::{random_game, rng};
use rand::prelude::*;

use crate::app::audio::{Noise, Sound};
use crate::app::platform::Pace;
use crate::app::play::Attention;
use crate::app::scene::{
    BOARD_THICKNESS, COUNTER_RADIUS, COUNTER_THICKNESS, Counter, Framing, Moments, Spot,
    point_position,
};
use crate::app::testing::User;

#[test]
fn the_scene_shows_the_game_after_any_steps_through_it() {
    let mut user = User::launch("");
    for seed in 0..10 {
        let file = user
            .home
            .write("game.pgn", merels_rules::record::Record::new(random_game(seed)).to_string());
        user.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: user.window, path_buf: file });
        user.wait_until(|user| *user.game() == random_game(seed));
        let mut rng = rng(seed);
        for _ in 0..6 {
            user.press(
                ["Far back", "Previous", "Previous", "Next", "Next", "Far on"]
                    .choose(&mut rng)
                    .unwrap(),
            );
        }
        user.settle();
        let (position, rules, counters) =
            (*user.game().position(), *user.game().rules(), user.counters());
        for side in Side::BOTH {
            let own = || counters.iter().filter(move |counter| counter.0 == side);
            for man in position.men[side].iter() {
                let place = point_position(rules.board(), man);
                assert!(
                    own().any(
                        |&(_, spot, at)| spot == Spot::Board(man) && at.distance(place) < 0.002
                    )
                );
            }
            assert_eq!(
                own().filter(|counter| matches!(counter.1, Spot::Hand(_))).count(),
                usize::from(position.hand[side])
            );
            assert_eq!(
                own().filter(|counter| counter.1 != Spot::Away).count(),
                usize::from(rules.options().men)
            );
        }
    }
}

#[test]
fn in_play_no_man_jumps_or_passes_through_another() {
    let mut user = User::launch("--light 3 --dark 3");
    user.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        crate::app::testing::FRAME / 2,
    ));
    let mut before = std::collections::HashMap::new();
    while user.game().outcome().is_none() && user.game().ply() < 70 {
        user.frames(1);
        let world = user.app.world_mut();
        let men: Vec<(Entity, Vec3)> = world
            .query_filtered::<(Entity, &Transform), With<Counter>>()
            .iter(world)
            .map(|(man, at)| (man, at.translation))
            .collect();
        for (index, &(man, at)) in men.iter().enumerate() {
            assert!(
                before.insert(man, at).unwrap_or(at).distance(at) < 0.05,
                "a jump after {}",
                user.moves()
            );
            for &(_, other) in men[..index].iter().filter(|(_, other)| other.x.abs() < 0.5) {
                let is_clear = at.xz().distance(other.xz()) > 2.0 * COUNTER_RADIUS
                    || (at.y - other.y).abs() > COUNTER_THICKNESS - 0.0005;
                assert!(is_clear, "{at} meets {other} after {}", user.moves());
            }
        }
    }
}

#[test]
fn board_and_hands_stay_clear_of_the_panels_in_any_window() {
    for size in ["1280x720", "2560x1440", "720x1280", "900x900", "2400x600", "400x900"] {
        let mut user =
            User::with_record("a1,a7,g1/g7/9,1/light", &format!("--rules twelve --size {size}"));
        for view in ["From above", "Home view"] {
            user.press(view);
            user.settle();
            let free = user.get::<Framing>().free.inflate(1.0);
            for (_, spot, at) in
                user.counters().into_iter().filter(|counter| counter.1 != Spot::Away)
            {
                for rim in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                    assert!(
                        free.contains(user.on_screen(at + rim * COUNTER_RADIUS)),
                        "{spot:?} at {size}"
                    );
                }
            }
        }
    }
}

#[test]
fn no_frames_are_asked_for_while_a_player_thinks() {
    let mut user = User::launch("--dark 1");
    user.click("d2");
    assert!(!user.get::<Pace>().is_still());
    user.settle();
    for _ in 0..50 {
        user.frames(1);
        assert!(user.get::<Pace>().is_still());
    }
}

#[test]
fn each_part_of_a_move_is_heard_in_order() {
    let mut user = User::with_record("a1,a4,d7,g4/b2,d2,e5,c4/0,0/light", "");
    let mut cursor = user.get::<Messages<Noise>>().get_cursor();
    let mut heard = Vec::new();
    user.enter("d7-a7xe5");
    for typed in ["c4-f2xg4", ""] {
        while !user.get::<Attention>().scene_at_rest {
            heard.extend(cursor.read(user.get::<Messages<Noise>>()).map(|noise| noise.sound));
            user.frames(1);
        }
        user.enter(typed);
    }
    use Sound::*;
    assert_eq!(heard, [Slide, Mill, OnTable, SetDown, Mill, OnTable]);
}

#[test]
fn a_win_a_loss_and_a_draw_each_have_their_own_sound_light_and_motion_and_then_rest() {
    let ending = |record: &str, flags: &str, last_move: &str| {
        let mut user = User::with_record(record, flags);
        let mut cursor = user.get::<Messages<Noise>>().get_cursor();
        let (mut last_sound, mut light, mut leap) = (None, 1.0, 0.0f32);
        user.enter(last_move);
        while user.game().outcome().is_none() || !user.get::<Pace>().is_still() {
            user.frames(1);
            last_sound = cursor
                .read(user.get::<Messages<Noise>>())
                .last()
                .map(|noise| noise.sound)
                .or(last_sound);
            let now = user.get::<Moments>().mood().y;
            light = if (now - 1.0f32).abs() > (light - 1.0f32).abs() { now } else { light };
            if user.get::<Attention>().scene_at_rest && user.game().outcome().is_some() {
                let on_board =
                    user.counters().into_iter().filter(|man| matches!(man.1, Spot::Board(_)));
                leap = on_board.map(|man| man.2.y - BOARD_THICKNESS).fold(leap, f32::max);
            }
        }
        assert_eq!(user.get::<Moments>().mood(), Vec3::ONE);
        (last_sound.unwrap(), light, leap)
    };
    let (sound, light, leap) = ending("a1,a4,d7,g4/b2,d2,e5/0,0/light", "--dark 3", "d7-a7xe5");
    assert!(sound == Sound::Win && light > 1.1 && leap > 0.012, "{sound:?} {light} {leap}");
    let (sound, light, leap) = ending("b2,d3,e5/a1,a4,d7,g4/0,0/light", "--dark 8", "e5-c5");
    assert!(sound == Sound::Loss && light < 0.6 && leap < 0.001, "{sound:?} {light} {leap}");
    let there_and_back = "a1-a4 g7-g4 a4-a1 g4-g7";
    let (sound, light, leap) =
        ending("a1,b2,c3,d6/g7,f6,e5,d2/0,0/light", "", &[there_and_back; 2].join(" "));
    assert!(
        sound == Sound::Draw && light == 1.0 && (0.003..0.008).contains(&leap),
        "{sound:?} {light} {leap}"
    );
}

#[test]
fn the_menu_looks_low_through_the_place_and_a_game_down_on_the_board() {
    let downwards = |user: &mut User| {
        user.frames(30);
        let world = user.app.world_mut();
        -world.query_filtered::<&Transform, With<Camera3d>>().single(world).unwrap().forward().y
    };
    assert!(downwards(&mut User::launch("--set gokstad")) < 0.4);
    assert!(downwards(&mut User::launch("--set gokstad --light human")) > 0.7);
}

#[test]
fn the_dowel_is_sawn_at_first_sight_and_any_input_skips_it() {
    let is_over = |user: &mut User| user.get::<crate::app::scene::Sawing>().is_over();
    let mut patient = User::launch("");
    assert!(!is_over(&mut patient));
    patient.wait_until(is_over);
    assert!(patient.get::<Time>().elapsed_secs() > 3.0);

    let mut hasty = User::launch("");
    hasty.queue_click(Vec2::new(900.0, 100.0));
    hasty.frames(1);
    assert!(is_over(&mut hasty) && hasty.counters() == patient.counters());
    assert!(
        is_over(&mut User::launch("--light human")) && is_over(&mut User::launch("--set gokstad"))
    );
}

#[test]
fn games_and_changes_of_set_leave_nothing_behind() {
    let mut user = User::launch("");
    let mut round = || {
        for set in ["Gokstad", "Amluk-Dara", "Workshop"] {
            user.press_all(&["Settings", set, "Done", "Two players", "Start"]);
            user.enter("a1 b2 a4 b4 a7xb2");
            user.wait_until(|user| user.get::<crate::app::scene::Scenery>().is_ready());
            user.settle();
            user.press_all(&["Menu", "Main menu"]);
        }
        user.frames(10);
        let world = user.app.world_mut();
        (
            world.query::<&Transform>().iter(world).count(),
            world.query::<&Node>().iter(world).count(),
            user.get::<Assets<Mesh>>().len(),
        )
    };
    assert_eq!(round(), round());
}

#[test]
fn no_rank_s_name_lies_on_a_captured_man() {
    use crate::app::scene::Spot;
    for size in ["1280x720", "1024x640", "844x390", "360x740"] {
        let mut user =
            User::with_record("a1,a4,g7/b2,d3,e5/0,0/light\n1-0", &format!("--size {size}"));
        user.press("Review");
        user.settle();
        user.pass(3);
        let world = user.app.world();
        let is_a_rank = |&&node: &&Entity| {
            let is_a_digit =
                world.get::<Text>(node).is_some_and(|it| it.len() == 1 && it.parse::<u8>().is_ok());
            is_a_digit
                && world.get::<Node>(world.get::<ChildOf>(node).unwrap().0).unwrap().position_type
                    == PositionType::Absolute
        };
        let nodes = user.get::<bevy::ui::UiStack>().uinodes.iter().filter(is_a_rank);
        let labels =
            Vec::from_iter(nodes.map(|&node| user.bounds(world.get::<ChildOf>(node).unwrap().0)));
        assert!(labels.len() >= 7, "{size}");
        for (_, spot, at) in user.counters().into_iter().filter(|it| matches!(it.1, Spot::Taken(_)))
        {
            let middle = user.on_screen(at);
            let radius = middle.distance(user.on_screen(at + Vec3::X * 0.0125));
            let is_clear =
                |label: &Rect| label.center().distance(middle) >= radius + label.width() / 2.0;
            assert!(labels.iter().all(is_clear), "{spot:?} in {size}");
        }
    }
}
