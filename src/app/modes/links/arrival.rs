//! Opening a link.

use bevy::ecs::system::RunSystemOnce;
use merels_rules::BySide;
use merels_rules::record::{LINK_TAG, Record};
use rand::RngExt;

use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::play::{Arrived, Chance, Library, Seat};
use crate::app::roster::Roster;
use crate::app::stored::Stored;

/// A feature that knows what the link is for takes its record out.
#[derive(Event)]
pub struct Arrival(pub Option<Record>);

/// If no feature takes it, play goes on from its last position, in these seats.
pub fn open(record: Record, seats: BySide<Option<Seat>>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let mut arrival = Arrival(Some(record));
        world.trigger_ref(&mut arrival);
        let play_on = move |In(record), mut chance: ResMut<Chance>, mut navigator: Navigator| {
            let session = Session::copy_of(record, seats, chance.random());
            game::begin(&mut navigator, session.showing_last_move());
        };
        _ = arrival.0.map(|record| world.run_system_once_with(play_on, record));
    }
}

pub fn take_up(
    mut arrival: On<Arrival>,
    (library, roster): (Res<Library>, Res<Stored<Roster>>),
    (mut chance, mut notices): (ResMut<Chance>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    let Some(record) = arrival.0.take_if(|record| record.tag(LINK_TAG).is_some()) else { return };
    let plies = record.game().ply();
    let (session, arrived) = Session::arrived(record, roster.player(), &library, chance.random());
    match arrived {
        Arrived::Known if session.game().ply() > plies => notices.remark(phrase!("link-older")),
        Arrived::Own => notices.report(phrase!("link-own")),
        Arrived::Diverged => notices.report(phrase!("link-diverged")),
        Arrived::News | Arrived::Known => {}
    }
    game::begin(&mut navigator, session);
}
