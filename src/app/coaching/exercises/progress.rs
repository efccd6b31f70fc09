//! The lessons and puzzles that have been done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::app::roster::Personal;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the offer of lessons has been answered.
    pub offered: bool,
    pub lessons: BTreeSet<String>,
    /// A lesson is learnt once all of its scenes are here.
    pub scenes: BTreeSet<String>,
    /// Those that were solved before `training.toml` kept that, by their positions.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub puzzles: BTreeSet<String>,
}

impl Personal for Progress {
    const KEY: &'static str = "progress.toml";

    fn merge(&mut self, imported: &Progress) {
        self.offered |= imported.offered;
        self.lessons.extend(imported.lessons.iter().cloned());
        self.scenes.extend(imported.scenes.iter().cloned());
        self.puzzles.extend(imported.puzzles.iter().cloned());
    }
}
