//! The engine service: all the searching and solving that the game asks for.
//!
//! A [`Question`] goes in and [`Answer`]s stream out. Both are plain data, so the service can run
//! wherever a message can reach it.

mod coaching;
mod messages;
mod solving;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use merels_rules::{BySide, Game, Move, Position};
pub use messages::{Answer, Extent, GameText, MoveQuestion, Question, Ticket, Trouble};
use solving::Database;
use web_time::Instant;

use crate::coach::Judge;
use crate::opponent::{
    Engine, Level, Limits, Musing, Request, Strength, accepts_draw, harmless_moves, is_hopeless,
};
use crate::solution::{Allowance, Index, Site, SolutionError, Value, is_an_ending};

/// The time for exact answers that need a long search.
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
        pollster::block_on(self.fetch_and_answer(question, stop, tell))
    }
}

impl Service {
    /// `database` is the folder of the solution's tables.
    pub fn new(database: PathBuf) -> Service {
        Service { database: Database::new(database) }
    }

    /// For a browser. `indexes` is the file that lists the solutions on its site, if that has come. It takes one question at a time.
    pub fn on_site(site: Arc<dyn Site>, indexes: Option<&[u8]>) -> Service {
        let mut database = Database::new(PathBuf::new());
        let all = Index::read_all(indexes.unwrap_or_default());
        // The file is empty on a site that has none.
        database.lacks_the_indexes = all.is_empty() && indexes != Some(&[]);
        database.site = Some((site, all));
        Service { database }
    }

    /// As [`Answerer::answer`], for a thread that must not be held while shards come.
    pub async fn fetch_and_answer(&self, question: Question, stop: &AtomicBool, tell: Tell<'_>) {
        if let Err(trouble) = self.try_to_answer(question, stop, tell).await {
            tell(Answer::Trouble(trouble));
        }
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
        (solution.needs().are_slight() || solution.covers(&position)).then_some(()).ok_or_else(|| {
            format!(
                "`perfect` plays from the solution, which has not been computed yet. Choose Perfect in \
                 a new game, or run: merels-engine solve --rules {rules} --db {}",
                self.database.folder.display()
            )
        })
    }

    async fn try_to_answer(
        &self,
        question: Question,
        stop: &AtomicBool,
        tell: Tell<'_>,
    ) -> Result<(), Trouble> {
        let tell_move = |mv| tell(Answer::Move(mv));
        match question {
            Question::Move(question) => {
                self.choose(question, stop, tell).await?.into_iter().for_each(tell_move)
            }
            Question::Hint { game, throw, begun } => {
                self.judge(&game.read()?, PATIENCE_FOR_A_HINT, stop, async |judge, game| {
                    coaching::hint(judge, game, throw, begun).await.into_iter().for_each(tell_move)
                })
                .await?
            }
            Question::Review { game, spared } => {
                self.judge(&game.read()?, PATIENCE_FOR_A_REVIEW, stop, async |judge, game| {
                    coaching::review(judge, game, &spared, tell).await
                })
                .await?
            }
            Question::Check(problems) => {
                let nearest =
                    problems.iter().min_by_key(|problem| !is_an_ending(&problem.position));
                let Some(game) = nearest.map(|problem| problem.game()) else { return Ok(()) };
                self.judge(&game, PATIENCE_FOR_A_HINT, stop, async |judge, _| {
                    coaching::check(judge, &problems, tell).await;
                    // Nobody has asked, and what has not come is checked another time.
                    judge.fault.take_if(|fault| fault.is_an_interruption());
                })
                .await?
            }
            Question::Line { game, from } => {
                self.judge(&game.read()?, PATIENCE_FOR_A_HINT, stop, async |judge, game| {
                    let standing = coaching::prospects(judge, game, tell).await;
                    judge.line(game, from, standing, tell_move).await
                })
                .await?
            }
            Question::Reply(game) => {
                self.judge(&game.read()?, PATIENCE_FOR_A_HINT, stop, async |judge, game| {
                    coaching::prospects(judge, game, tell).await;
                    judge.reply(game).into_iter().for_each(tell_move)
                })
                .await?
            }
            Question::Values { game, throw } => {
                self.judge(&game.read()?, Duration::MAX, stop, async |judge, game| {
                    coaching::values(judge, game, throw, tell).await
                })
                .await?
            }
            Question::Draw(game) => {
                let game = game.read()?;
                self.database.await_unasked();
                let exact = self.exact_value(&game).await;
                let known = exact.as_ref().ok().copied().flatten();
                tell(Answer::AcceptsDraw(BySide::from_fn(|side| accepts_draw(&game, side, known))));
                exact?;
            }
            Question::Resignation(game) => tell(Answer::IsHopeless(is_hopeless(&game.read()?))),
            Question::SolveEndings(game) => self.database.solve_unasked(&game.read()?),
            Question::Survey(rules) => tell(Answer::Extent(self.database.extent(&rules))),
            Question::Solve(rules) => self.database.solve(rules, stop, tell)?,
            Question::Delete(rules) => self.database.delete(rules)?,
        }
        Ok(())
    }

