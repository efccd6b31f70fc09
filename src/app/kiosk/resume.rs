//! Taking up a visitor's game after a restart.

use std::time::Duration;

use jiff::civil::DateTime;
use merels_rules::as_text;
use merels_rules::record;
use serde::{Deserialize, Serialize};

use super::config::Kiosk;
use super::counts::Counts;
use super::own_board::OwnBoard;
use super::presence::StaffPage;
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::stored::{self, Document, Stored};

/// After this the visitor has gone. It also ends the restarts, if their game is the cause.
const LONGEST_BREAK: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    if let Some(storage) = app.world().resource::<Kiosk>().resume_storage.clone() {
        stored::keep_in::<Interrupted>(app, storage);
        app.add_systems(PostStartup, resume)
            .add_systems(Update, keep_the_unfinished_game.in_set(Step::Save));
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Interrupted {
    #[serde(with = "as_text::optional")]
    changed: Option<DateTime>,
    /// How long the visit had lasted by then.
    seconds: u64,
    visit: Option<Visit>,
}

impl Document for Interrupted {
    const KEY: &'static str = "visit.toml";
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Visit {
    game: String,
    #[serde(default)]
    language: Option<String>,
    set: Set,
    is_at_far_edge: bool,
    #[serde(default)]
    larger_text: bool,
    #[serde(default)]
    is_on_the_own_board: bool,
}

fn keep_the_unfinished_game(
    (play, navigation, settings): (Res<Play>, Res<Navigation>, Res<Settings>),
    (calendar, counts, own_board): (Res<Calendar>, Res<Counts>, Res<OwnBoard>),
    mut stored: ResMut<Stored<Interrupted>>,
) {
    // What the staff restart starts afresh.
    let is_visitors = navigation.find::<StaffPage>().is_none();
    let unfinished = play.real().filter(|real| real.has_human() && real.game().outcome().is_none());
    let visit = unfinished.filter(|_| is_visitors).map(|session| Visit {
        game: session.whole_record().to_string(),
        language: settings.language.map(|language| language.to_string()),
        is_on_the_own_board: own_board.is_chosen,
        set: settings.set,
        larger_text: settings.larger_text,
        is_at_far_edge: navigation.edge() == Edge::Far,
    });
    if visit != stored.visit {
        let changed = visit.is_some().then_some(calendar.now);
        let seconds = changed.map_or(0, |_| counts.length_of_the_visit().as_secs());
        stored
            .change(move |stored| *stored = Interrupted { changed, seconds, visit: visit.clone() });
    }
}

fn resume(
    (kiosk, stored, calendar): (Res<Kiosk>, Res<Stored<Interrupted>>, Res<Calendar>),
    (mut settings, mut counts, mut own_board): (ResMut<Settings>, ResMut<Counts>, ResMut<OwnBoard>),
    mut navigator: Navigator,
) {
    let is_recent = |then| calendar.now.duration_since(then).unsigned_abs() <= LONGEST_BREAK;
    let Some(visit) = stored.visit.as_ref().filter(|_| stored.changed.is_some_and(is_recent))
    else {
        return;
    };
    let Ok(Some(record)) = record::read(visit.game.as_bytes(), None).map(|mut all| all.pop())
    else {
        return;
    };
    let spoken =
        kiosk.venue.languages.iter().find(|it| visit.language.as_deref() == Some(it.code()));
    (settings.language, settings.set) = (spoken.copied().or(settings.language), visit.set);
    own_board.is_chosen = visit.is_on_the_own_board;
    settings.larger_text = visit.larger_text;
    navigator.face(if visit.is_at_far_edge { Edge::Far } else { Edge::Near });
    let session = Session::from_record(record, 0);
    if kiosk.venue.variants.contains(session.game().rules()) && !session.is_guided() {
        settings.setup.rules = *session.game().rules();
    }
    game::begin(&mut navigator, session);
    counts.go_on_with(
        navigator.play().key(),
        calendar.now.date(),
        Duration::from_secs(stored.seconds),
    );
}
