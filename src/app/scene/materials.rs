//! The two materials. Their fields mirror the structs in `assets/shaders`.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

const SURFACE_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e301");
const DECAL_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e302");

pub fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SURFACE_SHADER,
        "../../../assets/shaders/surface.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(
        app,
        DECAL_SHADER,
        "../../../assets/shaders/decal.wgsl",
        Shader::from_wgsl
    );
    let quad = app.world_mut().add_asset(Plane3d::default().mesh().build());
    app.insert_resource(Quad(quad))
        .add_plugins((MaterialPlugin::<Surface>::default(), MaterialPlugin::<Decal>::default()));
}

/// A flat square one metre across, which every decal scales.
#[derive(Resource)]
pub struct Quad(Handle<Mesh>);

impl Quad {
    pub fn mesh(&self) -> Mesh3d {
        Mesh3d(self.0.clone())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(SurfaceKind)]
pub struct Surface {
    #[uniform(0)]
    pub lighting: Lighting,
    #[uniform(1)]
    pub finish: Vec4,
    #[uniform(2)]
    pub ruling: Ruling,
    #[texture(3)]
    #[sampler(4)]
    pub skin: Option<Handle<Image>>,
    pub kind: SurfaceKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SurfaceKind {
    pub is_low: bool,
    pub is_ruled: bool,
    pub is_ground: bool,
}

impl From<&Surface> for SurfaceKind {
    fn from(surface: &Surface) -> SurfaceKind {
        surface.kind
    }
}

/// Light is in units of the screen: a white surface that gets 1 shows as white.
#[derive(ShaderType, Clone, Copy)]
pub struct Lighting {
    pub to_key: Vec3,
    /// How far from the board the light has fallen half way to `pool_floor`.
    pub pool_radius: f32,
    pub key: Vec3,
    pub pool_floor: f32,
    /// What a level surface gets from all round.
    pub fill: Vec3,
    /// How much a fire makes the light waver.
    pub flicker: f32,
}

impl Lighting {
    pub fn to_key(self) -> Vec3 {
        self.to_key.normalize()
    }

    /// How far a point's shadow falls for each metre of its height.
    pub fn slant(&self) -> Vec2 {
        -self.to_key.xz() / self.to_key.y
    }
}

#[derive(Clone, Copy)]
pub struct Finish {
    pub roughness: f32,
    /// The metres between the lowest and highest value of the skin's height.
    pub relief: f32,
    pub reflectance: f32,
}

impl Finish {
    /// WebGL2 needs a uniform to fill a multiple of 16 bytes.
    pub fn padded(self) -> Vec4 {
        Vec4::new(self.roughness, self.relief, self.reflectance, 0.0)
    }
}

/// The lines of a board.
#[derive(ShaderType, Clone, Copy, PartialEq)]
pub struct Ruling {
    /// What a line multiplies the surface's colour by.
    pub ink: Vec3,
    pub half_width: f32,
    pub step: f32,
    pub squares: f32,
    /// How far from the middle the joining lines begin.
    pub innermost: f32,
    /// Half the share of a diagonal that is drawn: 0 for none, 0.5 for whole, and dashes between.
    pub diagonals: f32,
    pub dot_radius: f32,
    /// How far a line strays from straight.
    pub wander: f32,
    /// How much a line's width follows the height of the skin.
    pub raggedness: f32,
    /// The slope of a cut line's walls.
    pub groove: f32,
    /// For the ground, which draws the board's shadow.
    pub board_half: f32,
}

impl Ruling {
    /// The start of a set's ruling. The rules supply the sizes.
    pub const UNMEASURED: Ruling = Ruling {
        ink: Vec3::ONE,
        half_width: 0.0,
        step: 1.0,
        squares: 1.0,
        innermost: 1.0,
        diagonals: 0.0,
        dot_radius: 0.0,
        wander: 0.0,
        raggedness: 0.0,
        groove: 0.0,
        board_half: 0.0,
    };
}

impl Material for Surface {
    fn fragment_shader() -> ShaderRef {
        SURFACE_SHADER.into()
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let SurfaceKind { is_low, is_ruled, is_ground } = key.bind_group_data;
        define(descriptor, [(is_low, "LOW"), (is_ruled, "RULED"), (is_ground, "GROUND")]);
        Ok(())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(IsShadow)]
pub struct Decal {
    #[uniform(0)]
    pub shape: DecalShape,
    pub is_shadow: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct IsShadow(bool);

impl From<&Decal> for IsShadow {
    fn from(decal: &Decal) -> IsShadow {
        IsShadow(decal.is_shadow)
    }
}

#[derive(ShaderType, Clone, Copy, Default)]
pub struct DecalShape {
    pub colour: Vec4,
    pub slant: Vec2,
    pub radius: f32,
    pub half_width: f32,
    pub softness: f32,
    pub dash: f32,
    pub cast_strength: f32,
}

impl Material for Decal {
    fn fragment_shader() -> ShaderRef {
        DECAL_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    /// Marks are drawn after every shadow, and so stay bright.
    fn depth_bias(&self) -> f32 {
        if self.is_shadow { 0.0 } else { 10.0 }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        define(descriptor, [(key.bind_group_data.0, "SHADOW")]);
        Ok(())
    }
}

fn define<const N: usize>(descriptor: &mut RenderPipelineDescriptor, names: [(bool, &str); N]) {
    if let Some(fragment) = &mut descriptor.fragment {
        fragment
            .shader_defs
            .extend(names.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name.into()));
    }
}
