//! The solution within the game: small endings solved unasked, and the whole at the press of a button. A solve
//! goes on at the next start.

mod offer;
mod page;
#[cfg(test)]
mod tests;

use merels_engine::service::{Answer, Extent, GameText, Question};
use merels_engine::solution::{have_one_solution, is_near_an_ending, share_tables};
use merels_rules::Rules;
pub use offer::{in_one_tap, under_way};

use crate::app::engine::{Engine, Reply, Survey};
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::Output;
use crate::app::play::GameKey;
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    let solving = (solve, solve_endings).run_if(|output: Res<Output>| *output != Output::Image);
    app.init_resource::<Solver>()
        .add_plugins(offer::plugin)
        .add_page(page::page)
        .add_page(page::confirm_deletion)
        .add_to(preferences::FIELDS, 2, page::field_in_settings)
        .add_observer(start_or_stop)
        .add_systems(Update, (solving, survey).chain().in_set(Step::React))
        .bookmark_by::<page::SolutionPage>(by_value, |_, world| world.trigger(SolverAction::Open));
}

/// About the rules that are being set up.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverAction {
    Open,
    /// Looks again, since another program may have solved them meanwhile.
    Survey,
    Solve,
    Pause,
    Delete,
}

impl Action for SolverAction {}

#[derive(Resource, Default)]
pub struct Solver {
    /// Of the rules that are being set up.
    survey: Survey,
    /// Whether files have changed, or may have.
    is_stale: bool,
    solving: Option<Solving>,
    deleting: Vec<Reply>,
}

struct Solving {
    rules: Rules,
    reply: Reply,
    share: f32,
}

impl Solver {
    pub fn is_complete(&self) -> bool {
        self.survey.is_complete()
    }

    /// The share that is done, if these rules are being solved.
    fn progress(&self, rules: &Rules, survey: &Survey) -> Option<f32> {
        let solving = self.solving.as_ref().filter(|it| have_one_solution(&it.rules, rules))?;
        let Some(Extent::Solvable { share, .. }) = survey.extent else {
            return Some(solving.share);
        };
        Some(solving.share.max(share))
    }
}

fn start_or_stop(
    action: On<SolverAction>,
    (mut solver, mut engine): (ResMut<Solver>, ResMut<Engine>),
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    let rules = settings.setup.rules;
    match *action {
        SolverAction::Open => {
            solver.is_stale = true;
            navigator.open(page::SolutionPage);
        }
        SolverAction::Survey => solver.is_stale = true,
        SolverAction::Solve => settings.solving = Some(rules),
        SolverAction::Pause => settings.solving = None,
        SolverAction::Delete => {
            // It takes the tables of every game that shares them, and so ends any of their solves.
            settings.solving.take_if(|solved| share_tables(solved, &rules));
            solver.deleting.push(engine.ask(Question::Delete(rules)));
            navigator.back();
        }
    }
}

/// Keeps to what the settings ask for.
fn solve(
    (mut solver, mut engine): (ResMut<Solver>, ResMut<Engine>),
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
) {
    if solver.solving.as_ref().map(|it| it.rules) != settings.solving {
        let begin =
            |rules| Solving { rules, reply: engine.ask(Question::Solve(rules)), share: 0.0 };
        (solver.solving, solver.is_stale) = (settings.solving.map(begin), true);
    }
    let Some(Solving { reply, share, .. }) = &mut solver.solving else { return };
    if let Some(Answer::Progress(reached)) = reply.take().pop() {
        *share = reached;
        if reached >= 1.0 {
            notices.remark(phrase!("solution-done"));
        }
    }
    if reply.is_done() {
        settings.solving = None;
    }
}

fn survey(mut solver: ResMut<Solver>, settings: Res<Settings>, mut engine: ResMut<Engine>) {
    let has_deleted = solver.deleting.extract_if(.., |reply| reply.is_done()).count() > 0;
    if std::mem::take(&mut solver.is_stale) || has_deleted {
        solver.survey.ask(&mut engine, settings.setup.rules);
    }
    solver.survey.follow(&mut engine, settings.setup.rules);
}

/// Asks once in each game against the computer.
fn solve_endings(
    (play, navigation): (Res<Play>, Res<Navigation>),
    mut engine: ResMut<Engine>,
    mut asked: Local<Option<(GameKey, Reply)>>,
) {
    let session = play.session();
    if game::is_playing(&navigation)
        && !session.is_between_people()
        && !session.is_live()
        && session.seat_to_move().is_some()
        && is_near_an_ending(session.position())
        && asked.as_ref().is_none_or(|(key, _)| *key != play.key())
    {
        *asked = Some((play.key(), engine.ask(Question::SolveEndings(GameText::of(play.game())))));
    }
}
