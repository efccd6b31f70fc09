//! Counts the results of rated games, and ends a game's rating when it has been studied.

mod career;
#[cfg(test)]
mod tests;

use career::suggestion;
pub use career::{Career, Played, Ratings};
use merels_engine::coach::rating;
use merels_engine::solution::Value;

use crate::app::coaching::exercises::{Learning, is_same_name};
use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::play::{GameKey, Purpose};
use crate::app::players::head_to_head::Rivals;
use crate::app::stored::{self, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Ratings>).add_to(result::NEWS, 1, news).add_systems(
        Update,
        (notice_study.in_set(Step::Preview), count_result.in_set(Step::React)),
    );
}

/// What is known of a player's games of the preset that is set up. `None` where no ratings are kept.
pub fn summary(view: &View, name: &str) -> Option<Vec<Phrase>> {
    let (career, preset) =
        (view.find::<Stored<Ratings>>()?.of(name), view.settings.setup.rules.preset);
    let career = career.filter(|career| career.games_of(preset).next().is_some());
    let lines = career.into_iter().flat_map(|career| {
        let [won, drawn, lost] = [Value::Win, Value::Draw, Value::Loss]
            .map(|value| career.games_of(preset).filter(|game| game.result == value).count());
        let own = rating::latest(&career.ratings(preset));
        [
            phrase!("rating-advice", rating = own.to_string(), level = suggestion(own).number()),
            phrase!("rating-results", won = won, drawn = drawn, lost = lost),
        ]
    });
    Some(lines.collect())
}

/// Everybody of whom anything is kept, in the order of the alphabet.
pub fn known_players<'w>(view: &View<'w>) -> Vec<&'w str> {
    let rated = view.find::<Stored<Ratings>>().into_iter().flat_map(|ratings| ratings.names());
    let rivals = view.find::<Stored<Rivals>>().into_iter().flat_map(|rivals| rivals.names());
    let names = rated.chain(rivals).chain(view.get::<Stored<Learning>>().names());
    let mut names = Vec::from_iter(names.filter(|name| !name.trim().is_empty()));
    names.sort_by_cached_key(|name| name.trim().to_lowercase());
    names.dedup_by(|one, other| is_same_name(one, other));
    names
}

fn count_result(
    mut play: ResMut<Play>,
    mut ratings: ResMut<Stored<Ratings>>,
    mut commands: Commands,
) {
    let Some((name, side, opponent, result)) = play.take_rated_result() else { return };
    let Some((real, key)) = play.real().zip(play.real_key()) else { return };
    let (player, preset) = (name.clone(), real.game().rules().preset);
    let mark = Some(real.seed() as u16);
    let game = Played { opponent, result, side: Some(side), preset, mark };
    ratings.change(move |ratings| ratings.add(&player, game));
    if let Some(&[.., before, after]) =
        ratings.of(&name).map(|career| career.ratings(preset)).as_deref()
    {
        let advice = (result != Value::Win).then(|| suggestion(after).number());
        commands.insert_resource(Change { game: key, before, after, advice });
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
    let (sign, colour) =
        if after >= before { (Icon::TrendingUp, GOOD) } else { (Icon::TrendingDown, BAD) };
    let advice = advice.map(|level| note(phrase!("rating-try", level = level)));
    let title = column(0.0, [legend(phrase!("rating-title"))].into_iter().chain(advice));
    let figures = [
        strong(after.to_string()).sized(28.0),
        icon(sign).coloured(colour),
        strong(describe::change(before, after)).coloured(colour),
    ];
    Some(row(SNUG, [title.grow()].into_iter().chain(figures)).padded(EASY, TIGHT).announced())
}

/// A review or an analysis of where the real game stands is help.
fn notice_study(
    (mut play, navigation): (ResMut<Play>, Res<Navigation>),
    mut notices: ResMut<Notices>,
) {
    let is_studying = navigation.allows().threats && play.session().purpose() != Purpose::Real;
    let is_studied = |real: &Session| {
        let game = real.game();
        game.ply() > 0 && game.outcome().is_none() && game.position() == play.game().position()
    };
    if is_studying && play.real().is_some_and(|real| real.is_rated() && is_studied(real)) {
        play.unrate();
        notices.remark(phrase!("rating-helped"));
    }
}
