//! Coming back to an analysis, at its position, after a tab has been reloaded.

use bevy::ecs::system::RunSystemOnce;

use super::study::Study;
use super::{AnalysisPage, begin};
use crate::app::pages::prelude::*;
use crate::app::play::Library;

pub fn plugin(app: &mut App) {
    app.bookmark_by::<AnalysisPage>(mark, |mark, world| {
        _ = world.run_system_once_with(reopen, mark.to_owned())
    });
}

/// A line with the moves that lead to the position, and then the name of its file, or else its record.
fn mark(_: &AnyPage, world: &World) -> Option<String> {
    let study = world.get_resource::<Study>()?;
    let moves = Vec::from_iter(study.tree.game_to(study.at).moves().map(|mv| mv.to_string()));
    let source = study
        .saved
        .as_ref()
        .map_or_else(|| study.tree.record().to_string(), |saved| saved.id.to_string());
    Some(format!("{}\n{source}", moves.join(" ")))
}

fn reopen(
    In(mark): In<String>,
    library: Res<Library>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (moves, source) = mark.split_once('\n').unwrap_or_default();
    let Some((record, saved)) = library.read_marked(source) else { return };
    let mut study = Study::of(&record, 0, saved);
    let at = study.tree.reach(moves.split_whitespace().flat_map(str::parse));
    study.go_to(at);
    begin(study, &mut navigator, &mut commands);
}
