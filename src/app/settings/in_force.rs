//! What follows from the settings, the machine and the place where it stands.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowMode;

use super::{Quality, Set, Settings, Speed};
use crate::app::platform::{Graphics, Output};
use crate::app::step::Step;
use crate::app::text::{Language, Texts, Translations};

pub fn plugin(app: &mut App) {
    let choose = || (choose_quality, (choose_set, choose_language).chain());
    let suited = match app.world().get_resource::<Graphics>().map(|graphics| graphics.0) {
        Some(wgpu::DeviceType::DiscreteGpu) => Quality::High,
        Some(wgpu::DeviceType::IntegratedGpu) => Quality::Medium,
        _ => Quality::Low,
    };
    app.insert_resource(SuitedQuality(suited))
        .insert_resource(Set::Workshop)
        .insert_resource(Men(Set::Workshop))
        .insert_resource(Quality::Low)
        .insert_resource(Texts::new(Language::English))
        .insert_resource(SystemLanguage(Language::of_system()))
        .init_resource::<SetOnShow>()
        .init_resource::<MenOnShow>()
        .init_resource::<Translations>()
        .init_resource::<Policy>()
        .add_systems(PreStartup, choose())
        .add_systems(Update, (choose(), fill_screen).in_set(Step::React));
}

#[derive(Resource)]
pub struct SystemLanguage(pub Language);

/// For a player who has chosen none.
#[derive(Resource)]
pub struct SuitedQuality(pub Quality);

/// A set that takes the place of the player's own in this frame.
#[derive(Resource, Default)]
pub struct SetOnShow(pub Option<Set>);

/// The same for the men alone.
#[derive(Resource, Default)]
pub struct MenOnShow(pub Option<Set>);

/// The set whose men are on the table. As a rule it is the set in force.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Men(pub Set);

/// What the place asks of the controls. The player has no say in it.
#[derive(Resource, Default)]
pub struct Policy {
    pub reach: Option<Reach>,
    /// A key that is stuck must not go on acting.
    pub ignores_held_keys: bool,
    /// No other program can be meant, so a gamepad is heard even if the window has lost the focus.
    pub owns_gamepads: bool,
    /// No frame is drawn for ornament alone.
    pub saves_power: bool,
}

/// The sizes of a touch screen that is mounted in one place, in millimetres.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The picture's width if it is wide, and if it is tall.
    pub screen_width: [f32; 2],
    /// How far from its near edge it can be touched.
    pub depth: f32,
    pub smallest_target: f32,
}

/// How fast animations run.
#[derive(SystemParam)]
pub struct Tempo<'w> {
    settings: Res<'w, Settings>,
    output: Res<'w, Output>,
}

impl Tempo<'_> {
    pub fn factor(&self) -> f32 {
        if self.settings.reduced_motion { Speed::Instant.factor() } else { self.chosen_factor() }
    }

    pub fn is_instant(&self) -> bool {
        self.factor() == Speed::Instant.factor()
    }

    /// For pauses, which reduced motion keeps.
    pub fn chosen_factor(&self) -> f32 {
        if *self.output == Output::Image { Speed::Instant } else { self.settings.animation }
            .factor()
    }
}

fn choose_language(
    (settings, system, men): (Res<Settings>, Res<SystemLanguage>, Res<Men>),
    translations: Res<Translations>,
    mut texts: ResMut<Texts>,
) {
    let (language, hues) = (settings.language.unwrap_or(system.0), men.0.hues());
    if (texts.language, texts.hues) != (language, hues)
        || translations.is_changed()
        || texts.is_outdated()
    {
        *texts = Texts::with(language, hues, &translations);
    }
}

fn choose_quality(
    settings: Res<Settings>,
    suited: Res<SuitedQuality>,
    mut quality: ResMut<Quality>,
) {
    quality.set_if_neq(settings.quality.unwrap_or(suited.0));
}

fn choose_set(
    settings: Res<Settings>,
    (mut set_on_show, mut men_on_show): (ResMut<SetOnShow>, ResMut<MenOnShow>),
    (mut set, mut men): (ResMut<Set>, ResMut<Men>),
) {
    set.set_if_neq(set_on_show.0.take().unwrap_or(settings.set));
    men.set_if_neq(Men(men_on_show.0.take().unwrap_or(*set)));
}

fn fill_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if settings.is_changed() && window.mode != mode {
        window.mode = mode;
    }
}
