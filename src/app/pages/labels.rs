//! Words that are pinned to places on the board.

use bevy::prelude::*;

use super::advice;
use super::view::View;
use crate::app::navigation::Coordinates;
use crate::app::scene::{coordinate_labels, on_board};
use crate::app::ui::kit::*;
use crate::app::ui::{Role, Widget};

const BUBBLE_WIDTH: f32 = 340.0;
const LABEL_SIZE: f32 = 18.0;

/// Why something was refused, next to the point where it happened.
pub fn refusal(view: &View) -> Option<Widget> {
    let remark = view.notices.remark.as_ref().filter(|_| view.navigation.takes_moves())?;
    let (at, window) = view.on_page(on_board(view.play.game().rules().board(), remark.at?))?;
    let bubble = card(column(0.0, [legend(remark.phrase.clone()).announced().centred()]))
        .facing(view.active_edge())
        .bordered(ACCENT)
        .role(Role::Clear);
    Some(column(0.0, [bubble]).wide(BUBBLE_WIDTH).with(|node| {
        (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
        node.left = px((at.x - BUBBLE_WIDTH / 2.0).min(window.x - BUBBLE_WIDTH).max(0.0));
        // Near the top it hangs below, clear of the prompt.
        if at.y < window.y / 3.0 {
            node.top = px(at.y + WIDE)
        } else {
            node.bottom = px(window.y - at.y + WIDE)
        }
    }))
}

/// Where a label just clears the board's edge, whichever of its top and its foot shows further out.
fn beyond(view: &View, edge: Vec3, outward: Vec3) -> Option<(Vec2, Vec2)> {
    let ((top, window), (foot, _)) = (view.on_page(edge)?, view.on_page(edge.with_y(0.0))?);
    let along = view.on_page(edge + 0.1 * outward.cross(Vec3::Y))?.0 - top;
    let away = along.perp().try_normalize()?;
    let away = away * away.dot(view.on_page(edge + 0.1 * outward)?.0 - top).signum();
    let clearance = (foot - top).dot(away).max(0.0) + LABEL_SIZE / 2.0 + 1.0;
    // Out along its own line, so that it stays in line with its points.
    let line = (view.on_page(edge + 0.1 * outward)?.0 - top).try_normalize()?;
    Some(((top + line * clearance / line.dot(away).max(0.5)).round(), window))
}

fn are_coordinates_wanted(view: &View) -> bool {
    match view.navigation.shown().map_or_else(default, |shown| shown.page.backdrop().coordinates) {
        Coordinates::Always => true,
        Coordinates::IfWanted => {
            view.settings.coordinates || !view.typed.is_empty() || advice::message(view).is_some()
        }
        Coordinates::Never => false,
    }
}

/// The room for the table. On a tall page it has the whole width, unless the ranks' names need some.
pub fn scene_room(view: &View) -> Widget {
    let margin = match view.is_tall() {
        true if are_coordinates_wanted(view) => LABEL_SIZE + SNUG,
        true => 0.0,
        false if view.viewport.is_a_venues_tablet() => 0.0,
        false => SNUG,
    };
    spacer().role(Role::Scene).with(|node| node.margin = UiRect::axes(px(margin), px(TIGHT)))
}

/// Letters and numbers along two edges of the board: if wanted, and whenever moves are typed or read.
pub fn coordinates(view: &View) -> Widget {
    let is_wanted = are_coordinates_wanted(view);
    let labels = coordinate_labels(view.play.game().rules().board())
        .filter(|_| is_wanted)
        .filter_map(|(sign, edge, outward)| {
            let is_in_view =
                |&(at, window): &(Vec2, Vec2)| at.min(window - at).min_element() > LABEL_SIZE / 2.0;
            let (at, _) = beyond(view, edge, outward).filter(is_in_view)?;
            Some(
                row(0.0, [caption(sign.to_string()).sized(15.0)])
                    .facing(view.active_edge())
                    .filled(PANEL.with_alpha(0.8))
                    .with(|node| {
                        (node.position_type, node.justify_content) =
                            (PositionType::Absolute, JustifyContent::Center);
                        (node.left, node.top) =
                            (px(at.x - LABEL_SIZE / 2.0), px(at.y - LABEL_SIZE / 2.0));
                        (node.width, node.height, node.border_radius) =
                            (px(LABEL_SIZE), px(LABEL_SIZE), BorderRadius::MAX);
                    }),
            )
        });
    column(0.0, labels)
        .with(|node| (node.position_type, node.width) = (PositionType::Absolute, percent(100)))
}
