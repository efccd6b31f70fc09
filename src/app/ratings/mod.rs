//! Counts the results of rated games, and ends a game's rating when it has been studied.

mod career;
#[cfg(test)]
mod tests;

use crate::app::hud::prelude::*;
use crate::app::play::Purpose;
use crate::app::stored::{self, Stored};
use crate::solution::Value;
use career::{Ratings, standing};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Ratings>).add_systems(
        Update,
        (notice_study.in_set(Step::Preview), count_result.in_set(Step::React)),
    );
}

/// What is known of a player's games. `None` where no ratings are kept.
pub fn summary(view: &View, name: &str) -> Option<Vec<Phrase>> {
    let career = view.find::<Stored<Ratings>>()?.of(name);
    let lines = career.into_iter().flat_map(|career| {
        let [won, drawn, lost] =
            [Value::Win, Value::Draw, Value::Loss].map(|value| career.count(value));
        [standing(career), phrase!("rating-results", won = won, drawn = drawn, lost = lost)]
    });
    Some(lines.collect())
}

fn count_result(
    mut play: ResMut<Play>,
    mut ratings: ResMut<Stored<Ratings>>,
    mut notices: ResMut<Notices>,
) {
    let Some((name, opponent, result)) = play.take_rated_result() else { return };
    let player = name.clone();
    ratings.change(move |ratings| ratings.add(&player, opponent, result));
    if let Some(career) = ratings.of(&name) {
        notices.remark(standing(career));
    }
}

/// A review or an analysis of where the real game stands is help.
fn notice_study(
    (play, navigation): (Res<Play>, Res<Navigation>),
    mut notices: ResMut<Notices>,
    mut intents: MessageWriter<Intent>,
) {
    let is_studying = navigation.allows().threats && play.session().purpose != Purpose::Real;
    let is_studied = |real: &Session| {
        let game = real.game();
        game.ply() > 0 && game.outcome().is_none() && game.position() == play.game().position()
    };
    if is_studying && play.real().is_some_and(|real| real.is_rated() && is_studied(real)) {
        intents.write(Intent::Unrate);
        notices.remark(phrase!("rating-helped"));
    }
}
