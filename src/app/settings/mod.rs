//! What the player has chosen, remembered between runs.

mod store;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};

use super::Step;
use super::kiosk::Kiosk;
use super::launch::Launch;
use super::notices::Notices;
use super::platform::Graphics;
use super::play::{Setup, Topic};
use super::table::Set;
use super::text::Language;
use crate::rules::Rules;
use store::Store;
pub use store::as_text;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let mut settings = match world.get_resource::<Kiosk>() {
        // A kiosk keeps nothing that its visitors choose.
        Some(kiosk) => kiosk.settings(),
        None => {
            let (store, settings, problem) = Store::open(&world.resource::<Launch>().data_dir);
            world.resource_mut::<Notices>().problems.extend(problem);
            world.insert_resource(store);
            settings
        }
    };
    let launch = world.resource::<Launch>();
    settings.setup.rules = launch.rules.unwrap_or(settings.setup.rules);
    let set = launch.set.unwrap_or(settings.set);
    app.insert_resource(set)
        .insert_resource(settings)
        .insert_resource(Quality::Low)
        .init_resource::<Exhibit>();
    let follow = (store::save.run_if(resource_exists::<Store>), choose_quality, fill_screen);
    app.add_systems(
        Update,
        (follow.run_if(resource_changed::<Settings>), choose_set).in_set(Step::React),
    );
}

/// The set that a history card speaks of, which takes the table while the card is read.
#[derive(Resource, Default)]
pub struct Exhibit(pub Option<Set>);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// In per cent.
    pub volume: u8,
    pub set: Set,
    /// `None` until the player overrules what suits the machine.
    pub quality: Option<Quality>,
    pub full_screen: bool,
    pub animation: Speed,
    pub coordinates: bool,
    /// Whether the board shows the mills that could be closed next.
    pub threats: bool,
    pub reduced_motion: bool,
    pub larger_text: bool,
    /// `None` follows the system.
    #[serde(with = "as_text::optional")]
    pub language: Option<Language>,
    /// Of the two players at one screen. Empty for one who has given none.
    pub names: [String; 2],
    pub seating: Seating,
    /// Whether, between two players, the view turns to the one on move.
    pub view_turns: bool,
    pub explained: BTreeSet<Topic>,
    /// The last mixture of house rules that the player put together.
    #[serde(with = "as_text::optional")]
    pub own_rules: Option<Rules>,
    #[serde(rename = "new-game")]
    pub setup: Setup,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            volume: 70,
            set: Set::Workshop,
            quality: None,
            full_screen: false,
            animation: Speed::Normal,
            coordinates: false,
            threats: false,
            reduced_motion: false,
            larger_text: false,
            language: None,
            names: default(),
            seating: Seating::SideBySide,
            view_turns: false,
            explained: BTreeSet::new(),
            own_rules: None,
            setup: Setup::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    SideBySide,
    /// Across a screen that lies flat.
    FaceToFace,
}

/// How finely the table is drawn. The resource is the quality in force.
#[derive(
    Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Speed::Slow => 0.55,
            Speed::Normal => 1.0,
            Speed::Fast => 1.8,
            Speed::Instant => 1e6,
        }
    }
}

fn choose_quality(
    settings: Res<Settings>,
    launch: Res<Launch>,
    graphics: Option<Res<Graphics>>,
    mut quality: ResMut<Quality>,
) {
    let suited = match graphics.map(|graphics| graphics.0) {
        Some(wgpu::DeviceType::DiscreteGpu) => Quality::High,
        Some(wgpu::DeviceType::IntegratedGpu) => Quality::Medium,
        _ => Quality::Low,
    };
    quality.set_if_neq(launch.quality.or(settings.quality).unwrap_or(suited));
}

fn choose_set(
    settings: Res<Settings>,
    launch: Res<Launch>,
    exhibit: Res<Exhibit>,
    mut set: ResMut<Set>,
) {
    set.set_if_neq(exhibit.0.or(launch.set).unwrap_or(settings.set));
}

fn fill_screen(settings: Res<Settings>, launch: Res<Launch>, mut window: Single<&mut Window>) {
    let mode = match settings.full_screen && launch.size.is_none() {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
