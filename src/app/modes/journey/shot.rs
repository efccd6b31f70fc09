//! A slow shot of a place, with nothing over it but its name and what its figure says.

use merels_engine::journey::Stop;

use super::stop;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::scene::Orbit;

/// The shares of the shot in which the picture comes out of the dark.
const DAWN: [f32; 2] = [0.03, 0.16];
const LINE_WIDTH: f32 = 620.0;
const LINE_HEIGHT: f32 = 96.0;

pub fn backdrop(stop: &'static Stop) -> Backdrop {
    Backdrop { drift: Drift::Arrive(stop::set(stop)), cast: Cast::Host(stop), ..default() }
}

pub fn is_over(orbit: &Orbit, stop: &Stop) -> bool {
    orbit.arrival(stop::set(stop)) >= 1.0
}

/// `line` names what is said, among the stop's messages. A tap anywhere goes `onward`.
pub fn page(view: &View, stop: &'static Stop, line: &str, onward: Go) -> Widget {
    let orbit = view.get::<Orbit>();
    let seen = orbit.arrival(stop::set(stop));
    let dark =
        1.0 - SmoothStepCurve.sample_clamped(f32::inverse_lerp(DAWN[0], DAWN[1], seen)).powi(2);
    let title = [display(stop::title(stop)).breakable(), body(stop::years(stop)).coloured(ACCENT)];
    let title = shaded(column(0.0, title).padded(0.0, SNUG).announced()).shrinking();
    // At the side, it is clear of the figure's head.
    let title = row(0.0, [title]).padded(WIDE, ROOMY);
    let speech = (seen > 0.0 && !orbit.is_approaching() && view.settings.figure).then(|| {
        let speaker = note(describe::role(stop.role)).coloured(ACCENT);
        let said = body(phrase!(format!("stop-{}-{line}", stop.name))).sized(22.0);
        let lines = column(0.0, [speaker, said].map(Widget::centred)).announced();
        shaded(lines).shrinking().with(|node| node.max_width = px(LINE_WIDTH))
    });
    let foot = row(0.0, speech).centring().high(LINE_HEIGHT).padded(AIRY, 0.0);
    let words = column(0.0, [title, scene_room(view), foot]).covering();
    let words = words.with(|node| node.padding.bottom = px(ROOMY));
    let darkness = spacer().covering().filled(PANEL.with_alpha(dark));
    let anywhere = bare(onward, spacer().covering()).spoken_as(phrase!("journey-skip"));
    column(0.0, [darkness, words, anywhere]).grow()
}
