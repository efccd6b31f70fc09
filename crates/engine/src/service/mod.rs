//! The engine service: all the searching and solving that the game asks for.
//!
//! A [`Question`] goes in and [`Answer`]s stream out. Both are plain data, so the service can run
//! wherever a message can reach it.

mod messages;
mod solving;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use merels_rules::{BySide, Game, Move, Position};
pub use messages::{Answer, Extent, GameText, MoveQuestion, Question, Ticket, Trouble};
pub use solving::is_near_an_ending;
use solving::{Database, is_an_ending};
use web_time::Instant;

use crate::coach::{Judge, Standing};
use crate::opponent::{
    Effort, Engine, Level, Limits, Request, Strength, accepts_draw, harmless_moves,
};
use crate::solution::{SolutionError, Value};

/// The time for exact answers while men are in hand.
const PATIENCE_FOR_A_HINT: Duration = Duration::from_secs(10);
const PATIENCE_FOR_A_REVIEW: Duration = Duration::from_secs(4);

pub type Tell<'a> = &'a (dyn Fn(Answer) + Sync);

pub trait Answerer: Send + Sync {
    /// Returns once it has told all, or soon after `stop` is set. Several may run at once.
    fn answer(&self, question: Question, stop: &AtomicBool, tell: Tell);
}

pub struct Service {
    database: Database,
}

impl Answerer for Service {
    fn answer(&self, question: Question, stop: &AtomicBool, tell: Tell) {
        if let Err(trouble) = self.try_to_answer(question, stop, tell) {
            tell(Answer::Trouble(trouble));
        }
    }
}

impl Service {
    /// `database` is the folder of the solution's tables.
    pub fn new(database: PathBuf) -> Service {
        Service { database: Database::new(database) }
    }

    /// Why `perfect` could not play this game, if it could not.
    pub fn check_perfect(&self, game: &Game) -> Result<(), String> {
        let rules = game.rules();
        let solution =
            self.database.solution(rules).map_err(|why| format!("there is no `perfect`: {why}"))?;
        // With a handicap it may stand in for a while, and says so then.
        let position = if solution.can_reach(game.position()) {
            *game.position()
        } else {
            Position::start(rules)
        };
        solution.covers(&position).then_some(()).ok_or_else(|| {
            format!(
                "`perfect` plays from the solution, which has not been computed yet. Choose Perfect in \
                 a new game, or run: merels-engine solve --rules {rules} --db {}",
                self.database.folder.display()
            )
        })
    }

    fn try_to_answer(
        &self,
        question: Question,
        stop: &AtomicBool,
        tell: Tell,
    ) -> Result<(), Trouble> {
        match question {
            Question::Move(question) => {
                self.choose(question, stop, tell)?.into_iter().for_each(|mv| tell(Answer::Move(mv)))
            }
            Question::Hint { game, throw, begun } => {
                let game = game.read()?;
                self.judge(&game, PATIENCE_FOR_A_HINT, stop, |judge| {
                    let best = match begun {
                        Some(begun) => best_capture(judge, &game, begun),
                        None => judge.hint(&game, throw),
                    };
                    best.into_iter().for_each(|mv| tell(Answer::Move(mv)))
                })?
            }
            Question::Review(game) => {
                let game = game.read()?;
                self.database.solve_endings_of(&game);
                self.judge(&game, PATIENCE_FOR_A_REVIEW, stop, |judge| review(judge, &game, tell))?
            }
            Question::Line { game, from } => {
                self.foresee(&game.read()?, stop, tell, |judge, game, standing| {
                    judge.line(game, from, standing, |mv| tell(Answer::Move(mv)))
                })?
            }
            Question::Reply(game) => {
                self.foresee(&game.read()?, stop, tell, |judge, game, _| {
                    judge.reply(game).into_iter().for_each(|mv| tell(Answer::Move(mv)))
                })?
            }
            Question::Values { game, throw } => {
                let game = game.read()?;
                self.database.solve_endings_of(&game);
                self.judge(&game, Duration::MAX, stop, |judge| {
                    let mut last = Vec::new();
                    judge.values(&game, throw, |values| {
                        last.clone_from(&values);
                        tell(Answer::Values(values))
                    });
                    judge.traps(&game, throw, &last, |mv| tell(Answer::Trap(mv)))
                })?
            }
            Question::Draw(game) => {
                let game = game.read()?;
                self.database.await_endings();
                let exact = self.exact_value(&game);
                let known = exact.as_ref().ok().copied().flatten();
                tell(Answer::AcceptsDraw(BySide::from_fn(|side| accepts_draw(&game, side, known))));
                exact?;
            }
            Question::SolveEndings(game) => self.database.solve_endings_of(&game.read()?),
            Question::Survey(rules) => tell(Answer::Extent(self.database.extent(&rules))),
            Question::Solve(rules) => self.database.solve(rules, stop, tell)?,
            Question::Delete(rules) => self.database.delete(rules)?,
        }
        Ok(())
    }

