//! What a game is played as, besides its rules: the computer's manner, its own place, its leg of the
//! journey, the help that it allows, and the moves that it was given to begin with. Tags hold them, so
//! they outlast a restart.

use bevy::prelude::*;
use merels_engine::coach::guided_rules;
use merels_engine::journey::Leg;
use merels_engine::opponent::{Level, Manner, Strength};
use merels_rules::{BySide, Game, Position, Side};

use super::session::NAME_TAGS;
use super::{Play, Purpose, Seat, Session};
use crate::app::settings::{Help, Set, SetOnShow};

const MANNER_TAG: &str = "Style";
const SET_TAG: &str = "Set";
const LEG_TAG: &str = "Journey";
const GIVEN_TAG: &str = "GivenPlies";
const HELP_TAG: &str = "Help";
const GUIDED_TAG: &str = "Guided";

pub fn show_own_set(play: Res<Play>, mut on_show: ResMut<SetOnShow>) {
    on_show.0 = on_show.0.or(play.session().set());
}

impl Session {
    /// The player is light. `strength` is the leg's level, or better.
    pub fn on_the_journey(leg: Leg, strength: Strength, name: &str, seed: u64) -> Session {
        let seats = BySide::new(Seat::Human, Seat::Computer(strength));
        let mut session = Session::new(Game::new(leg.rules()), seats, None, seed);
        session.record.set_tag(NAME_TAGS[Side::Light], name.trim());
        session.record.set_tag(LEG_TAG, leg);
        session.with_manner(leg.stop.manner).on_set(Set::named(leg.stop.set))
    }

    /// Only while it is still the game that the leg asks for.
    pub fn leg(&self) -> Option<Leg> {
        let (leg, game): (Leg, _) = (self.record.tag(LEG_TAG)?.parse().ok()?, self.game());
        let Seat::Computer(strength) = self.seats[!self.lone_human()?] else { return None };
        let is_its_game =
            *game.rules() == leg.rules() && *game.start() == Position::start(game.rules());
        (is_its_game && strength.level() == leg.level()).then_some(leg)
    }

    pub(super) fn with_manner(mut self, manner: Manner) -> Session {
        if manner != Manner::Plain {
            self.record.set_tag(MANNER_TAG, manner);
        }
        self
    }

    /// Of the computer in this seat.
    pub fn manner(&self, side: Side) -> Manner {
        let is_mannered = matches!(self.seats[side], Seat::Computer(it) if it.may_have_a_manner());
        let tag = self.record.tag(MANNER_TAG).filter(|_| is_mannered);
        tag.and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    /// `None` leaves it on the player's own.
    pub fn on_set(mut self, set: Option<Set>) -> Session {
        if let Some(set) = set {
            self.record.set_tag(SET_TAG, set.name());
        }
        self
    }

    pub fn set(&self) -> Option<Set> {
        Set::named(self.record.tag(SET_TAG)?)
    }

    pub(super) fn helped_by(mut self, help: Help) -> Session {
        if help != Help::Both {
            self.record.set_tag(HELP_TAG, help.name());
        }
        self
    }

    /// What its players may ask for. Only two people limit that.
    pub fn help(&self) -> Help {
        let is_limited = self.purpose == Purpose::Real && self.is_between_people();
        let name = self.record.tag(HELP_TAG).filter(|_| is_limited).unwrap_or_default();
        Help::ALL
            .into_iter()
            .find(|help| help.name().eq_ignore_ascii_case(name))
            .unwrap_or(Help::Both)
    }

    /// Three men's morris, in which light is shown each move and dark makes way.
    pub fn guided(seed: u64) -> Session {
        let seats = BySide::new(Seat::Human, Seat::Computer(Strength::Level(Level::MIN)));
        let mut session = Session::new(Game::new(guided_rules()), seats, None, seed);
        session.record.set_tag(GUIDED_TAG, "yes");
        session
    }

    pub fn is_guided(&self) -> bool {
        self.record.tag(GUIDED_TAG).is_some() && *self.game().rules() == guided_rules()
    }

    /// The moves so far are none of its players' doing.
    pub(super) fn with_its_moves_given(mut self) -> Session {
        match self.game().ply() {
            0 => self.record.remove_tag(GIVEN_TAG),
            given => self.record.set_tag(GIVEN_TAG, given),
        }
        self
    }

    /// Whether its players did not choose the move in this position.
    pub fn was_given(&self, position: &Position) -> bool {
        let given = self.record.tag(GIVEN_TAG).and_then(|text| text.parse().ok()).unwrap_or(0);
        let after = |position: &mut Position, mv| {
            Some(std::mem::replace(position, position.after(self.game().rules(), mv)))
        };
        self.all_moves()
            .take(given)
            .scan(*self.game().start(), after)
            .any(|before| before == *position)
    }

    pub(super) fn carry_occasion_to(&self, next: &mut Session) {
        for name in [MANNER_TAG, SET_TAG, HELP_TAG] {
            self.record.tag(name).into_iter().for_each(|value| next.record.set_tag(name, value));
        }
    }
}

impl Play {
    /// Brings the real game to the player's own set.
    pub fn forget_set(&mut self) {
        for (_, session) in self.real_games().filter(|(_, session)| session.set().is_some()) {
            session.record.remove_tag(SET_TAG);
            session.is_unsaved = true;
        }
    }
}
