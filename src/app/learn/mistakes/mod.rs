//! A player's own mistakes, set as questions after the game and again on later days.

mod checking;
mod gathering;
mod page;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use merels_engine::coach::{Card, Problem};
use merels_rules::Side;

use crate::app::coaching::exercises::{Learning, Slipped, Solved};
use crate::app::hud::result;
use crate::app::learn::overview;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::play::Seat;
use crate::app::roster::Roster;
use crate::app::stored::Stored;
use crate::app::study::review::{self, Aftermath, Review, ReviewPage};

pub fn plugin(app: &mut App) {
    app.add_plugins((gathering::plugin, checking::plugin))
        .add_page(page::page)
        .add_to(overview::ENTRIES, 3, way_in)
        .add_to(result::NEWS, 3, news)
        .add_to(review::LEARNING, 1, |view| {
            let problems = view.get::<Review>().problems.iter().flatten();
            let action = asked(view.play.session(), problems).next().map(|_| Practise::ThisGame);
            let key =
                if is_the_readers(view) { "mistakes-learn" } else { "mistakes-learn-of-game" };
            Some(icon_button(Icon::RotateCcw, phrase!(key), action))
        })
        .add_observer(open)
        .add_observer(|_: On<Solved>, marker: Marker| marker.mark(true))
        .add_observer(|_: On<Slipped>, marker: Marker| marker.mark(false))
        .bookmark_by::<MistakePage>(
            |_, _| Some(String::new()),
            |_, world| world.trigger(Practise::WhatIsDue),
        );
}

/// The cards are as they stood when it opened.
#[derive(Clone, Debug, PartialEq)]
pub struct MistakePage {
    at: usize,
    cards: Arc<[Card]>,
    /// Straight after their game, they are shown as they stood.
    are_fresh: bool,
}

impl MistakePage {
    fn problem(&self) -> Problem {
        let card = &self.cards[self.at];
        if self.are_fresh { card.problem.clone() } else { card.question() }
    }
}

impl Page for MistakePage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }

    fn game(&self) -> Option<Session> {
        Some(Session::for_exercise(self.problem().exercise()))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Practise {
    ThisGame,
    WhatIsDue,
}

impl Action for Practise {}

/// Those of the people at this screen.
fn own<'a>(
    session: &Session,
    problems: impl Iterator<Item = &'a Problem>,
) -> impl Iterator<Item = &'a Problem> {
    let seats = session.seats;
    problems.filter(move |problem| seats[problem.position.turn] == Seat::Human)
}

/// Those of them whose answers are exact.
fn asked<'a>(
    session: &Session,
    problems: impl Iterator<Item = &'a Problem>,
) -> impl Iterator<Item = &'a Problem> {
    own(session, problems).filter(|problem| problem.is_exact)
}

/// Whether the game on the table has one player here, and is no stranger's record.
fn is_the_readers(view: &View) -> bool {
    let session = view.play.session();
    let is_known = |side| session.saved.is_some() || session.owner(side, view.roster).is_some();
    session.lone_human().is_some_and(is_known)
}

fn open(
    practise: On<Practise>,
    (learning, roster, calendar): (Res<Stored<Learning>>, Res<Stored<Roster>>, Res<Calendar>),
    (review, aftermath): (Option<Res<Review>>, Option<Res<Aftermath>>),
    mut navigator: Navigator,
) {
    let (session, today) = (navigator.play().session(), calendar.now.date());
    let problems = match navigator.is_at::<ReviewPage>() {
        true => review.as_ref().and_then(|review| review.problems.as_ref()),
        false => aftermath.as_ref().and_then(|aftermath| aftermath.problems.as_ref()),
    };
    let fresh = |problem: &Problem| {
        let player = session.owner(problem.position.turn, &roster).unwrap_or_default();
        Card::new(player, problem.clone(), 0, today)
    };
    let cards: Arc<[Card]> = match *practise {
        Practise::ThisGame => asked(session, problems.into_iter().flatten()).map(fresh).collect(),
        Practise::WhatIsDue => {
            learning.cards(&roster.current).filter(|card| card.is_due(today)).cloned().collect()
        }
    };
    if !cards.is_empty() {
        navigator.open(MistakePage { at: 0, cards, are_fresh: *practise == Practise::ThisGame });
    }
}

