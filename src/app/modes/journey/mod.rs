//! The journey through the game's history: its map, its stops, what is earned there, and its ending.

mod ending;
mod geography;
mod keepsakes;
mod map;
mod path;
mod progress;
mod reward;
mod shot;
mod stars;
mod stop;
#[cfg(test)]
mod tests;

use ending::EndingPage;
pub use ending::PROOF;
use merels_engine::journey::{Leg, STOPS};
use merels_engine::opponent::{Level, Strength};
use path::PathPage;
use progress::Progress;
use rand::RngExt;
use stop::StopPage;

use crate::app::engine::{Engine, Survey};
use crate::app::hud::{game, messages};
use crate::app::pages::prelude::*;
use crate::app::play::Chance;
use crate::app::roster::{PerPlayer, Roster};
use crate::app::shell::menu;
use crate::app::stored::{self, Stored};

/// A new rule stays in view for so many moves.
const REMINDER_PLIES: usize = 6;

pub fn plugin(app: &mut App) {
    let previews = (stop::end_the_arrival, ending::travel_home, path::preview).chain();
    app.add_plugins((stored::plugin::<PerPlayer<Progress>>, reward::plugin))
        .init_resource::<Strongest>()
        .add_page(path::page)
        .add_page(stop::page)
        .add_page(stop::sources)
        .add_page(keepsakes::page)
        .add_page(ending::page)
        .add_to(menu::GAMES, 0, |_| menu::game_tile(Icon::Route, "menu-journey", Visit::Map))
        .add_to(menu::NEXT_STEP, 0, next_stop)
        .add_to(messages::INVITATION, 0, reminder)
        .add_observer(visit)
        .add_observer(begin)
        .add_systems(Update, previews.in_set(Step::Preview))
        .add_systems(Update, (hear, keepsakes::put_on_the_bench).in_set(Step::React))
        .bookmark(|| [PathPage])
        .bookmark(|| Leg::all().flat_map(|leg| [StopPage::at(leg), StopPage::arriving(leg)]))
        .bookmark(|| STOPS.iter().map(stop::SourcesPage))
        .bookmark(|| STOPS.iter().map(keepsakes::KeepsakesPage))
        .bookmark(|| [EndingPage::Proof, EndingPage::OwnProof]);
}

/// Opens the map, and any other page over it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Visit {
    Map,
    Stop(Leg),
    Ending,
}

impl Action for Visit {}

/// With the level of a harder rematch, if it is one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Begin(Leg, Option<Level>);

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
    match *visit {
        Visit::Map => {}
        Visit::Stop(leg) => {
            let is_there = session.and_then(Session::leg).is_some_and(|last| last.stop == leg.stop);
            commands.trigger(Go::to(StopPage { leg, is_arriving: !is_there }));
        }
        Visit::Ending => commands.trigger(Go::to(EndingPage::Proof)),
    }
}

fn hear(mut strongest: ResMut<Strongest>, navigation: Res<Navigation>, mut engine: ResMut<Engine>) {
    // A solve may finish while the ending is read.
    if navigation.find::<PathPage>().is_some() {
        strongest.0.follow(&mut engine, default());
    }
}

fn begin(
    begin: On<Begin>,
    (strongest, roster): (Res<Strongest>, Res<Stored<Roster>>),
    mut chance: ResMut<Chance>,
    mut navigator: Navigator,
) {
    let Begin(leg, harder) = *begin;
    let strength = harder.map_or(strongest.at(leg), Strength::Level);
    let session = Session::on_the_journey(leg, strength, roster.player(), chance.random());
    game::begin(&mut navigator, session);
}

fn next_stop(view: &View) -> Option<Widget> {
    let progress = view.own::<Progress>();
    let leg = progress.next_leg().filter(|_| progress.is_begun())?;
    let name = phrase!("journey-onward");
    let detail = describe::listed(stop::title(leg.stop), [stop::years(leg.stop)]);
    Some(menu::main_action(Icon::Route, name, detail, Visit::Stop(leg)))
}

fn reminder(view: &View) -> Option<Widget> {
    let session = view.play.session();
    let is_early = session.game().ply() < REMINDER_PLIES && session.seat_to_move().is_some();
    let leg = session.leg().filter(|_| is_early && game::is_playing(view.navigation))?;
    Some(shaded(column(0.0, [note(stop::new_rule(leg)).coloured(INK).centred()])))
}
