//! What lies under a place on the screen, by Bevy's mesh ray casts.

use bevy::ecs::system::SystemParam;
use bevy::picking::mesh_picking::ray_cast::{MeshRayCast, MeshRayCastSettings, RayCastVisibility};
use bevy::prelude::*;
use merels_rules::{Point, Side};

use crate::app::scene::{Counter, DRAG_HEIGHT, Pad, Spot, TABLE_REACH};

/// In metres from the middle of a man in hand. A press so near is meant for the stack.
const NEAR_A_STACK: f32 = 0.035;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    /// A point, or the man who stands on it.
    Point(Point),
    Hand(Side),
}

impl Picked {
    pub fn point(self) -> Option<Point> {
        match self {
            Picked::Point(point) => Some(point),
            Picked::Hand(_) => None,
        }
    }
}

#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    ray_cast: MeshRayCast<'w, 's>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    pads: Query<'w, 's, &'static Pad>,
    counters: Query<'w, 's, (&'static Counter, &'static Transform)>,
}

impl Picker<'_, '_> {
    fn ray(&self, screen: Vec2) -> Option<Ray3d> {
        self.camera.0.viewport_to_world(self.camera.1, screen).ok()
    }

    pub fn pick(&mut self, screen: Vec2) -> Option<Picked> {
        let ray = self.ray(screen)?;
        let (pads, counters) = (&self.pads, &self.counters);
        let meaning = |entity: Entity| match (pads.get(entity), counters.get(entity)) {
            (Ok(&Pad(point)), _) => Some(Picked::Point(point)),
            // A man on his way somewhere must not catch a click that is meant for what is below him.
            (_, Ok((counter, _))) => match counter.resting_spot()? {
                Spot::Board(point) => Some(Picked::Point(point)),
                Spot::Hand(_) => Some(Picked::Hand(counter.side)),
                Spot::Taken(_) | Spot::Away => None,
            },
            _ => None,
        };
        let filter = |entity| meaning(entity).is_some();
        let settings = MeshRayCastSettings::default()
            .with_visibility(RayCastVisibility::Visible)
            .with_filter(&filter);
        let hit =
            self.ray_cast.cast_ray(ray, &settings).first().and_then(|&(entity, _)| meaning(entity));
        hit.or_else(|| self.stack_near(ray))
    }

    fn stack_near(&self, ray: Ray3d) -> Option<Picked> {
        let is_near = |man: Vec3| {
            (man - ray.origin).reject_from_normalized(*ray.direction).length() < NEAR_A_STACK
        };
        let mut in_hand = self
            .counters
            .iter()
            .filter(|(counter, _)| matches!(counter.resting_spot(), Some(Spot::Hand(_))));
        in_hand
            .find(|(_, at)| is_near(at.translation))
            .map(|(counter, _)| Picked::Hand(counter.side))
    }

    /// Where a dragged man hangs under the pointer.
    pub fn drag_position(&self, screen: Vec2) -> Option<Vec3> {
        let position = self
            .ray(screen)?
            .plane_intersection_point(Vec3::Y * DRAG_HEIGHT, InfinitePlane3d::new(Vec3::Y))?;
        Some(position.clamp(Vec3::splat(-TABLE_REACH), Vec3::splat(TABLE_REACH)))
    }
}
