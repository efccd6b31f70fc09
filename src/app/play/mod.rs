//! The game resource. Every source of moves sends an [`Intent`], and one system carries it out.

mod clock;
mod computer;
mod distant;
mod draws;
mod games;
mod library;
mod mover;
mod occasion;
mod partial_move;
mod rated;
mod referee;
pub mod saving;
mod seat;
mod series;
mod session;
mod starting;
mod tips;
mod undoing;

use bevy::prelude::*;
pub use clock::Clock;
pub use computer::Thinking;
pub use distant::Arrived;
pub use draws::{AskForDraw, DrawOffer};
pub use games::{GameKey, Play, Revision};
pub use library::{GameId, Library, SavedGame, Unreadable};
use merels_rules::{Move, Side};
pub use mover::Mover;
pub use partial_move::{Man, PartialMove};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
pub use rated::is_fair_start;
pub use saving::Backlog;
pub use seat::Seat;
pub use session::{Purpose, Session, reading_notes};

use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Play>()
        .init_resource::<Attention>()
        .add_message::<Intent>()
        .add_message::<Happened>()
        .add_observer(|intent: On<Intent>, mut intents: MessageWriter<Intent>| {
            intents.write(*intent);
        })
        .add_systems(Update, occasion::show_own_set.in_set(Step::Settle))
        .add_systems(Update, referee::carry_out.in_set(Step::Referee))
        .add_plugins((computer::plugin, draws::plugin, partial_move::plugin, tips::plugin));
}

/// What somebody wants to happen to the game.
#[derive(Message, Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A move, for the position that `revision` names. It is dropped if the game has moved on.
    Move {
        mv: Move,
        revision: Revision,
    },
    Undo,
    Redo,
    /// Steps a scratch game to the position after this many moves.
    GoTo(usize),
    Resign(Side),
    AgreeDraw,
    Pause(bool),
    /// The player has had help with the real game.
    Unrate,
}

/// What did happen.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    /// The move at this ply was played.
    Moved(usize),
    /// The game is at another position, by any way but a move.
    Jumped,
    /// The position stands, but the result or the clock has changed.
    Declared,
    /// Another game is on the table.
    Replaced,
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
