use std::collections::HashSet;
use std::fs;
use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};
use rand::prelude::*;

use super::user::User;
use crate::app::screens::{Action, Control};
use crate::app::text::ENGLISH;
use crate::rules::testing::rng;

#[test]
fn a_game_can_be_started_by_keyboard() {
    let mut user = User::launch("");
    for key in [
        Key::ArrowDown,
        Key::ArrowDown,
        Key::Enter,
        Key::Tab,
        Key::Space,
        Key::Tab,
        Key::ArrowRight,
        Key::Enter,
        Key::Escape,
        Key::Enter,
    ] {
        user.keys(&[key]);
    }
    user.enter("b2 a1");
    assert_eq!(
        (user.game().rules().to_string().as_str(), user.moves().as_str()),
        ("three", "b2 a1")
    );
}

/// No text may stick out of the window, or sideways out of any box that holds it.
fn assert_nothing_is_clipped(user: &User) {
    let world = user.app.world();
    let window = Rect::from_corners(Vec2::ZERO, world.get::<Window>(user.window).unwrap().size());
    for &node in &user.get::<UiStack>().uinodes {
        let (Some(text), Some(layout)) =
            (world.get::<Text>(node), world.get::<TextLayoutInfo>(node))
        else {
            continue;
        };
        let bounds = user.bounds(node);
        let drawn = layout.size / world.get::<ComputedNode>(node).unwrap().inverse_scale_factor;
        // The space at which a line wraps may hang over.
        assert!(
            drawn.cmple(bounds.size() + Vec2::new(6.0, 2.0)).all(),
            "“{}” needs {drawn} and has {}",
            text.0,
            bounds.size()
        );
        let scrolls = world.get::<CalculatedClip>(node).is_some();
        assert!(
            scrolls
                || window.inflate(1.0).contains(bounds.min)
                    && window.inflate(1.0).contains(bounds.max),
            "“{}”",
            text.0
        );
        for holder in std::iter::successors(Some(node), |&node| Some(world.get::<ChildOf>(node)?.0))
        {
            let holder = user.bounds(holder).inflate(5.0);
            assert!(
                holder.min.x <= bounds.min.x && bounds.max.x <= holder.max.x,
                "“{}” sticks out",
                text.0
            );
        }
    }
}

#[test]
fn random_presses_never_panic_lack_a_text_or_clip_one() {
    for (seed, size) in [(1, "1280x720"), (2, "720x1280"), (3, "800x600")] {
        let (mut user, mut rng) = (User::launch(&format!("--size {size}")), rng(seed));
        let mut seen = HashSet::new();
        for _ in 0..700 {
            let world = user.app.world();
            // Dialogs and the clipboard belong to the desktop of whoever runs the tests.
            let is_safe = |&node: &Entity| {
                world.get::<Control>(node).is_some_and(|control| {
                    !matches!(control.action, None | Some(Action::Exchange(_) | Action::Quit))
                }) && world
                    .get::<CalculatedClip>(node)
                    .is_none_or(|clip| clip.clip.contains(user.bounds(node).center()))
            };
            let control = user
                .get::<UiStack>()
                .uinodes
                .iter()
                .copied()
                .filter(is_safe)
                .choose(&mut rng)
                .unwrap();
            match user.game().legal_moves().choose(&mut rng) {
                Some(&mv) if user.sees("Offer draw") && rng.random_bool(0.5) => {
                    user.enter(&mv.to_string())
                }
                _ => user.queue_click(user.bounds(control).center()),
            }
            user.frames(2);
            assert_nothing_is_clipped(&user);
            seen.insert(format!("{:?}", user.get::<crate::app::screens::Screens>().top()));
        }
        assert!(seen.len() >= 12, "{seen:?}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    fn check(path: &Path, found: &mut usize) {
        if path.is_dir() {
            return fs::read_dir(path)
                .unwrap()
                .for_each(|entry| check(&entry.unwrap().path(), found));
        }
        for call in fs::read_to_string(path).unwrap().split(concat!("phrase", "!(")).skip(1) {
            if let Some((key, _)) =
                call.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'))
            {
                assert!(ENGLISH.lines().any(|line| line.starts_with(&format!("{key} ="))), "{key}");
                *found += 1;
            }
        }
    }
    let mut found = 0;
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), &mut found);
    assert!(found > 100);
    assert!(fluent_bundle::FluentResource::try_new(ENGLISH.to_owned()).is_ok());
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
