//! A record to step through, with what the coach finds in it.

use bevy::prelude::*;

use super::board::{frame, steps};
use super::graph::graph;
use super::move_list::move_list;
use super::*;
use crate::app::play::Seat;
use crate::coach::LONGEST_REVIEW;
use crate::rules::Side;

/// The progress, and then what was found.
fn findings(model: &Model) -> Widget {
    let (review, first) = (&model.review, model.play.game().start().turn);
    let [light, dark] = Side::BOTH.map(|side| {
        review.mistakes().filter(|ply| ply.is_multiple_of(2) == (side == first)).count()
    });
    let lines = match review.share_done() {
        Some(share) => vec![
            note(phrase!("review-running", percent = (100.0 * share) as u32)).centred(),
            gauge(share),
        ],
        None if review.findings.is_empty() => {
            vec![note(phrase!("review-too-long", moves = LONGEST_REVIEW / 2)).centred()]
        }
        None => {
            vec![note(phrase!("review-mistakes", light = light, dark = dark)).announced().centred()]
        }
    };
    column(0.0, lines).with(|node| node.min_height = px(WIDE))
}

pub(super) fn page(model: &Model) -> Widget {
    let (session, shelf) = (model.play.session(), &model.shelf);
    let (game, ply) = (session.game(), session.game().ply());
    let can_go_on = game.outcome() == game.declared();
    let is_own_mistake =
        model.review.mistake(ply).is_some() && session.seats[game.position().turn] == Seat::Human;
    let play_on =
        if is_own_mistake { phrase!("review-try-again") } else { phrase!("review-play-on") };
    let next = model.review.next_mistake(ply).map(|_| Action::NextMistake);
    let games = (shelf.held() > 1)
        .then(|| games::pager(shelf.chosen, shelf.held(), "page-number", Action::Review));
    let rows = games.into_iter().chain([
        steps(session),
        fitted_buttons([
            (if can_go_on { button } else { primary })(phrase!("review-next-mistake"), next),
            button(phrase!("review-analyse"), Action::Analyse),
        ]),
        primary(play_on, can_go_on.then_some(Action::PlayOn)),
        fitted_buttons([
            button(phrase!("review-opening"), can_go_on.then_some(Action::UseAsOpening)),
            advice::threats_switch(model),
        ]),
        buttons([link("play-rules", Screen::Rules), link("play-share", Screen::Share), back()]),
    ]);
    let players = note(describe::pairing(session)).coloured(INK).breakable().centred();
    let summary = column(TIGHT, [players, graph(model), findings(model)]);
    frame(model, vec![summary], move_list(model), rows)
}
