//! Draws the map: coasts, rivers, mountains, and the road as far as it has been travelled.

use bevy::math::cubic_splines::CubicCardinalSpline;
use bevy::prelude::*;

use super::geography::{COASTS, MOUNTAINS, Place, RIVERS, STATIONS};
use crate::app::pages::sketch::{Colour, Sketch};
use crate::app::ui::Drawing;

/// In degrees.
const WEST_AND_EAST: [f32; 2] = [-26.0, 79.0];
const NORTH_AND_SOUTH: [f32; 2] = [63.0, 27.0];
/// The meridian near which the map is at its largest.
const ROOMIEST: f32 = 2.0;

const SEA: Colour = [92, 116, 116];
/// From the open sea inwards, each with its reach from the coast.
const SHALLOWS: [(f32, Colour); 3] =
    [(8.0, [99, 123, 121]), (5.0, [108, 131, 126]), (2.5, [121, 142, 133])];
const LAND: Vec3 = Vec3::new(208.0, 186.0, 140.0);
const DESERT: Vec3 = Vec3::new(222.0, 190.0, 132.0);
const NORTH: Vec3 = Vec3::new(184.0, 180.0, 138.0);
const PEN: Colour = [74, 54, 36];
const FAINT_PEN: Colour = [140, 112, 78];
const RED: Colour = [164, 36, 24];
const PAPER: Colour = [244, 230, 198];

#[derive(Clone, Copy, PartialEq)]
pub struct Map {
    pub is_narrow: bool,
    /// The number of the furthest stop that is open, from 0.
    pub reached: usize,
}

impl Map {
    pub fn size(self) -> Vec2 {
        if self.is_narrow { Vec2::new(432.0, 360.0) } else { Vec2::new(712.0, 440.0) }
    }

    /// From 0 to 1 across and down. The east is drawn smaller, since six of the stops crowd the west.
    pub fn locate(self, place: Place) -> Vec2 {
        let [east, north] = place.map(|tenths| f32::from(tenths) / 10.0);
        let spread = if self.is_narrow { 24.0 } else { 45.0 };
        let across = |east: f32| ((east - ROOMIEST) / spread).asinh();
        let ([left, right], [top, bottom]) = (WEST_AND_EAST.map(across), NORTH_AND_SOUTH);
        Vec2::new(
            f32::inverse_lerp(left, right, across(east)),
            f32::inverse_lerp(top, bottom, north),
        )
    }

    fn line(self, places: impl IntoIterator<Item = Place>) -> Vec<Vec2> {
        places.into_iter().map(|place| self.locate(place) * self.size()).collect()
    }

    fn draw_the_lands(self, sketch: &mut Sketch) {
        let coasts = Vec::from_iter(
            COASTS
                .iter()
                .map(|coast| rounded(&self.line(coast.iter().chain(coast.first()).copied()))),
        );
        for (reach, colour) in SHALLOWS {
            coasts.iter().for_each(|coast| sketch.line(coast, reach, colour));
        }
        sketch.fill(&coasts, |at| {
            let south = at.y / self.size().y;
            let colour = if south < 0.5 {
                NORTH.lerp(LAND, 2.0 * south)
            } else {
                LAND.lerp(DESERT, 2.0 * south - 1.0)
            };
            colour.to_array().map(|channel| channel as u8)
        });
        for river in RIVERS {
            sketch.line(&curve(self.line(river.iter().copied())), 0.55, SEA);
        }
        coasts.iter().for_each(|coast| sketch.line(coast, 0.55, PEN));
        for peak in self.line(MOUNTAINS.concat()) {
            let hump =
                [(-5.0, 3.0), (0.0, -4.0), (5.0, 3.0)].map(|offset| peak + Vec2::from(offset));
            sketch.line(&hump, 0.6, FAINT_PEN);
            sketch.stroke([hump[1], peak + Vec2::new(1.5, 3.0)], 0.45, FAINT_PEN);
        }
    }

    fn draw_the_road(self, sketch: &mut Sketch) {
        for (number, [from, to]) in (1..).zip(STATIONS.array_windows()) {
            let way = [from.at].into_iter().chain(to.by_way_of.iter().copied()).chain([to.at]);
            let road = curve(self.line(way));
            if number <= self.reached {
                sketch.line(&road, 1.4, RED);
                continue;
            }
            let mut since_a_dot = 0.0;
            for &[before, at] in road.array_windows() {
                since_a_dot += before.distance(at);
                if since_a_dot > 6.0 {
                    since_a_dot = 0.0;
                    sketch.stroke([at; 2], 1.1, PEN);
                }
            }
        }
        for (number, station) in STATIONS.iter().enumerate() {
            let ends = [station.at, station.label].map(|place| self.locate(place) * self.size());
            sketch.stroke(ends, 0.5, PEN);
            sketch.stroke([ends[0]; 2], 5.5, PEN);
            sketch.stroke([ends[0]; 2], 4.5, PAPER);
            if number <= self.reached {
                sketch.stroke([ends[0]; 2], 3.2, RED);
            }
        }
    }
}

impl Drawing for Map {
    fn draw(&self) -> Image {
        let mut sketch = Sketch::new(self.size(), 2.0, |_| SEA);
        self.draw_the_lands(&mut sketch);
        self.draw_the_road(&mut sketch);
        sketch.finish()
    }
}

/// A closed line with its corners cut off.
fn rounded(line: &[Vec2]) -> Vec<Vec2> {
    let cut =
        line.array_windows().flat_map(|&[from, to]| [0.2, 0.8].map(|share| from.lerp(to, share)));
    cut.clone().chain(cut.take(1)).collect()
}

/// A smooth line through these places, in short steps.
fn curve(places: Vec<Vec2>) -> Vec<Vec2> {
    let steps = 40 * places.len();
    let spline = CubicCardinalSpline::new_catmull_rom(places).to_curve();
    spline.map(|curve| curve.iter_positions(steps).collect()).unwrap_or_default()
}
