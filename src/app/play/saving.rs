//! Saves each real game in the very frame of each change, and its clock as that runs.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::library::Saved;
use super::{GameKey, LastGame, Library, Play, Session, finishing};
use crate::app::notices::Notices;
use crate::app::platform::{Output, Pace, Storage};
use crate::app::step::Step;
use crate::app::stored::{self, Retry, Stored};
use crate::app::text::phrase;

pub fn plugin(app: &mut App) {
    let library = Library(app.world().resource::<Storage>().clone());
    app.insert_resource(library)
        .init_resource::<Backlog>()
        .init_resource::<ClockSaving>()
        .add_plugins(stored::plugin::<LastGame>)
        .add_systems(Startup, finishing::catch_up)
        .add_systems(
            Update,
            (note_clocks, save).chain().in_set(Step::Save).before(finishing::announce),
        )
        .add_systems(
            Last,
            (note_clocks, save).chain().after(ExitSystems).run_if(on_message::<AppExit>),
        );
}

/// The most time that a running clock can win back by a kill.
#[derive(Resource)]
pub struct ClockSaving(pub Duration);

impl Default for ClockSaving {
    /// Each save waits for the disk.
    fn default() -> ClockSaving {
        ClockSaving(Duration::from_secs(5))
    }
}

/// The games whose saving has failed, as they stood then. They outlast their pages.
#[derive(Resource, Default)]
pub struct Backlog {
    games: BTreeMap<GameKey, Session>,
    retry: Retry,
}

impl Backlog {
    pub fn games(&self) -> impl Iterator<Item = &Session> {
        self.games.values()
    }
}

#[derive(SystemParam)]
struct Saver<'w> {
    library: Res<'w, Library>,
    last: ResMut<'w, Stored<LastGame>>,
    notices: ResMut<'w, Notices>,
    output: Res<'w, Output>,
}

impl Saver<'_> {
    /// Says whether the game has been replaced by a copy that has gone further.
    fn save(&mut self, session: &mut Session, is_open: bool) -> std::io::Result<bool> {
        let mut is_overtaken = false;
        session.is_in_its_file = false;
        match self.library.save(session)? {
            Saved::InItsFile => {}
            Saved::AsCopy => self.notices.report(phrase!("game-forked")),
            // The file's copy is the same game, but would no longer hear from the server.
            Saved::Overtaken(same) if session.is_followed() => {
                (session.saved, session.ended) = (same.saved, same.ended);
            }
            Saved::Overtaken(mut further) => {
                further.is_unsaved = !session.is_rated() && further.unrate();
                if further.game().outcome() != session.game().outcome()
                    || further.game().ply() != session.game().ply()
                {
                    self.notices.remark(phrase!("game-overtaken"));
                }
                (*session, is_overtaken) = (*further, true);
            }
        }
        session.is_in_its_file = true;
        session.clock_when_saved = session.clock();
        let file = session.saved.as_ref().map_or(String::new(), |saved| saved.id.to_string());
        // Taking a picture is not playing.
        if is_open && self.last.file != file && *self.output != Output::Image {
            self.last.change(move |last| last.file = file.clone());
        }
        Ok(is_overtaken)
    }
}

fn save(
    (mut play, mut backlog): (ResMut<Play>, ResMut<Backlog>),
    mut saver: Saver,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    exit: MessageReader<AppExit>,
) {
    let Backlog { games: failed, retry } = &mut *backlog;
    let is_due = !failed.is_empty() && (!exit.is_empty() || !retry.waits(&time, &mut pace));
    let (mut results, mut overtaken) = (Vec::new(), Vec::new());
    failed.retain(|&key, session| {
        let is_tried = is_due && play.get(key).is_none();
        !is_tried || results.push_mut(saver.save(session, false)).is_err()
    });
    for (key, session) in play.real_games() {
        let is_changed = std::mem::take(&mut session.is_unsaved) && session.is_worth_a_file();
        if is_changed || (is_due && failed.contains_key(&key)) {
            match results.push_mut(saver.save(session, true)) {
                &mut Ok(is_overtaken) => {
                    overtaken.extend(is_overtaken.then_some(key));
                    failed.remove(&key)
                }
                Err(_) => failed.insert(key, session.clone()),
            };
        }
    }
    for key in overtaken {
        play.note_replaced(key);
        pace.keep_awake();
    }
    if !results.is_empty() && (failed.is_empty() || results.iter().any(Result::is_err)) {
        let (folder, why) = (saver.library.place(), results.into_iter().find_map(Result::err));
        let failure = why.map(|why| phrase!("game-unsaved", folder = folder, why = &why));
        retry.note(failure, &mut saver.notices, (&time, &mut pace));
    }
}

/// Keeps the time that has been spent on the move in progress.
fn note_clocks(mut play: ResMut<Play>, saving: Res<ClockSaving>, exit: MessageReader<AppExit>) {
    for (_, session) in play.real_games() {
        let Some((now, then)) = session.clock().zip(session.clock_when_saved) else { continue };
        let mover = session.position().turn;
        let spent = then.left[mover].saturating_sub(now.left[mover]);
        let has_stopped = !exit.is_empty() || !session.referee.is_clock_running();
        let is_due = spent >= saving.0 || (has_stopped && !spent.is_zero());
        session.is_unsaved |= is_due && session.is_in_its_file;
    }
}

impl Session {
    /// A game gets its file with its first move, so that a false start leaves nothing behind. A
    /// match gets one as soon as it has a score, and a game by link as soon as it has been sent. A live
    /// game is its server's to keep until it is over.
    fn is_worth_a_file(&self) -> bool {
        if self.awaits_its_server() || self.is_only_watched() {
            return false;
        }
        let has_score = self.first_player().is_some() && self.score() != default();
        let is_shared = self.sent().is_some();
        self.saved.is_some() || self.game().ply() > 0 || has_score || is_shared
    }

    /// Whether its file has every move.
    pub fn is_saved(&self) -> bool {
        self.is_in_its_file
    }
}
