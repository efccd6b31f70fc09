//! Computing the whole solution of the game that is being set up.

use bevy::prelude::*;

use super::*;
use crate::app::tables::{Chore, Extent};

fn percent_of(share: f32) -> u32 {
    (100.0 * share) as u32
}

/// In a word or two.
pub(super) fn state(model: &Model) -> Phrase {
    match model.tables.extent {
        Extent::Unsolvable => phrase!("solution-none"),
        _ if model.tables.is_complete() => phrase!("solution-complete"),
        Extent::Solvable { share, .. } if model.tables.is_solving() => {
            phrase!("solution-running", percent = percent_of(share))
        }
        Extent::Solvable { share, .. } if percent_of(share) == 0 => phrase!("solution-none"),
        Extent::Solvable { share, .. } => phrase!("solution-paused", percent = percent_of(share)),
    }
}

pub(super) fn page(model: &Model) -> Widget {
    let (tables, title) = (&model.tables, phrase!("solution-title"));
    let game = strong(describe::rules_name(&model.settings.setup.rules)).coloured(ACCENT);
    let Extent::Solvable { needs, share } = tables.extent else {
        return sheet(model, title, [game, body(phrase!("solution-unsolvable"))], [done()]);
    };
    // Rounded up, as estimates should be.
    let megabytes = |bytes: u64| match bytes.div_ceil(1_000_000) {
        few @ ..100 => few,
        many => many.next_multiple_of(100),
    };
    let costs = [
        (
            "solution-time",
            phrase!("solution-minutes", minutes = needs.time().as_secs().div_ceil(60).max(1)),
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
        [game, body(phrase!("solution-about")), costs, gauge(share), body(state(model)).centred()];

    let chore = |key: &'static str, chore| primary(phrase!(key), Action::Tables(chore));
    let main = match share {
        _ if tables.is_complete() => done(),
        _ if tables.is_solving() => chore("clock-pause", Chore::Pause),
        _ if percent_of(share) == 0 => chore("solution-start", Chore::Solve),
        _ => chore("clock-resume", Chore::Solve),
    };
    let delete = (share > 0.0 && !tables.is_solving())
        .then_some(Action::Open(Screen::ConfirmDeleteSolution));
    // Solving again checks every file, and mends those that are damaged.
    let check = (!tables.is_solving()).then_some(Action::Tables(Chore::Solve));
    let first =
        if tables.is_complete() { button(phrase!("solution-check"), check) } else { back() };
    sheet(model, title, lines, [first, button(phrase!("games-delete"), delete), main])
}

pub(super) fn confirm_delete(model: &Model) -> Widget {
    let choices = [
        primary(phrase!("delete-keep"), Action::Back),
        button(phrase!("delete-confirm"), Action::Tables(Chore::Delete)),
    ];
    let lines = [
        strong(describe::rules_name(&model.settings.setup.rules)),
        body(phrase!("solution-delete-detail")),
    ];
    sheet(model, phrase!("solution-delete"), lines, choices)
}
