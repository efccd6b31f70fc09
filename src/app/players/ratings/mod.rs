//! Counts the results of rated games.

mod career;
mod studying;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use career::suggestion;
pub use career::{Career, Played, Ratings};
use merels_engine::coach::rating;
use merels_engine::solution::Value;
use merels_rules::PlayerId;

use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::play::{Finished, Purpose, Seat};
use crate::app::roster::Roster;
use crate::app::stored::{self, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins((stored::plugin::<Ratings>, studying::plugin))
        .add_to(result::NEWS, 1, news)
        .add_observer(count);
}

/// What is known of the current player's games of the preset that is set up. `None` where no ratings are kept.
pub fn summary(view: &View) -> Option<Vec<Phrase>> {
    let (career, preset) = (
        view.find::<Stored<Ratings>>()?.of(&view.roster.current),
        view.settings.setup.rules.preset,
    );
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

/// Whose result a rated game has, and what that is.
fn result_of(session: &Session, roster: &Roster) -> Option<(PlayerId, Played)> {
    let side = session.lone_human().filter(|_| session.is_rated())?;
    let Seat::Computer(opponent) = session.seats[!side] else { return None };
    let played = Played {
        opponent,
        result: Value::of(session.game().outcome()?, side),
        side: Some(side),
        preset: session.game().rules().preset,
        game: Some(session.id()),
        ended: session.ended(),
        mark: session.is_older_than_ids().then_some(session.seed() as u16),
    };
    Some((session.owner(side, roster)?, played))
}

fn count(
    finished: On<Finished>,
    roster: Res<Stored<Roster>>,
    mut ratings: ResMut<Stored<Ratings>>,
) {
    if let Some((player, played)) = result_of(&finished.session, &roster)
        && ratings.lacks(&player, &played)
    {
        ratings.change(move |ratings| ratings.add(&player, played));
    }
}

/// What the game on the table has done to its player's rating.
fn news(view: &View) -> Option<Widget> {
    let session = Some(view.play.session()).filter(|session| session.purpose() == Purpose::Real)?;
    let (player, played) = result_of(session, view.roster)?;
    let career = view.get::<Stored<Ratings>>().of(&player)?;
    let mut games = career.games_of(played.preset).enumerate();
    let (place, &counted) = games.find(|(_, game)| game.game == played.game)?;
    if counted != played {
        return Some(note(phrase!("rating-counted-before")).padded(EASY, TIGHT));
    }
    let &[before, after] = career.ratings(played.preset).get(place..place + 2)? else {
        return None;
    };
    let (sign, colour) = match after.cmp(&before) {
        Ordering::Greater => (Some(Icon::TrendingUp), GOOD),
        Ordering::Equal => (None, MUTED),
        Ordering::Less => (Some(Icon::TrendingDown), BAD),
    };
    // A winner is offered the next level instead.
    let advice = (played.result != Value::Win)
        .then(|| note(phrase!("rating-try", level = suggestion(after).number())));
    let title = column(0.0, [legend(phrase!("rating-title"))].into_iter().chain(advice));
    let parts = [title.grow(), strong(after.to_string()).sized(28.0)]
        .into_iter()
        .chain(sign.map(|sign| icon(sign).coloured(colour)))
        .chain([strong(describe::change(before, after)).coloured(colour)]);
    Some(row(SNUG, parts).padded(EASY, TIGHT).announced())
}
