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
use crate::app::play::{Chance, Finished};
use crate::app::roster::{PerPlayer, Personal, Roster};
use crate::app::shell::menu;
use crate::app::stored::{self, Stored};

/// A new rule stays in view for so many moves.
const REMINDER_PLIES: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<PerPlayer<Progress>>)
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
        .add_observer(note_result)
        .add_systems(Update, (stop::preview.in_set(Step::Preview), hear.in_set(Step::React)));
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
    (play, navigation, mut roster): (Res<Play>, Res<Navigation>, ResMut<Stored<Roster>>),
    mut strongest: ResMut<Strongest>,
    mut engine: ResMut<Engine>,
    mut commands: Commands,
) {
    strongest.0.ask(&mut engine, default());
    // Whoever travels on from a game is the one who has played it.
    let session = Some(play.session()).filter(|_| game::is_playing(&navigation));
    let traveller = session.and_then(|session| session.owner(session.lone_human()?, &roster));
    if let Some(traveller) = traveller.filter(|traveller| *traveller != roster.current) {
        roster.change(move |roster| roster.current = traveller.clone());
    }
    commands.trigger(game::OpenMenu(None));
    commands.trigger(Go::to(PathPage));
    visit.0.into_iter().for_each(|leg| commands.trigger(Go::to(StopPage(leg))));
}

fn hear(mut strongest: ResMut<Strongest>) {
    strongest.0.hear();
}

fn begin(
    begin: On<Begin>,
    (strongest, roster): (Res<Strongest>, Res<Stored<Roster>>),
    mut chance: ResMut<Chance>,
    mut navigator: Navigator,
) {
    let Begin(leg) = *begin;
    let session = Session::on_the_journey(leg, strongest.at(leg), roster.player(), chance.random());
    game::begin(&mut navigator, session);
}

fn note_result(
    finished: On<Finished>,
    roster: Res<Stored<Roster>>,
    mut progress: ResMut<Stored<PerPlayer<Progress>>>,
) {
    let session = &finished.session;
    let Some((leg, side)) = session.leg().zip(session.lone_human()) else { return };
    let Some(player) = session.owner(side, &roster) else { return };
    let earned = Progress::of_game(leg, session.game(), side, session.seed());
    let mut after = progress.of(&player).clone();
    after.merge(&earned);
    if after != *progress.of(&player) {
        progress.change(move |progress| progress.of_mut(&player).merge(&earned));
    }
}

/// That of whoever plays the game on the table, or else of the current player.
fn progress<'w>(view: &View<'w>) -> &'w Progress {
    let session = view.play.session();
    let side = session.leg().and(session.lone_human());
    let player = side.and_then(|side| session.owner(side, view.roster));
    view.get::<Stored<PerPlayer<Progress>>>().of(player.as_ref().unwrap_or(&view.roster.current))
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
    let (session, progress) = (view.play.session(), progress(view));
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
