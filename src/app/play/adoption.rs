//! Taking in another device's saved games: all of them or none, and a few at a time.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use merels_rules::GameId;

use super::lineage::{Kinship, Lineage};
use super::reading::read_saved;
use super::{GameFile, Library, Session};
use crate::app::stored::Heirs;

/// What a store needs for a file beside its text and its name, in bytes.
const OVERHEAD: usize = 60;

/// A game's file in an export.
pub struct Carried {
    pub name: String,
    pub text: String,
    /// When it was last written, if the export says.
    pub date: Option<Timestamp>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub added: usize,
    /// Those that took the place of an earlier copy.
    pub continued: usize,
    /// Those of the added that stand beside another copy of their game.
    pub diverged: usize,
    /// Where the game that the other device played last is now.
    pub last_game: Option<GameFile>,
}

#[derive(Clone)]
enum Place {
    /// With the checksum of what it holds.
    File(GameFile, u32),
    Planned(usize),
}

struct Copy {
    lineage: Lineage,
    is_rated: bool,
    ended: Option<Timestamp>,
    place: Place,
}

impl Copy {
    fn of(session: &Session, place: Place) -> Copy {
        Copy {
            lineage: session.lineage(),
            is_rated: session.is_rated(),
            ended: session.ended(),
            place,
        }
    }

    /// Of two with the same moves, the one that was sent stands, or finished first, or has had help.
    fn is_replaced_by(&self, new: &Copy) -> bool {
        match (new.lineage.beside(&self.lineage), new.ended.zip(self.ended)) {
            (Kinship::Same, _) if new.lineage.is_sent != self.lineage.is_sent => {
                new.lineage.is_sent
            }
            (Kinship::Same, Some((new, old))) => new < old,
            (Kinship::Same, None) => self.is_rated && !new.is_rated && self.ended.is_none(),
            (kinship, _) => kinship == Kinship::Later,
        }
    }
}

struct Planned {
    carried: Carried,
    replaces: Option<(GameFile, u32)>,
}

/// A file that has been written, and what it held before.
struct Written {
    file: GameFile,
    before: Option<(Vec<u8>, Option<Timestamp>)>,
}

pub struct Adoption {
    library: Library,
    unread: Vec<GameFile>,
    /// The next one is last.
    unplanned: Vec<Carried>,
    copies: HashMap<GameId, Vec<Copy>>,
    /// The other files, such as analyses, by a hash of their text.
    others: HashMap<u64, Place>,
    plan: Vec<Planned>,
    written: Vec<Written>,
    /// The name of the other device's last game, and then its place.
    last_name: String,
    last_place: Option<Place>,
    diverged: usize,
    files: usize,
}

impl Adoption {
    pub fn new(library: &Library, mut games: Vec<Carried>, last_name: &str) -> Adoption {
        let unread = library.list();
        games.reverse();
        Adoption {
            library: library.clone(),
            files: unread.len() + games.len(),
            unread,
            unplanned: games,
            copies: HashMap::new(),
            others: HashMap::new(),
            plan: Vec::new(),
            written: Vec::new(),
            last_name: last_name.to_owned(),
            last_place: None,
            diverged: 0,
        }
    }

    /// From 0 to 1. Writing takes most of the time.
    pub fn share_done(&self) -> f32 {
        let unseen = (self.unread.len() + self.unplanned.len()) as f32 / self.files.max(1) as f32;
        0.2 * (1.0 - unseen) + 0.8 * self.written.len() as f32 / self.plan.len().max(1) as f32
    }

    /// Looks at one more file, if there is one. Nothing is written.
    pub fn plan_next(&mut self, heirs: Heirs) -> io::Result<bool> {
        if let Some(file) = self.unread.pop() {
            self.note(file)?;
        } else if let Some(carried) = self.unplanned.pop() {
            self.plan(carried, heirs);
        }
        Ok(!self.unread.is_empty() || !self.unplanned.is_empty())
    }

    fn note(&mut self, file: GameFile) -> io::Result<()> {
        let Some(contents) = self.library.contents(&file)? else { return Ok(()) };
        let session = own_game(&contents).filter(|_| !file.is_an_analysis());
        let place = Place::File(file, crc32fast::hash(&contents));
        match session {
            Some(session) => {
                self.copies.entry(session.id()).or_default().push(Copy::of(&session, place))
            }
            None => _ = self.others.insert(hash(&encoding_rs::UTF_8.decode(&contents).0), place),
        }
        Ok(())
    }

    fn plan(&mut self, mut carried: Carried, heirs: Heirs) {
        let is_last = carried.name == self.last_name;
        let session =
            own_game(carried.text.as_bytes()).filter(|_| !carried.name.starts_with("analysis-"));
        carried.date = carried.date.or_else(|| date_of(&carried.name, session.as_ref()));
        let place = match session {
            Some(session) => self.plan_a_game(carried, session, heirs),
            None => {
                let key = hash(&carried.text);
                let place =
                    self.others.get(&key).cloned().unwrap_or_else(|| self.enter(carried, None));
                self.others.entry(key).or_insert(place).clone()
            }
        };
        self.last_place = is_last.then_some(place).or(self.last_place.take());
    }

