//! Where a set lies. `places` traces it ahead of time: three meshes, each with a picture of its light.
//! Where the lines are cut in the ground, a fourth mesh is the part of the ground that bears them.

use std::io;

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::craft::{Batch, Canvas, Skin};
use super::materials::Finish;
use super::scenery::Part;
use crate::app::platform::{Shipped, Texels, Texture};
use crate::app::settings::Quality;

/// The files in one folder of `assets/places`.
#[derive(Clone, Copy)]
pub struct Place {
    pub light: &'static str,
    /// Of its bare ground.
    pub finish: Finish,
    pub meshes: Shipped,
    /// The pictures of [`Part::OF_THE_PLACE`], for `low` and for the other qualities.
    pub pictures: [[Shipped; 2]; 3],
}

macro_rules! place {
    ($name:literal, $finish:expr) => {{
        use $crate::app::platform::shipped;
        const ROOM: $crate::app::platform::Shipped = shipped!("places/", $name, "/room.jpg");
        $crate::app::scene::place::Place {
            light: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/places/",
                $name,
                "/light.toml"
            )),
            finish: $finish,
            meshes: shipped!("places/", $name, "/meshes.bin"),
            pictures: [
                [
                    shipped!("places/", $name, "/ground-low.jpg"),
                    shipped!("places/", $name, "/ground.jpg"),
                ],
                [
                    shipped!("places/", $name, "/things-low.jpg"),
                    shipped!("places/", $name, "/things.jpg"),
                ],
                [ROOM, ROOM],
            ],
        }
    }};
}
pub(super) use place;

impl Place {
    /// Its downloads begin at once.
    pub fn load(&self, quality: Quality) -> impl Future<Output = io::Result<Vec<Batch>>> + use<> {
        let (finish, meshes) = (self.finish, self.meshes.read());
        let pictures = self.pictures.map(|[small, large]| {
            let wanted = Texels::decoded(if quality == Quality::Low { small } else { large });
            AsyncComputeTaskPool::get_or_init(default).spawn(async move {
                match wanted.await {
                    // A browser that is offline may have only the small one.
                    Err(_) if quality != Quality::Low => Texels::decoded(small).await,
                    texels => texels,
                }
            })
        });
        async move {
            let (meshes, mut batches) = (meshes.await?, Vec::new());
            let mut rest = &meshes[..];
            for (part, decoded) in Part::OF_THE_PLACE.into_iter().zip(pictures) {
                let skin = Skin { texture: Some(picture(decoded.await?, quality)), finish };
                let mesh = next_mesh(&mut rest).ok_or(io::ErrorKind::InvalidData)?;
                batches.push(Batch { skin, parts: vec![(part, mesh)] });
            }
            batches[0].parts.extend(next_mesh(&mut rest).map(|middle| (Part::Board, middle)));
            Ok(batches)
        }
    }
}

fn picture(texels: Texels, quality: Quality) -> Texture {
    let mut texture = Canvas::exactly(texels.size, quality).texture(texels);
    if let (ImageSampler::Descriptor(sampler), Quality::Low) = (&mut texture.image.sampler, quality)
    {
        // It halves the reads of what fills most of the window.
        sampler.mipmap_filter = ImageFilterMode::Nearest;
    }
    texture
}

/// So many values of `N` bytes, off the front.
fn take<'a, const N: usize>(bytes: &mut &'a [u8], count: usize) -> Option<&'a [[u8; N]]> {
    Some(bytes.split_off(..count.checked_mul(N)?)?.as_chunks().0)
}

/// As `places/meshes.py` writes it.
fn next_mesh(bytes: &mut &[u8]) -> Option<Mesh> {
    let [vertices, indices, reach] = *take(bytes, 3)?.first_chunk()?;
    let [vertices, indices] = [vertices, indices].map(|count| u32::from_le_bytes(count) as usize);
    let mut words =
        |count: usize| Some(take(bytes, count)?.iter().copied().map(u16::from_le_bytes));
    let mut values = |count: usize, scale: f32| -> Option<Vec<f32>> {
        Some(
            words(count * vertices)?
                .map(|word| f32::from(word as i16) / 32_767.0 * scale)
                .collect(),
        )
    };
    let (positions, normals, uvs) =
        (values(3, f32::from_le_bytes(reach))?, values(3, 1.0)?, values(2, 1.0)?);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions.as_chunks::<3>().0.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals.as_chunks::<3>().0.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs.as_chunks::<2>().0.to_vec());
    Some(mesh.with_inserted_indices(Indices::U16(words(indices)?.collect())))
}

#[cfg(test)]
mod tests {
    use bevy::tasks::block_on;

    use super::*;
    use crate::app::scene::anatomy;
    use crate::app::scene::layout::{Hands, Layout, TABLE_REACH};
    use crate::app::settings::Set;

    #[test]
    fn each_place_is_at_most_three_megabytes() {
        for place in Set::ALL.map(|set| &set.style().place) {
            let [ground, things, [room, _]] = place.pictures;
            let files = [place.meshes, room].into_iter().chain(ground).chain(things);
            let size: usize = files.map(|file| block_on(file.read()).unwrap().len()).sum();
            assert!(size + place.light.len() <= 3_000_000, "{size}");
        }
    }

    #[test]
    fn nothing_stands_where_men_may_lie_or_a_figure_kneels() {
        for set in Set::ALL {
            let batches = block_on(set.style().place.load(Quality::Low)).unwrap();
            let things = batches[1].parts[0].1.attribute(Mesh::ATTRIBUTE_POSITION).unwrap();
            let standing = things
                .as_float3()
                .unwrap()
                .iter()
                .map(|&at| Vec3::from(at))
                .filter(|at| at.y > 0.0);
            assert!(standing.clone().any(|at| at.xz().length() < 1.2 * TABLE_REACH));
            assert_eq!(batches[0].parts.len() == 2, set.style().is_cut_in_the_ground());
            for hands in [Hands::Wide, Hands::Across, Hands::Tall] {
                let layout = Layout { hands, ..default() };
                let used = layout.extent().fold(Rect::EMPTY, |used, at| used.union_point(at.xz()));
                assert_eq!(standing.clone().find(|at| used.contains(at.xz())), None, "{set:?}");
            }
            // At either edge, as on the menu.
            let behind = anatomy::outline(false)[3].abs().xz() + 0.015;
            let kneeling = standing.clone().find(|at| at.xz().abs().cmplt(behind).all());
            assert_eq!(kneeling, None, "{set:?}");
        }
    }

    #[test]
    fn a_file_that_is_cut_off_is_refused() {
        let place = &Set::Workshop.style().place;
        let meshes = block_on(place.meshes.read()).unwrap();
        assert!(next_mesh(&mut &meshes[..]).is_some() && next_mesh(&mut &meshes[..100]).is_none());
        assert!(block_on(Texels::decoded(Shipped(b"<html>"))).is_err());
    }
}
