use std::collections::HashSet;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowMode};
use merels_engine::opponent::{Level, best_move};
use merels_rules::testing::rng;
use rand::prelude::*;

use super::languages::assert_all_can_be_translated;
use super::own_board::{OWN_BOARD, with_a_slab};
use crate::app::coaching::demonstration::LinePage;
use crate::app::hud::game::GamePage;
use crate::app::hud::rules::RulesInBrief;
use crate::app::kiosk::presence::{AttractPage, ClosedPage, PinPage};
use crate::app::kiosk::upkeep::{Restart, vital_signs};
use crate::app::kiosk::visit::choices::ChoicesPage;
use crate::app::kiosk::visit::idle::StillThere;
use crate::app::kiosk::visit::languages::LanguagePage;
use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::learn::history::HistoryPage;
use crate::app::learn::lessons::Lesson;
use crate::app::learn::puzzles::{Course, Puzzle};
use crate::app::navigation::Navigation;
use crate::app::platform::Calendar;
use crate::app::play::{Play, Seat};
use crate::app::scene::Scenery;
use crate::app::settings::Set;
use crate::app::testing::{Home, User, touches};

fn mischief(user: &mut User, rng: &mut impl Rng) {
    let size = user.size();
    let mut place = || Vec2::new(rng.random(), rng.random()) * size;
    let (here, there) = (place(), place());
    let letter = Key::Character(char::from(rng.random_range(b' '..=b'z')).to_string().into());
    let named = [
        Key::Escape,
        Key::Enter,
        Key::Tab,
        Key::Space,
        Key::F11,
        Key::F12,
        Key::F4,
        Key::Home,
        Key::Backspace,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::PageUp,
    ];
    let shortcut = Key::Character((*["q", "o", "s", "v", "c", "z"].choose(rng).unwrap()).into());
    let point = user.game().rules().board().points.iter().choose(rng).unwrap();
    match rng.random_range(0..24) {
        0..3 => user.tap(here),
        3..6 => user.tap(user.bounds(user.controls().choose(rng).unwrap().0).center()),
        // Behind a menu, a point may be out of sight.
        6..12 if user.get::<Navigation>().takes_moves() => user.tap_points(&point.to_string()),
        6..12 => user.tap(here),
        12 => {
            user.start_drag(here, there);
            user.let_go();
        }
        13..16 => {
            let phases =
                [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
            user.finger(rng.random_range(0..3), *phases.choose(rng).unwrap(), here);
        }
        16 => user.keys(&[letter]),
        17..19 => user.keys(&[named.choose(rng).unwrap().clone()]),
        19 => user
            .keys(&[[Key::Control, Key::Alt, Key::Super].choose(rng).unwrap().clone(), shortcut]),
        20 => user.pad(*GamepadButton::all().choose(rng).unwrap()),
        21 => user.scroll(here, rng.random_range(-9.0..9.0)),
        22 => {
            let (window, path_buf) = (user.window, user.home.write("dropped.txt", "d2 f4"));
            user.app.world_mut().write_message(WindowCloseRequested { window });
            user.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
        _ => user.long_frame(Duration::from_secs(rng.random_range(0..15))),
    }
    user.frames(1);
}

#[test]
fn a_monkey_never_leaves_the_kiosk_and_the_attract_loop_always_returns() {
    let mut seen = HashSet::new();
    for (seed, layout) in (0..).zip(["landscape", "portrait", "table"]) {
        let lines = format!(
            "layout = '{layout}'\nidle-seconds = 10\npin = 902817\nvariants = ['nine', 'three', 'alfonso-dice']"
        );
        let (mut user, mut rng) = (Home::new().kiosk(&lines, ""), rng(seed));
        for _ in 0..12 {
            for _ in 0..rng.random_range(1..300) {
                mischief(&mut user, &mut rng);
                let page = user.page();
                let allowed = [
                    page.is::<AttractPage>(),
                    page.is::<WelcomePage>(),
                    page.get() == Some(&GamePage(None)),
                    page.is::<GamePage>(),
                    page.is::<HistoryPage>(),
                    page.get::<Lesson>().is_some_and(|lesson| lesson.has_basics_only),
                    page.get::<Puzzle>().is_some_and(|puzzle| puzzle.course == Course::FewMen),
                    page.is::<RulesInBrief>(),
                    page.is::<StillThere>(),
                    page.is::<PinPage>(),
                    page.is::<ChoicesPage>(),
                    page.is::<LanguagePage>(),
                    page.is::<LinePage>(),
                ];
                let kind = allowed.iter().position(|&is_it| is_it);
                assert!(kind.is_some(), "{page:?}");
                assert!(
                    user.app.should_exit().is_none() && user.get::<Messages<Restart>>().is_empty()
                );
                assert_ne!(
                    user.app.world().get::<Window>(user.window).unwrap().mode,
                    WindowMode::Windowed
                );
                seen.insert(kind);
            }
            // A finger may have been left in the staff's corner.
            user.pass(4 + 10 + 20 + 2);
            assert!(user.is_at::<AttractPage>());
            user.must_see("Touch to play");
        }
        assert!(!user.home.path("games").exists() && !user.home.path("settings.toml").exists());
    }
    // A line is shown only after a wrong move in a puzzle, which chance may not bring.
    assert!((0..12).all(|kind| seen.contains(&Some(kind))));
    assert_all_can_be_translated();
}

/// A visitor plays one game to its end by touch, and walks away.
fn visit(user: &mut User, number: u64) {
    user.keys(&[Key::Space]);
    let games = ["Nine men’s morris", "Six men’s morris", "Three men’s morris"];
    user.tap_all(&["More games", games[number as usize % 3]]);
    user.tap_all(&[if number.is_multiple_of(2) { "One player" } else { "Two players" }]);
    user.frames(3);
    while user.game().outcome().is_none() {
        let level = Level::new([6, 1][user.game().ply() % 2]).unwrap();
        let mv = best_move(user.game(), level, number).unwrap();
        user.tap_points(&touches(mv));
        while matches!(user.get::<Play>().session().seat_to_move(), Some(Seat::Computer(_))) {
            // Counted from the last touch, so that a slow search is not taken for an idle visitor.
            user.keys(&[Key::Shift]);
            user.long_frame(Duration::from_millis(500));
        }
        user.settle();
    }
    [61, 21, 45].into_iter().for_each(|seconds| user.long_frame(Duration::from_secs(seconds)));
    assert!(user.is_at::<AttractPage>());
    // The figures play the next scene.
    user.await_scene();
    user.wait_until(|user| user.game().ply() >= 2);
}

/// The entities, assets and resident megabytes at the end of each day.
fn soak(days: u64, games: u64) -> Vec<[usize; 3]> {
    let lines = "pin = 2468\nsets = ['workshop', 'gokstad']\n[hours]\nevery-day = '9:00-18:00'";
    let mut user = with_a_slab(150).kiosk(&format!("{lines}\n{OWN_BOARD}"), "");
    user.mark_the_board(&|_| {});
    let signs = (0..days).map(|day| {
        (games * day / days..games * (day + 1) / days).for_each(|number| visit(&mut user, number));
        let evening = user.get::<Calendar>().now.date().at(19, 0, 0, 0);
        user.long_frame(evening.duration_since(user.get::<Calendar>().now).unsigned_abs());
        user.frames(2);
        user.wait_until(|user| {
            user.get::<Scenery>().is_ready()
                && user.get::<Scenery>().set() == Some(*user.get::<Set>())
        });
        user.pass(10);
        assert!(user.is_at::<ClosedPage>());
        let [entities, assets] = vital_signs(user.app.world());
        user.long_frame(Duration::from_secs(15 * 3600));
        user.frames(3);
        let (mut system, own) =
            (sysinfo::System::new().unwrap(), sysinfo::get_current_pid().unwrap());
        system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[own]), false);
        [entities, assets, (system.process(own).unwrap().memory() >> 20) as usize]
    });
    let signs: Vec<[usize; 3]> = signs.collect();
    let counts = user.home.read("kiosk/counts.csv");
    let finished =
        counts.lines().skip(1).map(|row| row.split(',').nth(4).unwrap().parse::<u64>().unwrap());
    assert_eq!((counts.lines().count() as u64, finished.sum()), (days + 1, games));
    assert!(signs[1..].iter().all(|day| day[..2] == signs[1][..2]), "{signs:?}");
    assert_all_can_be_translated();
    signs
}

#[test]
fn days_of_games_leave_no_entities_or_assets_behind() {
    soak(4, 32);
}

#[test]
#[ignore = "takes minutes, and must have the process to itself"]
fn soak_of_a_thousand_games_in_thirty_days() {
    let signs = soak(30, 1000);
    println!("entities, assets and MiB after each day: {signs:?}");
    let peak = |days: &[[usize; 3]]| days.iter().map(|day| day[2]).max().unwrap();
    assert!(peak(&signs[20..]) <= peak(&signs[..10]) * 21 / 20);
}
