use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use clap::Parser;
use tempfile::TempDir;

use super::{FRAME, Frailty, User};
use crate::app::launch::composition::{self, Feature, features_for, storage_for};
use crate::app::launch::{Flags, Launch};
use crate::app::platform::{Address, Bookmark, Calendar, Output};
use crate::app::scene::Scenery;
use crate::app::settings::SystemLanguage;
use crate::app::text::Language;

pub fn kiosk(lines: &str) -> User {
    Home::new().kiosk(lines, "")
}

/// A data folder, which outlives the runs that use it.
#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Home {
        Home(Rc::new(TempDir::new().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The text of each saved game, sorted by its moves.
    pub fn games(&self) -> Vec<String> {
        let paths = fs::read_dir(self.path("games"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        let mut games: Vec<String> = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
        games.sort_by_key(|game| game.rsplit("]\n\n").next().unwrap().to_owned());
        games
    }

    pub fn launch(&self, flags: &str) -> User {
        self.launch_in(&self.path(""), flags)
    }

    /// A kiosk with these lines in its file, in English unless they say otherwise.
    pub fn kiosk(&self, lines: &str, flags: &str) -> User {
        let languages = if lines.contains("languages") { "" } else { "--lang en" };
        self.write("kiosk.toml", lines);
        self.launch(&format!("{flags} {languages} --kiosk"))
    }

    pub fn launch_in(&self, data_dir: &Path, flags: &str) -> User {
        self.start(composition::build(self.checked(data_dir, flags), Output::Nowhere).unwrap())
    }

    /// As a browser's tab at `https://example.org/merels/` and then `rest`, which has been reloaded if it has `pages`.
    pub fn visit(&self, rest: &str, pages: Option<Vec<Bookmark>>) -> User {
        self.start(composition::build(self.addressed(rest, pages), Output::Nowhere).unwrap())
    }

    pub fn visit_with(&self, features: &[Feature], rest: &str) -> User {
        let launch = self.addressed(rest, None);
        self.start(
            composition::build_with(features, storage_for(&launch), launch, Output::Nowhere)
                .unwrap(),
        )
    }

    /// A tab whose storage can be made to fail.
    pub fn visit_frail(&self, rest: &str) -> (User, Frailty) {
        let (launch, frailty) = (self.addressed(rest, None), Frailty::default());
        let (features, storage) = (features_for(&launch), frailty.around(storage_for(&launch)));
        (
            self.start(
                composition::build_with(&features, storage, launch, Output::Nowhere).unwrap(),
            ),
            frailty,
        )
    }

    fn addressed(&self, rest: &str, pages: Option<Vec<Bookmark>>) -> Launch {
        let (query, fragment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
        let [site, query, fragment] =
            ["https://example.org/merels/", query.trim_start_matches('?'), fragment]
                .map(str::to_owned);
        bevy::tasks::block_on(Launch::from_address(
            Address {
                site,
                query,
                fragment,
                server: String::new(),
                pages: pages.unwrap_or_default(),
                has_broken_down: false,
            },
            &self.path(""),
        ))
        .unwrap()
    }

    pub fn launch_with(&self, features: &[Feature], flags: &str) -> User {
        let launch = self.checked(&self.path(""), flags);
        self.start(
            composition::build_with(features, storage_for(&launch), launch, Output::Nowhere)
                .unwrap(),
        )
    }

    fn checked(&self, data_dir: &Path, flags: &str) -> Launch {
        let usual = ["merels", "--seed", "1", "--data-dir", data_dir.to_str().unwrap()];
        let record = self.path("record.txt");
        let flags = flags
            .split_whitespace()
            .map(|flag| if flag == "RECORD" { record.to_str().unwrap() } else { flag });
        Launch::new(Flags::parse_from(usual.into_iter().chain(flags))).unwrap()
    }

    fn start(&self, mut app: App) -> User {
        // A Monday.
        app.insert_resource(Calendar {
            now: "2027-01-04 12:00".parse().unwrap(),
            is_simulated: true,
        })
        .insert_resource(SystemLanguage(Language::English))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut user = User { app, window, home: self.clone(), last_press: Vec2::MAX };
        user.wait_until(|user| user.get::<Scenery>().is_ready());
        user.frames(4);
        user
    }
}
