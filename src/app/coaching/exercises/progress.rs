//! The lessons and puzzles that have been done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::app::stored::Document;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the offer of lessons has been answered.
    pub offered: bool,
    pub lessons: BTreeSet<String>,
    /// A lesson is learnt once all of its scenes are here.
    pub scenes: BTreeSet<String>,
    /// By their positions, which stay the same when puzzles are added.
    pub puzzles: BTreeSet<String>,
}

impl Document for Progress {
    const KEY: &'static str = "progress.toml";
    const VERSION: u32 = 1;
    const IF_DAMAGED: &'static str = "progress-damaged";

    fn merge(&mut self, imported: &Progress) {
        self.offered |= imported.offered;
        self.lessons.extend(imported.lessons.iter().cloned());
        self.scenes.extend(imported.scenes.iter().cloned());
        self.puzzles.extend(imported.puzzles.iter().cloned());
    }
}
