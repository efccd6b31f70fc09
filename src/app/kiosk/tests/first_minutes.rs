//! What a visitor meets first, by touch, on a wall, in portrait and from the far edge of a table.

use bevy::prelude::*;
use merels_rules::Side;

use super::counting::totals;
use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::pages::diagram;
use crate::app::platform::Calendar;
use crate::app::play::Seat;
use crate::app::testing::{Home, User, facings};
use crate::app::text::{Language, Texts};

/// A visitor who has just walked up, in each layout.
pub(super) fn visitors(lines: &str) -> impl Iterator<Item = User> {
    let layouts = [("landscape", "1280x720"), ("portrait", "720x1280"), ("table", "1280x720")];
    layouts.into_iter().map(move |(layout, size)| {
        let mut user =
            Home::new().kiosk(&format!("layout = '{layout}'\n{lines}"), &format!("--size {size}"));
        user.tap(user.size() * Vec2::new(0.5, if layout == "table" { 0.2 } else { 0.8 }));
        user
    })
}

/// The point that the hand's fingertip rests on.
fn pointed_at(user: &mut User) -> String {
    user.settle();
    let hand = user.heard().into_iter().find(|(.., name)| name.starts_with("Touch ")).unwrap().0;
    let turned = user.app.world().get::<UiGlobalTransform>(hand).unwrap().matrix2.x_axis.x;
    let hand = user.bounds(hand);
    let tip = hand.center() + turned * Vec2::new(-0.15, -0.4) * hand.size();
    let points = user.game().rules().board().points.iter().map(|point| point.to_string());
    { points }.find(|point| user.at(point).distance(tip) < 12.0).unwrap()
}

#[test]
fn a_child_who_follows_the_hand_closes_a_mill_within_a_minute_even_after_straying() {
    for strays in [0, 2] {
        for mut user in visitors("") {
            let began = user.get::<Calendar>().now;
            user.tap_all(&["Your first mill, 1 min"]);
            for touch in 0.. {
                user.settle();
                if user.session().seat_to_move() != Some(Seat::Human) {
                    break;
                }
                let mut point = pointed_at(&mut user);
                if touch < strays {
                    let free = user.game().legal_moves().into_iter().map(|mv| mv.to_string());
                    point = { free }.rfind(|other| *other != point).unwrap();
                }
                user.pass(3);
                user.tap_points(&point);
            }
            assert_eq!(user.game().outcome().unwrap().winner, Some(Side::Light));
            assert!(user.get::<Calendar>().now.duration_since(began).as_secs() < 60);
            user.tap_all(&["Now a real game"]);
            assert!(*user.game().rules() == default() && !user.session().is_guided());
        }
    }
}

fn pictures(user: &mut User) -> Vec<Image> {
    let world = user.app.world_mut();
    let mut nodes = world.query::<&ImageNode>();
    let images = world.resource::<Assets<Image>>();
    nodes.iter(world).filter_map(|node| images.get(&node.image).cloned()).collect()
}

#[test]
fn the_first_puzzles_have_few_men_and_the_rules_begin_with_a_mill() {
    for mut user in visitors("") {
        user.tap_all(&["Puzzles, 2 min"]);
        for _ in 0..8 {
            assert_eq!(Side::BOTH.map(|side| user.game().position().strength(side)), [3, 3]);
            user.must_see("you may fly");
            user.tap_all(&["Next"]);
        }
        user.tap_all(&["Back", "How to play"]);
        let mill = diagram::of_game(&merels_engine::coach::first_mill(default()));
        assert!(pictures(&mut user).iter().any(|picture| picture.data == mill.data));
        user.must_see("are a mill");
    }
}

#[test]
fn a_game_ends_with_the_venues_line_and_its_code() {
    let lines = "ending = { en = 'See the board in case 4', de = 'Das Brett liegt in Vitrine 4' }\nweb-address = 'example.org/merels'";
    let code = diagram::qr_code("https://example.org/merels").unwrap();
    for (mut user, readers) in visitors(lines).zip([1, 1, 2]) {
        user.tap_all(&["Two players"]);
        user.agree_a_draw();
        user.wait_to_see("case 4");
        assert_eq!(facings(&user, "See the board in case 4").len(), readers);
        assert_eq!(
            pictures(&mut user).iter().filter(|picture| picture.data == code.data).count(),
            readers
        );
        user.tap_all(&["Language", "Deutsch"]);
        user.wait_to_see("Vitrine 4");
    }
    let mut user = visitors("").next().unwrap();
    user.tap_all(&["Two players"]);
    user.agree_a_draw();
    user.wait_to_see("Rematch");
    assert!(!user.sees("Scan"));
}

#[test]
fn between_two_languages_one_touch_changes_it_in_the_middle_of_a_game() {
    for mut user in visitors("languages = ['en', 'fr']") {
        user.tap_all(&["Two players"]);
        user.settle();
        user.tap_points("d2");
        user.tap_all(&["Language"]);
        user.tap_points("f4");
        assert!(user.get::<Texts>().language == Language::French && user.moves() == "d2 f4");
    }
}

#[test]
fn a_newcomer_can_start_afresh_from_the_question() {
    for mut user in visitors("") {
        let scale = user.get::<UiScale>().0;
        user.tap_all(&["Larger text"]);
        assert!(user.get::<UiScale>().0 > 1.15 * scale);
        user.tap_all(&["One player"]);
        user.pass(61);
        user.tap_all(&["Start afresh/Language", "Deutsch"]);
        user.pass(15);
        user.tap_all(&["Neu beginnen"]);
        assert!(user.is_at::<WelcomePage>() && !user.sees("Continue"));
        assert_eq!(user.get::<UiScale>().0, scale);
        assert_eq!(totals(&user.home), ["2027-01-04,2,1,0,0"]);
    }
}
