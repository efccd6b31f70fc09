//! Sorts the draws, joins those that differ only in their placement, and records them.

use std::ops::Range;
use std::sync::Arc;

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::math::FloatOrd;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::mesh::allocator::MeshAllocator;
use bevy::render::mesh::{RenderMesh, RenderMeshBufferInfo};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{
    BindGroupEntries, BufferUsages, CachedRenderPipelineId, LoadOp, Operations, PipelineCache,
    RawBufferVec, RenderPassColorAttachment, RenderPassDepthStencilAttachment,
    RenderPassDescriptor, SpecializedRenderPipelines, StoreOp, TextureDescriptor, TextureDimension,
    TextureUsages, UniformBuffer,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::TextureCache;
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::ui_render::{TransparentUi, UiCameraView};

use super::material::{Bound, Thing};
use super::pipeline::{Blend, Instance, Key, Multisampled, Pipelines, View, view_layout};

pub struct Draw {
    pub thing: Thing,
    pub material: Arc<Bound>,
}

struct Batch {
    pipeline: CachedRenderPipelineId,
    material: Arc<Bound>,
    mesh: AssetId<Mesh>,
    instances: Range<u32>,
}

#[derive(Resource, Default)]
pub struct Draws {
    pub queued: Vec<Draw>,
    batches: Vec<Batch>,
}

#[derive(Resource)]
pub struct Buffers {
    view: UniformBuffer<View>,
    instances: RawBufferVec<Instance>,
}

impl Default for Buffers {
    fn default() -> Buffers {
        Buffers { view: default(), instances: RawBufferVec::new(BufferUsages::VERTEX) }
    }
}

impl Draw {
    /// What blends is drawn from the back. What is opaque stays with its like.
    fn order(&self, back: Vec3, meshes: &RenderAssets<RenderMesh>) -> impl Ord + use<> {
        let (Thing { mesh, placement, .. }, recipe) = (self.thing, &self.material.recipe);
        let blends = recipe.blend != Blend::Opaque;
        let middle = meshes.get(mesh).filter(|_| blends).map(|mesh| mesh.aabb_center);
        let nearness = middle.map_or(0.0, |middle| placement.transform_point3(middle).dot(back));
        (blends, recipe.rank, FloatOrd(nearness), mesh)
    }

    fn is_like(&self, other: &Draw) -> bool {
        self.thing.mesh == other.thing.mesh && Arc::ptr_eq(&self.material, &other.material)
    }

    fn instance(&self) -> Instance {
        let [x, y, z, _] = Mat4::from(self.thing.placement).transpose().to_cols_array_2d();
        [x, y, z, self.thing.particulars.to_array()]
    }
}

fn view_of(camera: &ExtractedView, time: &Time) -> View {
    let at = camera.world_from_view;
    View {
        clip_from_world: camera.clip_from_view * at.to_matrix().inverse(),
        eye: at.translation(),
        seconds: time.elapsed_secs_wrapped(),
        right: *at.right(),
        back: *at.back(),
        pixels: camera.viewport.zw().as_vec2(),
    }
}

pub fn prepare(
    (cameras, msaa): (Query<&ExtractedView, With<ExtractedCamera>>, Res<Multisampled>),
    (mut draws, mut buffers): (ResMut<Draws>, ResMut<Buffers>),
    mut pipelines: ResMut<SpecializedRenderPipelines<Pipelines>>,
    (meshes, cache, time): (Res<RenderAssets<RenderMesh>>, Res<PipelineCache>, Res<Time>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let Draws { queued, batches } = &mut *draws;
    batches.clear();
    let Ok(camera) = cameras.single() else { return queued.clear() };
    let view = view_of(camera, &time);
    queued.sort_by_cached_key(|draw| draw.order(view.back, &meshes));
    buffers.view.set(view);
    buffers.instances.clear();
    let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_UV_0];
    let attributes =
        Vec::from_iter((0..).zip(attributes).map(|(at, it)| it.at_shader_location(at)));
    for alike in queued.chunk_by(Draw::is_like) {
        let (mesh, material) = (alike[0].thing.mesh, alike[0].material.clone());
        let vertices = meshes.get(mesh).and_then(|mesh| mesh.layout.0.get_layout(&attributes).ok());
        let Some(vertices) = vertices else { continue };
        let key = Key {
            recipe: material.recipe.clone(),
            material: material.layout.clone(),
            vertices,
            format: camera.target_format,
            samples: msaa.samples(),
        };
        let first = buffers.instances.len() as u32;
        buffers.instances.extend(alike.iter().map(Draw::instance));
        let instances = first..buffers.instances.len() as u32;
        let pipeline = pipelines.specialize(&cache, &Pipelines, key);
        batches.push(Batch { pipeline, material, mesh, instances });
    }
    queued.clear();
    buffers.view.write_buffer(&device, &queue);
    buffers.instances.write_buffer(&device, &queue);
}

/// Bevy would draw into a texture of its own format, and then copy that.
pub fn take_the_outputs_format(targets: Query<&ViewTarget>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = targets.iter().find_map(ViewTarget::out_texture_view_format) {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

pub fn draw_table(
    camera: ViewQuery<(&ViewTarget, &ExtractedView)>,
    (draws, buffers, msaa): (Res<Draws>, Res<Buffers>, Res<Multisampled>),
    (meshes, allocator): (Res<RenderAssets<RenderMesh>>, Res<MeshAllocator>),
    (cache, mut textures): (Res<PipelineCache>, ResMut<TextureCache>),
    mut context: RenderContext,
) {
    let (target, camera) = camera.into_inner();
    let Some(output) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let mut attachment = |format| {
        let descriptor = TextureDescriptor {
            label: Some("table"),
            size: target.main_texture().size(),
            mip_level_count: 1,
            sample_count: msaa.samples(),
            dimension: TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        };
        textures.get(context.render_device(), descriptor)
    };
    let depth = attachment(CORE_3D_DEPTH_FORMAT);
    let samples = msaa.0.then(|| attachment(camera.target_format));
    let colour = match &samples {
        Some(samples) => RenderPassColorAttachment {
            view: &samples.default_view,
            resolve_target: Some(output.view),
            ops: Operations { store: StoreOp::Discard, ..output.ops },
            ..output
        },
        None => output,
    };
    let Some(view) = buffers.view.binding() else { return };
    let layout = cache.get_bind_group_layout(&view_layout());
    let view =
        context.render_device().create_bind_group("view", &layout, &BindGroupEntries::single(view));
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("table"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &depth.default_view,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    let Some(placements) = buffers.instances.buffer() else { return };
    pass.set_bind_group(0, &view, &[]);
    pass.set_vertex_buffer(1, placements.slice(..));
    for Batch { pipeline, material, mesh, instances } in &draws.batches {
        let (Some(pipeline), Some(vertices), Some(indices), Some(shape)) = (
            cache.get_render_pipeline(*pipeline),
            allocator.mesh_vertex_slice(mesh),
            allocator.mesh_index_slice(mesh),
            meshes.get(*mesh),
        ) else {
            continue;
        };
        let RenderMeshBufferInfo::Indexed { count, index_format } = shape.buffer_info else {
            continue;
        };
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(1, &material.group, &[]);
        pass.set_vertex_buffer(0, vertices.buffer.slice(..));
        pass.set_index_buffer(indices.buffer.slice(..), index_format);
        let first = indices.range.start;
        pass.draw_indexed(first..first + count, vertices.range.start as i32, instances.clone());
    }
}

pub fn draw_panels(
    world: &World,
    camera: ViewQuery<(&ViewTarget, &UiCameraView)>,
    (views, phases): (Query<&ExtractedView>, Res<ViewSortedRenderPhases<TransparentUi>>),
    mut context: RenderContext,
) {
    let (target, &UiCameraView(view)) = camera.into_inner();
    let phase = views.get(view).ok().and_then(|view| phases.get(&view.retained_view_entity));
    let Some((phase, output)) = phase.zip(target.out_texture_color_attachment(None)) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("panels"),
        color_attachments: &[Some(output)],
        ..default()
    });
    if let Err(fault) = phase.render(&mut pass, world, view) {
        warn!("the panels cannot be drawn: {fault:?}");
    }
}
