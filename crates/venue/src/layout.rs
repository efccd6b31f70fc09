//! How a kiosk's screen is mounted, and what that asks of its size.

use std::str::FromStr;

use crate::values::as_a_name;

const FULL_TARGET_MM: f32 = 20.0;
const SMALLEST_TARGET_MM: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A screen on a wall is taken to hang this way.
    Landscape,
    Portrait,
    Table,
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Layout, String> {
        match as_a_name(text).as_str() {
            "landscape" | "wall" | "horizontal" | "wide" => Ok(Layout::Landscape),
            "portrait" | "vertical" | "tall" => Ok(Layout::Portrait),
            "table" | "flat" | "tabletop" | "table-top" => Ok(Layout::Table),
            _ => Err(format!("`{text:.40}` is not one of landscape, portrait, table")),
        }
    }
}

impl Layout {
    /// On a narrower screen the points of the board would be less than 14 mm wide.
    pub fn least_width_mm(self) -> f32 {
        [205.0, 133.0, 308.0][self as usize]
    }

    /// The least width and height of anything to touch, which is less on a tablet.
    pub fn target_mm(self, screen_width_mm: f32) -> f32 {
        let full_width = [340.0, 190.0, 440.0][self as usize];
        (FULL_TARGET_MM * screen_width_mm / full_width).clamp(SMALLEST_TARGET_MM, FULL_TARGET_MM)
    }
}
