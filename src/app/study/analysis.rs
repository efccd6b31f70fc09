//! The value of every move in the position on the table.

use std::time::Duration;

use bevy::prelude::*;

use super::inquiry::{Inquirer, Inquiry};
use crate::app::play::{Play, Revision};
use crate::app::screens::{Screen, Screens};
use crate::coach::Standing;
use crate::rules::Move;
use crate::solution::Value;

#[derive(Resource, Default)]
pub struct Analysis {
    /// From the best down. Estimates come first, and give way to exact values if there are any.
    pub values: Vec<(Move, Standing)>,
    asked_about: Option<Revision>,
    inquiry: Option<Inquiry<Vec<(Move, Standing)>>>,
}

impl Analysis {
    /// Of the position. A draw that is certain says nothing exact while other moves are estimated.
    pub fn standing(&self) -> Option<Standing> {
        let &(_, best) = self.values.first()?;
        let is_settled = best.value() == Value::Win
            || self.values.iter().all(|(_, standing)| standing.is_exact());
        Some(if is_settled { best } else { Standing::Estimate(best.outlook()) })
    }
}

pub(super) fn conduct(
    (play, screens): (Res<Play>, Res<Screens>),
    mut analysis: ResMut<Analysis>,
    mut inquirer: Inquirer,
) {
    let is_open = screens.top() == Screen::Analysis && play.game().outcome().is_none();
    if !is_open || analysis.asked_about != Some(play.revision()) {
        *analysis = default();
    }
    if is_open && analysis.asked_about.is_none() && !inquirer.should_wait(play.game()) {
        analysis.asked_about = Some(play.revision());
        let throw = play.session().throw();
        analysis.inquiry =
            Some(inquirer.ask(play.game().clone(), Duration::MAX, move |judge, game, tell| {
                judge.values(game, throw, tell)
            }));
    }
    if let Some(values) = inquirer.answers(&mut analysis.inquiry).pop() {
        analysis.values = values;
    }
}