    /// Level 10 stands in wherever the solution fails `perfect`, or would cost it the game on time.
    async fn choose(
        &self,
        MoveQuestion { game, strength, manner, is_lenient, seed, throw, clock }: MoveQuestion,
        stop: &AtomicBool,
        tell: Tell<'_>,
    ) -> Result<Option<Move>, Trouble> {
        let (usual, started) = (Request::new(game.read()?, strength.level(), seed), Instant::now());
        let by_clock = clock.map_or(Limits::NONE, |(left, gain)| Limits::clock(left, gain, None));
        let among = harmless_moves(&usual.game, throw).filter(|_| is_lenient);
        let request = Request { throw, manner, among, limits: usual.limits.and(by_clock), ..usual };
        let game = &request.game;
        let Musing { effort, dilemma } = Musing::of(game, throw);
        tell(Answer::Effort(effort));
        dilemma.into_iter().for_each(|[one, other]| tell(Answer::Dilemma(one, other)));
        let solution = match strength {
            Strength::Perfect => {
                self.database.solve_unasked(game);
                Some(self.database.solution(game.rules()))
            }
            // The top level plays the small endings perfectly, but is not made perfect by a whole solve.
            Strength::Level(Level::MAX) if is_an_ending(game.position()) => {
                let solution = self.database.solution(game.rules()).ok();
                solution.filter(|solution| solution.covers(game.position())).map(Ok)
            }
            Strength::Level(_) => None,
        };
        let affordable = clock.map_or(Duration::MAX, |(left, _)| left / 3);
        if let Some(Ok(solution)) = &solution {
            let time = Allowance::FOR_A_POSITION.time.min(affordable / 2);
            solution.fetch_for_play(game, Allowance { time, ..Allowance::FOR_A_POSITION }).await;
        }
        let give_up = || stop.load(Relaxed) || started.elapsed() > affordable;
        // The lower levels never use the large table.
        let mut engine =
            if request.level == Level::MAX { Engine::default() } else { Engine::small() };
        match solution
            .map(|solution| engine.choose_perfectly(&*solution?, &request, stop, &give_up))
        {
            Some(Ok(best)) => return Ok(best.map(|(mv, _)| mv)),
            Some(Err(SolutionError::Unfetched(..))) => tell(Answer::Trouble(Trouble::CutOff)),
            Some(Err(SolutionError::Missing(_))) if self.database.lacks_the_indexes => {
                tell(Answer::Trouble(Trouble::CutOff))
            }
            Some(Err(SolutionError::Missing(_))) if self.database.site.is_some() => {
                tell(Answer::Trouble(Trouble::NotPublished))
            }
            Some(Err(SolutionError::Missing(_))) => tell(Answer::Trouble(Trouble::NoSolution)),
            Some(Err(why)) => tell(Answer::Trouble(Trouble::StandIn(why.to_string()))),
            None => {}
        }
        Ok(engine.choose(&request, stop, |_| {}))
    }

    async fn judge(
        &self,
        game: &Game,
        patience: Duration,
        stop: &AtomicBool,
        work: impl AsyncFnOnce(&mut Judge, &Game),
    ) -> Result<(), SolutionError> {
        self.database.solve_unasked(game);
        let solution = self.database.solution(game.rules()).ok();
        let mut judge = Judge::new(solution.as_deref(), patience, stop);
        judge.may_be_solved = solution.as_ref().is_some_and(|it| self.database.has_room_for(it));
        work(&mut judge, game).await;
        judge.fault.map_or(Ok(()), Err)
    }

    /// For the side to move, once all men are placed and if the solution reaches.
    async fn exact_value(&self, game: &Game) -> Result<Option<Value>, SolutionError> {
        let position = game.position();
        let solution = self.database.solution(game.rules()).ok();
        let solution = solution
            .filter(|solution| position.hand == BySide::default() && solution.covers(position));
        let Some(solution) = solution else { return Ok(None) };
        solution.allow(Allowance::FOR_A_POSITION);
        solution.fetch_for([position], |position| _ = solution.value(position, &|| false)).await;
        let value = solution.value(position, &|| false);
        if value.as_ref().is_err_and(|fault| !fault.is_an_interruption()) {
            solution.retire();
        }
        value.map(Some)
    }
}
