//! Soft darkness that keeps words readable on any scene, without a box.
//!
//! Each is a small picture, stretched: Bevy's gradients and shadows would each cost a shader at launch.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::boxes::picture;
use super::theme::*;
use crate::app::ui::Widget;

const SIDE: u32 = 64;

const PATCH: Handle<Image> = uuid_handle!("6d1c7a0e-52b1-4c57-9a0b-3f6f0d5e8a01");
const FROM_THE_LEFT: Handle<Image> = uuid_handle!("6d1c7a0e-52b1-4c57-9a0b-3f6f0d5e8a02");
const FROM_BELOW: Handle<Image> = uuid_handle!("6d1c7a0e-52b1-4c57-9a0b-3f6f0d5e8a03");
const FROM_ABOVE: Handle<Image> = uuid_handle!("6d1c7a0e-52b1-4c57-9a0b-3f6f0d5e8a04");

/// Light adds up linearly, so a cover that is to look half gone must still be nearly whole.
fn cover(inwards: f32) -> f32 {
    1.0 - (1.0 - SmoothStepCurve.sample_clamped(inwards)).powf(1.6)
}

pub(super) fn add_shades(app: &mut App) {
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let mut add = |handle: Handle<Image>, alpha: fn(Vec2) -> f32| {
        let pixels = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let at = UVec2::new(x, y).as_vec2() / (SIDE - 1) as f32;
            Rgba(PANEL.with_alpha(alpha(at)).to_srgba().to_u8_array())
        });
        let image = Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default());
        // Only a handle that has been counted can be out of date.
        _ = images.insert(&handle, image);
    };
    add(PATCH, |at| {
        let inwards = at.min(1.0 - at) / Vec2::new(0.16, 0.3);
        0.92 * cover(inwards.x) * cover(inwards.y)
    });
    add(FROM_THE_LEFT, |at| 0.95 * cover((1.0 - at.x) / 0.5));
    add(FROM_BELOW, |at| 0.96 * cover(at.y / 0.3));
    add(FROM_ABOVE, |at| 0.9 * cover((1.0 - at.y) / 0.6));
}

fn before(shade: Handle<Image>, reach: [f32; 4], mut content: Widget) -> Widget {
    let shade = picture(shade).with(|node| {
        node.position_type = PositionType::Absolute;
        [node.left, node.right, node.top, node.bottom] = reach.map(|reach| px(-reach));
    });
    content.children.insert(0, shade);
    content
}

/// A box of words that lies on the scene.
pub fn shaded(content: Widget) -> Widget {
    before(PATCH, [WIDE + SNUG, WIDE + SNUG, SNUG, SNUG], content)
}

pub fn shaded_from_above(content: Widget) -> Widget {
    before(FROM_ABOVE, [0.0, 0.0, 0.0, 80.0], content)
}

/// A box along the window's left edge, whose shade fades out over the scene.
pub fn shaded_from_the_left(content: Widget) -> Widget {
    before(FROM_THE_LEFT, [0.0, 220.0, 0.0, 0.0], content)
}

pub fn shaded_from_below(content: Widget) -> Widget {
    before(FROM_BELOW, [0.0, 0.0, 120.0, 0.0], content)
}
