//! The browser as a [`Calligrapher`].

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::platform::{Calligrapher, Lettered};

#[wasm_bindgen(raw_module = "./lettering.js")]
extern "C" {
    type Drawn;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Drawn) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Drawn) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn rgba(this: &Drawn) -> Vec<u8>;

    #[wasm_bindgen(js_name = widthOfWord)]
    fn width_of_word(word: &str, size: f32, is_bold: bool) -> f32;
    #[wasm_bindgen(js_name = drawWord)]
    fn draw_word(word: &str, size: f32, is_bold: bool) -> Drawn;
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Calligrapher {
        width: |word, pen| width_of_word(word, pen.size, pen.is_bold),
        draw: |word, pen| {
            let drawn = draw_word(word, pen.size, pen.is_bold);
            let (size, origin) =
                (UVec2::from_slice(&drawn.size()), Vec2::from_slice(&drawn.origin()));
            Lettered { size, origin, rgba: drawn.rgba() }
        },
    });
}
