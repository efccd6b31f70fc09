//! The sets, as data.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::Texel;
use super::slab::Surfacing;
use super::{Finish, Ruling, amluk_dara, gokstad, random, workshop};
use crate::app::scene::place::Place;
use crate::app::settings::Set;
use crate::rules::{BySide, Side};

impl Set {
    pub fn style(self) -> &'static Style {
        match self {
            Set::Workshop => &workshop::STYLE,
            Set::Gokstad => &gokstad::STYLE,
            Set::AmlukDara => &amluk_dara::STYLE,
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
pub struct Palette {
    /// For marks that show what can be done, as linear light and a factor on their opacity and width.
    pub asking: Vec4,
    /// For marks that show what has happened.
    pub telling: Vec4,
    pub men: BySide<Color>,
    /// The message that says which men are light's, if they are not pale.
    pub light_is: Option<&'static str>,
}

impl Palette {
    pub const ON_WOOD: Palette = Palette {
        asking: Vec4::new(1.0, 0.93, 0.76, 1.0),
        telling: Vec4::new(1.0, 0.64, 0.13, 1.0),
        men: BySide::new(Color::srgb(0.93, 0.86, 0.72), Color::srgb(0.22, 0.13, 0.09)),
        light_is: None,
    };
}

/// All that makes one set look unlike another.
pub struct Style {
    pub place: Place,
    /// How much a fire makes the light waver.
    pub flicker: f32,
    /// Half the width of a cloth that lies under the set, in metres.
    pub cloth_half: f32,
    pub ruling: Ruling,
    pub palette: Palette,
    /// The distance from the board's middle to its edge in a direction.
    pub(super) board_outline: fn(Vec2) -> f32,
    pub(super) board_edge: f32,
    pub(super) board: fn(Surfacing) -> Texel,
    pub(super) board_finish: Finish,
    pub(super) counter_outline: fn(Man, Vec2) -> f32,
    /// The radius of a man's edges.
    pub(super) counter_edge: fn(Man) -> f32,
    /// Where a place in a flat man really lies. He must stay as thick in the middle, to be stacked.
    pub(super) counter_form: fn(Man, Vec3) -> Vec3,
    pub(super) counter: fn(Man, Surfacing) -> Texel,
    pub(super) counter_finish: Finish,
}

impl Style {
    /// Half the width of the board, with the average bulge of its outline.
    pub fn board_half(&self) -> f32 {
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(self.board_outline).iter().sum::<f32>()
            / 4.0
            * super::MM
    }
}
