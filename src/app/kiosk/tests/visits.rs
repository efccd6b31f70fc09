use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::languages::assert_all_can_be_translated;
use super::own_board::with_a_slab;
use crate::app::hud::game::GamePage;
use crate::app::kiosk::presence::{AttractPage, ClosedPage, StaffPage};
use crate::app::kiosk::upkeep::Restart;
use crate::app::kiosk::visit::idle::StillThere;
use crate::app::kiosk::visit::languages::LanguageAction;
use crate::app::learn::puzzles::{Course, Puzzle};
use crate::app::navigation::Navigation;
use crate::app::platform::Calendar;
use crate::app::play::Play;
use crate::app::scene::{Pad, Pointing};
use crate::app::settings::Settings;
use crate::app::testing::{Device, User, assert_nothing_is_clipped, facings, kiosk};
use crate::app::text::{Language, phrase};

impl User {
    /// Taps the control that this message names, if there is one that works.
    fn tap_if_offered(&mut self, key: &str) -> bool {
        let name = self.words(key);
        let is_named = |whole: &str| whole == name || whole.starts_with(&format!("{name}, "));
        let found = self
            .controls()
            .into_iter()
            .rfind(|&(node, _)| self.name_of(node).is_some_and(is_named));
        found.map(|(node, _)| self.tap(self.bounds(node).center())).is_some()
    }

    /// Side by side, the kiosk first asks who is offering it.
    pub(super) fn agree_a_draw(&mut self) {
        self.settle();
        self.tap_all(&[&self.words("play-draw")]);
        if self.sees(&self.words("ask-who")) {
            self.tap_all(&[&self.say(phrase!("player-numbered", number = 2_u8))]);
        }
        self.tap_all(&[&self.words("ask-accept")]);
    }

    fn hold_the_corner(&mut self, seconds: u64) {
        self.finger(1, TouchPhase::Started, Vec2::splat(20.0));
        self.pass(seconds);
        self.finger(1, TouchPhase::Ended, Vec2::splat(20.0));
        self.frames(3);
    }
}

#[test]
fn the_third_touch_is_the_first_move() {
    for mode in ["One player", "Two players"] {
        let mut user = kiosk("");
        user.wait_until(|user| user.game().ply() >= 2);
        user.walk_up();
        user.tap_all(&[mode]);
        user.tap_points("d2");
        assert!(user.moves().starts_with("d2") && user.get::<Settings>().volume == 60);
    }
}

#[test]
fn an_idle_visit_is_asked_about_and_then_wiped() {
    let mut user = kiosk("idle-seconds = 30");
    let fresh = user.get::<Settings>().clone();
    user.walk_up();
    user.tap_all(&["More games", "4 · Casual", "Six men’s morris", "Two players"]);
    user.tap_points("a1");
    user.pass(31);
    user.must_see("Are you still there?");
    user.tap(Vec2::new(200.0, 600.0));
    assert!(user.is_at::<GamePage>() && user.moves() == "a1");

    user.tap_all(&["Menu", "Deutsch"]);
    user.start_drag(Vec2::new(1000.0, 100.0), Vec2::new(1200.0, 300.0));
    user.let_go();
    // A hand that is left lying keeps nothing alive.
    user.finger(1, TouchPhase::Started, Vec2::new(1000.0, 600.0));
    user.pass(30 + 19);
    assert!(user.is_at::<StillThere>());
    user.pass(2);
    user.must_see("Touch to play");
    assert_eq!(
        Settings { set: fresh.set, language: fresh.language, ..user.get::<Settings>().clone() },
        fresh
    );
    assert!(user.get::<Play>().real().is_none_or(|real| !real.has_human()));

    let mut newcomer = kiosk("");
    for user in [&mut user, &mut newcomer] {
        user.walk_up();
        assert!(!user.sees("Continue"));
        user.tap_all(&["Two players"]);
        user.settle();
    }
    assert!(user.at("a7").distance(newcomer.at("a7")) < 0.5);
    let names = |folder| {
        std::fs::read_dir(user.home.path(folder)).unwrap().map(|file| file.unwrap().file_name())
    };
    let mut kept: Vec<_> = names("").chain(names("kiosk")).collect();
    kept.sort();
    assert_eq!(kept, ["counts.csv", "kiosk", "kiosk.toml", "last-good.toml"]);
}

