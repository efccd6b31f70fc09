//! The two materials. Their fields mirror the structs in `assets/shaders`.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};

use super::layout::MOST_MEN;
use super::light::Light;
use super::render::{Blend, Material, Recipe, add_material};

const SURFACE_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e301");
const DECAL_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e302");
const TRACED_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e303");
const SHADOW_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e304");
const LIGHT_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e305");
const VERTEX_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e306");
const LIMBS_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e308");
const FIGURE_SHADOW_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e309");
const RULING_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e307");
const VIEW_SHADER: Handle<Shader> = uuid_handle!("6f0c5a1e-93b7-4d52-8c0e-2b7d41a9e30a");

const RANK_OF_MARKS: u8 = 4;

pub fn plugin(app: &mut App) {
    macro_rules! load {
        ($handle:ident, $name:literal) => {
            load_internal_asset!(
                app,
                $handle,
                concat!("../../../assets/shaders/", $name),
                Shader::from_wgsl
            )
        };
    }
    load!(VIEW_SHADER, "view.wgsl");
    load!(LIGHT_SHADER, "light.wgsl");
    load!(RULING_SHADER, "ruling.wgsl");
    load!(LIMBS_SHADER, "limbs.wgsl");
    load!(FIGURE_SHADOW_SHADER, "figure_shadow.wgsl");
    load!(SURFACE_SHADER, "surface.wgsl");
    load!(TRACED_SHADER, "traced.wgsl");
    load!(SHADOW_SHADER, "shadow.wgsl");
    load!(VERTEX_SHADER, "vertex.wgsl");
    load!(DECAL_SHADER, "decal.wgsl");
    let quad = app.world_mut().add_asset(Plane3d::default().mesh().build());
    app.insert_resource(Quad(quad)).add_plugins((add_material::<Surface>, add_material::<Decal>));
}

/// A flat square one metre across, which every decal scales.
#[derive(Resource)]
pub struct Quad(Handle<Mesh>);

impl Quad {
    pub fn mesh(&self) -> Mesh3d {
        Mesh3d(self.0.clone())
    }
}

/// Anything that the light of the place falls on.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Surface {
    #[uniform(0)]
    pub light: Light,
    #[uniform(1)]
    pub finish: Vec4,
    #[uniform(2)]
    pub ruling: Ruling,
    #[texture(3)]
    #[sampler(4)]
    pub skin: Option<Handle<Image>>,
    /// The panorama, for reflections.
    #[texture(5)]
    #[sampler(6)]
    pub room: Option<Handle<Image>>,
    /// The middle of each man's foot and his radius, or the same for each end of a figure's limbs.
    /// WebGL2 has no room for a fourth buffer.
    #[uniform(2)]
    pub casters: [Vec4; 2 * MOST_MEN],
    pub kind: SurfaceKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SurfaceKind {
    pub is_low: bool,
    pub is_in_grass: bool,
    pub layer: Layer,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Ground,
    /// The part of it that bears the lines, where there is no board.
    CutGround,
    Room,
    Things,
    Board,
    FigureShadow,
    Shadows,
    Pieces,
    Figure,
}

impl Layer {
    /// What is opaque is drawn from the front, so that less is shaded and then hidden.
    fn rank_if_opaque(self) -> u8 {
        match self {
            Layer::Room => 2,
            Layer::Ground | Layer::CutGround => 1,
            _ => 0,
        }
    }

    /// On `low`, each one's edges blend with those before it. Marks lie between shadows and pieces.
    fn rank_if_blended(self) -> u8 {
        match self {
            Layer::Ground | Layer::CutGround | Layer::Room | Layer::Things => 0,
            Layer::Board => 1,
            Layer::FigureShadow => 2,
            Layer::Shadows => 3,
            Layer::Pieces | Layer::Figure => RANK_OF_MARKS + 1,
        }
    }

    fn is_a_shadow(self) -> bool {
        matches!(self, Layer::Shadows | Layer::FigureShadow)
    }
}

impl SurfaceKind {
    fn is_soft_edged(self) -> bool {
        self.is_low
            && matches!(self.layer, Layer::Things | Layer::Board | Layer::Pieces | Layer::Figure)
    }

    pub fn is_among_men(self) -> bool {
        !self.is_low && self.layer == Layer::Pieces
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
    /// What a line multiplies a board's colour by, or the lightness of the ground.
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
    /// How much use has darkened the points and lines.
    pub soil: f32,
    /// The length of the blades that stand round the cuts, if these are in grass.
    pub blades: f32,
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
        soil: 0.0,
        blades: 0.0,
    };
}

impl Material for Surface {
    fn recipe(&self) -> Recipe {
        let kind @ SurfaceKind { is_low, is_in_grass, layer } = self.kind;
        let (vertex, fragment) = match layer {
            Layer::Ground | Layer::CutGround | Layer::Room | Layer::Things => {
                (VERTEX_SHADER, TRACED_SHADER)
            }
            Layer::Shadows => (VERTEX_SHADER, SHADOW_SHADER),
            Layer::FigureShadow => (FIGURE_SHADOW_SHADER, FIGURE_SHADOW_SHADER),
            Layer::Board | Layer::Pieces | Layer::Figure => (VERTEX_SHADER, SURFACE_SHADER),
        };
        let flags = [
            (is_low, "LOW"),
            (matches!(layer, Layer::Board | Layer::CutGround), "RULED"),
            (matches!(layer, Layer::Ground | Layer::CutGround) && !is_low, "SHEEN"),
            (
                is_in_grass && matches!(layer, Layer::CutGround | Layer::Pieces | Layer::Figure),
                "GRASS",
            ),
            (kind.is_soft_edged(), "SOFT_EDGED"),
            (kind.is_among_men(), "AMONG_MEN"),
            (kind.is_among_men() || layer == Layer::Shadows, "PLACED"),
            (layer == Layer::Figure, "FIGURE"),
            (layer == Layer::Figure && is_low, "SHADED_AT_VERTICES"),
            (layer == Layer::Room, "ROOM"),
        ];
        let flags = flags.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
        let (blend, rank) = match layer {
            _ if layer.is_a_shadow() => (Blend::Multiply, layer.rank_if_blended()),
            _ if kind.is_soft_edged() => (Blend::Alpha, layer.rank_if_blended()),
            _ => (Blend::Opaque, layer.rank_if_opaque()),
        };
        Recipe {
            vertex,
            fragment,
            flags,
            blend,
            writes_depth: !layer.is_a_shadow(),
            moves_with_time: !is_low,
            rank,
        }
    }
}

/// A mark on the board.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Decal {
    #[uniform(0)]
    pub shape: DecalShape,
}

#[derive(ShaderType, Clone, Copy)]
pub struct DecalShape {
    pub colour: Vec4,
    pub radius: f32,
    pub half_width: f32,
    pub softness: f32,
    pub dash: f32,
}

impl Material for Decal {
    fn recipe(&self) -> Recipe {
        Recipe {
            vertex: VERTEX_SHADER,
            fragment: DECAL_SHADER,
            flags: vec!["PLACED"],
            blend: Blend::Alpha,
            writes_depth: false,
            moves_with_time: false,
            rank: RANK_OF_MARKS,
        }
    }
}
