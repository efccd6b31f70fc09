//! A player's own mistakes, set as questions after the game and again on later days.

mod page;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use merels_engine::coach::{Card, Problem};

use crate::app::coaching::exercises::{Learning, Slipped, Solved};
use crate::app::hud::result;
use crate::app::learn::overview;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::play::Seat;
use crate::app::stored::Stored;
use crate::app::study::review::{self, Aftermath, GameReviewed, Review, ReviewPage};

pub fn plugin(app: &mut App) {
    app.add_page(page::page)
        .add_to(overview::ENTRIES, 3, way_in)
        .add_to(result::NEWS, 3, news)
        .add_to(review::LEARNING, 1, |view| {
            let problems = view.get::<Review>().problems.iter().flatten();
            let action = (own(view.play.session(), problems).next()).map(|_| Practise::ThisGame);
            Some(icon_button(Icon::RotateCcw, phrase!("mistakes-learn"), action))
        })
        .add_observer(open)
        .add_observer(remember)
        .add_observer(|_: On<Solved>, marker: Marker| marker.mark(true))
        .add_observer(|_: On<Slipped>, marker: Marker| marker.mark(false));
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

fn open(
    practise: On<Practise>,
    (learning, settings, calendar): (Res<Stored<Learning>>, Res<Settings>, Res<Calendar>),
    (review, aftermath): (Option<Res<Review>>, Option<Res<Aftermath>>),
    mut navigator: Navigator,
) {
    let (session, today) = (navigator.play().session(), calendar.now.date());
    let problems = match navigator.is_at::<ReviewPage>() {
        true => review.as_ref().and_then(|review| review.problems.as_ref()),
        false => aftermath.as_ref().and_then(|aftermath| aftermath.problems.as_ref()),
    };
    let fresh = |problem: &Problem| {
        let name = maker(session, problem, &settings).unwrap_or_default();
        Card::new(name, problem.clone(), 0, today)
    };
    let cards: Arc<[Card]> = match *practise {
        Practise::ThisGame => own(session, problems.into_iter().flatten()).map(fresh).collect(),
        Practise::WhatIsDue => {
            learning.cards(&settings.names[0]).filter(|card| card.is_due(today)).cloned().collect()
        }
    };
    if !cards.is_empty() {
        navigator.open(MistakePage { at: 0, cards, are_fresh: *practise == Practise::ThisGame });
    }
}

/// Of two at one screen, only one with a name can be told from the other.
fn maker<'a>(session: &'a Session, problem: &Problem, settings: &'a Settings) -> Option<&'a str> {
    let name = session.name(problem.position.turn);
    match session.lone_human() {
        Some(_) => name.or(Some(settings.names[0].trim())),
        None => name.filter(|_| session.first_player().is_some()),
    }
}

fn remember(
    reviewed: On<GameReviewed>,
    (calendar, settings): (Res<Calendar>, Res<Settings>),
    mut learning: ResMut<Stored<Learning>>,
) {
    let (GameReviewed { session, problems, is_fresh }, today) = (&*reviewed, calendar.now.date());
    // A copy of a game has its seed too.
    let game = (session.seed() as u32, *is_fresh);
    for problem in
        own(session, problems.iter()).filter(|problem| !session.was_given(&problem.position))
    {
        if let Some(name) = maker(session, problem, &settings) {
            let (name, problem) = (name.to_owned(), problem.clone());
            learning.change(move |learning| learning.note_mistake(&name, &problem, game, today));
        }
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
    let open = || learning.cards(&view.settings.names[0]).filter(|card| !card.is_learnt());
    let due = open().filter(|card| card.is_due(today)).count();
    let detail = match open().map(|card| card.due).min() {
        None => phrase!("mistakes-none-yet"),
        Some(_) if due > 0 => phrase!("mistakes-due", count = due),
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
    let count = aftermath.problems.as_ref().map(|problems| own(session, problems.iter()).count());
    let words =
        count.map_or(phrase!("mistakes-sought"), |count| phrase!("mistakes-found", count = count));
    Some(result::finding(Icon::RotateCcw, words, (count > Some(0)).then_some(Practise::ThisGame)))
}
