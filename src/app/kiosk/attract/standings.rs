//! A live tournament, in the place of the cards.

use merels_live::Destination;

use super::invitation::{invitation, way_in};
use crate::app::kiosk::presence::AttractPage;
use crate::app::modes::live::{Given, display};
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    if let Some(Destination::Standings(id)) = app.world().resource::<Given>().destination {
        display::only::<AttractPage>(app, id);
    }
}

pub fn page(view: &View) -> Widget {
    let shown = display::page(view, invitation(view, Edge::Near, true)).covering();
    Widget::new(
        default(),
        [
            row(0.0, [way_in(view, Edge::Near, spacer())])
                .covering()
                .with(|node| node.align_items = AlignItems::Stretch),
            shown,
        ],
    )
    .grow()
}
