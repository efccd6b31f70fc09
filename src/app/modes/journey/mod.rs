//! The journey through the game's history: its path, each stop's page, and what a game there comes to.

mod path;
mod progress;
mod stop;
#[cfg(test)]
mod tests;

use merels_engine::journey::Leg;
use merels_engine::opponent::{Level, Strength};
use path::PathPage;
use progress::Progress;
use rand::RngExt;
use stop::StopPage;

use crate::app::engine::{Engine, Survey};
use crate::app::hud::{game, messages, result};
use crate::app::pages::prelude::*;
use crate::app::play::{Chance, Player, Ruled};
use crate::app::shell::menu;
use crate::app::stored::{self, Stored};

/// A new rule stays in view for so many moves.
const REMINDER_PLIES: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Progress>)
        .init_resource::<Strongest>()
        .add_page(path::page)
        .add_page(stop::page)
        .add_to(menu::GAMES, 0, |_| menu::game_tile(Icon::Route, "menu-journey", Visit(None)))
        .add_to(messages::INVITATION, 0, reminder)
        .add_to(result::NEWS, 0, news)
        .add_to(result::ONWARD, 3, onward)
        .add_to(result::AFTER_THE_END, 3, |view| {
            view.play.session().leg().map(|_| button(phrase!("menu-journey"), Visit(None)))
        })
        .add_observer(visit)
        .add_observer(begin)
        .add_systems(
            Update,
            (stop::preview.in_set(Step::Preview), (note_result, hear).in_set(Step::React)),
        );
}

/// Opens the path, and over it the page of a leg if one is given.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Visit(Option<Leg>);

impl Action for Visit {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Begin(Leg);

impl Action for Begin {}

/// Whether there is a solution for the last opponent to play from.
#[derive(Resource, Default)]
struct Strongest(Survey);

impl Strongest {
    fn at(&self, leg: Leg) -> Strength {
        let is_perfect = self.0.is_complete() && leg.level() == Level::MAX;
        if is_perfect { Strength::Perfect } else { Strength::Level(leg.level()) }
    }
}

fn visit(
    visit: On<Visit>,
    mut strongest: ResMut<Strongest>,
    mut engine: ResMut<Engine>,
    mut commands: Commands,
) {
    strongest.0.ask(&mut engine, default());
    commands.trigger(game::OpenMenu(None));
    commands.trigger(Go::to(PathPage));
    visit.0.into_iter().for_each(|leg| commands.trigger(Go::to(StopPage(leg))));
}

fn hear(mut strongest: ResMut<Strongest>) {
    strongest.0.hear();
}

fn begin(
    begin: On<Begin>,
    (strongest, settings): (Res<Strongest>, Res<Settings>),
    mut chance: ResMut<Chance>,
    mut navigator: Navigator,
) {
    let Begin(leg) = *begin;
    let session = Session::on_the_journey(
        leg,
        strongest.at(leg),
        Player::here(&settings.names[0]),
        chance.random(),
    );
    game::begin(&mut navigator, session);
}

/// Only a game that ends here counts, and not one that is opened already over.
fn note_result(
    mut ruled: MessageReader<Ruled>,
    play: Res<Play>,
    mut progress: ResMut<Stored<Progress>>,
) {
    let is_news = ruled.read().filter(|ruled| Some(ruled.game) == play.real_key()).count() > 0;
    if let Some(session) = play.real().filter(|_| is_news)
        && session.game().outcome().is_some()
        && let Some((leg, side)) = session.leg().zip(session.lone_human())
    {
        let earned = Progress::of_game(leg, session.game(), side, session.seed());
        progress.change(move |progress| stored::Document::merge(progress, &earned));
    }
}

fn reminder(view: &View) -> Option<Widget> {
    let session = view.play.session();
    let is_early = session.game().ply() < REMINDER_PLIES && session.seat_to_move().is_some();
    let leg = session.leg().filter(|_| is_early && game::is_playing(view.navigation))?;
    Some(shaded(column(0.0, [note(stop::new_rule(leg)).coloured(INK).centred()])))
}

fn news(view: &View) -> Option<Widget> {
    let leg = view.play.session().leg()?;
    Some(stop::goals(view, leg, leg.stop.goals.len()))
}

/// After a loss the main way on is a rematch, until the player has been let through.
fn onward(view: &View) -> Option<Widget> {
    let (session, progress) = (view.play.session(), view.get::<Stored<Progress>>());
    let (leg, side) = session.leg().zip(session.lone_human())?;
    let is_passed = leg.is_passed(session.game(), side);
    let (words, next) = match leg.next() {
        None if is_passed => (phrase!("journey-complete"), None),
        Some(next) if is_passed => (phrase!("journey-onward"), Some(next)),
        Some(next) if progress.is_excused(leg) => (phrase!("journey-anyway"), Some(next)),
        _ => return None,
    };
    Some(primary(words, Visit(next)))
}
