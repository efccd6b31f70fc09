//! How each format pairs its next round.

mod all_play_all;
pub(crate) mod knockout;
mod swiss;
mod winner_stays_on;

use crate::{Format, Pairing, Tournament};

/// It is empty after the last.
pub(crate) fn next_round(tournament: &Tournament) -> Vec<Pairing> {
    let has_room =
        tournament.rounds.len() < tournament.planned_rounds && tournament.present().len() > 1;
    match tournament.format() {
        Format::AllPlayAll => all_play_all::next_round(tournament),
        Format::Knockout => knockout::next_round(tournament),
        Format::Swiss if has_room => swiss::next_round(tournament),
        Format::WinnerStaysOn if has_room => vec![winner_stays_on::next_pairing(tournament)],
        Format::Swiss | Format::WinnerStaysOn => Vec::new(),
    }
}
