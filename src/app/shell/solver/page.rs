//! Computing the whole solution of the game that is being set up.

use merels_engine::service::Extent;

use super::{Solver, SolverAction};
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct SolutionPage;

impl Page for SolutionPage {}

#[derive(Debug, PartialEq)]
pub struct ConfirmDeletion;

impl Page for ConfirmDeletion {}

fn percent_of(share: f32) -> u32 {
    (100.0 * share) as u32
}

/// In a word or two.
fn state(solver: &Solver) -> Phrase {
    match solver.survey.extent.unwrap_or_default() {
        Extent::Unsolvable | Extent::TooLarge => phrase!("solution-none"),
        _ if solver.is_complete() => phrase!("solution-complete"),
        Extent::Solvable { share, .. } if solver.is_solving() => {
            phrase!("solution-running", percent = percent_of(share))
        }
        Extent::Solvable { share, .. } if percent_of(share) == 0 => phrase!("solution-none"),
        Extent::Solvable { share, .. } => phrase!("solution-paused", percent = percent_of(share)),
    }
}

pub fn field_in_settings(view: &View) -> Option<Widget> {
    Some(field(phrase!("settings-solution"), opener(state(view.get()), SolverAction::Open)))
}

pub fn page(_: &SolutionPage, view: &View) -> Widget {
    let (solver, title) = (view.get::<Solver>(), phrase!("solution-title"));
    let game = strong(describe::rules_name(&view.settings.setup.rules)).coloured(ACCENT);
    let Some(Extent::Solvable { needs, share }) = solver.survey.extent else {
        let why = solver.survey.extent.map(|extent| match extent {
            Extent::TooLarge => body(phrase!("solution-needs-desktop")),
            _ => body(phrase!("solution-unsolvable")),
        });
        return sheet(view, title, [game].into_iter().chain(why), [done()]);
    };
    // Rounded up, as estimates should be.
    let megabytes = |bytes: u64| match bytes.div_ceil(1_000_000) {
        few @ ..100 => few,
        many => many.next_multiple_of(100),
    };
    let time = needs.time().mul_f32(if share < 1.0 { 1.0 - share } else { 1.0 });
    let costs = [
        (
            "solution-time",
            phrase!("solution-minutes", minutes = time.as_secs().div_ceil(60).max(1)),
        ),
        (
            "solution-memory",
            phrase!("solution-megabytes", megabytes = megabytes(needs.memory_bytes)),
        ),
        ("solution-disk", phrase!("solution-megabytes", megabytes = megabytes(needs.disk_bytes()))),
    ];
    let costs =
        column(TIGHT, costs.map(|(key, cost)| field(phrase!(key), body(cost).coloured(MUTED))))
            .with(|node| node.margin = UiRect::vertical(px(SNUG)));
    let lines =
        [game, body(phrase!("solution-about")), costs, gauge(share), body(state(solver)).centred()];

    let main_button = |key: &'static str, action: SolverAction| primary(phrase!(key), action);
    let main = match share {
        _ if solver.is_complete() => done(),
        _ if solver.is_solving() => main_button("clock-pause", SolverAction::Pause),
        _ if percent_of(share) == 0 => main_button("solution-start", SolverAction::Solve),
        _ => main_button("clock-resume", SolverAction::Solve),
    };
    let delete = (share > 0.0 && !solver.is_solving()).then_some(Go::to(ConfirmDeletion));
    // Solving again checks every file, and mends those that are damaged.
    let check = (!solver.is_solving()).then_some(SolverAction::Solve);
    let first =
        if solver.is_complete() { button(phrase!("solution-check"), check) } else { back() };
    sheet(view, title, lines, [first, button(phrase!("games-delete"), delete), main])
}

pub fn confirm_deletion(_: &ConfirmDeletion, view: &View) -> Widget {
    let choices = [
        primary(phrase!("delete-keep", count = 1_usize), Go::Back),
        button(phrase!("delete-confirm"), SolverAction::Delete),
    ];
    let lines = [
        strong(describe::rules_name(&view.settings.setup.rules)),
        body(phrase!("solution-delete-detail")),
    ];
    sheet(view, phrase!("solution-delete"), lines, choices)
}
