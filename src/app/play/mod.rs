//! The game resource. Every source of moves sends an [`Intent`], and one system carries it out.

mod clock;
mod computer;
mod library;
mod ratings;
mod referee;
mod saving;
mod seat;
mod series;
mod session;
mod setup;
mod tips;
mod undoing;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Step;
use super::kiosk::Kiosk;
use super::launch::Launch;
use super::notices::Notices;
use super::settings::Settings;
use crate::record::Record;
use crate::rules::{Game, Move, Side};
pub use computer::Thinking;
pub use library::{Library, SavedFile};
pub use ratings::{Ratings, is_fair_start, standing};
pub use seat::Seat;
pub use session::{Purpose, Session, waiver_notes};
pub use setup::{Colour, Company, Opening, Setup};
pub use tips::Topic;

pub fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let (library, chance) =
        (Library::new(&launch.data_dir), Chance(Xoshiro256PlusPlus::seed_from_u64(launch.seed)));
    let mut notices = std::mem::take(&mut *app.world_mut().resource_mut::<Notices>());
    let is_kiosk = app.world().contains_resource::<Kiosk>();
    let play = match is_kiosk {
        true => Play::default(),
        false => {
            Play::at_launch(app.world().resource(), app.world().resource(), &library, &mut notices)
        }
    };
    let ratings = match is_kiosk {
        true => Ratings::default(),
        false => Ratings::open(&app.world().resource::<Launch>().data_dir, &mut notices),
    };
    app.insert_resource(notices)
        .insert_resource(ratings)
        .insert_resource(play)
        .insert_resource(library)
        .insert_resource(chance)
        .init_resource::<Attention>()
        .add_message::<Intent>()
        .add_message::<Happened>()
        .add_systems(Update, referee::carry_out.in_set(Step::Referee))
        .add_plugins((computer::plugin, tips::plugin));
    if !is_kiosk {
        app.add_plugins(saving::plugin);
    }
}

/// What somebody wants to happen to the game.
#[derive(Message, Clone, Debug, PartialEq)]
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
    /// Puts a game on the table. Any other kind parks the real one.
    Begin(Box<Session>),
    /// Brings the parked game back.
    Unpark,
    /// Drops the parked game.
    Abandon,
    /// Drops the real game if it is the one in this file, which has been deleted.
    Forget(std::path::PathBuf),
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

/// Names one state of the game on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Resource)]
pub struct Play {
    session: Session,
    /// The real game, while another has the table.
    parked: Option<Session>,
    revision: Revision,
}

/// Clocks run and the computer moves only while the player can follow.
#[derive(Resource, Default)]
pub struct Attention {
    /// No menu is open, and no lesson or puzzle is busy with its own answer.
    pub on_the_board: bool,
    /// Every move so far has been shown.
    pub table_at_rest: bool,
}

/// The run's one source of chance, which `--seed` fixes.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(Xoshiro256PlusPlus);

impl Default for Play {
    fn default() -> Play {
        Play { session: Session::preview(Game::new(default())), parked: None, revision: default() }
    }
}

impl Play {
    fn at_launch(
        launch: &Launch,
        settings: &Settings,
        library: &Library,
        notices: &mut Notices,
    ) -> Play {
        let play = |session, parked| Play { session, parked, revision: default() };
        if launch.goes_straight_to_the_board() {
            let record = launch
                .record
                .clone()
                .unwrap_or_else(|| Record::new(Game::new(launch.rules.unwrap_or_default())));
            notices.problems.extend(waiver_notes(&record));
            let mut copy =
                Session::from_record(record, Purpose::Real, launch.seed).reseated(launch.seats);
            copy.unrate();
            return play(copy, None);
        }
        let empty_board = Session::preview(Game::new(settings.setup.rules));
        match library.game_to_continue(notices, launch.seed) {
            Some(unfinished) if launch.rules.is_none() => play(unfinished, None),
            unfinished => play(empty_board, unfinished),
        }
    }

    /// The game on the table.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The player's real game, on the table or parked.
    pub fn real(&self) -> Option<&Session> {
        self.parked
            .as_ref()
            .or(Some(&self.session).filter(|session| session.purpose == Purpose::Real))
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }
}
