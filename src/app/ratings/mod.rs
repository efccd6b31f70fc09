//! Counts the results of rated games, and ends a game's rating when it has been studied.

mod career;
#[cfg(test)]
mod tests;

use crate::app::hud::prelude::*;
use crate::app::hud::result;
use crate::app::play::{GameKey, Purpose};
use crate::app::stored::{self, Stored};
use crate::solution::Value;
use career::{Career, FIRST_RATING, Ratings, standing};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Ratings>).add_to(result::NEWS, 1, news).add_systems(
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
    mut commands: Commands,
) {
    let Some((name, opponent, result)) = play.take_rated_result() else { return };
    let before = ratings.of(&name).map_or(FIRST_RATING as u32, Career::rating);
    let player = name.clone();
    ratings.change(move |ratings| ratings.add(&player, opponent, result));
    if let Some(career) = ratings.of(&name) {
        let advice = (result != Value::Win).then(|| career.suggestion().number());
        commands.insert_resource(Change {
            game: play.key(),
            before,
            after: career.rating(),
            advice,
        });
    }
}

/// What the last rated game did to its player's rating.
#[derive(Resource)]
struct Change {
    game: GameKey,
    before: u32,
    after: u32,
    /// The level to try. A winner is offered the next one instead.
    advice: Option<u8>,
}

fn news(view: &View) -> Option<Widget> {
    let &Change { before, after, advice, .. } =
        view.find::<Change>().filter(|change| change.game == view.play.key())?;
    let (sign, colour, change) = match after >= before {
        true => (Icon::TrendingUp, GOOD, format!("+{}", after - before)),
        false => (Icon::TrendingDown, BAD, format!("−{}", before - after)),
    };
    let advice = advice.map(|level| note(phrase!("rating-try", level = level)));
    let title = column(0.0, [legend(phrase!("rating-title"))].into_iter().chain(advice));
    let figures = [
        strong(after.to_string()).sized(28.0),
        icon(sign).coloured(colour),
        strong(change).coloured(colour),
    ];
    Some(row(SNUG, [title.grow()].into_iter().chain(figures)).padded(EASY, TIGHT).announced())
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
