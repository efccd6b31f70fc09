//! Large pictures on their way to the graphics device.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rayon::prelude::*;

use super::host::{Texels, Uploads};

/// An image that has no data of its own. A browser keeps the texels outside the game's memory, which
/// would never shrink again.
pub struct Texture {
    pub image: Image,
    pub texels: Texels,
}

#[derive(SystemParam)]
pub struct Textures<'w> {
    images: ResMut<'w, Assets<Image>>,
    uploads: ResMut<'w, Uploads>,
}

impl Textures<'_> {
    pub fn add(&mut self, texture: Texture) -> Handle<Image> {
        self.uploads.add(texture, &mut self.images)
    }
}

/// Without smaller copies, fine grain shimmers as the camera moves.
pub fn mip_sizes(largest: UVec2) -> impl Iterator<Item = UVec2> {
    std::iter::successors(Some(largest), |&size| (size.min_element() >= 2).then_some(size / 2))
}

pub fn fill(size: UVec2, texel: impl Fn(u32, u32) -> [u8; 4] + Sync) -> Vec<[u8; 4]> {
    let mut texels = vec![[0; 4]; size.element_product() as usize];
    texels.par_chunks_mut(size.x as usize).enumerate().for_each(|(y, row)| {
        (0..).zip(row).for_each(|(x, slot)| *slot = texel(x, y as u32));
    });
    texels
}

/// The bytes of every level, the largest first.
pub fn with_mip_levels(largest: UVec2, mut texels: Vec<[u8; 4]>) -> Vec<u8> {
    let mut start = 0;
    texels.reserve_exact(texels.len() / 3);
    for (larger, size) in mip_sizes(largest).zip(mip_sizes(largest).skip(1)) {
        let above = &texels[start..];
        let level = fill(size, |x, y| {
            let block = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(right, down)| above[((2 * y + down) * larger.x + 2 * x + right) as usize]);
            std::array::from_fn(|channel| {
                ((block.iter().map(|texel| u16::from(texel[channel])).sum::<u16>() + 2) / 4) as u8
            })
        });
        start = texels.len();
        texels.extend(level);
    }
    texels.into_flattened()
}
