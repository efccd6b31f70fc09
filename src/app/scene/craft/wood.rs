//! Wood as a solid of growth rings, and the figure that a saw lays bare in it.

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{cell, noise, ramp, random, streaks};

/// How much late, dark wood there is at this many years from the pith. No two years are alike.
pub fn latewood(years: f32, seed: u32) -> f32 {
    let years = years + 0.75 * noise(years * 0.31, 0.5, seed);
    let (year, season) = (cell(years), years - cell(years) as f32);
    let vigour = random(year as u32, seed);
    let grown = ramp(0.15 + 0.4 * vigour, 0.9, season);
    grown * grown * ramp(1.0, 0.91, season) * (0.5 + 0.5 * random(seed, year as u32))
}

pub struct Timber {
    pub early: Vec3,
    pub late: Vec3,
    /// Broad patches lean towards this colour.
    pub flush: Vec3,
    pub ring_width: f32,
    /// How dark the open pores are.
    pub pores: f32,
    pub fibre: f32,
}

/// Where a board lay in its log.
pub struct Cut {
    /// Across the board, where the pith lies below it.
    pub pith: f32,
    pub depth: f32,
    /// How the board's plane rises through the rings along its length, which makes the arches.
    pub rise: f32,
    pub waviness: f32,
    pub seed: u32,
}

impl Timber {
    /// A face cut along the grain, which runs along x.
    pub fn long_grain(&self, place: Vec2, cut: &Cut) -> Texel {
        let seed = cut.seed;
        let sway =
            5.0 * streaks(place, 310.0, 120.0, seed) + 0.9 * streaks(place, 60.0, 30.0, seed + 1);
        let place = Vec2::new(place.x, place.y + sway);
        let fine = streaks(place, 16.0, 0.42, seed + 2);
        let coarse = streaks(place, 95.0, 1.7, seed + 3);
        let depth = cut.depth
            + cut.rise * place.x
            + cut.waviness
                * (streaks(place, 190.0, 42.0, seed + 4)
                    + 0.16 * streaks(place, 48.0, 7.0, seed + 5));
        let radius = Vec2::new(place.y - cut.pith, depth).length()
            + self.ring_width * (0.075 * fine + 0.06 * coarse);
        // Late wood is denser, not evenly darker: it shows as fibres that crowd together.
        let late = latewood(radius / self.ring_width, seed)
            * (1.0 + 0.55 * streaks(place, 7.0, 0.33, seed + 8));

        let flush = streaks(place, 420.0, 26.0, seed + 6);
        let pore = ramp(0.38, 0.8, streaks(place, 3.4, 0.27, seed + 7) + 0.3 * late - 0.1);
        let colour = self.early.lerp(self.flush, ramp(-0.5, 0.9, flush)).lerp(self.late, late);
        Texel {
            colour: colour * (1.0 + self.fibre * (fine + 0.8 * coarse) - self.pores * pore),
            height: 0.52 + 0.07 * fine + 0.04 * coarse + 0.06 * late - 0.3 * pore,
        }
    }
}
