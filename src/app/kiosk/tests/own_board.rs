use bevy::input::keyboard::Key;
use bevy::prelude::*;
use merels_rules::{Point, Rules};

use crate::app::kiosk::own_board::OwnBoard;
use crate::app::kiosk::presence::StaffPage;
use crate::app::scene::{Lines, Plan, Scenery};
use crate::app::settings::{Men, Set};
use crate::app::testing::{Home, User, assert_nothing_is_clipped};

const PICTURE: Vec2 = Vec2::new(900.0, 700.0);
pub const OWN_BOARD: &str = "[own-board]\npicture = 'slab.png'\ntitle = 'The abbey slab'\ntext = 'Found in 1911.'\ncredit = 'The abbey trust'";

/// Seen at a slant, with its inner squares larger than ours.
fn spot_of(name: &str) -> Vec2 {
    let offset = Plan::offset(Rules::default().board(), Point::named(name).unwrap());
    let steps = offset.abs().max_element();
    let real = offset / steps * [0.42, 0.72, 1.0][steps as usize - 1];
    0.5 + 0.33 * real / (1.0 - 0.12 * real.y + 0.05 * real.x)
}

pub fn with_a_slab(shade: u8) -> Home {
    let home = Home::new();
    put_the_slab(&home, shade);
    home
}

fn put_the_slab(home: &Home, shade: u8) {
    image::RgbImage::from_pixel(900, 700, image::Rgb([shade; 3]))
        .save(home.path("slab.png"))
        .unwrap();
}

impl User {
    fn open_the_marking(&mut self) {
        self.wait_until(|user| !user.get::<OwnBoard>().is_opening());
        self.keys(&[Key::F12]);
        self.enter("2468");
        self.tap_all(&[&self.words("staff-board")]);
        self.wait_until(|user| !user.copies_of(PICTURE).is_empty());
        self.frames(2);
    }

    fn in_the_photograph(&mut self, spot: Vec2) -> Vec2 {
        let (place, part) = self.copies_of(PICTURE)[0];
        place.min + (spot * PICTURE - part.min) * place.size() / part.size()
    }

    fn touch_in_the_photograph(&mut self, names: &str) {
        for name in names.split(' ') {
            let at = self.in_the_photograph(spot_of(name));
            self.tap(at);
        }
    }

    /// It ends in the attract loop.
    pub(super) fn mark_the_board(&mut self, check: &dyn Fn(&mut User)) {
        self.open_the_marking();
        check(self);
        self.touch_in_the_photograph("g1 a7 a1 g7 b6 e4");
        for key in ["learn-next", "staff-save", "done"] {
            check(self);
            self.tap_all(&[&self.words(key)]);
        }
    }

    fn is_on_the_own_board(&mut self) -> bool {
        self.frames(2);
        self.wait_until(|user| user.get::<Scenery>().is_ready());
        self.get::<Scenery>().exhibit().is_some()
    }
}

fn start(home: &Home, lines: &str) -> User {
    let lines = format!("pin = 2468\n{lines}\n{OWN_BOARD}");
    home.kiosk(&lines, &format!("--resume-dir {}", home.path("run").display()))
}

#[test]
fn staff_mark_the_board_by_touch_and_visitors_play_on_it() {
    let mut user = start(&with_a_slab(150), "sets = 'turf'");
    user.open_the_marking();
    user.touch_in_the_photograph("a7 g7 g1 e5");
    user.must_see("cannot be the corners");
    user.touch_in_the_photograph("a1 d6");
    // A corner is dragged astray, which spoils the order, and that is undone.
    let [from, to] = [spot_of("a7"), spot_of("e3")].map(|spot| user.in_the_photograph(spot));
    user.slide(&[[from, to]]);
    assert!(
        user.sees("Some lines cross")
            && user
                .try_control("Next")
                .is_none_or(|next| user.controls().iter().all(|it| it.0 != next))
    );
    user.tap_all(&["Undo", "Zoom in"]);
    user.touch_in_the_photograph("c3");
    user.tap_all(&["Next", "The men of/Next", "The men of/Next", "The men of/Next", "Everywhere"]);
    assert!(user.is_on_the_own_board() && *user.get::<Men>() == Men(Set::Pavement));
    user.tap_all(&["Save"]);
    assert!(user.is_at::<StaffPage>() && !user.sees("once its points are marked"));

    let mut user = start(&user.home, "sets = 'turf'");
    user.await_scene();
    let exhibit = user.get::<Scenery>().exhibit().unwrap().clone();
    for (point, spot) in exhibit.rules.board().points.iter().zip(&exhibit.spots) {
        assert!(spot.distance(spot_of(&point.to_string())) < 0.005, "{point}: {spot}");
    }
    assert!(exhibit.lines == Lines::Everywhere && *user.get::<Men>() == Men(Set::Pavement));
    user.next_scene();
    assert!(
        user.sees("Found in 1911.") && user.sees("The abbey trust") && user.is_on_the_own_board()
    );
    user.next_scene();
    assert!(!user.is_on_the_own_board());

    user.keys(&[Key::Space]);
    user.tap_all(&["More games", "Six men’s morris"]);
    assert!(!user.is_on_the_own_board() && !user.sees("The abbey slab"));
    user.tap_all(&["Nine men’s morris", "Shakespeare’s field"]);
    assert!(!user.is_on_the_own_board() && *user.get::<Men>() == Men(Set::Turf));
    user.tap_all(&["Back", "History"]);
    assert!(user.is_on_the_own_board());
    user.tap_all(&["Done"]);
    assert!(!user.is_on_the_own_board());
    user.tap_all(&["History", "Play this game"]);
    assert!(user.is_on_the_own_board());
    user.tap_all(&["Menu", "More games", "Shakespeare’s field", "The abbey slab", "Two players"]);
    user.settle();
    user.tap_points("d2 f4");
    assert!(user.is_on_the_own_board());
    let mut resumed = start(&user.home, "sets = 'turf'");
    resumed.wait_until(|user| !user.get::<OwnBoard>().is_opening());
    assert!(resumed.is_on_the_own_board() && resumed.moves() == "d2 f4");
}

#[test]
fn marks_are_not_used_on_another_photograph_or_board_but_are_kept() {
    let home = with_a_slab(150);
    start(&home, "").mark_the_board(&assert_nothing_is_clipped);
    let saved = home.read("kiosk/board.toml");
    let is_marked = |lines: &str| {
        let mut user = start(&home, lines);
        user.await_scene();
        user.is_on_the_own_board()
    };
    assert!(is_marked("") && !is_marked("variants = 'six'"));
    put_the_slab(&home, 140);
    assert!(!is_marked("") && home.read("kiosk/board.toml") == saved);
    let mut user = start(&home, "");
    user.open_the_marking();
    user.tap_all(&["Next", "Save"]);
    assert!(is_marked(""));

    std::fs::remove_file(home.path("slab.png")).unwrap();
    let mut user = start(&home, "");
    user.wait_to_see("slab.png cannot be read");
    user.keys(&[Key::Space]);
    user.tap_all(&["One player"]);
    assert!(!user.is_on_the_own_board());
}

#[test]
fn staff_who_think_for_too_long_find_their_marks_again() {
    let mut user = start(&with_a_slab(60), "");
    user.open_the_marking();
    user.touch_in_the_photograph("a7 g7 g1");
    user.pass(62);
    user.open_the_marking();
    user.must_see("Still to do: 1.");
}
