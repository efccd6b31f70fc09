//! Sorts the draws, joins those that differ only in their placement, and records them.

use std::ops::Range;
use std::sync::Arc;

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::ecs::system::SystemParam;
use bevy::math::FloatOrd;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::mesh::allocator::MeshAllocator;
use bevy::render::mesh::{RenderMesh, RenderMeshBufferInfo};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::{TrackedRenderPass, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    BindGroupEntries, BufferUsages, CachedRenderPipelineId, LoadOp, Operations, PipelineCache,
    RawBufferVec, RenderPassColorAttachment, RenderPassDepthStencilAttachment,
    RenderPassDescriptor, SpecializedRenderPipelines, StoreOp, TextureUsages, UniformBuffer,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::TextureCache;
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::ui_render::{TransparentUi, UiCameraView};

use super::material::{Bound, Thing};
use super::pipeline::{Blend, Instance, Key, Multisampled, Pipelines, View, view_layout};
use super::still::{Still, Work, attachment};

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

impl PartialEq for Batch {
    fn eq(&self, other: &Batch) -> bool {
        (self.pipeline, self.mesh, &self.instances)
            == (other.pipeline, other.mesh, &other.instances)
            && Arc::ptr_eq(&self.material, &other.material)
    }
}

#[derive(Resource, Default)]
pub struct Draws {
    pub queued: Vec<Draw>,
    batches: Vec<Batch>,
    /// Whether they will give another picture than the last that was drawn whole.
    have_changed: bool,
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

fn view_of(camera: &ExtractedView, seconds: f32) -> View {
    let at = camera.world_from_view;
    View {
        clip_from_world: camera.clip_from_view * at.to_matrix().inverse(),
        eye: at.translation(),
        seconds,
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
    let Draws { queued, batches, have_changed } = &mut *draws;
    let batches_before = std::mem::take(batches);
    let Ok(camera) = cameras.single() else { return queued.clear() };
    let is_lively = queued.iter().any(|draw| draw.material.recipe.moves_with_time);
    let view = view_of(camera, if is_lively { time.elapsed_secs_wrapped() } else { 0.0 });
    queued.sort_by_cached_key(|draw| draw.order(view.back, &meshes));
    *have_changed |= meshes.is_changed() || *buffers.view.get() != view;
    buffers.view.set(view);
    let instances_before = std::mem::take(buffers.instances.values_mut());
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
    *have_changed |= *batches != batches_before || *buffers.instances.values() != instances_before;
    buffers.view.write_buffer(&device, &queue);
    buffers.instances.write_buffer(&device, &queue);
}

/// Bevy would draw into a texture of its own format, and then copy that.
pub fn take_the_outputs_format(targets: Query<&ViewTarget>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = targets.iter().find_map(ViewTarget::out_texture_view_format) {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

/// What the batches are drawn from.
#[derive(SystemParam)]
pub struct Stores<'w> {
    buffers: Res<'w, Buffers>,
    meshes: Res<'w, RenderAssets<RenderMesh>>,
    allocator: Res<'w, MeshAllocator>,
    cache: Res<'w, PipelineCache>,
}

impl Stores<'_> {
    /// `None` while some part of it is not yet on the device.
    fn draw<'p>(&'p self, batch: &'p Batch, pass: &mut TrackedRenderPass<'p>) -> Option<()> {
        let vertices = self.allocator.mesh_vertex_slice(&batch.mesh)?;
        let indices = self.allocator.mesh_index_slice(&batch.mesh)?;
        let shape = &self.meshes.get(batch.mesh)?.buffer_info;
        let &RenderMeshBufferInfo::Indexed { count, index_format } = shape else { return None };
        pass.set_render_pipeline(self.cache.get_render_pipeline(batch.pipeline)?);
        pass.set_bind_group(1, &batch.material.group, &[]);
        pass.set_vertex_buffer(0, vertices.buffer.slice(..));
        pass.set_vertex_buffer(1, self.buffers.instances.buffer()?.slice(..));
        pass.set_index_buffer(indices.buffer.slice(..), index_format);
        let first = indices.range.start;
        pass.draw_indexed(
            first..first + count,
            vertices.range.start as i32,
            batch.instances.clone(),
        );
        Some(())
    }

    /// Says whether all were drawn.
    fn draw_all(
        &self,
        batches: &[Batch],
        onto: &RenderPassDescriptor,
        context: &mut RenderContext,
    ) -> bool {
        let Some(view) = self.buffers.view.binding() else { return false };
        let layout = self.cache.get_bind_group_layout(&view_layout());
        let view = context.render_device().create_bind_group(
            "view",
            &layout,
            &BindGroupEntries::single(view),
        );
        let mut pass = context.begin_tracked_render_pass(onto.clone());
        pass.set_bind_group(0, &view, &[]);
        batches.iter().filter_map(|batch| self.draw(batch, &mut pass)).count() == batches.len()
    }
}

pub fn draw_table(
    camera: ViewQuery<(&ViewTarget, &ExtractedView)>,
    (mut draws, mut still, msaa): (ResMut<Draws>, ResMut<Still>, Res<Multisampled>),
    (stores, mut textures): (Stores, ResMut<TextureCache>),
    mut context: RenderContext,
) {
    let (target, camera) = camera.into_inner();
    let Some(output) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let (size, format) = (target.main_texture().size(), camera.target_format);
    let work = still.plan(draws.have_changed);
    let kept = (work != Work::Draw).then(|| still.picture(size, format, context.render_device()));
    // Asked for in every frame, since the cache soon drops what is not.
    let mut attachment = |format| {
        let descriptor = attachment(size, format, msaa.samples(), TextureUsages::RENDER_ATTACHMENT);
        textures.get(context.render_device(), descriptor).default_view
    };
    let (depth, samples) = (attachment(CORE_3D_DEPTH_FORMAT), msaa.0.then(|| attachment(format)));
    let view = kept.as_deref().unwrap_or(output.view);
    let colour = match &samples {
        Some(samples) => RenderPassColorAttachment {
            view: samples,
            resolve_target: Some(view),
            ops: Operations { store: StoreOp::Discard, ..output.ops },
            ..output
        },
        None => RenderPassColorAttachment { view, ..output },
    };
    let onto = RenderPassDescriptor {
        label: Some("table"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &depth,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    };
    if work != Work::ShowKept {
        draws.have_changed = !stores.draw_all(&draws.batches, &onto, &mut context);
    }
    if work != Work::Draw {
        still.show(output.view, &mut context);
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
