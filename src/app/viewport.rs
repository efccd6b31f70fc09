//! How large panels are drawn, and how much of the window they may use.

use bevy::prelude::*;

use crate::app::settings::{Policy, Settings};
use crate::app::step::Step;

const LARGER_TEXT: f32 = 1.25;
/// A phone keeps to this scale as far as its pages fit.
const LEAST_FOR_FINGERS: f32 = 0.875;
/// A phone's page, upright or on its side, before any larger text.
const PHONE: Vec2 = Vec2::new(448.0, 750.0);
/// A venue's pages may face the far edge, and so cannot scroll. They need this much if they are wide.
const LEAST_AT_A_VENUE: Vec2 = Vec2::new(830.0, 560.0);
/// In pixels.
const FINGER: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_systems(Update, fit_window.in_set(Step::Input));
}

/// Lengths in the units that pages are written in.
#[derive(Resource, Default, PartialEq)]
pub struct Viewport {
    /// The lower part of the window, which can be reached. As a rule that is all of it.
    pub size: Vec2,
    /// The height of the rest.
    pub out_of_reach: f32,
    /// The least width and height of a control that the venue asks for, if it asks.
    pub smallest_target: f32,
    /// The same, or what a finger needs on any screen, if that is more.
    pub finger: f32,
}

impl Viewport {
    pub fn is_tall(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Whether it is as low as a phone on its side.
    pub fn is_low(&self) -> bool {
        !self.is_tall() && self.size.y < LEAST_AT_A_VENUE.y
    }

    /// Whether it is as narrow as a phone with larger text.
    pub fn is_narrow(&self) -> bool {
        self.is_tall() && self.size.x < PHONE.x
    }

    /// Whether what would fit elsewhere must scroll or be laid out otherwise.
    pub fn is_cramped(&self) -> bool {
        self.is_low() || self.is_narrow() || (self.is_tall() && self.size.y < PHONE.y)
    }

    /// Whether a venue's targets take so much of the screen that the board must save room.
    pub fn is_a_venues_tablet(&self) -> bool {
        self.size.max_element() < 16.5 * self.smallest_target
    }

    pub fn window(&self) -> Vec2 {
        self.size + Vec2::Y * self.out_of_reach
    }
}

fn fit_window(
    camera: Single<&Camera>,
    settings: Res<Settings>,
    policy: Res<Policy>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    let Some(window) = camera.logical_target_size().filter(|size| size.min_element() >= 1.0) else {
        return;
    };
    let (reach, target) = policy.reach.map_or((window.y, 0.0), |reach| {
        let pixels_in_a_mm = window.x / reach.screen_width[usize::from(window.y > window.x)];
        (reach.depth * pixels_in_a_mm, reach.smallest_target * pixels_in_a_mm)
    });
    let used = window.with_y(window.y.min(reach));
    let scale = scale(used, settings.larger_text, policy.reach.is_some());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    viewport.set_if_neq(Viewport {
        size: used / scale,
        out_of_reach: (window.y - used.y) / scale,
        smallest_target: target.ceil() / scale,
        finger: target.ceil().max(FINGER) / scale,
    });
}

fn scale(window: Vec2, larger_text: bool, is_at_a_venue: bool) -> f32 {
    let [usual_page, small_page, smallest_page] = match window.y > window.x {
        true => [vec2(560.0, 940.0), vec2(560.0, 940.0), PHONE],
        false if is_at_a_venue => [vec2(1040.0, 720.0), vec2(960.0, 620.0), LEAST_AT_A_VENUE],
        false => [vec2(1040.0, 720.0), vec2(960.0, 620.0), PHONE.yx()],
    }
    .map(|page| (window / page).min_element());
    // In steps, since each new size of text takes a new glyph atlas.
    let stepped = |scale: f32| ((scale * 16.0).floor() / 16.0).max(0.25);
    // A small window gives up spare room before its text shrinks.
    let fitting = usual_page.max(small_page.min(1.0)).max(smallest_page.min(LEAST_FOR_FINGERS));
    match (larger_text, is_at_a_venue) {
        (false, _) => stepped(fitting),
        (true, false) => stepped(fitting) * LARGER_TEXT,
        (true, true) => stepped((fitting * LARGER_TEXT).min(smallest_page)),
    }
}
