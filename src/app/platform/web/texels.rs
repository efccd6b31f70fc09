//! Texels in a browser. The page holds them, and the graphics device takes them from there.

use std::io;

use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wgpu::{ExternalImageSource, TextureUsages};

use super::workers::compute_in_the_page;
use super::{Shipped, fault};
use crate::app::platform::{Computation, Texture};

#[wasm_bindgen(raw_module = "./texels.js")]
extern "C" {
    /// An `ImageBitmap` or an `ImageData`.
    type Level;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Level) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Level) -> u32;

    #[wasm_bindgen(js_name = splitLevels)]
    fn split_levels(bytes: &Uint8Array, width: u32, height: u32) -> Vec<Level>;
    #[wasm_bindgen(js_name = decodeLevels)]
    fn decode_levels(path: &str) -> Promise;
    fn release(level: &Level);
}

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let extract = |mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>| {
            uploads.0.append(&mut main.resource_mut::<Uploads>().0);
        };
        renderer
            .init_resource::<Uploads>()
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
    }
}

/// Every mip level of a picture.
pub struct Texels {
    pub size: UVec2,
    levels: Vec<Level>,
}

impl Drop for Texels {
    fn drop(&mut self) {
        self.levels.iter().for_each(release);
    }
}

impl Texels {
    pub fn new(size: UVec2, bytes: Vec<u8>) -> Texels {
        Texels::within(size, &bytes[..].into())
    }

    fn within(size: UVec2, bytes: &Uint8Array) -> Texels {
        Texels { size, levels: split_levels(bytes, size.x, size.y) }
    }

    /// It begins at once.
    pub fn painted(size: UVec2, painting: impl Computation) -> impl Future<Output = Texels> {
        let bytes = compute_in_the_page(painting);
        async move { Texels::within(size, &bytes.await) }
    }

    /// It begins at once, and the browser does it on threads of its own.
    pub fn decoded(jpeg: Shipped) -> impl Future<Output = io::Result<Texels>> {
        let levels = JsFuture::from(decode_levels(jpeg.0));
        async {
            let levels: js_sys::Array = levels.await.map_err(fault)?.unchecked_into();
            let levels = Vec::<Level>::from_iter(levels.into_iter().map(JsCast::unchecked_into));
            Ok(Texels { size: UVec2::new(levels[0].width(), levels[0].height()), levels })
        }
    }
}

#[derive(Resource, Default)]
pub struct Uploads(Vec<(Handle<Image>, Texels)>);

impl Uploads {
    pub fn add(&mut self, mut texture: Texture, images: &mut Assets<Image>) -> Handle<Image> {
        texture.image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        let image = images.add(texture.image);
        self.0.push((image.clone(), texture.texels));
        image
    }
}

fn upload(
    mut uploads: ResMut<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    uploads.0.retain(|(image, texels)| {
        let Some(GpuImage { texture, .. }) = images.get(image) else { return true };
        for (mip_level, level) in (0..).zip(&texels.levels) {
            let source = match JsValue::from(level).dyn_into() {
                Ok(bitmap) => ExternalImageSource::ImageBitmap(bitmap),
                Err(data) => ExternalImageSource::ImageData(data.unchecked_into()),
            };
            let whole = wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() };
            queue.copy_external_image_to_texture(
                &wgpu::CopyExternalImageSourceInfo {
                    source,
                    origin: wgpu::Origin2d::ZERO,
                    flip_y: false,
                },
                whole.to_tagged(wgpu::PredefinedColorSpace::Srgb, false),
                texture.size().mip_level_size(mip_level, texture.dimension()),
            );
        }
        // They must have been read before they are released.
        queue.submit([]);
        false
    });
}
