//! The answers that come from the coach, each in its steps.

use std::collections::BTreeMap;

use merels_rules::{Game, Move, Throw};
use web_time::Instant;

use super::{Answer, Tell};
use crate::coach::{Judge, Problem, Standing, Valuation};

pub async fn hint(
    judge: &mut Judge<'_>,
    game: &Game,
    throw: Option<Throw>,
    begun: Option<Move>,
) -> Option<Move> {
    judge.fetch_for_play(game).await;
    let Some(begun) = begun else { return judge.hint(game, throw) };
    let values = judge.values(game, begun.throw);
    let values = judge.among_equals(game, values);
    values.into_iter().map(|it| it.mv).find(|mv| mv.continues(begun))
}

/// Tells how the game stands, and has all at hand for its best move.
pub async fn prospects(judge: &mut Judge<'_>, game: &Game, tell: Tell<'_>) -> Standing {
    judge.fetch_for_play(game).await;
    let standing = judge.prospects(game);
    tell(Answer::Standing(standing));
    standing
}

pub async fn review(judge: &mut Judge<'_>, game: &Game, spared: &[usize], tell: Tell<'_>) {
    let mut findings = BTreeMap::new();
    judge.fetch_for_a_review(game).await;
    judge.review(game, |ply, mut finding| {
        finding.is_spared = finding.mistake.take_if(|_| spared.contains(&ply)).is_some();
        findings.insert(ply, finding);
        tell(Answer::Finding(ply, finding))
    });
    let mistakes = findings.iter().filter_map(|(&ply, finding)| Some((ply, finding.mistake?)));
    let problems = mistakes.filter_map(|(ply, mistake)| judge.problem(&game.up_to(ply), mistake));
    tell(Answer::Problems(problems.collect()));
    judge.fetch_for_appraisals(game, &findings).await;
    judge.appraise(game, &findings, |ply, appraisal| tell(Answer::Appraisal(ply, appraisal)));
}

pub async fn check(judge: &mut Judge<'_>, problems: &[Problem], tell: Tell<'_>) {
    judge.fetch_for_checks(problems).await;
    tell(Answer::Checks(problems.iter().map(|problem| judge.check(problem)).collect()));
}

/// The values come first, as estimates if the exact ones are slow, and then what tells equal moves apart.
pub async fn values(judge: &mut Judge<'_>, game: &Game, throw: Option<Throw>, tell: Tell<'_>) {
    let told = |values: Vec<Valuation>| {
        tell(Answer::Values(values.clone()));
        values
    };
    let values = if judge.fetch_for_a_first_look(game).await {
        judge.values(game, throw)
    } else {
        let estimates = told(judge.estimates(game, throw));
        judge.fetch_for_values(game).await;
        judge.settled(game, estimates)
    };
    let values = told(values);
    if values.iter().any(|it| !it.standing.is_exact()) {
        // The opening book has some positions whose moves it lacks.
        tell(Answer::Standing(judge.prospects(game)));
    }
    // A detail that has not come is left out, and is no trouble to tell of.
    let fault = judge.fault.take();
    judge.fetch_for_losing_replies(game, &values).await;
    let values = judge.among_equals(game, values);
    let values = told(judge.with_losing_replies(game, values));
    judge.traps(game, throw, &values, |mv| tell(Answer::Trap(mv)));
    judge.fetch_for_distances(game, &values).await;
    told(judge.with_distances(game, values, Instant::now()));
    judge.fault = fault.or(judge.fault.take().filter(|fault| !fault.is_an_interruption()));
}
