//! The ways in which a new game begins.

use merels_engine::coach::{Exercise, guided_rules};
use merels_engine::journey::Leg;
use merels_engine::opponent::{Level, Strength};
use merels_rules::record::Record;
use merels_rules::referee::{Clock, Command};
use merels_rules::{BySide, Game, GameId, OPENINGS, Position, Rules, Shape, Side, TimeControl};
use rand::prelude::*;

use super::kind::{Kind, Purpose, Rating};
use super::matches::Match;
use super::seat::Seat;
use super::session::Session;
use super::tags;
use crate::app::roster::Player;
use crate::app::settings::{Colour, Mode, Opening, Set, Setup};

/// Whether a game that starts like this can be rated.
pub fn is_fair_start(game: &Game) -> bool {
    game.rules().changes().next().is_none() && *game.position() == Position::start(game.rules())
}

/// The usual length of a game between beginners, at eight seconds a move.
pub fn usual_minutes(rules: &Rules) -> u8 {
    match rules.options().shape {
        Shape::Three => 1,
        Shape::Six => 4,
        _ => 6,
    }
}

/// It does not come from the run's seed, which `--seed` would repeat.
pub(super) fn fresh_id() -> GameId {
    GameId(rand::random())
}

/// The player sits on one side, and somebody else on the other.
pub(super) fn facing(side: Side, opponent: Seat) -> BySide<Seat> {
    BySide::from_fn(|at| if at == side { Seat::Human } else { opponent })
}

impl Session {
    /// Any moves that the game has already are given.
    pub(super) fn of_kind(
        kind: Kind,
        game: Game,
        seats: BySide<Seat>,
        controls: Option<BySide<TimeControl>>,
        seed: u64,
    ) -> Session {
        let clock = controls.map(|controls| Clock::for_game(controls, &game));
        let bare = Session::from_record(Record::new(game.clone()), seed);
        let id = match &kind {
            Kind::Link { id, .. } => tags::id_of_link(id),
            kind if kind.purpose() == Purpose::Real => fresh_id(),
            _ => bare.id,
        };
        Session { id, kind, seats, given_plies: game.ply(), ..bare }.refereed_from(game, clock)
    }

    /// The plainest game between those in these seats.
    pub fn new(game: Game, seats: BySide<Seat>, seed: u64) -> Session {
        Session::of_kind(Kind::plain(seats), game, seats, None, seed)
    }

    /// The player is light. `strength` is the leg's level, or better.
    pub fn on_the_journey(leg: Leg, strength: Strength, player: Player, seed: u64) -> Session {
        let seats = facing(Side::Light, Seat::Computer(strength));
        let session =
            Session::of_kind(Kind::Journey(leg), Game::new(leg.rules()), seats, None, seed);
        session.played_by(player).on_set(Set::named(leg.stop.set))
    }

    pub fn guided(seed: u64) -> Session {
        let seats = facing(Side::Light, Seat::Computer(Strength::Level(Level::MIN)));
        Session::of_kind(Kind::Guided, Game::new(guided_rules()), seats, None, seed)
    }

    pub fn for_exercise(exercise: Exercise) -> Session {
        let game = exercise.game();
        let seats = facing(game.position().turn, Seat::Coach);
        Session::of_kind(Kind::Exercise(Box::new(exercise)), game, seats, None, 0)
    }

    /// For the side to move. Whoever opens it fetches the replies.
    pub fn drill(game: Game) -> Session {
        let seats = facing(game.position().turn, Seat::Computer(Strength::Perfect));
        Session::of_kind(Kind::Drill, game, seats, None, 0)
    }

    /// It stands after `ply` moves of `line`, with the others and their throws to come.
    pub fn demonstration(line: Game, ply: usize) -> Session {
        Session::along(Kind::Demonstration, line, ply)
    }

    /// The same for one line of `whole`.
    pub fn analysis(whole: Record, line: Game, ply: usize) -> Session {
        Session::along(Kind::Analysis(Box::new(whole)), line, ply)
    }

    fn along(kind: Kind, line: Game, ply: usize) -> Session {
        Session::of_kind(kind, line, BySide::from_fn(|_| Seat::Human), None, 0).stepped_to(ply)
    }

    pub(super) fn stepped_to(mut self, ply: usize) -> Session {
        _ = self.submit(Side::Light, Command::GoTo(ply));
        self
    }

    /// Says who the one player here is.
    pub fn played_by(mut self, player: Player) -> Session {
        if let Some(side) = self.lone_human() {
            self.players[side] = player;
        }
        self
    }

    /// `None` leaves it on the player's own.
    pub fn on_set(self, set: Option<Set>) -> Session {
        Session { set: set.or(self.set), ..self }
    }

    /// Lets a game that is about to begin count: a fair one of a named player against the computer
    /// for their rating, and one between two named people for their record.
    pub(super) fn counting(mut self) -> Session {
        let is_named = |side| self.player_id(side).is_some() && self.name(side).is_some();
        let are_both_named = Side::BOTH.into_iter().all(is_named);
        if self.lone_human().is_some_and(is_named) && is_fair_start(self.game()) {
            self.set_rating(Rating::Rated);
        }
        if let Kind::Match(series) = &mut self.kind {
            series.on_record_as = are_both_named.then(|| self.id.to_string());
        }
        self
    }
}

impl Setup {
    /// That of the first player, or the only one.
    pub fn first_side(&self, mode: Mode, rng: &mut impl Rng) -> Side {
        match self.colour_for(mode) {
            Colour::Dark => Side::Dark,
            Colour::Toss if rng.random() => Side::Dark,
            Colour::Light | Colour::Toss => Side::Light,
        }
    }

    /// Against the computer only the first of the players takes part.
    pub fn start(&self, mode: Mode, [one, other]: [Player; 2], rng: &mut impl Rng) -> Session {
        let first = self.first_side(mode, rng);
        let empty_board =
            self.empty_board(if mode == Mode::Computer { first } else { Side::Light });
        let game = match self.opening {
            Opening::Random => random_opening(empty_board, rng),
            _ => self.fixed_opening(empty_board.clone()).unwrap_or(empty_board),
        };
        let second = self.second_clock.filter(|_| mode == Mode::Friend);
        let controls = self
            .clock
            .map(|clock| BySide::from_fn(|side| second.filter(|_| side != first).unwrap_or(clock)));
        let (kind, opponent, other) = match mode {
            Mode::Friend => {
                let goal = Some(self.first_to).filter(|&points| points > 0);
                (Kind::Match(Match::new(first, goal, self.help)), Seat::Human, other)
            }
            Mode::Computer => {
                let kind = Kind::Computer { manner: self.manner, rating: Rating::Unrated };
                (kind, Seat::Computer(self.strength()), Player::default())
            }
        };
        let mut session =
            Session::of_kind(kind, game, facing(first, opponent), controls, rng.random());
        (session.players[first], session.players[!first]) = (one, other);
        session.on_set(self.place.filter(|_| mode == Mode::Friend)).counting()
    }
}

/// One of the even named openings or, where none fits, a few placements that threaten nothing.
fn random_opening(mut game: Game, rng: &mut impl Rng) -> Game {
    let even = OPENINGS.iter().filter(|opening| opening.favours.is_none());
    if let Some(named) = even.filter_map(|opening| opening.played_in(game.clone())).choose(rng) {
        return named;
    }
    let board = game.rules().board();
    for _ in 0..if game.rules().mill_wins() { 2 } else { 4 } {
        let men = game.position().men[game.position().turn];
        let calm = game
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.from.is_none() && board.gaps(men | mv.to).is_empty());
        if calm.choose(rng).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}
