//! The service's hold on the solution: opening it, solving and deleting, one at a time.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use merels_rules::{Game, Rules};

use super::{Answer, Extent, Tell};
use crate::solution::{
    Index, Job, MEN_IN_AN_ENDING, Progress, Result, Site, Solution, SolutionError,
    is_near_an_ending, share_tables,
};

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Unasked,
    Whole,
    Deletion,
}

#[derive(Default)]
struct State {
    /// Kept from move to move, for what it has unpacked.
    open: Option<Arc<Solution>>,
    under_way: Vec<(Change, Rules)>,
    /// Rules of which what is solved unasked has been seen to, well or badly.
    tried: Vec<Rules>,
}

impl State {
    fn is_doing(&self, change: Change) -> bool {
        self.under_way.iter().any(|&(other, _)| other == change)
    }

    fn is_changing(&self, rules: &Rules) -> bool {
        self.under_way.iter().any(|(_, other)| share_tables(other, rules))
    }
}

pub struct Database {
    pub folder: PathBuf,
    /// In a browser: where solutions are published, and which.
    pub site: Option<(Arc<dyn Site>, Vec<Index>)>,
    /// Whether the list of those could not be downloaded, so that any may be there another time.
    pub lacks_the_indexes: bool,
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
        Database {
            folder,
            site: None,
            lacks_the_indexes: false,
            state: Mutex::default(),
            has_changed: Condvar::new(),
        }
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
        let published =
            self.site.as_ref().and_then(|(site, all)| Solution::on_site(site, all, rules));
        let solution = published.map_or_else(|| Solution::open(&self.folder, rules), Ok)?;
        Ok(Arc::clone(state.open.insert(Arc::new(solution))))
    }

    /// Whether the whole of it can be had here, now or later.
    pub fn has_room_for(&self, solution: &Solution) -> bool {
        self.site.is_none()
            || self.lacks_the_indexes
            || solution.is_published()
            || solution.needs().are_slight()
    }

    pub fn extent(&self, rules: &Rules) -> Extent {
        // Not the one that is open, since another program may have changed the files.
        let solution = match self.site {
            Some(_) => self.solution(rules),
            None => Solution::open(&self.folder, rules).map(Arc::new),
        };
        solution.map_or(Extent::Unsolvable, |solution| {
            if solution.is_published() {
                return Extent::Published;
            } else if solution.needs().are_slight() {
                return Extent::Slight;
            } else if self.lacks_the_indexes {
                return Extent::Unfetched;
            } else if self.site.is_some() {
                return Extent::TooLarge;
            }
            // The player did not ask for the endings, and has begun nothing with them.
            let is_begun = solution.goes_beyond(MEN_IN_AN_ENDING);
            let share = if is_begun { solution.share_done() } else { 0.0 };
            Extent::Solvable { needs: solution.needs(), share }
        })
    }

    pub fn await_unasked(&self) {
        drop(self.state_once(|state| !state.is_doing(Change::Unasked)));
    }

    /// Solves, once, the whole of a small game, or else the small endings if the game has come near them.
    pub fn solve_unasked(&self, game: &Game) {
        let rules = *game.rules();
        let Some(solution) = self.solution(&rules).ok().filter(|it| !it.is_published()) else {
            return;
        };
        let most_men = (!solution.needs().are_slight()).then_some(MEN_IN_AN_ENDING);
        if most_men.is_some()
            && !(0..=game.ply()).any(|ply| is_near_an_ending(game.position_at(ply)))
        {
            return;
        }
        let mut state = self.state_once(|state| !state.is_doing(Change::Unasked));
        if state.is_changing(&rules) || state.tried.contains(&rules) {
            return;
        }
        state.tried.push(rules);
        let _under_way = self.begin(state, Change::Unasked, rules);
        let job = Job { most_men, threads: 1, ..Job::new(rules, self.folder.clone()) };
        // Nobody asked for them, and the game plays on without.
        match job.run(&AtomicBool::new(false), &log_damage) {
            Ok(()) | Err(SolutionError::Unsolvable(..)) => {}
            Err(why) => log::warn!("{rules} was not solved: {why}"),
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
        let solved = loop {
            match Job::new(rules, self.folder.clone()).run(stop, &report) {
                // Another window is at it. This one finds the work done, or takes it over.
                Err(SolutionError::Busy(_)) if !stop.load(Relaxed) => {
                    std::thread::sleep(BETWEEN_TRIES)
                }
                Err(SolutionError::Busy(_)) => break Err(SolutionError::Stopped),
                solved => break solved,
            }
        };
        drop(under_way);
        match solved {
            Err(SolutionError::Stopped) => Ok(()),
            solved => solved.map(|()| tell(Answer::Progress(1.0))),
        }
    }

    pub fn delete(&self, rules: Rules) -> Result<()> {
        let mut state = self.state_once(|state| !state.is_changing(&rules));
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
