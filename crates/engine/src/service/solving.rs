//! The service's hold on the solution: opening it, solving and deleting, one at a time.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use merels_rules::{BySide, Game, Position, Rules, Side};

use super::{Answer, Extent, Tell};
use crate::solution::{Job, Progress, Result, Solution, SolutionError, share_tables, store};

const MEN_IN_AN_ENDING: u8 = 5;

/// The captures that must come before a game is one of the small endings.
fn captures_to_an_ending(position: &Position) -> Option<u8> {
    let beyond = Side::BOTH.map(|side| position.strength(side).saturating_sub(MEN_IN_AN_ENDING));
    (position.hand == BySide::default()).then_some(beyond[0] + beyond[1])
}

pub fn is_an_ending(position: &Position) -> bool {
    captures_to_an_ending(position) == Some(0)
}

pub fn is_near_an_ending(position: &Position) -> bool {
    matches!(captures_to_an_ending(position), Some(0 | 1))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Endings,
    Whole,
    Deletion,
}

#[derive(Default)]
struct State {
    /// Kept from move to move, for what it has unpacked.
    open: Option<Arc<Solution>>,
    under_way: Vec<(Change, Rules)>,
    /// Rules whose endings have been seen to, well or badly.
    tried: Vec<Rules>,
}

impl State {
    fn is_doing(&self, change: Change) -> bool {
        self.under_way.iter().any(|&(other, _)| other == change)
    }
}

pub struct Database {
    pub folder: PathBuf,
    state: Mutex<State>,
    has_changed: Condvar,
}

/// A change to the files, which is over when this is dropped, even by a panic.
struct UnderWay<'a>(&'a Database, (Change, Rules));

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state_once(|_| true);
        state.under_way.retain(|other| *other != self.1);
        state.open = None;
        self.0.has_changed.notify_all();
    }
}

impl Database {
    pub fn new(folder: PathBuf) -> Database {
        Database { folder, state: Mutex::default(), has_changed: Condvar::new() }
    }

    fn state_once(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let ready = self.has_changed.wait_while(state, |state| !is_ready(state));
        ready.unwrap_or_else(PoisonError::into_inner)
    }

    fn begin(&self, mut state: MutexGuard<State>, change: Change, rules: Rules) -> UnderWay<'_> {
        state.under_way.push((change, rules));
        UnderWay(self, (change, rules))
    }

    pub fn solution(&self, rules: &Rules) -> Result<Arc<Solution>> {
        let mut state = self.state_once(|_| true);
        if let Some(open) = state.open.as_ref().filter(|open| open.is_for(rules)) {
            return Ok(Arc::clone(open));
        }
        Ok(Arc::clone(state.open.insert(Arc::new(Solution::open(&self.folder, rules)?))))
    }

    pub fn extent(&self, rules: &Rules) -> Extent {
        Solution::open(&self.folder, rules).map_or(Extent::Unsolvable, |solution| {
            if !store::HOLDS_A_WHOLE_SOLUTION {
                return Extent::TooLarge;
            }
            // The player did not ask for the endings, and has begun nothing with them.
            let is_begun = solution.goes_beyond(MEN_IN_AN_ENDING);
            let share = if is_begun { solution.share_done() } else { 0.0 };
            Extent::Solvable { needs: solution.needs(), share }
        })
    }

    pub fn await_endings(&self) {
        drop(self.state_once(|state| !state.is_doing(Change::Endings)));
    }

    /// Solves the small endings, once, if the game has come near them.
    pub fn solve_endings_of(&self, game: &Game) {
        let rules = *game.rules();
        if !(0..=game.ply()).any(|ply| is_near_an_ending(game.position_at(ply))) {
            return;
        }
        let mut state = self.state_once(|state| !state.is_doing(Change::Endings));
        if !state.under_way.is_empty() || state.tried.contains(&rules) {
            return;
        }
        state.tried.push(rules);
        let _under_way = self.begin(state, Change::Endings, rules);
        let job = Job::new(rules, self.folder.clone());
        let job = Job { most_men: Some(MEN_IN_AN_ENDING), threads: 1, ..job };
        // Nobody asked for them, and the game plays on without.
        match job.run(&AtomicBool::new(false), &log_damage) {
            Ok(()) | Err(SolutionError::Unsolvable(..)) => {}
            Err(why) => log::warn!("the endings were not solved: {why}"),
        }
    }

    pub fn solve(&self, rules: Rules, stop: &AtomicBool, tell: Tell) -> Result<()> {
        // One whole solve at a time is all that memory allows.
        let state = self.state_once(|state| state.under_way.is_empty());
        let under_way = self.begin(state, Change::Whole, rules);
        let told = AtomicU32::new(0);
        let report = |progress| match progress {
            Progress::Working(share, _) => {
                // An answer for each whole per cent is enough, and leaves the cores to the solve.
                let percent = (99.9 * share) as u32;
                if told.swap(percent, Relaxed) != percent {
                    tell(Answer::Progress(0.999 * share));
                }
            }
            other => log_damage(other),
        };
        let solved = Job::new(rules, self.folder.clone()).run(stop, &report);
        drop(under_way);
        match solved {
            Err(SolutionError::Stopped) => Ok(()),
            solved => solved.map(|()| tell(Answer::Progress(1.0))),
        }
    }

    pub fn delete(&self, rules: Rules) -> Result<()> {
        let is_in_the_way = |(_, other): &(Change, Rules)| share_tables(other, &rules);
        let mut state = self.state_once(|state| !state.under_way.iter().any(is_in_the_way));
        (state.open, state.tried) = (None, Vec::new());
        let _under_way = self.begin(state, Change::Deletion, rules);
        Solution::open(&self.folder, &rules)?.delete()
    }
}

fn log_damage(progress: Progress) {
    if let Progress::SetAside(fault, _) = progress {
        log::warn!("{fault}");
    }
}
