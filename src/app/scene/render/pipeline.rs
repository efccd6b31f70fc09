//! The pipeline for a material's recipe.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;
use bevy::render::render_resource::binding_types::uniform_buffer;
use bevy::render::render_resource::{
    BindGroupLayoutDescriptor, BindGroupLayoutEntries, BlendComponent, BlendFactor, BlendOperation,
    BlendState, ColorTargetState, ColorWrites, CompareFunction, DepthStencilState, Face,
    FragmentState, MultisampleState, PrimitiveState, RenderPipelineDescriptor, ShaderStages,
    ShaderType, SpecializedRenderPipeline, TextureFormat, VertexFormat, VertexState,
    VertexStepMode,
};

/// Whether the table is drawn with four samples in each pixel. With Bevy's `Msaa`, the camera would
/// also get a large texture that nothing uses.
#[derive(Resource, ExtractResource, Clone, Copy, Default, PartialEq)]
pub struct Multisampled(pub bool);

impl Multisampled {
    pub(super) fn samples(self) -> u32 {
        if self.0 { 4 } else { 1 }
    }
}

/// How a material is drawn.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub vertex: Handle<Shader>,
    pub fragment: Handle<Shader>,
    /// What is defined for both shaders.
    pub flags: Vec<&'static str>,
    pub blend: Blend,
    pub writes_depth: bool,
    /// Whether its shaders read the time.
    pub moves_with_time: bool,
    /// What is opaque is drawn first, and then what blends. Within each, the lower ranks come first.
    pub rank: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blend {
    Opaque,
    Alpha,
    /// It multiplies the picture, and adds the picture once more by as much as alpha is short of 1.
    Multiply,
}

impl Blend {
    fn state(self) -> Option<BlendState> {
        let product = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::OneMinusSrcAlpha,
            operation: BlendOperation::Add,
        };
        match self {
            Blend::Opaque => None,
            Blend::Alpha => Some(BlendState::ALPHA_BLENDING),
            Blend::Multiply => Some(BlendState { color: product, alpha: BlendComponent::OVER }),
        }
    }
}

/// As in `view.wgsl`.
#[derive(ShaderType, Default, PartialEq)]
pub struct View {
    pub clip_from_world: Mat4,
    pub eye: Vec3,
    pub seconds: f32,
    pub right: Vec3,
    pub back: Vec3,
    pub pixels: Vec2,
}

pub fn view_layout() -> BindGroupLayoutDescriptor {
    let entry = uniform_buffer::<View>(false);
    let entries = BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, entry);
    BindGroupLayoutDescriptor::new("view", &entries)
}

/// The three rows of a thing's placement, and its particulars.
pub type Instance = [[f32; 4]; 4];

pub struct Pipelines;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub recipe: Recipe,
    pub material: BindGroupLayoutDescriptor,
    /// Position, normal and texture coordinates, at locations 0 to 2.
    pub vertices: VertexBufferLayout,
    pub format: TextureFormat,
    pub samples: u32,
}

impl SpecializedRenderPipeline for Pipelines {
    type Key = Key;

    fn specialize(&self, key: Key) -> RenderPipelineDescriptor {
        let Key { recipe, material, vertices, format, samples } = key;
        let shader_defs = Vec::from_iter(recipe.flags.into_iter().map(Into::into));
        let instances = VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Instance,
            [VertexFormat::Float32x4; 4],
        )
        .offset_locations_by(vertices.attributes.len() as u32);
        let target =
            ColorTargetState { format, blend: recipe.blend.state(), write_mask: ColorWrites::ALL };
        RenderPipelineDescriptor {
            layout: vec![view_layout(), material],
            vertex: VertexState {
                shader: recipe.vertex,
                shader_defs: shader_defs.clone(),
                buffers: vec![vertices, instances],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: recipe.fragment,
                shader_defs,
                targets: vec![Some(target)],
                ..default()
            }),
            primitive: PrimitiveState { cull_mode: Some(Face::Back), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(recipe.writes_depth),
                // Bevy's depth is reversed.
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: samples, ..default() },
            ..default()
        }
    }
}
