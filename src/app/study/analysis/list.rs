//! The list of every move with its value, from the best down.

use merels_engine::coach::{Standing, Valuation};
use merels_engine::solution::Span;

use super::badges;
use super::values::Values;
use crate::app::hud::move_list::{LINE_HEIGHT, breakable_move};
use crate::app::pages::prelude::*;

/// What tells a move from its equals: as a figure, and in words.
fn detail(valuation: &Valuation) -> Option<(Phrase, Phrase)> {
    if let Some(percent) = badges::percent_of_losing_replies(valuation) {
        let words = ["review-percent", "analysis-losing-replies"]
            .map(|key| phrase!(key, percent = percent));
        return Some(words.into());
    }
    let Span { least, most } = valuation.distance?;
    let figure = match most {
        Some(most) if most == least => least.to_string(),
        Some(most) => format!("{least}–{most}"),
        None if least > 1 => format!("{least}+"),
        None => return None,
    };
    Some((figure.clone().into(), phrase!("analysis-distance", moves = figure)))
}

fn entry(view: &View, valuation: &Valuation) -> Widget {
    let (values, &Valuation { mv, standing, .. }) = (view.get::<Values>(), valuation);
    let value = match standing {
        Standing::Exact(value) => phrase!("analysis-value", value = value.to_string()),
        Standing::Estimate(_) => phrase!("analysis-estimate", number = badges::sign(standing)),
    };
    let marks = [
        (values.best() == Some(mv), Icon::Star, "analysis-best"),
        (values.traps.contains(&mv), Icon::Zap, "analysis-trap"),
    ];
    let marks = marks.into_iter().filter(|mark| mark.0);
    let (figure, told) = detail(valuation).unzip();
    let opening =
        values.named.iter().find(|named| named.0 == mv).map(|named| describe::opening(named.1));
    let name = Phrase::from(breakable_move(mv));
    let spoken = [value.clone()].into_iter().chain(told).chain(opening.clone());
    let spoken = spoken.chain(marks.clone().map(|(.., key)| phrase!(key)));
    let spoken = spoken
        .fold(name.clone(), |first, second| phrase!("say-both", first = first, second = second));

    let signs = marks.map(|(_, sign, _)| icon(sign).sized(14.0).coloured(ACCENT));
    let line = [
        note(name).coloured(INK).grow(),
        row(0.0, signs),
        note(value).coloured(badges::colour(standing)),
    ];
    let line = row(TIGHT, line.into_iter().chain(figure.map(|figure| note(figure).sized(14.0))));
    let opening = opening.map(|name| note(name).sized(14.0).coloured(ACCENT).breakable());
    let content = column(0.0, [line].into_iter().chain(opening));
    control(Look::Quiet, view.play.intent_to_play(mv), content).spoken_as(spoken).with(|node| {
        (node.min_height, node.padding) = (px(LINE_HEIGHT), UiRect::horizontal(px(TIGHT)));
        node.justify_content = JustifyContent::Center;
    })
}

pub(super) fn values(view: &View) -> Widget {
    let moves = &view.get::<Values>().moves;
    let any = |is_so: fn(&Valuation) -> bool| moves.iter().any(is_so);
    let legend = [
        ("analysis-legend-exact", any(|it| it.standing.is_exact())),
        ("analysis-legend-distance", any(|it| it.distance.is_some())),
        ("analysis-legend-limit", any(|it| it.may_meet_the_limit)),
        ("analysis-legend-replies", any(|it| it.losing_replies.is_some())),
        ("analysis-legend-estimate", any(|it| !it.standing.is_exact())),
        ("analysis-legend-marks", !moves.is_empty()),
    ];
    let legend =
        legend.into_iter().filter(|line| line.1).map(|(key, _)| note(phrase!(key)).sized(14.0));
    let legend = column(0.0, legend).padded(TIGHT, TIGHT);
    list(0.0, moves.iter().map(|valuation| entry(view, valuation)).chain([legend]))
}
