//! Keeping `counts.csv`, and folding into it the `visits.csv` that an older kiosk left.

use std::collections::BTreeMap;
use std::io;

use bevy::log::warn;
use jiff::civil::Date;
use merels_venue::counts::{DailyCounts, MAX_BYTES, Measure, Sheet, Tally};

use crate::app::platform::Storage;

const COUNTS: &str = "kiosk/counts.csv";
const OLD_VISITS: &str = "kiosk/visits.csv";

pub struct CountsFile {
    storage: Storage,
    /// What has still to be added to the file. It waits here while the disk is full.
    unsaved: BTreeMap<Date, Tally>,
    has_old_visits: bool,
}

impl CountsFile {
    pub fn open(storage: Storage) -> CountsFile {
        let has_old_visits = !matches!(storage.get(&OLD_VISITS.into(), 0), Ok(None));
        CountsFile { storage, unsaved: BTreeMap::new(), has_old_visits }
    }

    pub fn add(&mut self, date: Date, measure: Measure, count: u32) {
        self.unsaved.entry(date).or_default().add(measure, count);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && !self.has_old_visits
    }

    /// `visits.csv` goes only once its counts are written. If a kill leaves it behind, folding it
    /// in again changes nothing.
    pub fn save(&mut self) -> io::Result<()> {
        let visits = self.old_visits()?;
        let sheet = self.whole_sheet(visits.as_ref())?;
        self.storage.put(&COUNTS.into(), &sheet.write()?)?;
        self.unsaved.clear();
        if visits.is_some() {
            self.storage.remove(&OLD_VISITS.into())?;
        }
        self.has_old_visits = false;
        Ok(())
    }

    /// All that has been counted, saved or not.
    pub fn read(&self) -> io::Result<DailyCounts> {
        Ok(self.whole_sheet(self.old_visits()?.as_ref())?.by_day())
    }

    /// The name of the newest file of counts that could not be read.
    pub fn last_set_aside(&self) -> Option<String> {
        let mut names = self.storage.list(&"kiosk".into()).into_iter().map(|key| key.to_string());
        names.find(|name| name.contains(".csv.damaged"))
    }

    fn whole_sheet(&self, old_visits: Option<&Sheet>) -> io::Result<Sheet> {
        let stored = match self.storage.get(&COUNTS.into(), MAX_BYTES)? {
            Some(bytes) => self.set_aside_unless_read(COUNTS, Sheet::read(&bytes))?,
            None => None,
        };
        let mut sheet = stored.unwrap_or_default();
        if let Some(visits) = old_visits {
            sheet.fold_in(visits);
        }
        self.unsaved.iter().for_each(|(&date, tally)| sheet.add(date, tally));
        Ok(sheet)
    }

    /// One that cannot even be opened is set aside too, or it would hold up every new count.
    fn old_visits(&self) -> io::Result<Option<Sheet>> {
        let Some(bytes) = self.storage.get(&OLD_VISITS.into(), MAX_BYTES).transpose() else {
            return Ok(None);
        };
        let visits = bytes.ok().and_then(|bytes| Sheet::read_visits(&bytes));
        self.set_aside_unless_read(OLD_VISITS, visits)
    }

    fn set_aside_unless_read(&self, key: &str, read: Option<Sheet>) -> io::Result<Option<Sheet>> {
        if read.is_none() {
            let aside = self.storage.set_aside(&key.into())?;
            warn!("the daily counts could not be read, and are set aside as {aside}");
        }
        Ok(read)
    }
}
