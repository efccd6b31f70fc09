//! Who is at the table: which side is the viewer's, and for which sides a figure plays.

use bevy::prelude::*;
use merels_engine::opponent::Manner;
use merels_rules::{BySide, Side};

use super::beats::Beats;
use super::craft::Appearance;
use super::{SceneStep, Scenery};
use crate::app::navigation::{Cast, Navigation};
use crate::app::platform::Pace;
use crate::app::play::{Play, Purpose};
use crate::app::settings::Settings;
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Company>().add_systems(
        Update,
        (gather.after(Step::Settle).before(Step::React), watch_the_table.in_set(SceneStep::Follow)),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Character {
    pub appearance: Appearance,
    pub manner: Manner,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Company {
    pub near: Side,
    pub figures: BySide<Option<Character>>,
    /// The side whose figure has yet to finish the last move.
    pub at_work: Option<Side>,
    /// Whether the picture is complete, so that a greeting would be seen.
    pub is_in_sight: bool,
}

impl Default for Company {
    fn default() -> Company {
        Company { near: Side::Light, figures: default(), at_work: None, is_in_sight: false }
    }
}

impl Company {
    /// Whether a figure faces the viewer, who then has a seat.
    pub fn is_opposite(&self) -> bool {
        self.figures[self.near].is_none() && self.figures[!self.near].is_some()
    }
}

fn gather(
    (play, navigation, settings): (Res<Play>, Res<Navigation>, Res<Settings>),
    mut company: ResMut<Company>,
) {
    let session = play.session();
    // A line that is shown in the middle of a game leaves the player where they sit.
    let seated = play.real().filter(|_| session.is_a_demonstration()).unwrap_or(session);
    let near = seated.lone_human().unwrap_or(Side::Light);
    let has_an_opponent =
        session.is_against_the_computer() || (session.is_live() && session.has_human());
    let is_played = has_an_opponent && session.purpose() == Purpose::Real;
    let character =
        |role, manner, is_dark| Character { appearance: Appearance { role, is_dark }, manner };
    let cast = navigation.shown().map_or_else(default, |shown| shown.page.backdrop().cast);
    let figures = BySide::from_fn(|side| match cast {
        _ if !settings.figure => None,
        Cast::Pair if side == near => Some(character(None, Manner::Plain, false)),
        Cast::Pair => Some(character(None, Manner::Trapper, true)),
        _ if side == near => None,
        Cast::Host(stop) => Some(character(Some(stop.role), stop.manner, false)),
        Cast::OfTheGame => is_played.then(|| {
            character(session.leg().map(|leg| leg.stop.role), session.manner(side), false)
        }),
    });
    (company.near, company.figures) = (near, figures);
}

fn watch_the_table(
    (play, beats): (Res<Play>, Res<Beats>),
    (scenery, pace): (Res<Scenery>, Res<Pace>),
    mut company: ResMut<Company>,
) {
    company.is_in_sight = scenery.is_ready() && !scenery.is_changed() && !pace.is_compiling();
    let mover = !play.game().position().turn;
    let is_at_work = company.figures[mover].is_some() && beats.has_yet_to_show_a_move_by(mover);
    // In a live game the player's clock is running by then.
    company.at_work = (is_at_work && !play.session().is_live()).then_some(mover);
}