#[test]
fn on_a_table_the_visit_faces_the_edge_that_was_touched() {
    let mut user = kiosk("layout = 'table'\nscreen-width-mm = 700");
    assert_eq!(facings(&user, "Touch to play"), [false, true]);
    user.tap(Vec2::new(640.0, 100.0));
    user.tap_all(&["One player"]);
    user.settle();
    assert!(facings(&user, "Your turn") == [true] && user.at("a1").y < user.at("a7").y);
    user.tap_points("d2");
    assert!(user.moves().starts_with("d2"));
}

/// Every page of a visit, as it is reached.
fn visit_every_page(user: &mut User, is_larger: bool, check: &dyn Fn(&mut User)) {
    let go = |user: &mut User, key: &str| {
        let went = user.tap_if_offered(key);
        user.frames(2);
        check(user);
        went
    };
    let leaf_through = |user: &mut User, key: &str| {
        assert!(go(user, key) && go(user, "say-next"));
        while go(user, "say-next") {}
        assert!(go(user, "done"));
    };
    for _ in 0..4 {
        user.await_scene();
        check(user);
        user.next_scene();
    }
    user.keys(&[Key::Space]);
    user.frames(2);
    if is_larger {
        assert!(go(user, "kiosk-larger"));
    }
    assert!(go(user, "kiosk-more") && go(user, "back") && go(user, "kiosk-first-game"));
    for _ in 0..3 {
        user.settle();
        check(user);
        let advised = user.get::<Pointing>().advice.unwrap().mv;
        user.tap_points(&advised.to_string());
    }
    user.settle();
    assert!(go(user, "settings-language"));
    user.keys(&[Key::Escape]);
    assert!(go(user, "play-menu") && go(user, "menu-rules") && go(user, "kiosk-try"));
    user.solve(Device::Touch, check);
    while go(user, "say-next") {
        user.solve(Device::Touch, check);
    }
    assert!(go(user, "back") && go(user, "menu-puzzles") && go(user, "play-hint"));
    user.solve(Device::Touch, check);
    assert!(go(user, "back"));
    assert!(
        go(user, "menu-history")
            && go(user, "picture-open")
            && go(user, "done")
            && go(user, "done")
    );
    leaf_through(user, "menu-history");
    for mode in ["kiosk-one-player", "menu-two-players"] {
        assert!(go(user, mode));
        user.settle();
        for name in ["a1", "a4", "a7"] {
            user.tap_points(name);
            user.settle();
            check(user);
        }
        leaf_through(user, "play-rules");
        assert_eq!(go(user, "play-draw"), mode == "menu-two-players");
        if mode == "menu-two-players" {
            assert!(go(user, "play-on"));
            user.agree_a_draw();
            user.settle();
            check(user);
        }
        assert!(go(user, "play-menu") || go(user, "play-new"));
    }
    user.pass(61);
    check(user);
    user.walk_up();
    user.keys(&[Key::F12]);
    check(user);
    user.enter("2468");
    assert!(user.is_at::<StaffPage>());
    check(user);
    assert!(go(user, "staff-visits") && go(user, "staff-week") && go(user, "staff-code"));
}

#[test]
fn in_every_layout_and_language_targets_are_large_and_in_reach_and_no_text_is_clipped() {
    visit_in_every_language(
        20.0,
        &[
            ("landscape", 340.0, "1920x1080"),
            ("landscape", 1210.0, "1280x720"),
            ("portrait", 190.0, "720x1280"),
            ("portrait", 392.0, "1080x1920"),
            ("table", 440.0, "1920x1080"),
            ("table", 1210.0, "1280x720"),
        ],
    );
}

