//! Taking up a visitor's game after a restart. Cage ends when the monitor is switched off.

use std::time::Duration;

use jiff::civil::DateTime;
use merels_engine::as_text;
use merels_rules::record;
use serde::{Deserialize, Serialize};

use super::config::Kiosk;
use super::counts::Counts;
use super::presence::StaffPage;
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::stored::{self, Document, Stored};
use crate::app::text::Language;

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
    #[serde(with = "as_text::optional", default)]
    language: Option<Language>,
    set: Set,
    is_at_far_edge: bool,
    #[serde(default)]
    larger_text: bool,
}

fn keep_the_unfinished_game(
    (play, navigation, settings): (Res<Play>, Res<Navigation>, Res<Settings>),
    calendar: Res<Calendar>,
    mut stored: ResMut<Stored<Interrupted>>,
) {
    // What the staff restart starts afresh.
    let is_visitors = navigation.find::<StaffPage>().is_none();
    let unfinished = play.real().filter(|real| real.has_human() && real.game().outcome().is_none());
    let visit = unfinished.filter(|_| is_visitors).map(|session| Visit {
        game: session.whole_record().to_string(),
        language: settings.language,
        set: settings.set,
        larger_text: settings.larger_text,
        is_at_far_edge: navigation.edge() == Edge::Far,
    });
    if visit != stored.visit {
        let changed = visit.is_some().then_some(calendar.now);
        stored.change(move |stored| *stored = Interrupted { changed, visit: visit.clone() });
    }
}

fn resume(
    (kiosk, stored, calendar): (Res<Kiosk>, Res<Stored<Interrupted>>, Res<Calendar>),
    (mut settings, mut counts): (ResMut<Settings>, ResMut<Counts>),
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
    (settings.language, settings.set) = (visit.language, visit.set);
    settings.larger_text = visit.larger_text;
    navigator.face(if visit.is_at_far_edge { Edge::Far } else { Edge::Near });
    let session = Session::from_record(record, 0);
    if kiosk.venue.variants.contains(session.game().rules()) && !session.is_guided() {
        settings.setup.rules = *session.game().rules();
    }
    game::begin(&mut navigator, session);
    counts.go_on_with(navigator.play().key(), calendar.now.date());
}
