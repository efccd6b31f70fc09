//! The sets, as data.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::slab::Surfacing;
use super::{
    Finish, Ruling, alfonso, amluk_dara, cloister, gokstad, pavement, random, turf, workshop,
    zurich,
};
use crate::app::scene::layout::BOARD_THICKNESS;
use crate::app::scene::place::Place;
use crate::app::settings::Set;

impl Set {
    pub fn style(self) -> &'static Style {
        match self {
            Set::Workshop => &workshop::STYLE,
            Set::Gokstad => &gokstad::STYLE,
            Set::AmlukDara => &amluk_dara::STYLE,
            Set::Pavement => &pavement::STYLE,
            Set::Alfonso => &alfonso::STYLE,
            Set::Cloister => &cloister::STYLE,
            Set::Turf => &turf::STYLE,
            Set::Samarra => &pavement::SAMARRA,
            Set::Zurich => &zurich::STYLE,
        }
    }
}

/// One of the counters.
#[derive(Clone, Copy)]
pub struct Man {
    pub side: Side,
    /// Its place among all of them.
    pub number: u32,
}

impl Man {
    /// A number from 0 to 1 that is his own.
    pub fn chance(self, salt: u32) -> f32 {
        random(self.number, salt)
    }

    /// Thinner towards the rim by up to `share`, and more so on one side, as if worn by water or by hand.
    pub fn tapered(self, place: Vec3, share: f32) -> Vec3 {
        let (across, middle) = (place.xz() / 13.0, 4.0);
        let lopsided = 1.0 + 0.7 * across.dot(Vec2::from_angle(TAU * self.chance(90)));
        let kept = 1.0 - share * (0.5 + 0.5 * self.chance(91)) * across.length_squared() * lopsided;
        place.with_y(middle + (place.y - middle) * kept)
    }
}

/// Colours that must stand out from a set's board, or match its men.
#[derive(Clone, Copy)]
pub struct Palette {
    /// For marks that show what can be done, as linear light and a factor on their opacity and width.
    pub asking: Vec4,
    /// For marks that show what has happened.
    pub telling: Vec4,
    /// A green for advice, and a red for captures and mistakes.
    pub good: Vec4,
    pub bad: Vec4,
    pub men: BySide<Color>,
}

impl Palette {
    pub const ON_WOOD: Palette = Palette {
        asking: Vec4::new(1.0, 0.93, 0.76, 1.0),
        telling: Vec4::new(1.0, 0.64, 0.13, 1.0),
        good: Vec4::new(0.004, 0.23, 0.07, 1.0),
        bad: Vec4::new(0.52, 0.012, 0.006, 1.0),
        men: BySide::new(Color::srgb(0.93, 0.86, 0.72), Color::srgb(0.22, 0.13, 0.09)),
    };
    pub const ON_STONE: Palette = Palette {
        asking: Vec4::new(0.005, 0.06, 0.2, 1.7),
        telling: Vec4::new(0.66, 0.24, 0.0, 1.15),
        ..Palette::ON_WOOD
    };
    pub const ON_DARK: Palette = Palette {
        asking: Vec4::new(1.0, 0.97, 0.9, 1.35),
        telling: Vec4::new(1.0, 0.7, 0.16, 1.3),
        good: Vec4::new(0.3, 1.0, 0.55, 1.0),
        bad: Vec4::new(1.0, 0.26, 0.2, 1.0),
        ..Palette::ON_WOOD
    };
}

/// A board that lies on the ground.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// The distance from its middle to its edge in a direction.
    pub outline: fn(Vec2) -> f32,
    pub edge: f32,
    pub paint: fn(Surfacing) -> Texel,
    pub finish: Finish,
}

/// All that makes one set look unlike another.
pub struct Style {
    pub place: Place,
    /// How much a fire makes the light waver.
    pub flicker: f32,
    /// Whether there are leaves in sight for a breeze to move.
    pub has_leaves: bool,
    /// The view does not go behind it.
    pub has_a_wall_to_the_left: bool,
    /// The corners of the part of the panorama that has flames in it.
    pub flames: Option<Vec4>,
    /// Half the width of a cloth that lies under the set, in metres.
    pub cloth_half: f32,
    pub ruling: Ruling,
    pub palette: Palette,
    /// `None` if the lines are cut in the ground of the place.
    pub(super) board: Option<Board>,
    pub(super) counter_outline: fn(Man, Vec2) -> f32,
    /// The radius of a man's edges.
    pub(super) counter_edge: fn(Man) -> f32,
    /// Where a place in a flat man really lies. He must stay as thick in the middle, to be stacked.
    pub(super) counter_form: fn(Man, Vec3) -> Vec3,
    pub(super) counter: fn(Man, Surfacing) -> Texel,
    pub(super) counter_finish: Finish,
}

impl Style {
    /// Half the width of the board, with the average bulge of its outline, or else of the ground.
    pub fn board_half(&self) -> f32 {
        self.board.map_or(1.0, |board| {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(board.outline).iter().sum::<f32>()
                / 4.0
                * super::MM
        })
    }

    pub fn is_cut_in_the_ground(&self) -> bool {
        self.board.is_none()
    }

    /// The points are always at the same height, so a ground that bears them is raised to it.
    pub fn ground_height(&self) -> f32 {
        if self.is_cut_in_the_ground() { BOARD_THICKNESS } else { 0.0 }
    }
}
