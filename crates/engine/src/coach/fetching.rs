//! What the coach fetches of a published solution before each kind of work, and how long it waits. With a
//! solution on disk none of this does anything.

use std::collections::BTreeMap;

use merels_rules::Game;
use web_time::Instant;

use super::valuation::drawn_classes;
use super::{Finding, Judge, Problem, Valuation};
use crate::solution::{Allowance, Value};

/// Until the estimates are shown instead.
const FOR_A_FIRST_LOOK: Allowance = Allowance::new(1500, 400);
/// For what only tells equal moves apart.
const FOR_DETAILS: Allowance = Allowance::new(3000, 200);
const FOR_A_GAME: Allowance = Allowance::new(20_000, 1800);

impl Judge<'_> {
    /// Says whether all that `search` needs is at hand.
    async fn fetch_for<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        search: impl Fn(&mut Self, &T),
    ) -> bool {
        match self.solution.filter(|solution| solution.is_published()) {
            Some(solution) => solution.fetch_for(items, |item| search(self, item)).await,
            None => true,
        }
    }

    fn allow(&self, allowance: Allowance) {
        self.solution.inspect(|solution| solution.allow(allowance));
    }

    async fn fetch_for_moves(&mut self, game: &Game) -> bool {
        self.fetch_for([game], |judge, game| _ = judge.exact_valuations(game)).await
    }

    /// Says whether the values can be had at once.
    pub async fn fetch_for_a_first_look(&mut self, game: &Game) -> bool {
        self.allow(FOR_A_FIRST_LOOK);
        let is_slow = self.solution.is_some_and(|solution| {
            solution.covers(game.position()) && !solution.is_quick_at(game.position())
        });
        !is_slow && self.fetch_for_moves(game).await
    }

    pub async fn fetch_for_values(&mut self, game: &Game) {
        self.allow(Allowance::FOR_A_POSITION);
        self.fetch_for_moves(game).await;
    }

    pub async fn fetch_for_losing_replies(&mut self, game: &Game, values: &[Valuation]) {
        self.allow(FOR_DETAILS);
        let classes = drawn_classes(game, values);
        self.fetch_for(classes, |judge, class| _ = judge.losing_replies(game, class[0])).await;
    }

    pub async fn fetch_for_distances(&mut self, game: &Game, values: &[Valuation]) {
        self.allow(FOR_DETAILS);
        let started = Instant::now();
        self.fetch_for(values, |judge, &&value| {
            _ = judge.with_distances(game, vec![value], started)
        })
        .await;
    }

    /// For a perfect move.
    pub async fn fetch_for_play(&mut self, game: &Game) {
        if let Some(solution) = self.solution {
            solution.fetch_for_play(game, Allowance::FOR_A_POSITION).await;
        }
    }

    /// For each position's value, and then for the moves where a value falls.
    pub async fn fetch_for_a_review(&mut self, game: &Game) {
        self.allow(FOR_A_GAME);
        let positions = (0..=game.ply()).rev().map(|ply| game.up_to(ply));
        self.fetch_for(positions, |judge, game| _ = judge.exact_value(game)).await;
        if self.solution.is_some_and(|solution| solution.is_published()) {
            let values =
                Vec::from_iter((0..=game.ply()).map(|ply| self.exact_value(&game.up_to(ply))));
            let falls = |&ply: &usize| {
                values[ply].zip(values[ply + 1]).is_some_and(|(had, left)| -left < had)
            };
            let mistakes = (0..game.ply()).filter(falls).map(|ply| game.up_to(ply));
            self.fetch_for(mistakes, |judge, game| _ = judge.verdicts(game)).await;
        }
    }

    pub async fn fetch_for_appraisals(&mut self, game: &Game, findings: &BTreeMap<usize, Finding>) {
        let is_due = |finding: &Finding| {
            finding.mistake.is_none()
                && !finding.is_spared
                && finding.standing.is_exact()
                && finding.standing.value() != Value::Loss
        };
        let turns = game.moves().enumerate().filter_map(|(ply, played)| {
            let value = findings.get(&ply).filter(|finding| is_due(finding))?.standing.value();
            Some((game.up_to(ply), played, value))
        });
        let look = |judge: &mut Self, (game, played, value): &(Game, _, _)| {
            if judge.exact_values(game).is_some() && *value == Value::Draw {
                judge.is_a_trap(game, *played);
            }
        };
        self.fetch_for(turns, look).await;
    }

    pub async fn fetch_for_checks(&mut self, problems: &[Problem]) {
        self.allow(FOR_A_GAME);
        self.fetch_for(problems.iter().map(Problem::game), |judge, game| _ = judge.verdicts(game))
            .await;
    }
}
