//! The open games. Every source of moves sends an [`Intent`], which that game's referee judges.

mod adoption;
mod computer;
mod concession;
mod copies;
mod distant;
mod finishing;
mod games;
mod intents;
mod kind;
mod last_game;
mod library;
mod lineage;
mod live;
mod matches;
mod mover;
mod offers;
mod partial_move;
mod players;
mod reading;
mod rematch;
pub mod saving;
mod seat;
mod session;
mod shelf;
mod starting;
mod tags;
mod tips;
mod tournament_game;

pub use adoption::{Adoption, Carried, Outcome as Adopted};
use bevy::prelude::*;
pub use computer::Thinking;
pub use concession::{Concession, PlayItOut};
pub use distant::Arrived;
pub use finishing::Finished;
pub use games::{GameKey, Play, Revision};
#[cfg(test)]
pub use intents::Refused;
pub use intents::{Happened, Intent, Ruled};
pub use kind::{Kind, Purpose};
pub use last_game::{LastGame, game_to_continue};
pub use library::{GameFile, Library, SavedGame};
pub use mover::Mover;
pub use partial_move::{Man, PartialMove};
pub use players::name_of_role;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
pub use reading::Unreadable;
pub use saving::{Backlog, ClockSaving};
pub use seat::Seat;
pub use session::{Session, reading_notes};
pub use shelf::Shelf;
pub use starting::{is_fair_start, usual_minutes};
pub use tournament_game::TournamentGame;

pub use crate::app::roster::Player;
use crate::app::roster::Roster;
use crate::app::settings::SetOnShow;
use crate::app::step::Step;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.init_resource::<Play>()
        .init_resource::<Attention>()
        .add_systems(Update, (show_the_games_set, follow_the_roster).in_set(Step::Settle))
        .add_systems(Update, finishing::announce.in_set(Step::Save))
        .add_plugins((
            intents::plugin,
            computer::plugin,
            concession::plugin,
            offers::plugin,
            partial_move::plugin,
            tips::plugin,
        ));
}

fn show_the_games_set(play: Res<Play>, mut on_show: ResMut<SetOnShow>) {
    on_show.0 = on_show.0.or(play.session().set());
}

fn follow_the_roster(mut play: ResMut<Play>, mut roster: ResMut<Stored<Roster>>) {
    for (_, session) in play.real_games() {
        let players = session.players_on_record();
        if !players.iter().all(|id| roster.knows(id)) {
            roster.amend(move |roster| roster.enrol(&players));
        }
        session.follow(&roster);
    }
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
