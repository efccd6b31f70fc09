//! The solution within the game: small endings solved unasked, and the whole at the press of a button.

mod page;
#[cfg(test)]
mod tests;

use merels_engine::service::{Answer, Extent, GameText, Question, is_near_an_ending};
use merels_engine::solution::{have_one_solution, share_tables};
use merels_rules::Rules;

use crate::app::engine::{Engine, Reply, Survey};
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::Output;
use crate::app::play::GameKey;
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    let endings = solve_endings.run_if(|output: Res<Output>| *output != Output::Image);
    app.init_resource::<Solver>()
        .add_page(page::page)
        .add_page(page::confirm_deletion)
        .add_to(preferences::FIELDS, 2, page::field_in_settings)
        .add_observer(start_or_stop)
        .add_systems(Update, (hear, survey, endings).chain().in_set(Step::React));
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
    survey: Survey,
    /// What the survey is about.
    rules: Option<Rules>,
    is_stale: bool,
    solving: Option<(Rules, Reply)>,
    deleting: Vec<Reply>,
}

impl Solver {
    pub fn is_complete(&self) -> bool {
        self.survey.is_complete()
    }

    fn is_solving(&self) -> bool {
        let both = self.solving.as_ref().zip(self.rules.as_ref());
        both.is_some_and(|((one, _), other)| have_one_solution(one, other))
    }
}

fn start_or_stop(
    action: On<SolverAction>,
    (mut solver, mut engine): (ResMut<Solver>, ResMut<Engine>),
    settings: Res<Settings>,
    mut navigator: Navigator,
) {
    let rules = settings.setup.rules;
    // A deletion takes the tables of every game that shares them, and so ends any of their solves.
    solver.solving.take_if(|(solved, _)| match *action {
        SolverAction::Pause => have_one_solution(solved, &rules),
        SolverAction::Delete => share_tables(solved, &rules),
        _ => false,
    });
    match *action {
        SolverAction::Open => {
            solver.is_stale = true;
            navigator.open(page::SolutionPage);
        }
        SolverAction::Survey | SolverAction::Pause => solver.is_stale = true,
        SolverAction::Solve => solver.solving = Some((rules, engine.ask(Question::Solve(rules)))),

        SolverAction::Delete => {
            solver.deleting.push(engine.ask(Question::Delete(rules)));
            navigator.back();
        }
    }
}

fn hear(mut solver: ResMut<Solver>, mut notices: ResMut<Notices>) {
    solver.survey.hear();
    let progress = solver.solving.as_ref().and_then(|(_, reply)| reply.take().pop());
    if let Some(Answer::Progress(reached)) = progress {
        if solver.is_solving()
            && let Some(Extent::Solvable { share, .. }) = &mut solver.survey.extent
        {
            *share = share.max(reached);
        }
        if reached >= 1.0 {
            notices.remark(phrase!("solution-done"));
        }
    }
    let has_solved = solver.solving.take_if(|(_, reply)| reply.is_done()).is_some();
    let has_deleted = solver.deleting.extract_if(.., |reply| reply.is_done()).count() > 0;
    solver.is_stale |= has_solved || has_deleted;
}

fn survey(mut solver: ResMut<Solver>, settings: Res<Settings>, mut engine: ResMut<Engine>) {
    let rules = settings.setup.rules;
    if solver.rules.replace(rules) != Some(rules) {
        (solver.survey.extent, solver.is_stale) = (None, true);
    }
    if std::mem::take(&mut solver.is_stale) {
        solver.survey.ask(&mut engine, rules);
    }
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
        && session.seat_to_move().is_some()
        && is_near_an_ending(session.position())
        && asked.as_ref().is_none_or(|(key, _)| *key != play.key())
    {
        *asked = Some((play.key(), engine.ask(Question::SolveEndings(GameText::of(play.game())))));
    }
}
