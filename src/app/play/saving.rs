//! Saves each real game in the very frame of each change, and finds the one to continue.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use serde::{Deserialize, Serialize};

use super::library::Saved;
use super::{GameKey, Library, Play, Session};
use crate::app::notices::Notices;
use crate::app::platform::{Output, Pace, Storage};
use crate::app::step::Step;
use crate::app::stored::{self, Document, Retry, Stored};
use crate::app::text::{Phrase, phrase};

/// How many files to look through for a game to continue.
const MOST_LOOKED_AT: usize = 20;

pub fn plugin(app: &mut App) {
    let library = Library(app.world().resource::<Storage>().clone());
    app.insert_resource(library)
        .init_resource::<Backlog>()
        .add_plugins(stored::plugin::<LastGame>)
        .add_systems(Update, save.in_set(Step::Save))
        .add_systems(
            Last,
            (keep_clocks, save).chain().after(ExitSystems).run_if(on_message::<AppExit>),
        );
}

/// File dates cannot tell which game was played last: clocks are set back, and files are copied.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    file: String,
}

impl Document for LastGame {
    const KEY: &'static str = "last-game.toml";
    const VERSION: u32 = 1;
}

/// The game that was played last, if it can go on. Failing that knowledge, the newest that can.
pub fn game_to_continue(
    In(seed): In<u64>,
    (library, last): (Res<Library>, Res<Stored<LastGame>>),
    mut notices: ResMut<Notices>,
) -> Option<Session> {
    let mut ids = library.list();
    ids.retain(|id| !id.is_an_analysis());
    ids.sort_by_cached_key(|id| id.to_string() != last.file);
    let mut readable = ids.into_iter().take(MOST_LOOKED_AT).filter_map(|id| {
        let read = library.session(&id, seed);
        let session = read.map_err(|fault| notices.report(library.deal_with(&id, &fault))).ok()?;
        Some((id, session))
    });
    let (_, session) =
        readable.find(|(id, session)| session.can_be_continued() || id.to_string() == last.file)?;
    session.can_be_continued().then_some(session)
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
    fn save(&mut self, session: &mut Session, is_open: bool) -> std::io::Result<()> {
        if self.library.save(session)? == Saved::AsCopy {
            self.notices.report(phrase!("game-forked"));
        }
        let file = session.saved.as_ref().map_or(String::new(), |saved| saved.id.to_string());
        // Taking a picture is not playing.
        if is_open && self.last.file != file && *self.output != Output::Image {
            self.last.change(move |last| last.file = file.clone());
        }
        Ok(())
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
    let mut results = Vec::new();
    failed.retain(|&key, session| {
        let is_tried = is_due && play.get(key).is_none();
        !is_tried || results.push_mut(saver.save(session, false)).is_err()
    });
    for (key, session) in play.real_games() {
        let is_changed = std::mem::take(&mut session.is_unsaved) && session.is_worth_a_file();
        if is_changed || (is_due && failed.contains_key(&key)) {
            match results.push_mut(saver.save(session, true)) {
                Ok(()) => failed.remove(&key),
                Err(_) => failed.insert(key, session.clone()),
            };
        }
    }
    if !results.is_empty()
        && let Some(why) = retry.news(results.into_iter().collect(), &time, &mut pace)
    {
        let folder = saver.library.place();
        saver.notices.report(phrase!("game-unsaved", folder = folder, why = Phrase::from(&why)));
    }
}

/// Keeps the time that was spent on the move in progress.
fn keep_clocks(mut play: ResMut<Play>) {
    for (_, session) in play.real_games() {
        session.is_unsaved |= session.saved.is_some() && session.clock().is_some();
    }
}

impl Session {
    /// A game gets its file with its first move, so that a false start leaves nothing behind. A
    /// match gets one as soon as it has a score.
    fn is_worth_a_file(&self) -> bool {
        let has_score = self.first_player().is_some() && self.score() != default();
        self.saved.is_some() || self.game().ply() > 0 || has_score
    }
}
