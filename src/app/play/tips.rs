//! One line of explanation for a player's first mill, slide and flight.

use bevy::prelude::*;
use merels_rules::Side;

use super::{Attention, Happened, PartialMove, Play, Purpose, Seat, Session};
use crate::app::notices::Notices;
use crate::app::settings::{Settings, Topic};
use crate::app::step::Step;
use crate::app::text::{Phrase, phrase};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, explain.in_set(Step::React));
}

/// The rules that matter just now, the most pressing first.
fn topics(session: &Session, partial: &PartialMove) -> Vec<(Topic, Phrase)> {
    let (game, position) = (session.game(), session.position());
    let (rules, mover) = (game.rules(), position.turn);
    let is_human = |side: Side| session.seats[side] == Seat::Human;
    let just_took = game.turns().last().is_some_and(|turn| !turn.mv.taken.is_empty());
    let flies = |human: bool| {
        Side::BOTH.iter().any(|&side| is_human(side) == human && position.flies(rules, side))
    };
    let men = rules.options().flying;
    [
        (
            partial.unfinished_move().is_some() || (just_took && is_human(!mover)),
            Topic::Mill,
            phrase!("tip-mill"),
        ),
        (
            is_human(mover) && position.flies(rules, mover),
            Topic::Flight,
            phrase!("tip-flight", men = men),
        ),
        (
            flies(false) && !session.is_at_a_distance(),
            Topic::TheirFlight,
            phrase!("tip-their-flight", name = session.computers_name(), men = men),
        ),
        (
            just_took && !is_human(!mover) && !session.is_at_a_distance(),
            Topic::TheirMill,
            phrase!("tip-their-mill", name = session.computers_name()),
        ),
        (
            is_human(mover) && position.hand[mover] == 0 && !position.flies(rules, mover),
            Topic::Slide,
            phrase!("tip-slide"),
        ),
    ]
    .into_iter()
    .filter_map(|(matters, topic, phrase)| matters.then_some((topic, phrase)))
    .collect()
}

fn explain(
    mut happened: MessageReader<Happened>,
    play: Res<Play>,
    partial: Res<PartialMove>,
    attention: Res<Attention>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let session = play.session();
    // A tip stays until the player has acted on it.
    let outdates = |event: &Happened| match *event {
        Happened::Moved(ply) => session.seats[session.game().position_at(ply).turn] == Seat::Human,
        Happened::Jumped | Happened::Replaced => true,
        Happened::Declared => false,
    };
    if happened.read().filter(|event| outdates(event)).count() > 0
        || session.seat_to_move().is_none()
    {
        notices.tip = None;
    }
    let is_played = session.purpose() == Purpose::Real && session.seat_to_move().is_some();
    if !attention.on_the_board || !session.has_human() || !is_played || session.is_guided() {
        return;
    }
    // A problem takes the place where tips show, so they wait until it is dismissed.
    if !notices.problems.is_empty() {
        return;
    }
    let is_news = |(topic, _): &(Topic, Phrase)| {
        !settings.explained.contains(topic) && (notices.tip.is_none() || *topic == Topic::Mill)
    };
    if let Some((topic, phrase)) = topics(session, &partial).into_iter().find(is_news) {
        settings.explained.insert(topic);
        notices.tip = Some(phrase);
    }
}
