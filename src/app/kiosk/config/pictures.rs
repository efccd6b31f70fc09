//! The venue's logo, and the pictures on its cards.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader};
use merels_venue::NamedPicture;

use crate::app::platform::files;

pub const MAX_BYTES: usize = 64 << 20;
const MOST_MEGAPIXELS: u64 = 64;
/// In pixels. A larger picture is scaled down, as it has no smaller copies to be drawn from.
pub const LARGEST_LOGO: [u32; 2] = [720, 216];
const LARGEST_ON_A_CARD: [u32; 2] = [720, 400];

pub fn open_for_a_card(picture: &NamedPicture) -> Result<DynamicImage, String> {
    open(&picture.path, LARGEST_ON_A_CARD)
        .map_err(|why| format!("line {}: {why:.400}", picture.line))
}

pub fn open(path: &Path, largest: [u32; 2]) -> Result<DynamicImage, String> {
    // Opening a pipe would wait for ever.
    let bytes = match path.metadata().is_ok_and(|it| !it.is_file()) {
        true => Err("it is not a file".to_owned()),
        false => files::read(path, MAX_BYTES).map_err(|why| why.to_string()),
    };
    bytes.and_then(|bytes| decode(&bytes, largest)).map_err(|why| {
        format!("the picture {} cannot be read as PNG or JPEG: {why}", path.display())
    })
}

pub fn decode(bytes: &[u8], [width, height]: [u32; 2]) -> Result<DynamicImage, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("it is larger than {} MiB", MAX_BYTES >> 20));
    }
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|why| why.to_string())?;
    let mut decoder = reader.into_decoder().map_err(|why| why.to_string())?;
    let (across, down) = decoder.dimensions();
    if u64::from(across) * u64::from(down) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(format!("{across} × {down} is more than {MOST_MEGAPIXELS} megapixels"));
    }
    let orientation = decoder.orientation().map_err(|why| why.to_string())?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|why| why.to_string())?;
    picture.apply_orientation(orientation);
    let is_large = picture.width() > width || picture.height() > height;
    Ok(if is_large { picture.thumbnail(width, height) } else { picture }.into_rgba8().into())
}
