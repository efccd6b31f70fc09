//! The choices for a new game.

use merels_engine::opponent::{Level, Manner, Strength};
use merels_rules::as_text;
use merels_rules::record::{self, Record};
use merels_rules::{Game, OPENINGS, Position, Rules, Side, TimeControl};
use serde::{Deserialize, Serialize};

use super::Set;

/// Whom a new game is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    #[default]
    Light,
    Dark,
    Toss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    None,
    Hints,
    Threats,
    Both,
}

impl Help {
    pub const ALL: [Help; 4] = [Help::None, Help::Hints, Help::Threats, Help::Both];

    pub fn of(hints: bool, threats: bool) -> Help {
        Help::ALL[usize::from(hints) + 2 * usize::from(threats)]
    }

    pub fn name(self) -> &'static str {
        ["none", "hints", "threats", "both"][self as usize]
    }

    pub fn has_hints(self) -> bool {
        matches!(self, Help::Hints | Help::Both)
    }

    pub fn has_threats(self) -> bool {
        matches!(self, Help::Threats | Help::Both)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    None,
    Random,
    Named(String),
    /// The first moves of a saved game.
    Moves(String),
    /// The start of a saved game that began from a set position, which fits its own rules only.
    Record(String),
}

impl Opening {
    pub fn start_of(game: &Game) -> Opening {
        let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
        match *game.start() == Position::start(game.rules()) {
            true => Opening::Moves(moves.join(" ")),
            false => Opening::Record(Record::new(game.clone()).to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Setup {
    /// Read through [`Setup::strength`], since a file may hold any number.
    pub level: u8,
    pub perfect: bool,
    #[serde(rename = "style", with = "as_text")]
    pub manner: Manner,
    pub colour: Colour,
    /// In a game of two, the first player's colour.
    pub first_player: Colour,
    #[serde(with = "as_text")]
    pub rules: Rules,
    #[serde(with = "as_text::optional")]
    pub clock: Option<TimeControl>,
    /// The second of two players', if it is not the same.
    #[serde(with = "as_text::optional")]
    pub second_clock: Option<TimeControl>,
    /// The points that win a match of two. With 0 it has no end.
    pub first_to: u8,
    /// What two players allow each other.
    pub help: Help,
    /// Where two players meet, if not at the set that is chosen for all games.
    pub place: Option<Set>,
    /// Men that the player, or light in a game of two, does without. Negative for the other side.
    pub handicap: i8,
    pub opening: Opening,
    /// Of a live game, unless that has so many days for each move.
    pub live_clock: TimeControl,
    pub live_days: u8,
    /// Whether a bot will do as the next opponent.
    pub live_bots: bool,
    /// Whether an invitation is to a rated game.
    pub live_rated: bool,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            level: 2,
            perfect: false,
            manner: Manner::Plain,
            colour: Colour::Light,
            first_player: Colour::Light,
            rules: Rules::default(),
            clock: None,
            second_clock: None,
            first_to: 0,
            help: Help::Both,
            place: None,
            handicap: 0,
            opening: Opening::None,
            live_clock: TimeControl::new(300, 3),
            live_days: 0,
            live_bots: false,
            live_rated: false,
        }
    }
}

impl Setup {
    pub fn strength(&self) -> Strength {
        match self.perfect {
            true => Strength::Perfect,
            false => Strength::Level(Level::new(self.level).unwrap_or(Level::MIN)),
        }
    }

    pub fn set_strength(&mut self, strength: Strength) {
        (self.level, self.perfect) = (strength.level().number(), strength == Strength::Perfect);
    }

    /// A side keeps at least three men, and a set position brings its own hands.
    pub fn largest_handicap(&self) -> i8 {
        let is_saved = matches!(self.opening, Opening::Record(_))
            && self.fixed_opening(Game::new(self.rules)).is_some();
        if is_saved { 0 } else { self.rules.options().men as i8 - 3 }
    }

    pub fn handicap(&self) -> i8 {
        self.handicap.clamp(-self.largest_handicap(), self.largest_handicap())
    }

    /// The side of the player who fills in the form, as far as it is known before a toss.
    fn own_side(&self, mode: Mode) -> Side {
        if mode == Mode::Computer && self.colour == Colour::Dark { Side::Dark } else { Side::Light }
    }

    pub fn empty_board(&self, own_side: Side) -> Game {
        let mut start = Position::start(&self.rules);
        let giver = if self.handicap() > 0 { own_side } else { !own_side };
        start.hand[giver] -= self.handicap().unsigned_abs();
        Game::from_position(self.rules, start)
    }

    /// `None` unless a named or saved opening is chosen, and can be played under these rules.
    pub fn fixed_opening(&self, empty_board: Game) -> Option<Game> {
        match &self.opening {
            Opening::None | Opening::Random => None,
            Opening::Named(id) => {
                OPENINGS.iter().find(|opening| opening.id == id)?.played_in(empty_board)
            }
            Opening::Moves(moves) => empty_board.opened_with(moves),
            Opening::Record(text) => {
                let game = record::read(text.as_bytes(), Some(self.rules))
                    .ok()?
                    .swap_remove(0)
                    .into_game();
                (game.outcome().is_none() && *game.rules() == self.rules).then_some(game)
            }
        }
    }

    /// Whether the chosen opening can be played with the other choices.
    pub fn opening_fits(&self, mode: Mode) -> bool {
        matches!(self.opening, Opening::None | Opening::Random)
            || self.fixed_opening(self.empty_board(self.own_side(mode))).is_some()
    }

    /// The start of the game, as far as chance has no part in it.
    pub fn preview(&self, mode: Mode) -> Game {
        let empty_board = self.empty_board(self.own_side(mode));
        self.fixed_opening(empty_board.clone()).unwrap_or(empty_board)
    }

    pub fn colour_for(&self, mode: Mode) -> Colour {
        if mode == Mode::Computer { self.colour } else { self.first_player }
    }
}
