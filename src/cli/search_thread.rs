//! The thread that searches while commands are still read.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::go::Go;
use super::output::say;
use crate::opponent::{Engine, Line, Request};
use crate::solution::Solution;

/// For this long `perfect` goes on making sure of its move, even if it is told to stop.
const GRACE: Duration = Duration::from_secs(10);

/// A search that has been started.
pub(super) struct SearchThread {
    stop: Arc<AtomicBool>,
    infinite: bool,
    thread: JoinHandle<()>,
}

impl SearchThread {
    /// With a `solution`, or the reason why there is none, it is to play perfectly.
    pub fn start(
        engine: Arc<Mutex<Engine>>,
        request: Request,
        solution: Option<Result<Arc<Solution>, String>>,
        Go { infinite, affordable, .. }: Go,
    ) -> SearchThread {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let perfect = solution.map(|solution| {
                let started = Instant::now();
                let give_up = || {
                    started.elapsed() > affordable
                        || (stopped.load(Relaxed) && started.elapsed() > GRACE)
                };
                engine
                    .choose_perfectly(&*solution?, &request, &stopped, &give_up)
                    .map_err(|why| why.to_string())
            });
            let best = match perfect {
                Some(Ok(best)) => best.map(|(mv, value)| {
                    say(format!("info string the position is a {value}"));
                    mv
                }),
                failed => {
                    if let Some(Err(why)) = failed {
                        say(format!(
                            "info string error: level 10 stands in for `perfect`, because {why}"
                        ));
                    }
                    engine.choose(&request, &stopped, |line| say(info(line, request.lines > 1)))
                }
            };
            while infinite && best.is_some() && !stopped.load(Relaxed) {
                thread::park();
            }
            say(format!("bestmove {}", best.map_or("none".to_owned(), |mv| mv.to_string())));
        });
        SearchThread { stop, infinite, thread }
    }

    /// Whether it would never answer unless stopped.
    pub fn is_endless(&self) -> bool {
        self.infinite && !self.thread.is_finished() && !self.stop.load(Relaxed)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.thread.thread().unpark();
    }

    pub fn wait(self) {
        if let Err(panic) = self.thread.join() {
            std::panic::resume_unwind(panic);
        }
    }
}

fn info(line: &Line, ranked: bool) -> String {
    let Line { rank, depth, score, nodes, elapsed, moves } = line;
    let rank = if ranked { format!(" multipv {rank}") } else { String::new() };
    let score =
        score.moves_to_end().map_or(format!("cp {}", score.0), |moves| format!("mate {moves}"));
    let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
    let (time, moves) = (elapsed.as_millis(), moves.join(" "));
    format!(
        "info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
    )
}
