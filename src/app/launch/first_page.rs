//! What the game opens with.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use merels_rules::Game;
use merels_rules::record::Record;

use super::Launch;
use crate::app::hud::game::{self, GamePage};
use crate::app::modes::{links, live};
use crate::app::navigation::{AnyPage, Navigation, Navigator};
use crate::app::notices::Notices;
use crate::app::pages::Bookmarks;
use crate::app::pages::prelude::AddBookmark;
use crate::app::play::{Library, Play, Purpose, Session, game_to_continue, reading_notes};
use crate::app::scene::{Sawing, SceneSetup};
use crate::app::shell::menu::{self, MainMenu};
use crate::app::text::phrase;

pub fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let (seed, is_link) = (launch.seed, matches!(&launch.records[..], [only] if only.came_by_link));
    let usual = if launch.goes_straight_to_the_board() && !is_link {
        open_the_board.into_configs()
    } else {
        let open = (move || seed).pipe(game_to_continue).pipe(open_the_menu);
        (open, open_the_link, live::go_to_the_destination, menu::preview, saw_the_men).chain()
    };
    let is_bare = |navigation: Res<Navigation>| navigation.entries().is_empty();
    let steps = (reopen_the_pages, menu::preview, usual.run_if(is_bare)).chain();
    app.bookmark_by::<GamePage>(mark_the_game, reopen_the_game)
        .add_systems(PreStartup, steps.before(SceneSetup));
}

fn reopen_the_pages(world: &mut World) {
    let address = world.resource::<Launch>().address.as_ref();
    let pages = address.map_or(Vec::new(), |address| address.pages.clone());
    match &pages[..] {
        // Another tab may have begun a game since.
        [only] if Bookmarks::is_of::<MainMenu>(only) => {
            let seed = world.resource::<Launch>().seed;
            _ = world.run_system_once_with(game_to_continue.pipe(open_the_menu), seed);
        }
        // A live game that the player has gone on from is found again under Play live.
        [game, menu, ..] if live::is_a_mark(&game.mark) && Bookmarks::is_of::<MainMenu>(menu) => {
            Bookmarks::reopen(&pages[1..], world)
        }
        pages => Bookmarks::reopen(pages, world),
    }
}

/// The name of its file, or its record while it has none.
fn mark_the_game(page: &AnyPage, world: &World) -> Option<String> {
    let session =
        world.resource::<Play>().real().filter(|_| page.get() == Some(&GamePage(None)))?;
    if let Some(mark) = live::mark_of(session, world) {
        return Some(mark);
    }
    Some(
        session
            .saved
            .as_ref()
            .map_or_else(|| session.whole_record().to_string(), |saved| saved.id.to_string()),
    )
}

fn reopen_the_game(mark: &str, world: &mut World) {
    if live::reopen(mark, world) {
        return;
    }
    let (library, seed) = (world.resource::<Library>(), world.resource::<Launch>().seed);
    let session =
        library.read_marked(mark).map(|(it, saved)| Session::from_record(it, seed).kept_in(saved));
    let begin = |In(session), mut navigator: Navigator| game::begin(&mut navigator, session);
    if let Some(session) = session {
        _ = world.run_system_once_with(begin, session);
    }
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
