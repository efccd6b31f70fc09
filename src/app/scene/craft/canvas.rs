//! Turns a painter into a texture with mipmaps.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::platform::texture::{fill, mip_sizes, with_mip_levels};
use crate::app::platform::{Texels, Texture};
use crate::app::settings::Quality;

#[derive(Clone, Copy)]
pub struct Texel {
    /// In sRGB, from 0 to 255.
    pub colour: Vec3,
    /// From 0 to 1, with the level surface at 0.5. Hollows are also duller.
    pub height: f32,
}

impl Texel {
    pub fn blend(self, other: Texel, share: f32) -> Texel {
        Texel {
            colour: self.colour.lerp(other.colour, share),
            height: self.height.lerp(other.height, share),
        }
    }

    pub fn shaded(self, factor: f32) -> Texel {
        Texel { colour: self.colour * factor, ..self }
    }
}

pub struct Canvas {
    size: UVec2,
    quality: Quality,
    /// How much brighter a texel gets for each unit by which the height rises across the whole texture.
    lit_slope: Vec2,
}

impl Canvas {
    /// `size` is the size on `low`.
    pub fn new(size: UVec2, quality: Quality) -> Canvas {
        Canvas::exactly(size * (quality as u32 + 1), quality)
    }

    pub fn exactly(size: UVec2, quality: Quality) -> Canvas {
        Canvas { size, quality, lit_slope: Vec2::ZERO }
    }

    /// On `low`, whose shader knows no relief, paints the key light's play on it into the colours.
    pub fn with_relief_lit(self, lit_slope: Vec2) -> Canvas {
        Canvas {
            lit_slope: if self.quality == Quality::Low { lit_slope } else { Vec2::ZERO },
            ..self
        }
    }

    fn light_relief(&self, texels: &[[u8; 4]]) -> Vec<[u8; 4]> {
        // The key light is about two thirds of all light, and colours are not linear.
        let gain = 0.3 * self.lit_slope * self.size.as_vec2() / (2.0 * 255.0);
        let texel = |x: u32, y: u32| {
            texels[(y.min(self.size.y - 1) * self.size.x + x.min(self.size.x - 1)) as usize]
        };
        fill(self.size, |x, y| {
            let rise = |before: [u8; 4], after: [u8; 4]| f32::from(after[3]) - f32::from(before[3]);
            let slope = Vec2::new(
                rise(texel(x.max(1) - 1, y), texel(x + 1, y)),
                rise(texel(x, y.max(1) - 1), texel(x, y + 1)),
            );
            let (factor, [red, green, blue, height]) =
                ((1.0 + slope.dot(gain)).clamp(0.65, 1.2), texel(x, y));
            let [red, green, blue] =
                [red, green, blue].map(|value| (f32::from(value) * factor + 0.5) as u8);
            [red, green, blue, height]
        })
    }

    /// The bytes of every mip level. `painter` gets texture coordinates from 0 to 1.
    pub fn paint(&self, painter: &(dyn Fn(Vec2) -> Texel + Sync)) -> Vec<u8> {
        let texels = fill(self.size, |x, y| {
            let texel = painter((UVec2::new(x, y).as_vec2() + 0.5) / self.size.as_vec2());
            (texel.colour.extend(texel.height * 255.0) + 0.5).to_array().map(|value| value as u8)
        });
        let is_flat = self.lit_slope == Vec2::ZERO;
        with_mip_levels(self.size, if is_flat { texels } else { self.light_relief(&texels) })
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn texture(&self, texels: Texels) -> Texture {
        let mut image = Image::new_uninit(
            Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            // On `low` the shaders decode it.
            if self.quality == Quality::Low {
                TextureFormat::Rgba8Unorm
            } else {
                TextureFormat::Rgba8UnormSrgb
            },
            RenderAssetUsages::RENDER_WORLD,
        );
        image.texture_descriptor.mip_level_count = mip_sizes(self.size).count() as u32;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            anisotropy_clamp: [1, 4, 16][self.quality as usize],
            ..ImageSamplerDescriptor::linear()
        });
        Texture { image, texels }
    }
}
