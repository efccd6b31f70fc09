//! Which plugins make the game and the kiosk, on a desktop and in a browser.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::{Launch, first_page, screenshot};
use crate::app::coaching::{demonstration, exercises, hints};
use crate::app::engine::Engine;
use crate::app::learn::{
    drills, history, lessons, make_a_set, mistakes, overview, profile, puzzles,
};
use crate::app::modes::{journey, links, live, tournament, versus};
use crate::app::platform::{Missing, Output, Storage, Waker, Worker};
use crate::app::play::{Chance, saving};
use crate::app::players::{head_to_head, profiles, ratings, voice};
use crate::app::settings::Settings;
use crate::app::shell::{about, backup, browser, desktop, menu, preferences, solver};
use crate::app::study::{analysis, look_back, records, review};
use crate::app::text::{Language, Texts, phrase};
use crate::app::{
    audio, engine, hud, input, kiosk, navigation, notices, pages, platform, play, roster, scene,
    settings, step, ui, viewport,
};

pub type Feature = fn(&mut App);

/// Any of these lines can be taken out, and the rest play on.
pub const GAME: &[Feature] = &[
    preferences::plugin,
    solver::plugin,
    profiles::plugin,
    ratings::plugin,
    head_to_head::plugin,
    voice::plugin,
    versus::plugin,
    tournament::plugin,
    journey::plugin,
    hints::plugin,
    hints::threats::plugin,
    analysis::plugin,
    review::plugin,
    records::plugin,
    links::plugin,
    live::plugin,
    backup::plugin,
    look_back::plugin,
    overview::plugin,
    lessons::plugin,
    puzzles::plugin,
    mistakes::plugin,
    drills::plugin,
    profile::plugin,
    history::plugin,
    make_a_set::plugin,
    about::plugin,
];

/// So can these. None of them leads to a file, the desktop or the exit.
pub const KIOSK: &[Feature] =
    &[voice::plugin, hints::plugin, lessons::plugin, puzzles::plugin, history::plugin];

/// What each of its two homes adds to the game.
pub const DESKTOP: &[Feature] = &[desktop::plugin];
pub const BROWSER: &[Feature] = &[browser::plugin, browser::keeping::plugin];

pub fn build(launch: Launch, output: Output) -> Result<App, String> {
    build_with(&features_for(&launch), storage_for(&launch), launch, output)
}

pub fn features_for(launch: &Launch) -> Vec<Feature> {
    let lists: [&[Feature]; 2] = match (launch.kiosk.is_some(), launch.address.is_some()) {
        (true, true) => [KIOSK, &[browser::plugin]],
        (true, false) => [KIOSK, &[]],
        (false, true) => [GAME, BROWSER],
        (false, false) => [GAME, DESKTOP],
    };
    lists.concat()
}

pub fn storage_for(launch: &Launch) -> Storage {
    if launch.kiosk.is_some() { Storage::in_memory() } else { Storage::in_folder(&launch.data_dir) }
}

pub fn build_with(
    features: &[Feature],
    storage: Storage,
    mut launch: Launch,
    output: Output,
) -> Result<App, String> {
    let mut app = App::new();
    platform::add_bevy(&mut app, launch.size(), output).map_err(|missing| {
        what_to_do(missing, launch.language.unwrap_or_else(Language::of_system))
    })?;
    let (kiosk, site) =
        (launch.kiosk.take(), launch.address.as_ref().map(|address| address.site.clone()));
    let start_engine =
        |launch: Res<Launch>, waker: Waker| Engine::new(Worker::start(launch.database(), &waker));
    app.insert_resource(storage)
        .insert_resource(Chance::seeded(launch.seed))
        .insert_resource(launch);
    let engine = app.world_mut().run_system_once(start_engine).map_err(|why| why.to_string())?;
    app.insert_resource(engine)
        .add_plugins((
            step::plugin,
            platform::plugin,
            notices::plugin,
            settings::plugin,
            roster::plugin,
            viewport::plugin,
        ))
        .add_plugins((
            engine::plugin,
            play::plugin,
            navigation::plugin,
            audio::plugin,
            scene::plugin,
        ))
        .add_plugins((
            ui::plugin,
            input::plugin,
            pages::plugin,
            hud::plugin,
            demonstration::plugin,
            exercises::plugin,
            screenshot::plugin,
        ));
    let refusals = std::mem::take(&mut app.world_mut().resource_mut::<Launch>().refusals);
    app.world_mut().resource_mut::<notices::Notices>().problems.extend(refusals);
    let given = servers_given(app.world().resource());
    app.insert_resource(given);
    features.iter().for_each(|feature| feature(&mut app));
    match kiosk {
        Some(kiosk) => app.insert_resource(kiosk).add_plugins(kiosk::plugin),
        None => app.add_plugins((saving::plugin, menu::plugin, apply_flags, first_page::plugin)),
    };
    let address = app.world().resource::<Launch>().address.as_ref();
    if address.is_some_and(|address| address.has_broken_down) {
        app.world_mut().trigger(browser::BrokeDown);
    }
    if let Some(site) = site {
        app.insert_resource(links::OwnSite(site));
    }
    Ok(app)
}

fn servers_given(launch: &Launch) -> live::Given {
    live::Given {
        for_this_run: launch.server.clone(),
        by_the_site: launch.address.as_ref().and_then(|address| address.server.parse().ok()),
        destination: launch.destination.clone(),
    }
}

fn what_to_do(missing: Missing, language: Language) -> String {
    Texts::new(language).say(&match missing {
        Missing::Display => phrase!("no-display"),
        Missing::Driver => phrase!("no-driver", system = std::env::consts::OS.to_owned()),
    })
}

fn apply_flags(app: &mut App) {
    app.world_mut().resource_scope(|world, launch: Mut<Launch>| {
        launch.overrule(&mut world.resource_mut::<Settings>())
    });
}
