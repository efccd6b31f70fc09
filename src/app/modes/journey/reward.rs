//! What a finished game of the journey comes to: it is recorded, and its card says what it has earned.

use merels_engine::journey::Leg;
use merels_rules::{GameId, PlayerId};

use super::keepsakes::KeepsakesPage;
use super::progress::Progress;
use super::stars::{self, Star};
use super::{Visit, stop};
use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::play::{Finished, Seat, name_of_role};
use crate::app::roster::{PerPlayer, Personal, Roster};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.init_resource::<Before>()
        .add_to(result::NEWS, 0, news)
        .add_to(result::ONWARD, 3, onward)
        .add_to(result::AFTER_THE_END, 3, |view| {
            view.play.session().leg().map(|_| button(phrase!("menu-journey"), Visit::Map))
        })
        .add_observer(record);
}

/// The player's progress before the game that has ended last, however often its end is undone.
#[derive(Resource, Default)]
struct Before(Option<(GameId, Progress)>);

/// A game of the journey, and whose it is.
struct Attempt {
    leg: Leg,
    player: PlayerId,
    earned: Progress,
}

impl Attempt {
    fn of(session: &Session, roster: &Roster) -> Option<Attempt> {
        let (leg, side) = session.leg().zip(session.lone_human())?;
        let is_harder =
            matches!(session.seats[!side], Seat::Computer(it) if it.level() > leg.level());
        let earned = Progress::of_game(leg, session.game(), side, session.seed(), is_harder);
        Some(Attempt { leg, player: session.owner(side, roster)?, earned })
    }

    fn on_the_table<'w>(view: &View<'w>) -> Option<(Attempt, &'w Progress)> {
        let attempt = Attempt::of(view.play.session(), view.roster)?;
        let progress = view.get::<Stored<PerPlayer<Progress>>>().of(&attempt.player);
        Some((attempt, progress))
    }
}

fn record(
    finished: On<Finished>,
    (roster, mut before): (Res<Stored<Roster>>, ResMut<Before>),
    mut progress: ResMut<Stored<PerPlayer<Progress>>>,
) {
    let Some(Attempt { player, earned, .. }) = Attempt::of(&finished.session, &roster) else {
        return;
    };
    let mut after = progress.of(&player).clone();
    if finished.is_fresh && before.0.as_ref().is_none_or(|(game, _)| *game != finished.session.id())
    {
        before.0 = Some((finished.session.id(), after.clone()));
    }
    after.merge(&earned);
    if after != *progress.of(&player) {
        progress.change(move |progress| progress.of_mut(&player).merge(&earned));
    }
}

fn news(view: &View) -> Option<Widget> {
    let (Attempt { leg, earned, player }, now) = Attempt::on_the_table(view)?;
    let before =
        view.get::<Before>().0.as_ref().filter(|(game, _)| *game == view.play.session().id());
    let before = before.map_or(now, |(_, before)| before);
    let ([_, first, second], stars_before) = (earned.stars(leg.stop), before.stars(leg.stop));
    // The first star may be for two games, of which this is one.
    let earned_stars = [earned.has_passed(leg) && now.stars(leg.stop)[0], first, second];
    let stars = std::array::from_fn(|at| match (earned_stars[at], stars_before[at]) {
        (true, false) => Star::New,
        (true, true) => Star::Earned,
        (false, true) => Star::Earlier,
        (false, false) => Star::Open,
    });
    let has_keepsake = |progress: &Progress| progress.keepsakes().any(|stop| stop == leg.stop);
    let gift = (has_keepsake(&earned) && !has_keepsake(before)).then(|| {
        let words = phrase!("keepsake-given", name = name_of_role(leg.stop.role));
        // The bench is that of whoever is playing now.
        let look = (player == view.roster.current).then(|| Go::to(KeepsakesPage(leg.stop)));
        result::finding(Icon::Gem, words, look)
    });
    let challenge = match earned.has_won_the_rematch(leg.stop) {
        true => Some(result::finding(Icon::Crown, phrase!("journey-challenge-won"), None::<Go>)),
        false if earned.has_passed(leg) && !now.has_won_the_rematch(leg.stop) => {
            stop::challenge(now, leg)
        }
        false => None,
    };
    Some(column(SNUG, [stars::goals(leg, stars)].into_iter().chain(gift.or(challenge))))
}

/// After a loss the main way on is a rematch, until the player has been let through.
fn onward(view: &View) -> Option<Widget> {
    let (Attempt { leg, earned, .. }, progress) = Attempt::on_the_table(view)?;
    let words = match leg.next() {
        None if earned.has_passed(leg) => phrase!("ending-open"),
        Some(_) if earned.has_passed(leg) => phrase!("journey-onward"),
        _ if progress.is_excused(leg) => phrase!("journey-anyway"),
        _ => return None,
    };
    Some(primary(words, leg.next().map_or(Visit::Ending, Visit::Stop)))
}
