//! How a game stood from its first move to its last: light's share is the pale part of each bar.

use super::Review;
use crate::app::hud::prelude::*;
use crate::rules::Side;

const HEIGHT: f32 = 64.0;
/// In a longer game a bar stands for several positions.
const MOST_BARS: usize = 130;
const DOT: f32 = 8.0;
const GROUND: Color = Color::srgb(0.03, 0.024, 0.02);
const UNKNOWN: Color = HAIRLINE;

fn lying(left: Val, top: Val, width: Val, height: Val) -> Widget {
    Widget::new(
        Node { position_type: PositionType::Absolute, left, top, width, height, ..default() },
        [],
    )
}

/// From 0 where dark wins to 1 where light does.
fn lights_share(view: &View, ply: usize) -> Option<f32> {
    let outlook = view.get::<Review>().finding(ply)?.standing.outlook();
    let is_lights_turn = ply.is_multiple_of(2) == (view.play.game().start().turn == Side::Light);
    Some(0.5 + if is_lights_turn { outlook } else { -outlook } / 2.0)
}

fn bar(view: &View, ply: usize) -> Widget {
    let is_exact =
        view.get::<Review>().finding(ply).is_some_and(|finding| finding.standing.is_exact());
    let (share, colour) = match lights_share(view, ply) {
        Some(share) => (share, if is_exact { INK } else { MUTED.darker(0.08) }),
        None => (0.5, UNKNOWN),
    };
    let pale = row(0.0, []).grow().filled(colour).with(|node| node.height = percent(100.0 * share));

    let bar = row(0.0, [pale]).grow().with(|node| node.align_items = AlignItems::End);
    bare(Intent::GoTo(ply), bar).role(Role::Shortcut)
}

pub(super) fn graph(view: &View) -> Widget {
    let positions = view.get::<Review>().findings.len();
    let across = |ply: f32| percent(100.0 * ply / positions.max(1) as f32);
    let count = positions.min(MOST_BARS);
    let bars = (0..count).map(|number| bar(view, number * (positions - 1) / (count - 1).max(1)));
    let bars = row(0.0, bars).covering().with(|node| node.align_items = AlignItems::Stretch);
    let even = lying(px(0), percent(50), percent(100), px(1)).filled(FAINT);
    let now =
        lying(across(view.play.game().ply() as f32 + 0.5), px(-TIGHT), px(2), px(HEIGHT + SNUG));
    let dots = view.get::<Review>().mistakes().take(MOST_BARS).map(|ply| {
        let height = 100.0 * (1.0 - lights_share(view, ply).unwrap_or(0.5));
        let dot = lying(across(ply as f32 + 0.5), percent(height), px(DOT), px(DOT));
        dot.filled(BAD.darker(0.15)).bordered(GROUND).with(|node| {
            (node.margin, node.border_radius) = (UiRect::all(px(-DOT / 2.0)), BorderRadius::MAX);
        })
    });
    let graph = row(0.0, [bars, even, now.filled(ACCENT)].into_iter().chain(dots));
    graph.filled(GROUND).spoken_as(phrase!("say-graph")).with(|node| node.height = px(HEIGHT))
}
