//! What each side did well and badly, in figures.

use merels_engine::coach::{LONGEST_REVIEW, Merit};
use merels_rules::Side;

use super::Review;
use super::turning::are_all_exact;
use crate::app::hud::move_list::Mark;
use crate::app::pages::chart::table_row;
use crate::app::pages::prelude::*;

const COLUMN: f32 = 44.0;
const HEIGHT: f32 = 100.0;

fn figures(view: &View) -> Vec<Widget> {
    let (review, first) = (view.get::<Review>(), view.play.game().start().turn);
    let plies = |side: Side| (usize::from(side != first)..review.findings.len()).step_by(2);
    let count = |side, mark| plies(side).filter(|&ply| review.mark(ply) == Some(mark)).count();
    let accuracy = |side| {
        let tests =
            plies(side).filter(|ply| review.appraisals.get(ply).is_some_and(|it| it.was_a_test));
        match tests.count() {
            0 => "–".to_owned().into(),
            tests => phrase!(
                "review-percent",
                percent = 100 * tests.saturating_sub(count(side, Mark::Mistake)) / tests
            ),
        }
    };
    let line = |key: &'static str, colour, [light, dark]: [Phrase; 2]| {
        let spoken = phrase!(
            "review-say-row",
            name = phrase!(key),
            light = light.clone(),
            dark = dark.clone()
        );
        let cells = [light, dark].map(|figure| caption(figure).coloured(colour));
        table_row(note(phrase!(key)).sized(16.0), COLUMN, cells).spoken_as(spoken)
    };
    let certainty = note(phrase!(if are_all_exact(&review.findings) {
        "review-exact"
    } else {
        "review-estimated"
    }))
    .sized(14.0);
    let counts = [
        ("review-mistakes", Mark::Mistake),
        ("review-only-moves", Mark::Merit(Merit::OnlyMove)),
        ("review-traps", Mark::Merit(Merit::Trap)),
    ];
    let counts = counts.map(|(key, mark)| {
        line(key, mark.colour(), Side::BOTH.map(|side| count(side, mark).into()))
    });
    let head = table_row(certainty.announced(), COLUMN, Side::BOTH.map(|side| swatch(view, side)));
    [head, line("review-accuracy", INK, Side::BOTH.map(accuracy))]
        .into_iter()
        .chain(counts)
        .collect()
}

/// The progress, and then what was found.
pub(super) fn tally(view: &View) -> Widget {
    let review = view.get::<Review>();
    let lines = match review.share_done() {
        Some(share) => vec![
            note(phrase!("review-running", percent = (100.0 * share) as u32)).centred(),
            gauge(share),
        ],
        None if review.findings.is_empty() => {
            vec![note(phrase!("review-too-long", moves = LONGEST_REVIEW / 2)).centred()]
        }
        None => figures(view),
    };
    column(0.0, lines)
        .with(|node| (node.min_height, node.justify_content) = (px(HEIGHT), JustifyContent::Center))
}
