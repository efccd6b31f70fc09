//! The value of every move in the position on the table.

use merels_engine::coach::Standing;
use merels_engine::service::{Answer, GameText, Question};
use merels_engine::solution::Value;
use merels_rules::Move;

use super::AnalysisPage;
use crate::app::coaching::demonstration::{Line, OnOffer};
use crate::app::engine::{BETWEEN_LOOKS, Engine, Reply, answers};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::Revision;

#[derive(Resource, Default)]
pub struct Values {
    /// From the best down. Estimates come first, and give way to exact values if there are any.
    pub moves: Vec<(Move, Standing)>,
    pub traps: Vec<Move>,
    asked_about: Option<Revision>,
    pub reply: Option<Reply>,
}

impl Values {
    pub fn best(&self) -> Option<Move> {
        self.moves.first().map(|&(mv, _)| mv)
    }

    /// Of the position. A draw that is certain says nothing exact while other moves are estimated.
    pub fn standing(&self) -> Option<Standing> {
        let &(_, best) = self.moves.first()?;
        let is_settled = best.value() == Value::Win
            || self.moves.iter().all(|(_, standing)| standing.is_exact());
        Some(if is_settled { best } else { Standing::Estimate(best.outlook()) })
    }
}

pub fn conduct(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut values, mut offer): (ResMut<Values>, ResMut<OnOffer>),
    (mut engine, mut pace): (ResMut<Engine>, ResMut<Pace>),
) {
    let is_open = navigation.is_at::<AnalysisPage>() && play.game().outcome().is_none();
    let wanted = is_open.then(|| play.revision());
    if values.asked_about != wanted {
        let (game, throw) = (play.game(), play.session().throw());
        let reply =
            is_open.then(|| engine.ask(Question::Values { game: GameText::of(game), throw }));
        *values = Values { asked_about: wanted, reply, ..default() };
    }
    for answer in answers(&mut values.reply) {
        match answer {
            Answer::Values(moves) => values.moves = moves,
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
