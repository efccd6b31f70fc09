//! Texels on a desktop, where they are an image's own data.

use std::io;

use bevy::prelude::*;

use super::Shipped;
use crate::app::platform::texture::with_mip_levels;
use crate::app::platform::{Computation, Texture};

/// Every mip level of a picture.
pub struct Texels {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

impl Texels {
    pub fn new(size: UVec2, bytes: Vec<u8>) -> Texels {
        Texels { size, bytes }
    }

    pub async fn painted(size: UVec2, painting: impl Computation) -> Texels {
        Texels::new(size, painting.run())
    }

    pub async fn decoded(jpeg: Shipped) -> io::Result<Texels> {
        let picture = image::load_from_memory(jpeg.0).map_err(io::Error::other)?.into_rgb8();
        let size = picture.dimensions().into();
        let texels = picture.pixels().map(|&image::Rgb([r, g, b])| [r, g, b, 255]).collect();
        Ok(Texels::new(size, with_mip_levels(size, texels)))
    }
}

#[derive(Resource, Default)]
pub struct Uploads;

impl Uploads {
    pub fn add(&mut self, texture: Texture, images: &mut Assets<Image>) -> Handle<Image> {
        images.add(Image { data: Some(texture.texels.bytes), ..texture.image })
    }
}
