use bevy::prelude::*;
use merels_rules::Side;

use crate::app::scene::Spot;
use crate::app::testing::{Home, User};

fn camera(user: &mut User) -> Transform {
    let world = user.app.world_mut();
    *world.query_filtered::<&Transform, With<Camera3d>>().single(world).unwrap()
}

/// In pixels, between the two points that are closest on the screen.
fn least_spacing(user: &mut User) -> f32 {
    user.settle();
    let points = Vec::from_iter(user.game().rules().board().points.iter());
    let places = Vec::from_iter(points.iter().map(|point| user.at(&point.to_string())));
    let pairs = places
        .iter()
        .enumerate()
        .flat_map(|(at, one)| places[..at].iter().map(|it| it.distance(*one)));
    pairs.fold(f32::MAX, f32::min)
}

#[test]
fn the_seat_rises_until_the_points_are_as_easy_to_hit_as_without_a_figure() {
    let without = Home::new();
    without.write("settings.toml", "figure = false");
    for (size, ample) in [
        ("390x844", 44.0),
        ("360x640", 44.0),
        ("844x390", 44.0),
        ("667x375", 44.0),
        ("1280x720", 30.0),
    ] {
        let flags = format!("--dark 3 --size {size}");
        let [seated, usual] =
            [User::launch(&flags), without.launch(&flags)].map(|mut it| least_spacing(&mut it));
        assert!(seated >= usual.min(ample) - 0.1, "{size}: {seated} and {usual}");
    }
    let mut tablet = User::launch("--dark 3 --size 1180x820");
    let for_a_mouse = least_spacing(&mut tablet);
    tablet.tap_points("d2");
    assert!(for_a_mouse < 40.0 && least_spacing(&mut tablet) >= 43.9);
}

#[test]
fn from_a_seat_the_figure_and_the_place_are_in_sight_and_the_player_can_look_up_and_round() {
    for size in ["1920x1080", "1280x720", "390x844"] {
        let mut user = User::launch(&format!("--dark 3 --size {size}"));
        user.settle();
        let crown = user.on_screen(Vec3::new(0.0, 0.23, -0.22));
        assert!(crown.y > 0.0 && user.at("d7").y > 0.3 * user.size().y, "{size}");
    }
    let mut user = User::launch("--dark 3 --size 1920x1080");
    user.settle();
    let horizon = camera(&mut user).translation.with_z(-70.0);
    assert!(user.on_screen(horizon).y > 0.0);
    user.start_drag(Vec2::new(200.0, 900.0), Vec2::new(1800.0, 200.0));
    user.let_go();
    user.settle();
    let eye = camera(&mut user);
    // It stops short of going behind the figure.
    assert!(
        eye.forward().y > 0.0 && eye.translation.x.abs() > 0.3 && eye.translation.z > 0.0,
        "{eye:?}"
    );
}

#[test]
fn the_view_from_above_is_one_tap_away_and_is_remembered() {
    let home = Home::new();
    let is_from_above = |user: &mut User| {
        user.settle();
        camera(user).forward().y < -0.99
    };
    let mut user = home.launch("--dark 3");
    user.press("From above");
    assert!(is_from_above(&mut user));
    drop(user);
    let mut user = home.launch("--set gokstad");
    user.frames(30);
    assert!(camera(&mut user).forward().y > -0.5, "the menu looks through the place");
    let mut user = home.launch("--light 3");
    assert!(is_from_above(&mut user));
    user.press("Home view");
    drop(user);
    assert!(!is_from_above(&mut home.launch("--dark 3")));
}

#[test]
fn the_players_men_and_plate_are_on_their_own_side_in_either_colour() {
    for (flag, own) in [("--dark", Side::Light), ("--light", Side::Dark)] {
        for size in ["1280x720", "390x844"] {
            let mut user = User::launch(&format!("{flag} 3 --size {size}"));
            user.settle();
            for (side, spot, at) in user.counters() {
                assert!(
                    !matches!(spot, Spot::Hand(_)) || (at.z > 0.0) == (side == own),
                    "{size} {side}"
                );
            }
            let height_of = |name: &str| {
                let is_it = |&node: &Entity| {
                    user.app.world().get::<Text>(node).is_some_and(|it| it.0 == name)
                };
                user.bounds(
                    user.get::<bevy::ui::UiStack>().uinodes.iter().copied().find(is_it).unwrap(),
                )
                .center()
                .y
            };
            assert!(
                height_of("You") > 0.7 * user.size().y && height_of("Computer, level 3") < 60.0,
                "{size}"
            );
        }
    }
}
