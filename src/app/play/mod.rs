//! The open games. Every source of moves sends an [`Intent`], which that game's referee judges.

mod computer;
mod copies;
mod distant;
mod games;
mod intents;
mod kind;
mod library;
mod matches;
mod mover;
mod offers;
mod partial_move;
mod player;
mod rematch;
pub mod saving;
mod seat;
mod session;
mod starting;
mod tags;
mod tips;

use bevy::prelude::*;
pub use computer::Thinking;
pub use distant::Arrived;
pub use games::{GameKey, Play, Revision};
#[cfg(test)]
pub use intents::Refused;
pub use intents::{Happened, Intent, Ruled};
pub use kind::{Kind, Purpose};
pub use library::{GameFile, Library, SavedGame, Unreadable};
pub use mover::Mover;
pub use partial_move::{Man, PartialMove};
pub use player::{Player, PlayerId};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
pub use saving::Backlog;
pub use seat::Seat;
pub use session::{Session, reading_notes};
pub use starting::is_fair_start;

use crate::app::settings::SetOnShow;
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Play>()
        .init_resource::<Attention>()
        .add_systems(Update, show_the_games_set.in_set(Step::Settle))
        .add_plugins((
            intents::plugin,
            computer::plugin,
            offers::plugin,
            partial_move::plugin,
            tips::plugin,
        ));
}

fn show_the_games_set(play: Res<Play>, mut on_show: ResMut<SetOnShow>) {
    on_show.0 = on_show.0.or(play.session().set());
}

/// Clocks run and the computer moves only while the player can follow.
#[derive(Resource, Default)]
pub struct Attention {
    /// No menu is open, and no lesson or puzzle is busy with its own answer.
    pub on_the_board: bool,
    /// Every move so far has been shown.
    pub scene_at_rest: bool,
}

/// The run's one source of chance, which `--seed` fixes.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn seeded(seed: u64) -> Chance {
        Chance(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}
