//! What every page must satisfy.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};

use crate::app::hud::drawer::Drawer;
use crate::app::testing::User;
use crate::app::ui::Role;

/// No text may stick out of the window or of any box that holds it, or lie on another of its panel.
#[track_caller]
pub fn assert_nothing_is_clipped(user: &mut User) {
    user.wait_until(|user| !user.get::<Drawer>().is_sliding());
    let user = &*user;
    let world = user.app.world();
    let window = Rect::from_corners(Vec2::ZERO, user.size());
    let mut placed: Vec<(Entity, Rect, &str)> = Vec::new();
    for &node in &user.get::<UiStack>().uinodes {
        let (Some(Text(text)), Some(layout)) =
            (world.get::<Text>(node), world.get::<TextLayoutInfo>(node))
        else {
            continue;
        };
        let bounds = user.bounds(node);
        let place = || format!("“{text}” at {bounds:?} on {:?} in {}", user.page(), user.size());
        let drawn = layout.size / world.get::<ComputedNode>(node).unwrap().inverse_scale_factor;
        // The space at which a line wraps may hang over.
        let FontSize::Px(size) = world.get::<TextFont>(node).unwrap().font_size else { panic!() };
        let slack = Vec2::new(0.3 * size * user.get::<UiScale>().0 + 1.0, 2.0);
        assert!(drawn.cmple(bounds.size() + slack).all(), "{} needs {drawn}", place());
        let holders =
            || std::iter::successors(Some(node), |&node| Some(world.get::<ChildOf>(node)?.0));
        for holder in holders().map(|holder| user.bounds(holder).inflate(slack.x)) {
            assert!(
                holder.min.x <= bounds.min.x && bounds.max.x <= holder.max.x,
                "{} sticks out",
                place()
            );
        }
        if world.get::<CalculatedClip>(node).is_some() {
            continue;
        }
        assert!(
            window.inflate(1.0).contains(bounds.min) && window.inflate(1.0).contains(bounds.max),
            "{}",
            place()
        );
        let is_ground = |&holder: &Entity| {
            world.get::<Role>(holder) == Some(&Role::Panel)
                || world.get::<Node>(holder).unwrap().position_type == PositionType::Absolute
        };
        let ground = holders().find(is_ground).unwrap();
        if world.get::<Role>(ground) == Some(&Role::Panel) {
            let panel = user.bounds(ground).inflate(1.0);
            assert!(
                panel.contains(bounds.min) && panel.contains(bounds.max),
                "{} is off its panel",
                place()
            );
        }
        let covered = placed.iter().find(|(other_ground, other, _)| {
            *other_ground == ground && other.intersect(bounds).size().min_element() > 2.0
        });
        assert!(covered.is_none(), "{} lies on {covered:?}", place());
        placed.push((ground, bounds, text));
    }
}

/// For each place where this text shows, whether it is upside down.
pub fn facings(user: &User, text: &str) -> Vec<bool> {
    let world = user.app.world();
    let nodes = user.get::<UiStack>().uinodes.iter();
    let shown =
        nodes.filter(|&&node| world.get::<Text>(node).is_some_and(|shown| shown.0.contains(text)));
    shown
        .map(|&node| world.get::<UiGlobalTransform>(node).unwrap().matrix2.x_axis.x < 0.0)
        .collect()
}
