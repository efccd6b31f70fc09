//! What the staff have made of the photograph, and the file that keeps it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use merels_rules::{Board, Rules};
use serde::{Deserialize, Serialize};

use crate::app::scene::{Exhibit, Lines, Photograph, Plan};
use crate::app::settings::Set;
use crate::app::stored::Document;

/// A board that is ready to be played on.
#[derive(Clone)]
pub struct Marked {
    pub exhibit: Exhibit,
    pub men: Set,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Marks {
    /// Of the photograph's file, so that marks are never used on another.
    checksum: u32,
    pub men: Option<Set>,
    pub lines: Lines,
    /// From the photograph's top left corner, in ten thousandths of its width and height.
    points: BTreeMap<String, [i16; 2]>,
}

impl Document for Marks {
    const KEY: &'static str = "kiosk/board.toml";
    const VERSION: u32 = 1;
}

const WHOLE: f32 = 10_000.0;

impl Marks {
    pub fn of(Marked { exhibit, men }: &Marked, checksum: u32) -> Marks {
        let spots = exhibit.spots.iter().map(|&spot| (spot * WHOLE).round().as_i16vec2().into());
        let names = exhibit.rules.board().points.iter().map(|point| point.to_string());
        Marks {
            checksum,
            men: Some(*men),
            lines: exhibit.lines,
            points: names.zip(spots).collect(),
        }
    }

    /// In the order of the points, if they are this board's.
    pub fn spots(&self, board: &Board) -> Option<Vec<Vec2>> {
        let spot = |name: String| Some(Vec2::from(self.points.get(&name)?.map(f32::from)) / WHOLE);
        let spots =
            board.points.iter().map(|point| spot(point.to_string())).collect::<Option<Vec<_>>>()?;
        (spots.len() == self.points.len() && Plan::new(board, &spots).is_in_order())
            .then_some(spots)
    }

    pub fn on(&self, photograph: &Arc<Photograph>, checksum: u32, rules: Rules) -> Option<Marked> {
        let spots = self.spots(rules.board()).filter(|_| self.checksum == checksum)?;
        let exhibit = Exhibit { photograph: photograph.clone(), rules, spots, lines: self.lines };
        Some(Marked { exhibit, men: self.men.unwrap_or(Exhibit::PLACE) })
    }
}
