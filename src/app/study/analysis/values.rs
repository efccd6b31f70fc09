//! The value of every move in the position on the table.

use merels_engine::coach::{Standing, Valuation};
use merels_engine::service::{Answer, GameText, Question};
use merels_engine::solution::Value;
use merels_rules::{Move, Opening};

use super::AnalysisPage;
use crate::app::coaching::demonstration::{Line, OnOffer};
use crate::app::engine::{BETWEEN_LOOKS, Engine, Reply, answers};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::Revision;

#[derive(Resource, Default)]
pub struct Values {
    /// From the best down. Estimates come first, and give way to exact values if there are any.
    pub moves: Vec<Valuation>,
    /// Of the position, which may be known although its moves are not.
    own: Option<Standing>,
    /// The last named opening that the game has passed through.
    pub opening: Option<&'static Opening>,
    /// The moves that reach one.
    pub named: Vec<(Move, &'static Opening)>,
    pub traps: Vec<Move>,
    /// With the engine's count of solves.
    asked_about: Option<(Revision, u32)>,
    pub reply: Option<Reply>,
}

impl Values {
    pub fn best(&self) -> Option<Move> {
        self.moves.first().map(|best| best.mv)
    }

    /// Of the position. A draw that is certain says nothing exact while other moves are estimated.
    pub fn standing(&self) -> Option<Standing> {
        let best = self.moves.first()?.standing;
        let is_settled = best.value() == Value::Win || self.are_exact();
        let by_moves = if is_settled { best } else { Standing::Estimate(best.outlook()) };
        Some(self.own.filter(|own| own.is_exact()).unwrap_or(by_moves))
    }

    pub fn are_exact(&self) -> bool {
        self.moves.iter().all(|it| it.standing.is_exact())
    }

    /// Whether the position is won or lost, but that has not been followed to its end under the move limit.
    pub fn may_meet_the_limit(&self, has_a_limit: bool) -> bool {
        let is_sure_win =
            |it: &Valuation| it.standing == Standing::Exact(Value::Win) && !it.may_meet_the_limit;
        let is_sure_loss = |it: &Valuation| it.standing.is_exact() && !it.may_meet_the_limit;
        has_a_limit
            && match self.standing() {
                Some(Standing::Exact(Value::Win)) => !self.moves.iter().any(is_sure_win),
                Some(Standing::Exact(Value::Loss)) => !self.moves.iter().all(is_sure_loss),
                _ => false,
            }
    }
}

pub fn conduct(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut values, mut offer): (ResMut<Values>, ResMut<OnOffer>),
    (mut engine, mut pace): (ResMut<Engine>, ResMut<Pace>),
) {
    let is_open = navigation.is_at::<AnalysisPage>() && play.game().outcome().is_none();
    let wanted = is_open.then(|| (play.revision(), engine.solves_finished));
    if values.asked_about != wanted {
        let (game, throw) = (play.game(), play.session().throw());
        let reply =
            is_open.then(|| engine.ask(Question::Values { game: GameText::of(game), throw }));
        let reached = |mv| Opening::at(game.rules(), &game.position().after(game.rules(), mv));
        let moves = game.legal_moves().into_iter().filter(|_| is_open);
        let named = moves.filter_map(|mv| Some((mv, reached(mv)?))).collect();
        *values =
            Values { asked_about: wanted, reply, opening: Opening::of(game), named, ..default() };
    }
    for answer in answers(&mut values.reply) {
        match answer {
            Answer::Values(moves) => values.moves = moves,
            Answer::Standing(own) => values.own = Some(own),
            Answer::Trap(mv) => values.traps.push(mv),
            _ => {}
        }
    }
    if values.reply.is_some() && !values.moves.is_empty() {
        pace.wake_in(BETWEEN_LOOKS);
    }
    if let Some(best) = values.best() {
        offer.0 = Some(Line { from: play.game().ply(), opening: vec![best] });
    }
}
