//! Each piece's shadow, worked out on a quad beneath it from the size and place of the traced light.
//! At this scale that looks truer than a shadow map, and costs almost nothing.

use bevy::prelude::*;
use merels_rules::Side;

use super::SceneStep;
use super::craft::{COIN_HALF, COIN_RADIUS, DIE_HALF};
use super::layout::{BOARD_THICKNESS, COUNTER_RADIUS, COUNTER_THICKNESS, Layout};
use super::materials::{Quad, Surface};
use super::render::{Coat, Particulars};
use super::scenery::{Footprint, Scenery};

const ABOVE_GROUND: f32 = 0.0001;
/// Beyond this, a piece hides too little of the sky to see.
const SKY_REACH: f32 = 0.013;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(Update, follow.in_set(SceneStep::Light));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Footprint)]
pub enum CastsShadow {
    Counter(Side),
    Die,
    /// A length of dowel along its own y axis, as long as it is scaled.
    Rod,
    Coin,
}

/// A piece as its shadow knows it: an upright cylinder, drawn out along a stroke.
#[derive(Clone, Copy)]
struct Outline {
    middle: Vec3,
    half_height: f32,
    radius: f32,
    stroke: Vec2,
    is_pale: bool,
}

impl Outline {
    fn of(kind: CastsShadow, piece: &Transform, footprint: &Footprint) -> Outline {
        let round = |radius: f32, half_height: f32| Outline {
            middle: piece.translation,
            half_height,
            radius,
            stroke: Vec2::ZERO,
            is_pale: kind != CastsShadow::Counter(Side::Dark),
        };
        match kind {
            CastsShadow::Counter(_) => {
                let upright = piece.up().y.abs().min(1.0);
                let half = upright * COUNTER_THICKNESS / 2.0
                    + (1.0 - upright * upright).sqrt() * COUNTER_RADIUS;
                Outline {
                    middle: piece.transform_point(Vec3::Y * COUNTER_THICKNESS / 2.0),
                    stroke: piece.right().xz() * 2.0 * (footprint.x - footprint.min_element()),
                    // On its rim it touches at one spot only, which leaves little darkness beneath it.
                    ..round(footprint.min_element(), half - 0.007 * (1.0 - upright))
                }
            }
            CastsShadow::Die => round(1.1 * DIE_HALF, DIE_HALF),
            CastsShadow::Coin => round(COIN_RADIUS, COIN_HALF),
            CastsShadow::Rod => Outline {
                middle: piece.transform_point(Vec3::Y * 0.5),
                stroke: (piece.up() * (piece.scale.y - 0.012).max(0.0)).xz(),
                ..round(0.85 * COUNTER_RADIUS, COUNTER_RADIUS)
            },
        }
    }

    fn bottom(&self) -> f32 {
        self.middle.y - self.half_height
    }

    fn top(&self) -> f32 {
        self.middle.y + self.half_height
    }

    fn lies_on(&self, other: &Outline) -> bool {
        (self.bottom() - other.top()).abs() < 0.002
            && self.middle.xz().distance(other.middle.xz()) < other.radius / 2.0
    }

    /// With all that is stacked on it. Shadows multiply, so those of a stack's men would come out black.
    fn with_its_stack(self, all: &[(Entity, Outline)]) -> Outline {
        let above = |below: &Outline| {
            all.iter().map(|&(_, other)| other).find(|other| other.lies_on(below))
        };
        let highest =
            std::iter::successors(Some(self), above).take(all.len()).last().unwrap_or(self);
        let half_height = (highest.top() - self.bottom()) / 2.0;
        let middle = self.middle.with_y(self.bottom() + half_height);
        Outline { middle, half_height, ..self }
    }

    /// What `shadow.wgsl` needs to know of it.
    fn particulars(&self, ground: f32) -> Particulars {
        let bottom = self.bottom().max(ground);
        let height = (self.top() - bottom).max(0.0);
        Particulars(Vec4::new(bottom - ground, height, self.radius, f32::from(self.is_pale)))
    }
}

/// A piece has a shadow on the ground and one on the board.
#[derive(Component)]
#[require(Coat<Surface>)]
#[relationship(relationship_target = Shadows)]
struct Shadow {
    #[relationship]
    of: Entity,
    level: f32,
}

/// They go when the piece does.
#[derive(Component)]
#[relationship_target(relationship = Shadow, linked_spawn)]
struct Shadows(Vec<Entity>);

fn spawn(added: On<Add, CastsShadow>, quad: Res<Quad>, mut commands: Commands) {
    for level in [0.0, BOARD_THICKNESS] {
        commands.spawn((Shadow { of: added.entity, level }, quad.mesh(), Visibility::Hidden));
    }
}

type Caster<'a> = (Entity, &'a CastsShadow, &'a Transform, &'a Footprint, &'a Visibility);
type Cast<'a> = (&'a mut Transform, &'a mut Particulars, &'a mut Visibility, &'a mut Coat<Surface>);

fn follow(
    mut shadows: Query<(&Shadow, Cast), Without<CastsShadow>>,
    pieces: Query<Caster>,
    (scenery, layout): (Res<Scenery>, Res<Layout>),
) {
    let Some(shown) = scenery.shown() else { return };
    let outlines: Vec<(Entity, Outline)> = pieces
        .iter()
        .filter(|(.., visibility)| *visibility != Visibility::Hidden)
        .map(|(piece, &kind, at, footprint, _)| (piece, Outline::of(kind, at, footprint)))
        .collect();
    let is_lowest = |outline: &Outline| !outlines.iter().any(|(_, other)| outline.lies_on(other));
    let outlines: Vec<(Entity, Outline)> = outlines
        .iter()
        .filter(|(_, outline)| is_lowest(outline))
        .map(|&(piece, outline)| (piece, outline.with_its_stack(&outlines)))
        .collect();
    for (&Shadow { of, level }, (mut transform, mut particulars, mut visibility, mut material)) in
        &mut shadows
    {
        material.set_if_neq(Coat(shown.shadow.clone()));
        let falls_here = |outline: &Outline| {
            let is_high = outline.top() > BOARD_THICKNESS + COUNTER_THICKNESS + 0.002;
            let is_below = layout.ground_below(outline.middle) == level;
            (is_high || is_below) && level >= layout.ground && outline.bottom() < 0.2
        };
        let outline = outlines.iter().find(|(piece, outline)| *piece == of && falls_here(outline));
        visibility.set_if_neq(if outline.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let Some((_, outline)) = outline else { continue };
        let slant = shown.light.slant(outline.middle).length();
        let reach =
            (outline.top() - level) * (slant + shown.light.key_size * (1.0 + slant * slant));
        let width = 2.0 * (outline.radius + (reach + 0.004).max(SKY_REACH));
        transform.set_if_neq(Transform {
            translation: outline.middle.with_y(level + ABOVE_GROUND),
            rotation: Quat::from_rotation_y(-outline.stroke.to_angle()),
            scale: Vec3::new(width + outline.stroke.length(), 1.0, width),
        });
        particulars.set_if_neq(outline.particulars(level));
    }
}