#[test]
fn on_a_tablet_targets_are_14_mm_and_no_text_is_clipped() {
    visit_in_every_language(
        14.0,
        &[
            ("portrait", 133.0, "800x1280"),
            ("portrait", 156.0, "810x1080"),
            ("table", 308.0, "1920x1080"),
            ("landscape", 217.0, "1280x800"),
            ("landscape", 205.0, "1080x810"),
        ],
    );
}

fn visit_in_every_language(least_mm: f32, screens: &[(&str, f32, &str)]) {
    let (title, text) = ("Wide Words ".repeat(4), "Many long museum words. ".repeat(17));
    let own = format!(
        "pin = 2468\nlogo = 'logo.png'\ntitle = '{title:.40}'\nending = '{text:.100}'\nweb-address = 'example.org'\n\
        [[cards]]\ntitle = '{title:.40}'\ntext = '{text:.400}'\npicture = 'logo.png'\ncredit = '{text:.120}'\n\
        [own-board]\ntitle = '{title:.40}'\ntext = '{text:.400}'\npicture = 'slab.png'\ncredit = '{text:.120}'"
    );
    for &(layout, width_mm, size) in screens {
        for language in Language::ALL {
            let lines = format!(
                "layout = '{layout}'\nscreen-width-mm = {width_mm}\nlanguages = ['{language}', 'en', 'de', 'fr', 'es', 'it']\n{own}"
            );
            let home = with_a_slab(150);
            image::RgbImage::new(50, 50).save(home.path("logo.png")).unwrap();
            let mut user = home.kiosk(&lines, &format!("--size {size}"));
            let check = |user: &mut User| {
                assert_the_language_is_at_hand(user);
                assert_nothing_is_clipped(user);
                assert_targets_suit(user, [width_mm, least_mm], layout == "table");
            };
            user.mark_the_board(&check);
            visit_every_page(&mut user, language == Language::German, &check);
        }
    }
    assert_all_can_be_translated();
}

fn assert_the_language_is_at_hand(user: &User) {
    let is_at_hand =
        user.controls().iter().any(|(_, action)| action.get::<LanguageAction>().is_some());
    assert!(is_at_hand || user.is_at::<AttractPage>(), "{:?}", user.page());
}

fn assert_targets_suit(user: &mut User, [width_mm, least_mm]: [f32; 2], is_table: bool) {
    let (mm, height) = (width_mm / user.size().x, user.size().y);
    let mut targets: Vec<Rect> =
        user.controls().iter().map(|&(node, _)| user.bounds(node)).collect();
    assert!(
        targets.iter().all(|target| target.height() * mm >= least_mm - 0.1),
        "{:?}",
        user.page()
    );
    let controls = targets.len();
    let goes_on = user.game().outcome().is_none();
    if goes_on
        && user.get::<Navigation>().takes_moves()
        && user.get::<crate::app::platform::Pace>().is_still()
    {
        let world = user.app.world_mut();
        let pads: Vec<Vec3> = world
            .query_filtered::<&Transform, With<Pad>>()
            .iter(world)
            .map(|pad| pad.translation)
            .collect();
        // A board with fewer points has wider ones.
        let reach = 0.49 * user.game().rules().board().step_mm() / 1000.0;
        for pad in pads {
            let [one, other] = [-reach, reach].map(|aside| user.on_screen(pad + Vec3::X * aside));
            targets.push(Rect::from_corners(one, other));
        }
    }
    // Larger text takes its room from the board.
    let is_larger = user.get::<Settings>().larger_text;
    for (place_in_list, target) in targets.into_iter().enumerate() {
        let place = format!("{target:?} on {:?}, {width_mm} mm wide", user.page());
        let least =
            if is_larger && place_in_list >= controls { 0.85 * least_mm } else { least_mm - 0.1 };
        assert!(target.width() * mm >= least, "{} mm: {place}", target.width() * mm);
        let from_far_edge = if is_table { target.min.y } else { f32::MAX };
        assert!((height - target.max.y).min(from_far_edge) * mm <= 480.0, "{place}");
    }
}

