//! The moves of an analysis as running text, with each variation set in below its move.

use merels_rules::Opening;
use merels_rules::record::{NodeId, Tree, TreeStep};

use super::{Change, Study};
use crate::app::hud::move_list::LINE_HEIGHT;
use crate::app::pages::prelude::*;

/// A very large analysis shows only this many moves before and after the present one.
const REACH: usize = 120;
/// Deeper variations are set in no further.
const DEEPEST: usize = 4;
/// In characters. The whole note shows over the table.
const LONGEST_NOTE: usize = 80;

fn chip(study: &Study, node: NodeId, depth: usize, is_first: bool) -> Widget {
    let label = study.tree.label(node, is_first);
    let words = note(label).coloured(if depth == 0 { INK } else { MUTED }).breakable().shrinking();
    let chip =
        control(Look::Quiet, Change::GoTo(node), row(0.0, [words])).chosen_if(node == study.at);
    let chip = chip.with(|node| {
        (node.min_height, node.max_width) = (px(LINE_HEIGHT), percent(100));
        node.padding = UiRect::horizontal(px(2));
    });
    chip.role(if node == study.at { Role::Current } else { Role::Clear })
}

fn paragraph(depth: usize, parts: Vec<Widget>) -> Widget {
    row(2.0, parts).with(|node| {
        node.flex_wrap = FlexWrap::Wrap;
        node.margin.left = px(EASY * depth.min(DEEPEST) as f32);
    })
}

pub(super) fn lines(study: &Study, opening: Option<&Opening>) -> Widget {
    let now = study.tree.steps().position(|step| step == TreeStep::Move(study.at)).unwrap_or(0);
    let prose = |text: String| {
        let text = describe::shortened_to(LONGEST_NOTE, &text);
        note(text).sized(15.0).coloured(ACCENT).breakable().shrinking()
    };
    let remark = |node| study.tree.note(node).map(prose);
    let mut paragraphs =
        Vec::from_iter(remark(Tree::ROOT).map(|remark| paragraph(0, vec![remark])));
    let (mut depth, mut chips) = (0, Vec::new());
    for (place, step) in study.tree.steps().enumerate().take(now + REACH) {
        let remark = match step {
            TreeStep::Move(_) if place + REACH < now => continue,
            TreeStep::Move(node) => {
                let is_first = chips.is_empty();
                chips.extend(study.tree.lead_in(node).map(prose));
                chips.push(chip(study, node, depth, is_first));
                let Some(remark) = remark(node) else { continue };
                Some(remark)
            }
            _ => None,
        };
        let ended = [std::mem::take(&mut chips), Vec::from_iter(remark)];
        paragraphs.extend(
            ended
                .into_iter()
                .filter(|parts| !parts.is_empty())
                .map(|parts| paragraph(depth, parts)),
        );
        depth = depth + usize::from(step == TreeStep::OpenVariation)
            - usize::from(step == TreeStep::CloseVariation);
    }
    paragraphs.extend((!chips.is_empty()).then(|| paragraph(depth, chips)));
    if paragraphs.is_empty() {
        paragraphs.push(note(phrase!("analysis-empty")));
    }
    let title = study.title().map(|title| strong(title.to_owned()).sized(17.0).breakable());
    let opening = opening.map(|it| note(describe::opening(it)).coloured(ACCENT).breakable());
    list(0.0, title.into_iter().chain(opening).chain(paragraphs))
}
