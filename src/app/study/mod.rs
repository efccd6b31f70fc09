//! Getting better: lessons and puzzles, hints, the review of a game, and free analysis.

mod analysis;
mod arranging;
mod course;
mod drill;
mod hint;
mod inquiry;
mod pointing;
mod progress;
mod review;

use bevy::prelude::*;

use super::Step;
pub use analysis::Analysis;
pub use arranging::{painted, with_hand};
pub use course::Course;
pub use drill::Drill;
pub use hint::Hint;
pub use pointing::{Advice, Pointing};
pub use progress::Progress;
pub use review::Review;

pub fn plugin(app: &mut App) {
    let systems =
        (drill::conduct, hint::give, review::conduct, analysis::conduct, pointing::gather);
    app.add_plugins(progress::plugin)
        .init_resource::<Drill>()
        .init_resource::<Hint>()
        .init_resource::<Review>()
        .init_resource::<Analysis>()
        .init_resource::<Pointing>()
        .add_systems(Update, hint::unrate.in_set(Step::Act))
        .add_systems(Update, systems.chain().in_set(Step::React));
}
