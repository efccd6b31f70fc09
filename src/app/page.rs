//! How large panels are drawn, and how much of the window they may use.

use bevy::prelude::*;

use super::Step;
use super::kiosk::Kiosk;
use super::settings::Settings;

const LARGER_TEXT: f32 = 1.25;
const SMALLEST_TARGET_MM: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_systems(Update, fit_window.in_set(Step::Input));
}

/// Lengths in the units that pages are written in.
#[derive(Resource, Default, PartialEq)]
pub struct Page {
    /// The lower part of the window, which a seated visitor can reach. Outside a kiosk, all of it.
    pub size: Vec2,
    /// The height of the rest.
    pub out_of_reach: f32,
    /// The least width and height of a control.
    pub smallest_target: f32,
}

impl Page {
    pub fn is_tall(&self) -> bool {
        self.size.y > self.size.x
    }

    pub fn window(&self) -> Vec2 {
        self.size + Vec2::Y * self.out_of_reach
    }
}

fn fit_window(
    camera: Single<&Camera>,
    settings: Res<Settings>,
    kiosk: Option<Res<Kiosk>>,
    mut page: ResMut<Page>,
    mut ui_scale: ResMut<UiScale>,
) {
    let Some(window) = camera.logical_target_size().filter(|size| size.min_element() >= 1.0) else {
        return;
    };
    let (reach, target) = kiosk.map_or((window.y, 0.0), |kiosk| {
        let pixels_in_a_mm = window.x / kiosk.venue.screen_width_mm(window);
        (kiosk.venue.reach_mm() * pixels_in_a_mm, SMALLEST_TARGET_MM * pixels_in_a_mm)
    });
    let used = window.with_y(window.y.min(reach));
    let scale = scale(used, settings.larger_text);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    page.set_if_neq(Page {
        size: used / scale,
        out_of_reach: (window.y - used.y) / scale,
        smallest_target: target.ceil() / scale,
    });
}

fn scale(window: Vec2, larger_text: bool) -> f32 {
    let [usual_page, small_page, smallest_page] = match window.y > window.x {
        true => [(560.0, 940.0), (560.0, 940.0), (448.0, 750.0)],
        false => [(1040.0, 720.0), (960.0, 620.0), (830.0, 560.0)],
    }
    .map(|page| (window / Vec2::from(page)).min_element());
    // A small window gives up spare room before its text shrinks.
    let fitting = usual_page.max(small_page.min(1.0));
    let wanted = if larger_text { (fitting * LARGER_TEXT).min(smallest_page) } else { fitting };
    // In steps, since each new size of text takes a new glyph atlas.
    ((wanted * 16.0).floor() / 16.0).max(0.25)
}
