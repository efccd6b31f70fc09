//! Draws lines and shapes into a picture.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use image::{DynamicImage, Rgba, RgbaImage};

pub type Colour = [u8; 3];

pub fn image(pixels: impl Into<DynamicImage>) -> Image {
    Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default())
}

pub struct Sketch {
    pixels: RgbaImage,
    /// Pixels to a unit.
    scale: f32,
}

impl Sketch {
    pub fn new(size: Vec2, scale: f32, ground: impl Fn(Vec2) -> Colour) -> Sketch {
        let UVec2 { x: width, y: height } = (size * scale).as_uvec2();
        let pixels = RgbaImage::from_fn(width, height, |x, y| {
            let [red, green, blue] = ground((UVec2::new(x, y).as_vec2() + 0.5) / scale);
            Rgba([red, green, blue, u8::MAX])
        });
        Sketch { pixels, scale }
    }

    /// For strokes of this colour alone, on nothing.
    pub fn clear(size: Vec2, scale: f32, [red, green, blue]: Colour) -> Sketch {
        let UVec2 { x: width, y: height } = (size * scale).as_uvec2();
        Sketch { pixels: RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 0])), scale }
    }

    pub fn size(&self) -> Vec2 {
        UVec2::from(self.pixels.dimensions()).as_vec2() / self.scale
    }

    pub fn finish(self) -> Image {
        image(self.pixels)
    }

    /// A line with round ends and smooth edges. Between a place and itself it is a dot.
    pub fn stroke(&mut self, ends: [Vec2; 2], radius: f32, [red, green, blue]: Colour) {
        let ([from, to], radius) = (ends.map(|end| end * self.scale), radius * self.scale);
        let least = (from.min(to) - radius - 1.0).as_uvec2();
        let most = (from.max(to) + radius + 2.0).as_uvec2().min(self.pixels.dimensions().into());
        for (x, y) in (least.y..most.y).flat_map(|y| (least.x..most.x).map(move |x| (x, y))) {
            let (at, way) = (UVec2::new(x, y).as_vec2() + 0.5 - from, to - from);
            let along = (at.dot(way) / way.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
            let cover = (radius + 0.5 - at.distance(way * along)).clamp(0.0, 1.0);
            let channels = self.pixels.get_pixel_mut(x, y).0.iter_mut();
            for (old, new) in channels.zip([red, green, blue, u8::MAX]) {
                *old = f32::from(*old).lerp(new.into(), cover) as u8;
            }
        }
    }

    pub fn line(&mut self, places: &[Vec2], radius: f32, colour: Colour) {
        places.windows(2).for_each(|ends| self.stroke([ends[0], ends[1]], radius, colour));
    }

    /// What lies within an odd number of these closed lines. Its edge is rough until it is stroked.
    pub fn fill(&mut self, outlines: &[Vec<Vec2>], colour: impl Fn(Vec2) -> Colour) {
        for y in 0..self.pixels.height() {
            let level = (y as f32 + 0.5) / self.scale;
            let sides = outlines.iter().flat_map(|outline| outline.windows(2));
            let mut crossings = Vec::from_iter(sides.filter_map(|ends| {
                let (from, to) = (ends[0], ends[1]);
                let x = from.x.lerp(to.x, f32::inverse_lerp(from.y, to.y, level));
                ((from.y < level) != (to.y < level)).then(|| (x * self.scale).round() as u32)
            }));
            crossings.sort_unstable();
            for &[start, end] in crossings.as_chunks().0 {
                for x in start..end.min(self.pixels.width()) {
                    let [red, green, blue] = colour(Vec2::new(x as f32 / self.scale, level));
                    self.pixels.put_pixel(x, y, Rgba([red, green, blue, u8::MAX]));
                }
            }
        }
    }
}