    fn plan_a_game(&mut self, mut carried: Carried, mut session: Session, heirs: Heirs) -> Place {
        let mut copies = self.copies.remove(&session.id()).unwrap_or_default();
        let new = Copy::of(&session, Place::Planned(0));
        let is_kin = |copy: &&Copy| new.lineage.beside(&copy.lineage) != Kinship::Diverged;
        let better = copies.iter().filter(is_kin).find(|copy| !copy.is_replaced_by(&new));
        let place = match better {
            Some(better) => better.place.clone(),
            None => {
                let earlier = copies.iter().position(|copy| copy.is_replaced_by(&new));
                self.diverged += usize::from(
                    earlier.is_none()
                        && copies.iter().any(|copy| matches!(copy.place, Place::File(..))),
                );
                let (earlier, as_it_came) =
                    (earlier.map(|at| copies.swap_remove(at)), session.clone());
                session.hand_over(heirs);
                if earlier.as_ref().is_some_and(|earlier| !earlier.is_rated) {
                    session.unrate();
                }
                if session != as_it_came {
                    carried.text = session.whole_record().to_string();
                }
                let place = self.enter(carried, earlier.map(|earlier| earlier.place));
                copies.push(Copy::of(&session, place.clone()));
                place
            }
        };
        self.copies.insert(session.id(), copies);
        place
    }

    fn enter(&mut self, carried: Carried, instead_of: Option<Place>) -> Place {
        let replaces = match instead_of {
            Some(Place::Planned(at)) => {
                self.plan[at].carried = carried;
                return Place::Planned(at);
            }
            Some(Place::File(file, checksum)) => Some((file, checksum)),
            None => None,
        };
        self.plan.push(Planned { carried, replaces });
        Place::Planned(self.plan.len() - 1)
    }

    /// How many games are to be written, and at most how many bytes they take.
    pub fn needs(&self) -> (usize, usize) {
        let size = |Planned { carried, .. }: &Planned| {
            carried.text.len() + 2 * carried.name.len() + OVERHEAD
        };
        (self.plan.len(), self.plan.iter().map(size).sum())
    }

    /// Writes one more file, and says whether any is left.
    pub fn write_next(&mut self) -> io::Result<bool> {
        let Some(Planned { carried, replaces }) = self.plan.get(self.written.len()) else {
            return Ok(false);
        };
        let library = &self.library;
        let (written, date) = library.0.update(|| {
            // Another running copy may have played on in it meanwhile.
            let old = match replaces {
                Some((file, checksum)) => library
                    .contents(file)?
                    .filter(|old| crc32fast::hash(old) == *checksum)
                    .map(|old| (file, old)),
                None => None,
            };
            let (file, old_date) = (
                old.as_ref().map(|&(file, _)| file.clone()),
                old.as_ref().and_then(|(file, _)| library.date(file)),
            );
            let saved =
                library.write(file, &stem(&carried.name), carried.text.clone().into_bytes())?;
            let before = old.map(|(_, contents)| (contents, old_date));
            Ok((Written { file: saved.id, before }, carried.date.max(old_date)))
        })?;
        // A file that cannot be dated is only listed out of its order.
        date.into_iter().for_each(|date| _ = library.set_date(&written.file, date));
        self.written.push(written);
        Ok(self.written.len() < self.plan.len())
    }

    /// Puts back one more file as it was, and says whether any is left.
    pub fn undo_next(&mut self) -> io::Result<bool> {
        let library = &self.library;
        match self.written.pop() {
            Some(Written { file, before: Some((contents, date)) }) => {
                library.0.update(|| library.write(Some(file.clone()), "", contents))?;
                date.map(|date| library.set_date(&file, date)).transpose()?;
            }
            Some(Written { file, before: None }) => library.delete(&file)?,
            None => {}
        }
        Ok(!self.written.is_empty())
    }

    pub fn outcome(&self) -> Outcome {
        let continued = self.written.iter().filter(|written| written.before.is_some()).count();
        let last_game = self.last_place.clone().and_then(|place| match place {
            Place::File(file, _) => Some(file),
            Place::Planned(at) => self.written.get(at).map(|written| written.file.clone()),
        });
        Outcome {
            added: self.written.len() - continued,
            continued,
            diverged: self.diverged,
            last_game,
        }
    }
}

/// Any other file is told from those here by its text alone.
fn own_game(contents: &[u8]) -> Option<Session> {
    let (mut records, is_ours) = read_saved(contents).ok()?;
    is_ours.then(|| Session::from_record(records.swap_remove(0), 0))
}

/// An export has one kind of line end.
fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.lines().for_each(|line| line.hash(&mut hasher));
    hasher.finish()
}

/// A file keeps its name as far as that is plain.
fn stem(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    format!("{:.60}", stem.replace(|c: char| !c.is_alphanumeric() && !"-_ ".contains(c), "-"))
}

/// For an export that does not date its files.
fn date_of(name: &str, session: Option<&Session>) -> Option<Timestamp> {
    let begun = name.trim_start_matches("analysis-").get(..17);
    let begun = begun.and_then(|text| DateTime::strptime("%Y-%m-%d-%H%M%S", text).ok());
    let day = || Date::strptime("%Y.%m.%d", session?.date()?).ok().map(DateTime::from);
    TimeZone::system().to_timestamp(begun.or_else(day)?).ok()
}
