//! Brings the real game's file up to date in the very frame of each change.

use bevy::prelude::*;

use super::library::Saved;
use super::{Happened, Library, Play, Purpose};
use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::text::phrase;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (super::ratings::count_result, save_changes).chain().in_set(Step::React),
    )
    .add_systems(Last, save_clock.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

fn save_changes(
    mut happened: MessageReader<Happened>,
    mut play: ResMut<Play>,
    library: Res<Library>,
    mut notices: ResMut<Notices>,
    mut is_failing: Local<bool>,
) {
    let events: Vec<Happened> = happened.read().copied().collect();
    let session = &mut play.session;
    // A game gets its file with its first move, so that a false start leaves nothing behind.
    // A rematch has the score of its match to keep.
    let is_new_round = session.round() > 1 && session.file.is_none() && session.game().ply() == 0;
    let is_begun = session.file.is_some() || session.game().ply() > 0;
    let is_changed = is_begun && events.iter().any(|&event| event != Happened::Replaced);
    if session.purpose != Purpose::Real || !(is_changed || (is_new_round && !events.is_empty())) {
        return;
    }
    let saved = library.save(session);
    match &saved {
        Ok(Saved::InItsFile) => {}
        Ok(Saved::AsCopy) => notices.report(phrase!("game-forked")),
        Err(_) if *is_failing => {}
        Err(why) => {
            let folder = library.folder().display().to_string();
            notices.report(phrase!("game-unsaved", folder = folder, why = why.to_string()));
        }
    }
    *is_failing = saved.is_err();
}

/// Keeps the time that was spent on the move in progress.
fn save_clock(mut play: ResMut<Play>, library: Res<Library>) {
    let Play { session, parked, .. } = &mut *play;
    let session = parked.as_mut().unwrap_or(session);
    if session.file.is_some()
        && session.clock.is_some()
        && let Err(why) = library.save(session)
    {
        warn!("the clock could not be saved: {why}");
    }
}