#[test]
fn staff_need_the_gesture_and_the_pin() {
    let mut user = kiosk("");
    user.hold_the_corner(6);
    user.keys(&[Key::F12]);
    assert!(user.is_at::<AttractPage>());

    let mut user = kiosk("pin = '0246'");
    user.hold_the_corner(2);
    user.tap_all(&["Finish"]);
    user.hold_the_corner(5);
    user.tap_all(&["2", "4", "6", "OK"]);
    user.must_see("That is not the PIN.");
    user.enter("1 2 3 4 0246");
    user.must_see("Too many tries.");
    user.pass(300);
    user.hold_the_corner(5);
    user.tap_all(&["0", "2", "4", "6", "OK", "Volume/Next"]);
    user.must_see("Visits today: 1.");
    assert_eq!(user.get::<Settings>().volume, 70);
    let at = user.find("Restart");
    user.queue_click(at);
    user.frames(1);
    assert!(!user.get::<Messages<Restart>>().is_empty() && user.app.should_exit().is_none());
    let at = user.find("Quit");
    user.queue_click(at);
    user.frames(1);
    assert_eq!(user.app.should_exit(), Some(AppExit::Success));

    let mut user = user.home.kiosk("pin = '0246'", "");
    user.keys(&[Key::F12]);
    user.enter("0246");
    user.pass(61);
    assert!(user.is_at::<AttractPage>());

    for (lines, volume) in [("pin = '0246'", 70), ("volume = 20", 20)] {
        let mut user = user.home.kiosk(lines, "");
        user.walk_up();
        let settings = user.get::<Settings>();
        assert_eq!((settings.volume, settings.ambience), (volume, volume));
    }
}

#[test]
fn after_hours_the_screen_is_dark_and_still_but_a_touch_wakes_it() {
    let mut user = kiosk("[hours]\nevery-day = '10:00-12:01'");
    assert!(user.is_at::<AttractPage>());
    user.pass(61);
    user.wait_until(|user| user.get::<crate::app::platform::Pace>().is_still());
    assert!(user.is_at::<ClosedPage>() && user.texts().is_empty());
    user.walk_up();
    user.tap_all(&["Finish"]);
    assert!(user.is_at::<ClosedPage>());
    user.app.world_mut().resource_mut::<Calendar>().now = "2027-01-05 10:00".parse().unwrap();
    user.wait_until(|user| user.game().ply() > 0 && user.sees("Touch to play"));
}

#[test]
fn a_stuck_key_does_not_keep_a_visit_alive() {
    let mut user = kiosk("idle-seconds = 5");
    user.walk_up();
    for logical_key in [Key::Enter, Key::ArrowLeft].iter().cycle().take(27).cloned() {
        let (key_code, state) = (KeyCode::Enter, bevy::input::ButtonState::Pressed);
        let held = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: true,
            window: user.window,
        };
        user.app.world_mut().write_message(held);
        user.pass(1);
    }
    assert!(user.is_at::<AttractPage>());
}

#[test]
fn a_kiosk_teaches_the_basics_and_offers_easy_puzzles_and_forgets_both() {
    let mut user = kiosk("");
    user.walk_up();
    user.tap_all(&["Puzzles"]);
    user.solve(Device::Touch, &|_| {});
    user.must_see("Easy");
    user.tap_all(&["Back", "How to play", "Try it out"]);
    while !user.sees("Play a game") {
        user.solve(Device::Touch, &|_| {});
        if user.sees("Next") {
            user.tap_all(&["Back/Next"]);
        }
    }
    user.must_see("now you are ready to play");
    user.tap_all(&["Play a game"]);
    user.settle();
    user.must_see("Your turn");
    user.pass(90);
    user.walk_up();
    user.tap_all(&["Puzzles"]);
    assert_eq!(
        user.page().get(),
        Some(&Puzzle { course: Course::FewMen, number: Course::FewMen.numbers().next().unwrap() })
    );
    assert!(!user.home.path("progress.toml").exists());
}
