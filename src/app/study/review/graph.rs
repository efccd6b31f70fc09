//! How a game stood from its first move to its last: light's share is the pale part of each bar.

use merels_rules::Side;

use super::Review;
use crate::app::hud::move_list::Mark;
use crate::app::pages::chart::{self, Chart, GROUND, lying};
use crate::app::pages::prelude::*;

const HEIGHT: f32 = 60.0;
/// In a longer game a bar stands for several positions.
const MOST_BARS: usize = 130;
const DOT: f32 = 8.0;
const UNKNOWN: Color = HAIRLINE;

/// From 0 where dark wins to 1 where light does.
fn lights_share(view: &View, ply: usize) -> Option<f32> {
    let outlook = view.get::<Review>().finding(ply)?.standing.outlook();
    let is_lights_turn = ply.is_multiple_of(2) == (view.play.game().start().turn == Side::Light);
    Some(0.5 + if is_lights_turn { outlook } else { -outlook } / 2.0)
}

fn bar(view: &View, ply: usize) -> Widget {
    let is_exact =
        view.get::<Review>().finding(ply).is_some_and(|finding| finding.standing.is_exact());
    let bar = match lights_share(view, ply) {
        Some(share) => chart::bar(share, if is_exact { INK } else { MUTED.darker(0.08) }),
        None => chart::bar(0.5, UNKNOWN),
    };
    bare(view.play.intent_to_go_to(ply), bar).role(Role::Shortcut)
}

pub(super) fn graph(view: &View) -> Widget {
    let (review, game) = (view.get::<Review>(), view.play.game());
    let positions = review.findings.len();
    let across = |ply: usize| percent(100.0 * (ply as f32 + 0.5) / positions.max(1) as f32);
    let count = positions.min(MOST_BARS);
    let bars = (0..count).map(|number| bar(view, number * (positions - 1) / (count - 1).max(1)));
    let now = lying(across(game.ply()), px(-TIGHT), px(2), px(HEIGHT + SNUG)).filled(ACCENT);
    let mut marked =
        Vec::from_iter((0..positions).filter_map(|ply| Some((review.mark(ply)?, ply))));
    marked.sort_by_key(|&(mark, _)| mark != Mark::Mistake);
    let dots = marked.into_iter().take(MOST_BARS).rev().map(|(mark, ply)| {
        let height = 100.0 * (1.0 - lights_share(view, ply).unwrap_or(0.5));
        let dot = lying(across(ply), percent(height), px(DOT), px(DOT));
        dot.filled(mark.colour().darker(0.15)).bordered(GROUND).with(|node| {
            (node.margin, node.border_radius) = (UiRect::all(px(-DOT / 2.0)), BorderRadius::MAX);
        })
    });
    let last = positions.saturating_sub(2);
    let numbers =
        [0, last / 2, last].map(|ply| phrase!("graph-move", number = game.move_number(ply)));
    let [light, dark] = Side::BOTH.map(|side| phrase!("player-side", side = side));
    Chart {
        name: phrase!("say-graph"),
        height: HEIGHT,
        bars: bars.collect(),
        marks: [now].into_iter().chain(dots).collect(),
        levels: [light, phrase!("graph-draw"), dark],
        places: numbers.into(),
    }
    .widget()
}
