//! The move on which a game turned, sought as soon as it is over.

use super::{BETWEEN_LOOKS, ReviewAction};
use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::prelude::*;
use crate::app::hud::{game, result};
use crate::app::platform::Pace;
use crate::app::play::{GameKey, Purpose};
use crate::coach::{Finding, LONGEST_REVIEW};
use crate::rules::Game;
use crate::service::{Answer, GameText, Question};

pub fn plugin(app: &mut App) {
    app.init_resource::<TurningPoint>()
        .add_to(result::NEWS, 2, news)
        .add_systems(Update, seek.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct TurningPoint {
    /// After how many moves, and what was found there.
    pub found: Option<(usize, Finding)>,
    asked_about: Option<GameKey>,
    reply: Option<Reply>,
}

/// A review goes backwards, so the first such mistake is the one that was never made good.
fn decides(game: &Game, ply: usize, finding: &Finding) -> bool {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    finding.mistake.is_some() && winner != Some(game.position_at(ply).turn)
}

fn seek(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut point, mut engine): (ResMut<TurningPoint>, ResMut<Engine>),
    mut pace: ResMut<Pace>,
) {
    let (session, game) = (play.session(), play.game());
    if !game::is_playing(&navigation) {
        // An answer is kept, but the engine is left free for the page that has opened.
        if point.reply.is_some() {
            *point = default();
        }
        return;
    }
    let is_over = session.purpose == Purpose::Real && game.outcome().is_some();
    let wanted = (is_over && (1..=LONGEST_REVIEW).contains(&game.ply())).then(|| play.key());
    if point.asked_about != wanted {
        let reply = wanted.map(|_| engine.ask(Question::Review(GameText::of(game))));
        *point = TurningPoint { found: None, asked_about: wanted, reply };
    }
    let found = answers(&mut point.reply).into_iter().find_map(|answer| match answer {
        Answer::Finding(ply, finding) if decides(game, ply, &finding) => Some((ply, finding)),
        _ => None,
    });
    if found.is_some() {
        (point.found, point.reply) = (found, None);
    } else if point.reply.is_some() {
        pace.wake_in(BETWEEN_LOOKS);
    }
}

/// Its row is there from the start, so that no button moves when the answer comes.
fn news(view: &View) -> Option<Widget> {
    let point = view.find::<TurningPoint>().filter(|point| point.asked_about.is_some())?;
    let words = match point.found.and_then(|(ply, finding)| Some((ply, finding.mistake?))) {
        Some((ply, mistake)) => {
            let number = view.play.game().move_number(ply);
            phrase!("turning-found", number = number, move = mistake.played.to_string())
        }
        None if point.reply.is_some() => phrase!("turning-sought"),
        None => phrase!("turning-none"),
    };
    let colour = if point.found.is_some() { INK } else { MUTED };
    let parts = [icon(Icon::ChartLine), legend(words).breakable()]
        .map(|part| part.coloured(colour).shrinking());
    Some(control(Look::Plain, point.found.map(|_| ReviewAction::TurningPoint), row(EASY, parts)))
}
