//! Counting each visit and each game as it happens.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;
use merels_venue::counts::Measure;

use super::file::CountsFile;
use crate::app::hud::rules::RulesInBrief;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::{StaffPage, is_unattended, is_with_the_staff};
use crate::app::kiosk::visit::finish::Finish;
use crate::app::kiosk::visit::idle::{LastInput, StillThere};
use crate::app::learn::history::HistoryPage;
use crate::app::learn::puzzles::Puzzle;
use crate::app::navigation::Navigation;
use crate::app::platform::Calendar;
use crate::app::play::{GameKey, Play, Purpose, Session};
use crate::app::step::Step;
use crate::app::text::{Language, Texts};

const BETWEEN_TRIES: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Kiosk>().storage.clone();
    app.insert_resource(Counts {
        file: CountsFile::open(storage),
        fault: None,
        visit: None,
        game: default(),
        is_unfinished: false,
    })
    .add_observer(|_: On<Finish>, mut counts: ResMut<Counts>| counts.end_visit())
    .add_systems(Update, (follow_the_visit, count_games, save).chain().in_set(Step::React));
}

#[derive(Resource)]
pub struct Counts {
    pub file: CountsFile,
    /// Why the last try failed, and when to try again.
    fault: Option<(String, Duration)>,
    visit: Option<Visit>,
    /// The last that has been counted.
    game: GameKey,
    is_unfinished: bool,
}

struct Visit {
    date: Date,
    /// Its length before a restart.
    earlier: Duration,
    began: Duration,
    last_input: Duration,
    language: Option<Language>,
    opened: BTreeSet<Measure>,
    /// Once the staff have taken over, nothing more is the visitor's.
    has_left: bool,
}

impl Visit {
    fn new(date: Date, began: Duration) -> Visit {
        let earlier = Duration::ZERO;
        Visit {
            date,
            earlier,
            began,
            last_input: began,
            language: None,
            opened: default(),
            has_left: false,
        }
    }

    fn length(&self) -> Duration {
        self.earlier.saturating_add(self.last_input.saturating_sub(self.began))
    }
}

impl Counts {
    pub fn fault(&self) -> Option<String> {
        self.fault.as_ref().map(|(why, _)| why.clone())
    }

    /// For a visit and its game that were counted before a restart.
    pub fn go_on_with(&mut self, game: GameKey, today: Date, earlier: Duration) {
        self.visit = Some(Visit { earlier, ..Visit::new(today, Duration::ZERO) });
        (self.game, self.is_unfinished) = (game, true);
    }

    pub fn length_of_the_visit(&self) -> Duration {
        self.visit.as_ref().map_or(Duration::ZERO, Visit::length)
    }

    fn end_visit(&mut self) {
        let length = self.length_of_the_visit();
        let Some(Visit { date, language, opened, .. }) = self.visit.take() else { return };
        self.file.add(date, Measure::Seconds, length.as_secs() as u32);
        for measure in opened
            .into_iter()
            .chain(language.map(Measure::Language))
            .chain([Measure::of_length(length)])
        {
            self.file.add(date, measure, 1);
        }
    }
}

fn follow_the_visit(
    (navigation, texts, last): (Res<Navigation>, Res<Texts>, Res<LastInput>),
    (calendar, time): (Res<Calendar>, Res<Time<Real>>),
    mut counts: ResMut<Counts>,
) {
    if navigation.entries().iter().any(|entry| is_unattended(&entry.page)) {
        return;
    }
    let today = calendar.now.date();
    if counts.visit.is_none() {
        counts.file.add(today, Measure::Visits, 1);
    }
    let visit = counts.visit.get_or_insert_with(|| Visit::new(today, time.elapsed()));
    visit.has_left |= navigation.is_at::<StaffPage>();
    // Whoever answers the question may be the next visitor.
    if !visit.has_left
        && !is_with_the_staff(&navigation)
        && navigation.find::<StillThere>().is_none()
    {
        (visit.last_input, visit.language) = (last.at, Some(texts.language));
    }
    let open = [
        (Measure::Puzzles, navigation.is_at::<Puzzle>()),
        (Measure::Rules, navigation.is_at::<RulesInBrief>()),
        (Measure::History, navigation.is_at::<HistoryPage>()),
    ];
    visit
        .opened
        .extend(open.into_iter().filter_map(|(measure, is_open)| is_open.then_some(measure)));
}

fn count_games((play, calendar): (Res<Play>, Res<Calendar>), mut counts: ResMut<Counts>) {
    let (session, today) = (play.session(), calendar.now.date());
    if session.purpose() == Purpose::Real && play.key() > counts.game {
        (counts.game, counts.is_unfinished) = (play.key(), session.has_human());
        let players =
            if session.is_between_people() { Measure::TwoPlayers } else { Measure::OnePlayer };
        let preset = session.game().rules().preset.name;
        let kind = if session.is_guided() { Measure::FirstGames } else { Measure::Games(preset) };
        for measure in [players, kind].into_iter().filter(|_| session.has_human()) {
            counts.file.add(today, measure, 1);
        }
    }
    let is_over = |real: &Session| real.has_human() && real.game().outcome().is_some();
    if counts.is_unfinished && play.real().is_some_and(is_over) {
        counts.is_unfinished = false;
        counts.file.add(today, Measure::Finished, 1);
    }
}

fn save(mut counts: ResMut<Counts>, time: Res<Time<Real>>) {
    let Counts { file, fault, .. } = &mut *counts;
    let is_waiting = fault.as_ref().is_some_and(|&(_, retry)| time.elapsed() < retry);
    if is_waiting || file.is_saved() {
        return;
    }
    let why = file.save().err();
    if let Some(why) = why.as_ref().filter(|_| fault.is_none()) {
        warn!("the daily counts cannot be saved, and wait in memory: {why}");
    }
    *fault = why.map(|why| (why.to_string(), time.elapsed() + BETWEEN_TRIES));
}
