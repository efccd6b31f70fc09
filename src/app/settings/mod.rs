//! What the player has chosen, remembered between runs.

mod store;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};

use super::Step;
use super::launch::Launch;
use super::notices::Notices;
use super::platform::Graphics;
use super::play::{Setup, Topic};
use super::table::Set;
use crate::rules::Rules;
use store::Store;
pub use store::as_text;

pub fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let (store, mut settings, problem) = Store::open(&launch.data_dir);
    if let Some(rules) = launch.rules {
        settings.setup.rules = rules;
    }
    app.insert_resource(launch.set.unwrap_or(settings.set));
    app.world_mut().resource_mut::<Notices>().problems.extend(problem);
    app.insert_resource(store).insert_resource(settings).insert_resource(Quality::Low);
    let follow =
        (store::save, choose_quality, choose_set, fill_screen).run_if(resource_changed::<Settings>);
    app.add_systems(Update, follow.in_set(Step::React));
}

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
            explained: BTreeSet::new(),
            own_rules: None,
            setup: Setup::default(),
        }
    }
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

fn choose_set(settings: Res<Settings>, launch: Res<Launch>, mut set: ResMut<Set>) {
    set.set_if_neq(launch.set.unwrap_or(settings.set));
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
