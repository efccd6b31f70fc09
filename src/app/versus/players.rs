//! The choices for two players at one screen.

use super::form::remarks;
use super::name::EditName;
use crate::app::hud::forms::either;
use crate::app::hud::prelude::*;
use crate::app::settings::{Colour, Seating};

pub fn fields(view: &View) -> Vec<Widget> {
    let settings = &view.settings;
    let name = |player| describe::entrant(&settings.names, player);
    let names = [0, 1].map(|player| {
        let title = phrase!("player-numbered", number = player + 1);
        let shown =
            if settings.names[player].is_empty() { phrase!("name-title") } else { name(player) };
        field(title, opener(shown, EditName(player)))
    });
    let colours = [Colour::Light, Colour::Dark, Colour::Toss];
    let starter = match settings.setup.first_player {
        Colour::Light => name(0),
        Colour::Dark => name(1),
        Colour::Toss => phrase!("colour-toss"),
    };
    let first = stepper(&colours, &settings.setup.first_player, starter, |&colour| {
        Some(view.prefer(|settings| settings.setup.first_player = colour))
    });
    let seats = [
        (Seating::SideBySide, "seating-side-by-side"),
        (Seating::FaceToFace, "seating-face-to-face"),
    ];
    let seating = either(view, seats, |settings| &mut settings.seating);
    let view = either(view, [(false, "view-stays"), (true, "view-turns")], |settings| {
        &mut settings.view_turns
    });
    let flat = (settings.seating == Seating::FaceToFace)
        .then(|| phrase!("seating-flat", player = name(0)));
    let beside = || phrase!("seating-beside");
    let how = remarks(vec![flat.unwrap_or_else(beside)]);
    let seating = column(0.0, [field(phrase!("new-seating"), seating), how]);
    names
        .into_iter()
        .chain([field(phrase!("new-first"), first), seating, field(phrase!("new-view"), view)])
        .collect()
}
