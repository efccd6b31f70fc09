//! What the game opens with.

use bevy::prelude::*;
use merels_rules::Game;
use merels_rules::record::Record;

use super::Launch;
use crate::app::hud::game;
use crate::app::modes::links;
use crate::app::navigation::Navigator;
use crate::app::notices::Notices;
use crate::app::play::{Library, Purpose, Session, game_to_continue, reading_notes};
use crate::app::scene::{Sawing, SceneSetup};
use crate::app::shell::menu::{self, MainMenu};
use crate::app::text::phrase;

pub fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let (seed, is_link) = (launch.seed, matches!(&launch.records[..], [only] if only.came_by_link));
    if let Some(session) = game_before_a_reload(launch, app.world().resource()) {
        let resume = move |mut navigator: Navigator| game::begin(&mut navigator, session.clone());
        app.add_systems(PreStartup, resume.before(SceneSetup));
    } else if launch.goes_straight_to_the_board() && !is_link {
        app.add_systems(PreStartup, open_the_board.before(SceneSetup));
    } else {
        let open = (move || seed).pipe(game_to_continue).pipe(open_the_menu);
        let steps = (open, open_the_link, menu::preview, saw_the_men);
        app.add_systems(PreStartup, steps.chain().before(SceneSetup));
    }
}

fn game_before_a_reload(launch: &Launch, library: &Library) -> Option<Session> {
    let file = launch.address.as_ref()?.game.as_ref()?;
    let id = library.list().into_iter().find(|id| id.to_string() == *file)?;
    library.session(&id, launch.seed).ok()
}

fn open_the_link(launch: Res<Launch>, mut commands: Commands) {
    if let Some(record) = launch.records.first() {
        commands.queue(links::open(record.clone(), launch.seats));
    }
}

fn open_the_board(
    mut launch: ResMut<Launch>,
    mut navigator: Navigator,
    mut notices: ResMut<Notices>,
) {
    if launch.records.len() > 1 {
        notices.report(phrase!("first-of-many", count = launch.records.len()));
    }
    launch.records.truncate(1);
    let fresh = || Record::new(Game::new(launch.rules.unwrap_or_default()));
    let record = launch.records.first().cloned().unwrap_or_else(fresh);
    notices.problems.extend(reading_notes(&record));
    game::begin(&mut navigator, Session::copy_of(record, launch.seats, launch.seed));
}

fn open_the_menu(
    In(unfinished): In<Option<Session>>,
    launch: Res<Launch>,
    mut navigator: Navigator,
) {
    if let Some(session) = unfinished {
        game::begin(&mut navigator, session);
    }
    navigator.open(MainMenu { shows_bare_board: launch.rules.is_some() });
}

fn saw_the_men(navigator: Navigator, mut sawing: ResMut<Sawing>) {
    if navigator.play().session().purpose() == Purpose::Scratch {
        *sawing = Sawing::FROM_THE_START;
    }
}