#[derive(SystemParam)]
struct Marker<'w> {
    navigation: Res<'w, Navigation>,
    calendar: Res<'w, Calendar>,
    learning: ResMut<'w, Stored<Learning>>,
}

impl Marker<'_> {
    fn mark(mut self, is_right: bool) {
        let Some(MistakePage { at, cards, .. }) = self.navigation.at() else { return };
        let (Card { player, problem, .. }, today) = (cards[*at].clone(), self.calendar.now.date());
        if self.learning.cards(&player).any(|card| card.problem.is_at_the_same_place(&problem)) {
            self.learning.change(move |learning| {
                learning
                    .card_mut(&player, &problem)
                    .into_iter()
                    .for_each(|card| card.answer(is_right, today))
            });
        }
    }
}

fn way_in(view: &View) -> Option<Widget> {
    let (learning, today) = (view.get::<Stored<Learning>>(), view.get::<Calendar>().now.date());
    let open = || learning.cards(&view.roster.current).filter(|card| !card.is_learnt());
    let due = open().filter(|card| card.is_due(today)).count();
    let detail = match open().map(|card| card.due).min() {
        Some(_) if due > 0 => phrase!("mistakes-due", count = due),
        _ if let count @ 1.. = learning.waiting(&view.roster.current) => {
            phrase!("mistakes-waiting", count = count)
        }
        None => phrase!("mistakes-none-yet"),
        Some(next) => {
            phrase!("mistakes-later", days = (next.duration_since(today).as_hours() / 24) as u32)
        }
    };
    let action = (due > 0).then_some(Practise::WhatIsDue);
    Some(overview::way(Icon::RotateCcw, phrase!("mistakes-title"), detail, due > 0, action))
}

/// Its row is there from the start, so that no button moves when the answer comes.
fn news(view: &View) -> Option<Widget> {
    let session = Some(view.play.session()).filter(|session| session.has_human())?;
    let aftermath = view.find::<Aftermath>().filter(|aftermath| aftermath.is_about(view.play))?;
    let is_alone = session.lone_human().is_some();
    let Some(problems) = &aftermath.problems else {
        let key = if is_alone { "mistakes-sought" } else { "mistakes-sought-of-two" };
        return Some(result::finding(Icon::RotateCcw, phrase!(key), None::<Practise>));
    };
    let (count, waiting) =
        (asked(session, problems.iter()).count(), own(session, problems.iter()).count());
    let made_by = |side: Side| {
        let count = asked(session, problems.iter()).filter(|it| it.position.turn == side).count();
        phrase!("mistakes-of", player = describe::player(session, side), count = count)
    };
    let is_blamed = |side| session.seats[side] == Seat::Human && aftermath.blames(view.play, side);
    let words = match count {
        1.. if is_alone => phrase!("mistakes-found", count = count),
        1.. => {
            let [first, second] = [session.near_side(), !session.near_side()].map(made_by);
            phrase!("mistakes-found-of-two", first = first, second = second)
        }
        0 if waiting > 0 => phrase!("mistakes-waiting", count = waiting),
        0 if Side::BOTH.into_iter().any(is_blamed) => phrase!("mistakes-unset"),
        0 if aftermath.has_spared_a_move() => phrase!("mistakes-for-a-goal"),
        0 if !aftermath.is_exact() => phrase!("mistakes-unsure"),
        0 if is_alone => phrase!("mistakes-none"),
        0 => phrase!("mistakes-none-of-two"),
    };
    Some(result::finding(Icon::RotateCcw, words, (count > 0).then_some(Practise::ThisGame)))
}
