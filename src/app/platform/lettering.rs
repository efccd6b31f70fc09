//! Words that are drawn by the browser, in fonts that a page may use and may not read.

use bevy::prelude::*;

/// Absent on a desktop, where Bevy reads the system's fonts.
#[derive(Resource, Clone, Copy)]
pub struct Calligrapher {
    /// In the units of the pen's size.
    pub width: fn(&str, Pen) -> f32,
    pub draw: fn(&str, Pen) -> Lettered,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    pub is_bold: bool,
}

/// A word in white, unless it has colours of its own.
pub struct Lettered {
    pub size: UVec2,
    /// Where its baseline begins.
    pub origin: Vec2,
    pub rgba: Vec<u8>,
}
