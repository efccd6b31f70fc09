//! Draws the table in one pass, and the panels in another, straight into the window.
//!
//! The places' light is traced ahead of time, so none of Bevy's lamps, shadow maps or prepasses would
//! be used. This stands in the place of `bevy_pbr` and of the core pipeline's plugins, which would
//! be much of a browser's download and of its start.

mod material;
mod pass;
mod pipeline;
mod still;

use bevy::core_pipeline::schedule::camera_driver;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::extract_resource::ExtractResourcePlugin;
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::view::prepare_view_targets;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderSystems};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
pub use material::{Coat, Material, Particulars, add_material};
pub use pipeline::{Blend, Multisampled, Recipe};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Passes;

pub fn plugin(app: &mut App) {
    app.register_required_components_with::<Camera3d, _>(|| CameraRenderGraph::new(Passes))
        .init_resource::<Multisampled>()
        .add_plugins(ExtractResourcePlugin::<Multisampled>::default());
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_resource::<pass::Draws>()
        .init_gpu_resource::<pass::Buffers>()
        .init_gpu_resource::<still::Still>()
        .init_gpu_resource::<SpecializedRenderPipelines<pipeline::Pipelines>>()
        // Bevy's UI hears of changed images through the plugin for sprites.
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events)
        .add_systems(Render, pass::prepare.in_set(RenderSystems::PrepareResources))
        .add_systems(
            Render,
            pass::take_the_outputs_format
                .in_set(RenderSystems::PrepareViews)
                .after(prepare_view_targets),
        )
        .add_systems(Passes, (pass::draw_table, pass::draw_panels).chain())
        .add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render))
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
