//! Which icon is to show its name: the one that the pointer or the focus has rested on.

use std::time::Duration;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::controls::{Placement, Pointed, bounds};
use super::kit::*;
use super::widget::{Role, Widget};
use crate::app::platform::Pace;
use crate::app::step::Step;
use crate::app::text::Phrase;

const DELAY: Duration = Duration::from_millis(450);
/// More than any name needs.
const WIDTH: f32 = 300.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tooltip>().add_systems(Update, follow.in_set(Step::React));
}

/// What a control's tooltip says, if it has one.
#[derive(Component)]
pub(super) struct Tip(pub Option<Phrase>);

#[derive(Resource, Default)]
pub struct Tooltip(Option<Shown>);

struct Shown {
    name: Phrase,
    /// In the units of the page.
    control: Rect,
    is_turned: bool,
}

fn follow(
    (pointed, focus): (Res<Pointed>, Res<InputFocus>),
    tips: Query<(&Tip, Placement)>,
    mut tooltip: ResMut<Tooltip>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut resting: Local<Option<(Entity, Duration)>>,
) {
    let control = focus.get().or(pointed.control);
    if resting.map(|(control, _)| control) != control {
        *resting = control.map(|control| (control, time.elapsed()));
    }
    let shown = resting.and_then(|(control, since)| {
        let (Tip(Some(name)), placement) = tips.get(control).ok()? else { return None };
        let (pixels, scale) = (bounds(placement), placement.0.inverse_scale_factor);
        (!pace.waits_until(since + DELAY, &time)).then(|| Shown {
            name: name.clone(),
            control: Rect::from_corners(pixels.min * scale, pixels.max * scale),
            is_turned: placement.1.matrix2.x_axis.x < 0.0,
        })
    });
    tooltip.0 = shown;
}

impl Tooltip {
    /// Above its control or, near the top, below it.
    pub fn widget(&self, window: Vec2) -> Option<Widget> {
        let Shown { name, control, is_turned } = self.0.as_ref()?;
        // The control has told a screen reader its name already.
        let words = caption(name.clone()).spoken_as(String::new().into());
        let bubble = card(row(0.0, [words])).role(Role::Clear).with(|node| {
            node.padding = UiRect::axes(px(SNUG), px(TIGHT));
            node.border_radius = BorderRadius::all(px(SNUG));
        });
        let middle = control.center().x;
        let (left, justify) = match middle {
            _ if middle < WIDTH / 4.0 => (control.min.x, JustifyContent::Start),
            _ if middle > window.x - WIDTH / 4.0 => (control.max.x - WIDTH, JustifyContent::End),
            _ => (middle - WIDTH / 2.0, JustifyContent::Center),
        };
        Some(row(0.0, [Widget { is_turned: *is_turned, ..bubble }]).wide(WIDTH).with(|node| {
            (node.position_type, node.justify_content) = (PositionType::Absolute, justify);
            node.left = px(left);
            match control.min.y < 2.0 * WIDE {
                true => node.top = px(control.max.y + SNUG),
                false => node.bottom = px(window.y - control.min.y + SNUG),
            }
        }))
    }
}
