//! Computing the whole solution of the game that is being set up.

use merels_engine::service::Extent;
use merels_engine::solution::Needs;

use super::{Solver, SolverAction};
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct SolutionPage;

impl Page for SolutionPage {}

#[derive(Debug, PartialEq)]
pub struct ConfirmDeletion;

impl Page for ConfirmDeletion {}

pub(super) fn percent_of(share: f32) -> u32 {
    (100.0 * share) as u32
}

/// Rounded up, as estimates should be.
pub(super) fn megabytes(bytes: u64) -> u64 {
    match bytes.div_ceil(1_000_000) {
        few @ ..100 => few,
        many => many.next_multiple_of(100),
    }
}

/// For what is left of a solve, or for the whole of one that is done.
pub(super) fn minutes(needs: &Needs, share: f32) -> u64 {
    let time = needs.time().mul_f32(if share < 1.0 { 1.0 - share } else { 1.0 });
    time.as_secs().div_ceil(60).max(1)
}

fn progress(view: &View) -> Option<f32> {
    let solver = view.get::<Solver>();
    solver.progress(&view.settings.setup.rules, &solver.survey)
}

/// In a word or two.
fn state(view: &View) -> Phrase {
    let solver = view.get::<Solver>();
    match (solver.survey.extent.unwrap_or_default(), progress(view)) {
        _ if solver.is_complete() => phrase!("solution-complete"),
        (_, Some(share)) => phrase!("solution-running", percent = percent_of(share)),
        (Extent::Solvable { share, .. }, _) if percent_of(share) > 0 => {
            phrase!("solution-paused", percent = percent_of(share))
        }
        _ => phrase!("solution-none"),
    }
}

pub fn field_in_settings(view: &View) -> Option<Widget> {
    Some(field(phrase!("settings-solution"), opener(state(view), SolverAction::Open)))
}

pub fn page(_: &SolutionPage, view: &View) -> Widget {
    let (solver, title) = (view.get::<Solver>(), phrase!("solution-title"));
    let game = strong(describe::rules_name(&view.settings.setup.rules)).coloured(ACCENT);
    let Some(Extent::Solvable { needs, share }) = solver.survey.extent else {
        let why = solver.survey.extent.map(|extent| match extent {
            Extent::TooLarge => body(phrase!("solution-needs-desktop")),
            Extent::Unfetched => body(phrase!("solution-unfetched")),
            Extent::Slight => body(phrase!("solution-slight")),
            Extent::Published => body(phrase!("solution-published")),
            _ => body(phrase!("solution-unsolvable")),
        });
        return sheet(view, title, [game].into_iter().chain(why), [done()]);
    };
    let (is_solving, share) = (progress(view).is_some(), progress(view).unwrap_or(share));
    let costs = [
        ("solution-time", phrase!("solution-minutes", minutes = minutes(&needs, share))),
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
        [game, body(phrase!("solution-about")), costs, gauge(share), body(state(view)).centred()];

    let main_button = |key: &'static str, action: SolverAction| primary(phrase!(key), action);
    let main = match share {
        _ if solver.is_complete() => done(),
        _ if is_solving => main_button("clock-pause", SolverAction::Pause),
        _ if percent_of(share) == 0 => main_button("solution-start", SolverAction::Solve),
        _ => main_button("clock-resume", SolverAction::Solve),
    };
    let delete = (share > 0.0 && !is_solving).then_some(Go::to(ConfirmDeletion));
    // Solving again checks every file, and mends those that are damaged.
    let check = (!is_solving).then_some(SolverAction::Solve);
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
