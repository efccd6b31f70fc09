//! The thread that searches while commands are still read.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use merels_rules::Move;

use super::output::{say, say_error};
use crate::opponent::{Engine, Limits, Line, Request};
use crate::solution::Solution;

/// For this long `perfect` goes on making sure of its move, even if it is told to stop.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct SearchTask {
    pub engine: Arc<Mutex<Engine>>,
    pub request: Request,
    /// With one, or the reason why there is none, it is to play perfectly.
    pub solution: Option<Result<Arc<Solution>, String>>,
    /// The answer waits for `stop`, even if the search ends sooner.
    pub infinite: bool,
    /// When `perfect` lets level 10 stand in, rather than lose on time.
    pub affordable: Duration,
    /// Whether `bestmove` also names the reply to ponder on.
    pub names_reply: bool,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// Nobody wants the answer any more.
    discard: AtomicBool,
}

impl SearchTask {
    fn without_clock(self) -> SearchTask {
        let Limits { depth, nodes, .. } = self.request.limits;
        let request = Request { limits: Limits { depth, nodes, ..Limits::NONE }, ..self.request };
        SearchTask { request, affordable: Duration::MAX, ..self }
    }

    /// The best move, and the reply that it expects.
    fn search(&self, Signals { stop, discard }: &Signals) -> (Option<Move>, Option<Move>) {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solution) = self.solution.clone() {
            let started = Instant::now();
            let give_up = || {
                discard.load(SeqCst)
                    || started.elapsed() > self.affordable
                    || (stop.load(SeqCst) && started.elapsed() > GRACE)
            };
            let perfect = solution.and_then(|solution| {
                let chosen = engine.choose_perfectly(&solution, &self.request, stop, &give_up);
                chosen.map_err(|why| why.to_string())
            });
            match perfect {
                _ if discard.load(SeqCst) => return (None, None),
                Ok(None) => return (None, None),
                Ok(Some((mv, value))) => {
                    let subject =
                        self.request.among.as_ref().map_or("position", |_| "best of these moves");
                    say(format!("info string the {subject} is a {value}"));
                    return (Some(mv), None);
                }
                Err(why) => say_error(format!("level 10 stands in for `perfect`, because {why}")),
            }
        }
        let mut expected = Vec::new();
        let best = engine.choose(&self.request, stop, |line| {
            say(info(line, self.request.lines > 1));
            if line.rank == 1 {
                expected.clone_from(&line.moves);
            }
        });
        (best, expected.get(1).copied().filter(|_| expected.first() == best.as_ref()))
    }

    fn answer(&self, is_pondering: bool, signals: &Signals) {
        let (best, reply) = self.search(signals);
        while (is_pondering || (self.infinite && best.is_some())) && !signals.stop.load(SeqCst) {
            thread::park();
        }
        match (best, reply.filter(|_| self.names_reply)) {
            _ if signals.discard.load(SeqCst) => {}
            (Some(best), Some(reply)) => say(format!("bestmove {best} ponder {reply}")),
            (Some(best), None) => say(format!("bestmove {best}")),
            (None, _) => say("bestmove none"),
        }
    }
}

/// A search that has been started.
pub(super) struct SearchThread {
    signals: Arc<Signals>,
    infinite: bool,
    /// While it ponders: the search that `ponderhit` starts.
    on_hit: Option<SearchTask>,
    thread: JoinHandle<()>,
}

impl SearchThread {
    pub fn start(task: SearchTask, is_pondering: bool) -> SearchThread {
        let (signals, infinite) = (Arc::<Signals>::default(), task.infinite || is_pondering);
        let (on_hit, shared) = (is_pondering.then(|| task.clone()), Arc::clone(&signals));
        let task = if is_pondering { task.without_clock() } else { task };
        let thread = thread::spawn(move || task.answer(is_pondering, &shared));
        SearchThread { signals, infinite, on_hit, thread }
    }

    /// Starts again on the clock. What the pondering found is still in the engine and the solution.
    pub fn ponder_hit(mut self) -> SearchThread {
        let Some(task) = self.on_hit.take() else { return self };
        self.signals.discard.store(true, SeqCst);
        self.stop();
        SearchThread::start(task, false)
    }

    /// Whether it would never answer unless stopped.
    pub fn is_endless(&self) -> bool {
        self.infinite && !self.thread.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Returns once it has answered.
    pub fn stop(self) {
        self.signals.stop.store(true, SeqCst);
        self.thread.thread().unpark();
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
