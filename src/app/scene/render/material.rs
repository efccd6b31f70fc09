//! From the things in the scene and what they are coated with, to a list of draws.

use std::marker::PhantomData;
use std::sync::Arc;

use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::SRes;
use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::render_asset::{PrepareAssetError, RenderAsset, RenderAssetPlugin, RenderAssets};
use bevy::render::render_resource::{
    AsBindGroup, AsBindGroupError, BindGroup, BindGroupLayoutDescriptor, PipelineCache,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};

use super::pass::{Draw, Draws};
use super::pipeline::Recipe;

/// Its bindings are in group 1.
pub trait Material: Asset + AsBindGroup + Clone {
    fn recipe(&self) -> Recipe;
}

/// The material in which an entity's `Mesh3d` is drawn.
#[derive(Component, Clone, Deref)]
#[require(Particulars)]
pub struct Coat<M: Material>(pub Handle<M>);

impl<M: Material> Default for Coat<M> {
    fn default() -> Self {
        Coat(Handle::default())
    }
}

impl<M: Material> PartialEq for Coat<M> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<M: Material> From<&Coat<M>> for AssetId<M> {
    fn from(coat: &Coat<M>) -> AssetId<M> {
        coat.id()
    }
}

/// Four numbers of a thing's own for its shader, so that many things can share a material.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Particulars(pub Vec4);

pub fn add_material<M: Material>(app: &mut App) {
    app.init_asset::<M>().add_plugins(RenderAssetPlugin::<Prepared<M>, GpuImage>::default());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(Things::<M>(Vec::new()))
            .add_systems(ExtractSchedule, extract::<M>)
            .add_systems(Render, queue::<M>.in_set(RenderSystems::Queue));
    }
}

/// A material as the graphics device has it.
pub struct Bound {
    pub recipe: Recipe,
    pub layout: BindGroupLayoutDescriptor,
    pub group: BindGroup,
}

struct Prepared<M>(Arc<Bound>, PhantomData<M>);

impl<M: Material> RenderAsset for Prepared<M> {
    type SourceAsset = M;
    type Param = (SRes<RenderDevice>, SRes<PipelineCache>, M::Param);

    fn prepare_asset(
        material: M,
        _: AssetId<M>,
        (device, cache, images): &mut SystemParamItem<Self::Param>,
        _: Option<&Self>,
    ) -> Result<Self, PrepareAssetError<M>> {
        let layout = M::bind_group_layout_descriptor(device);
        match material.as_bind_group(&layout, device, cache, images) {
            Ok(prepared) => {
                let bound = Bound { recipe: material.recipe(), layout, group: prepared.bind_group };
                Ok(Prepared(Arc::new(bound), PhantomData))
            }
            Err(AsBindGroupError::RetryNextUpdate) => {
                Err(PrepareAssetError::RetryNextUpdate(material))
            }
            Err(fault) => Err(PrepareAssetError::AsBindGroupError(fault)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub mesh: AssetId<Mesh>,
    pub placement: Affine3A,
    pub particulars: Vec4,
}

#[derive(Resource)]
struct Things<M: Material>(Vec<(Thing, AssetId<M>)>);

type Coated<'a, M> =
    (&'a Mesh3d, &'a Coat<M>, &'a GlobalTransform, &'a Particulars, &'a InheritedVisibility);

/// Nothing is culled. There are few things, and Bevy would cull as if the lens were not shifted.
fn extract<M: Material>(coated: Extract<Query<Coated<M>>>, mut things: ResMut<Things<M>>) {
    let shown = coated.iter().filter(|(.., visibility)| visibility.get());
    things.0.clear();
    things.0.extend(shown.map(|(mesh, coat, at, &Particulars(particulars), _)| {
        (Thing { mesh: mesh.id(), placement: at.affine(), particulars }, coat.id())
    }));
}

fn queue<M: Material>(
    things: Res<Things<M>>,
    materials: Res<RenderAssets<Prepared<M>>>,
    mut draws: ResMut<Draws>,
) {
    draws.queued.extend(things.0.iter().filter_map(|&(thing, material)| {
        Some(Draw { thing, material: materials.get(material)?.0.clone() })
    }));
}
