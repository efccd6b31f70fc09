//! Daily counts, which are all that a kiosk keeps about its visitors.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::Kiosk;
use super::attract::is_unattended;
use crate::app::navigation::Navigation;
use crate::app::platform::{Calendar, Storage};
use crate::app::play::{GameKey, Play, Purpose};
use crate::app::step::Step;

const KEY: &str = "kiosk/counts.csv";

const HEADER: [&str; 6] =
    ["date", "visits", "one-player games", "two-player games", "finished games", "format"];
const FORMAT: &str = "1";
/// More than three centuries of days.
const MAX_BYTES: usize = 4 << 20;
const BETWEEN_TRIES: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Kiosk>().storage.clone();
    app.insert_resource(Counts {
        storage,
        unsaved: default(),
        today: None,
        fault: None,
        seen: default(),
    })
    .add_systems(Update, (count, save).chain().in_set(Step::React));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub visits: u32,
    one_player: u32,
    two_players: u32,
    finished: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.one_player.saturating_add(self.two_players)
    }

    fn columns(self) -> [u32; 4] {
        [self.visits, self.one_player, self.two_players, self.finished]
    }

    fn plus(self, other: [u32; 4]) -> Tally {
        let [visits, one_player, two_players, finished] =
            std::array::from_fn(|column| self.columns()[column].saturating_add(other[column]));
        Tally { visits, one_player, two_players, finished }
    }
}

#[derive(Resource)]
pub struct Counts {
    storage: Storage,
    /// What has still to be added to the file. It waits here while the disk is full.
    unsaved: BTreeMap<Date, Tally>,
    /// The day, and its row as last seen in the file.
    today: Option<(Date, Tally)>,
    /// Why the last try failed, and when to try again.
    fault: Option<(String, Duration)>,
    seen: Seen,
}

/// What has been counted already.
#[derive(Default)]
struct Seen {
    is_attended: bool,
    game: GameKey,
    is_unfinished: bool,
}

/// A row of the file. The date stays text, since a spreadsheet may have spelt it its own way.
type Row = (String, Tally);

impl Counts {
    pub fn today(&self) -> Tally {
        let Some((date, saved)) = self.today else { return default() };
        saved.plus(self.unsaved.get(&date).copied().unwrap_or_default().columns())
    }

    pub fn fault(&self) -> Option<String> {
        self.fault.as_ref().map(|(why, _)| why.clone())
    }

    /// For a visit and its game that were counted before a restart.
    pub fn go_on_with(&mut self, game: GameKey) {
        self.seen = Seen { is_attended: true, game, is_unfinished: true };
    }

    fn stored(&self) -> io::Result<Vec<Row>> {
        let Some(bytes) = self.storage.get(&KEY.into(), MAX_BYTES)? else { return Ok(Vec::new()) };
        let is_whole = bytes.len() <= MAX_BYTES;
        if let Some(rows) = rows(&encoding_rs::UTF_8.decode(&bytes).0).filter(|_| is_whole) {
            return Ok(rows);
        }
        let aside = self.storage.set_aside(&KEY.into())?;
        warn!("the daily counts could not be read, and are set aside as {aside}");
        Ok(Vec::new())
    }

    fn bring_up_to_date(&mut self, today: Date) -> io::Result<()> {
        let mut rows = self.stored()?;
        for (date, tally) in &self.unsaved {
            match rows.iter_mut().rfind(|(day, _)| *day == date.to_string()) {
                Some((_, row)) => *row = row.plus(tally.columns()),
                None => rows.push((date.to_string(), *tally)),
            }
        }
        if !self.unsaved.is_empty() {
            let mut table = csv::Writer::from_writer(Vec::new());
            table.write_record(HEADER)?;
            for (date, tally) in &rows {
                table.serialize((date, tally.columns(), FORMAT))?;
            }
            self.storage.put(&KEY.into(), &table.into_inner().map_err(|why| why.into_error())?)?;
            self.unsaved.clear();
        }
        let row = rows.iter().rfind(|(day, _)| *day == today.to_string());
        self.today = Some((today, row.map_or_else(Tally::default, |&(_, tally)| tally)));
        Ok(())
    }
}

/// `None` unless all of the text is our table, as we or a spreadsheet wrote it.
fn rows(text: &str) -> Option<Vec<Row>> {
    let start = text.to_ascii_lowercase().find(HEADER[1])?;
    let delimiter = text[start..].bytes().find(|byte| b",;\t".contains(byte))?;
    let table = &text[text[..start].rfind('\n').map_or(0, |end| end + 1)..];
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .trim(csv::Trim::All)
        .from_reader(table.as_bytes());
    reader.headers().ok().filter(|names| names.iter().map(str::to_lowercase).eq(HEADER))?;
    let records =
        reader.records().filter(|row| !row.as_ref().is_ok_and(|row| row.as_slice().is_empty()));
    records
        .map(|row| {
            let (date, columns, format): (String, [u32; 4], String) =
                row.ok()?.deserialize(None).ok()?;
            (format == FORMAT).then(|| (date, Tally::default().plus(columns)))
        })
        .collect()
}

fn count(
    (navigation, play, calendar): (Res<Navigation>, Res<Play>, Res<Calendar>),
    mut counts: ResMut<Counts>,
) {
    let (seen, mut new) = (&mut counts.seen, Tally::default());
    let is_attended = !navigation.entries().iter().any(|entry| is_unattended(&entry.page));
    new.visits = u32::from(is_attended && !seen.is_attended);
    seen.is_attended = is_attended;
    let session = play.session();
    if session.purpose == Purpose::Real && play.key() > seen.game {
        (seen.game, seen.is_unfinished) = (play.key(), session.has_human());
        new.one_player = u32::from(session.lone_human().is_some());
        new.two_players = u32::from(session.is_between_people());
    }
    if seen.is_unfinished && play.real().is_some_and(|real| real.game().outcome().is_some()) {
        (new.finished, seen.is_unfinished) = (1, false);
    }
    if new != Tally::default() {
        let tally = counts.unsaved.entry(calendar.now.date()).or_default();
        *tally = tally.plus(new.columns());
    }
}

fn save(mut counts: ResMut<Counts>, calendar: Res<Calendar>, time: Res<Time<Real>>) {
    let today = calendar.now.date();
    let is_new_day = counts.today.is_none_or(|(date, _)| date != today);
    if is_new_day {
        counts.today = Some((today, Tally::default()));
    }
    let is_waiting = counts.fault.as_ref().is_some_and(|&(_, retry)| time.elapsed() < retry);
    if is_waiting || (counts.unsaved.is_empty() && !is_new_day) {
        return;
    }
    let fault = counts.bring_up_to_date(today).err().map(|why| why.to_string());
    if let Some(why) = fault.as_ref().filter(|_| counts.fault.is_none()) {
        warn!("the daily counts cannot be saved, and wait in memory: {why}");
    }
    counts.fault = fault.map(|why| (why, time.elapsed() + BETWEEN_TRIES));
}
