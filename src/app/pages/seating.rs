//! Which edge of a flat screen a page faces, when two players sit across it.

use merels_rules::Side;

use crate::app::navigation::{Edge, Navigation};
use crate::app::play::{Play, Session};
use crate::app::settings::{Seating, Settings};

/// Whether each of two players has a part of the page of their own.
pub fn is_shared(navigation: &Navigation, play: &Play, settings: &Settings) -> bool {
    settings.seating == Seating::FaceToFace
        && play.session().is_between_people()
        && navigation.shown().is_some_and(|shown| shown.page.waits_for(play.session()).is_some())
}

/// Where the player sits whom the page is waiting for. A page that lies over a shared one faces
/// whoever opened it.
pub fn active_edge(navigation: &Navigation, play: &Play, settings: &Settings) -> Edge {
    let top = navigation.top().filter(|_| is_shared(navigation, play, settings));
    let awaited = top.and_then(|page| page.waits_for(play.session()));
    awaited.map_or(navigation.edge(), |side| edge_of(play.session(), side))
}

pub fn edge_of(session: &Session, side: Side) -> Edge {
    if side == session.near_side() { Edge::Near } else { Edge::Far }
}