    /// Level 10 stands in wherever the solution fails `perfect`, or would cost it the game on time.
    fn choose(
        &self,
        MoveQuestion { game, strength, manner, is_lenient, seed, throw, clock }: MoveQuestion,
        stop: &AtomicBool,
        tell: Tell,
    ) -> Result<Option<Move>, Trouble> {
        let (usual, started) = (Request::new(game.read()?, strength.level(), seed), Instant::now());
        let by_clock = clock.map_or(Limits::NONE, |(left, gain)| Limits::clock(left, gain, None));
        let among = harmless_moves(&usual.game, throw).filter(|_| is_lenient);
        let request = Request { throw, manner, among, limits: usual.limits.and(by_clock), ..usual };
        let game = &request.game;
        tell(Answer::Effort(Effort::of(game, throw)));
        let solution = match strength {
            Strength::Perfect => Some(self.database.solution(game.rules())),
            // The top level plays the small endings perfectly, but is not made perfect by a whole solve.
            Strength::Level(Level::MAX) if is_an_ending(game.position()) => {
                let solution = self.database.solution(game.rules()).ok();
                solution.filter(|solution| solution.covers(game.position())).map(Ok)
            }
            Strength::Level(_) => None,
        };
        let affordable = clock.map_or(Duration::MAX, |(left, _)| left / 3);
        let give_up = || stop.load(Relaxed) || started.elapsed() > affordable;
        // The lower levels never use the large table.
        let mut engine =
            if request.level == Level::MAX { Engine::default() } else { Engine::small() };
        match solution
            .map(|solution| engine.choose_perfectly(&*solution?, &request, stop, &give_up))
        {
            Some(Ok(best)) => return Ok(best.map(|(mv, _)| mv)),
            Some(Err(SolutionError::Missing(_))) => tell(Answer::Trouble(Trouble::NoSolution)),
            Some(Err(why)) => tell(Answer::Trouble(Trouble::StandIn(why.to_string()))),
            None => {}
        }
        Ok(engine.choose(&request, stop, |_| {}))
    }

    fn judge(
        &self,
        game: &Game,
        patience: Duration,
        stop: &AtomicBool,
        work: impl FnOnce(&mut Judge),
    ) -> Result<(), SolutionError> {
        let solution = self.database.solution(game.rules()).ok();
        let mut judge = Judge::new(solution.as_deref(), patience, stop);
        work(&mut judge);
        judge.fault.map_or(Ok(()), Err)
    }

    /// Tells how the game stands, and goes on from there.
    fn foresee(
        &self,
        game: &Game,
        stop: &AtomicBool,
        tell: Tell,
        go_on: impl FnOnce(&mut Judge, &Game, Standing),
    ) -> Result<(), SolutionError> {
        self.database.solve_endings_of(game);
        self.judge(game, PATIENCE_FOR_A_HINT, stop, |judge| {
            let standing = judge.prospects(game);
            tell(Answer::Standing(standing));
            go_on(judge, game, standing)
        })
    }

    /// For the side to move, once all men are placed and if the solution reaches.
    fn exact_value(&self, game: &Game) -> Result<Option<Value>, SolutionError> {
        let position = game.position();
        let solution = self.database.solution(game.rules()).ok();
        let solution = solution
            .filter(|solution| position.hand == BySide::default() && solution.covers(position));
        let value = |solution: std::sync::Arc<crate::solution::Solution>| {
            solution.value(position, &|| false).inspect_err(|_| solution.retire())
        };
        solution.map(value).transpose()
    }
}

fn review(judge: &mut Judge, game: &Game, tell: Tell) {
    let mut findings = BTreeMap::new();
    judge.review(game, |ply, finding| {
        findings.insert(ply, finding);
        tell(Answer::Finding(ply, finding))
    });
    let mistakes = findings.iter().filter_map(|(&ply, finding)| Some((ply, finding.mistake?)));
    let problems = mistakes.filter_map(|(ply, mistake)| judge.problem(&game.up_to(ply), mistake));
    tell(Answer::Problems(problems.collect()));
    judge.appraise(game, &findings, |ply, appraisal| tell(Answer::Appraisal(ply, appraisal)));
}

fn best_capture(judge: &mut Judge, game: &Game, begun: Move) -> Option<Move> {
    let mut best = None;
    judge.values(game, begun.throw, |values| {
        best = values.into_iter().map(|(mv, _)| mv).find(|mv| mv.continues(begun))
    });
    best
}
