//! Decoding the venue's logo and photographs, away from the frames.

use std::io::Cursor;
use std::path::Path;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use merels_venue::NamedPicture;
use serde::{Deserialize, Serialize};

use crate::app::platform::texture::{mip_sizes, with_mip_levels};
use crate::app::platform::{Computation, compute, files};

pub const MAX_BYTES: usize = 64 << 20;
const MOST_MEGAPIXELS: u64 = 64;
/// In pixels. A larger picture is scaled down.
pub const LOGO: [u32; 2] = [720, 216];
/// Each card keeps one of this size, which shows until the large one is there.
pub const SMALL: [u32; 2] = [480, 480];
pub const LARGE: [u32; 2] = [3072, 3072];

pub struct Pixels {
    pub size: UVec2,
    /// RGBA, and then each smaller copy.
    pub levels: Vec<u8>,
    /// Of the file.
    pub checksum: u32,
}

impl Pixels {
    pub fn image(self) -> Image {
        let size = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
        image.texture_descriptor.mip_level_count = mip_sizes(self.size).count() as u32;
        Image { data: Some(self.levels), ..image }
    }
}

/// One that the venue's file names.
pub async fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    // Opening a pipe would wait for ever.
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return Err("it is not a file".to_owned());
    }
    let bytes = files::fetch(path, limit).await.map_err(|why| why.to_string())?;
    if bytes.len() > limit {
        Err(format!("it is larger than {} MiB", limit >> 20))
    } else {
        Ok(bytes)
    }
}

pub async fn open(picture: &NamedPicture, largest: [u32; 2]) -> Result<Pixels, String> {
    let pixels = async { decode(read_file(&picture.path, MAX_BYTES).await?, largest).await };
    pixels.await.map_err(|why| refusal(picture, &why))
}

pub fn refusal(NamedPicture { path, line }: &NamedPicture, why: &str) -> String {
    let path = path.display().to_string();
    format!("line {line}: the picture {path:.200} cannot be read as PNG or JPEG: {why:.200}")
}

pub async fn decode(file: Vec<u8>, largest: [u32; 2]) -> Result<Pixels, String> {
    let checksum = crc32fast::hash(&file);
    let mut levels = compute(Decoding { file, largest }).await;
    let size = levels.split_off(levels.len().saturating_sub(8));
    match size.as_chunks().0 {
        &[width, height] if width != [0; 4] => {
            Ok(Pixels { size: [width, height].map(u32::from_le_bytes).into(), levels, checksum })
        }
        _ => Err(String::from_utf8_lossy(&levels).into_owned()),
    }
}

#[derive(Serialize, Deserialize)]
struct Decoding {
    file: Vec<u8>,
    largest: [u32; 2],
}

/// The levels and then their size, or else the reason and a size of nothing.
impl Computation for Decoding {
    fn run(self) -> Vec<u8> {
        let (size, mut bytes) = match self.upright_and_scaled() {
            Ok(picture) => {
                let size = UVec2::from(picture.dimensions());
                (size, with_mip_levels(size, picture.pixels().map(|pixel| pixel.0).collect()))
            }
            Err(why) => (UVec2::ZERO, why.to_string().into_bytes()),
        };
        bytes.reserve_exact(8);
        bytes.extend(size.to_array().map(u32::to_le_bytes).as_flattened());
        bytes
    }
}

impl Decoding {
    fn upright_and_scaled(&self) -> Result<RgbaImage, Box<dyn std::error::Error>> {
        let reader = ImageReader::new(Cursor::new(&self.file)).with_guessed_format()?;
        let mut decoder = reader.into_decoder()?;
        let ((across, down), [width, height]) = (decoder.dimensions(), self.largest);
        if u64::from(across) * u64::from(down) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(
                format!("{across} × {down} is more than {MOST_MEGAPIXELS} megapixels").into()
            );
        }
        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        let is_large = picture.width() > width || picture.height() > height;
        Ok(if is_large { picture.thumbnail(width, height) } else { picture }.into_rgba8())
    }
}
