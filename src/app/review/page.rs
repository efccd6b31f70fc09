//! A record to step through, with what the coach finds in it.

use super::graph::graph;
use super::{Review, ReviewAction, ReviewPage};
use crate::app::analysis::{Analyse, AnalysisPage};
use crate::app::hints::threats;
use crate::app::hud::advice;
use crate::app::hud::forms::pager;
use crate::app::hud::move_list::move_list;
use crate::app::hud::panel::{frame, steps, tools};
use crate::app::hud::prelude::*;
use crate::app::hud::prompt::Prompt;
use crate::app::play::Seat;
use crate::app::versus::NewGamePage;
use crate::coach::LONGEST_REVIEW;
use crate::rules::Side;

/// In characters. More would cover the board.
const LONGEST_COMMENT: usize = 400;

/// The progress, and then what was found.
fn findings(view: &View) -> Widget {
    let (review, first) = (&view.get::<Review>(), view.play.game().start().turn);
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

/// What the record says of the position on the table.
pub fn comment(view: &View) -> Option<Widget> {
    let comment =
        view.play.session().comment().filter(|_| view.navigation.is_at::<ReviewPage>())?;
    let shown = describe::shortened_to(LONGEST_COMMENT, &comment);
    Some(card(column(0.0, [note(shown).coloured(INK).breakable().announced()])))
}

fn prompt(view: &View) -> Prompt {
    let (review, game) = (view.get::<Review>(), view.play.game());
    let mover = game.position().turn;
    let (title, detail) = match review.mistake(game.ply()) {
        Some(mistake) => (
            phrase!("review-thrown", move = mistake.played.to_string(), value = mistake.thrown_away.to_string()),
            advice::certainty(mistake.is_exact),
        ),
        None if game.outcome().is_some() => return Prompt::new(view),
        None => {
            let verdict =
                review.finding(game.ply()).map(|found| advice::verdict(found.standing, mover));
            (phrase!("turn-side", side = mover), verdict.unwrap_or(phrase!("review-hint")))
        }
    };
    Prompt { side: Some(mover), title, detail, buttons: Vec::new() }
}

pub fn page(_: &ReviewPage, view: &View) -> Widget {
    let (session, review) = (view.play.session(), view.get::<Review>());
    let (game, ply) = (session.game(), session.game().ply());
    let can_go_on = game.outcome() == game.declared();
    let is_own_mistake =
        review.mistake(ply).is_some() && session.seats[game.position().turn] == Seat::Human;
    let play_on =
        if is_own_mistake { phrase!("review-try-again") } else { phrase!("review-play-on") };
    let next = review.next_mistake(ply).map(|_| ReviewAction::NextMistake);
    let next = button(phrase!("review-next-mistake"), next).main_if(!can_go_on);
    let play_on = button(play_on, can_go_on.then_some(ReviewAction::PlayOn)).main_if(can_go_on);
    let analyse = view
        .has_page::<AnalysisPage>()
        .then(|| icon_button(Icon::Microscope, phrase!("review-analyse"), Analyse::FromHere));
    let opening = view.has_page::<NewGamePage>().then(|| {
        let action = can_go_on.then_some(ReviewAction::UseAsOpening);
        icon_button(Icon::BookPlus, phrase!("review-opening"), action)
    });
    let ways = match view.is_tall() || view.viewport.size.y < 680.0 {
        true => shares([next, play_on].map(|way| way.padded(TIGHT, 0.0))),
        false => column(SNUG, [next, play_on]),
    };
    let count = review.records.len();
    let games = (count > 1).then(|| pager(review.chosen, count, "page-number", ReviewAction::Show));
    let rows = games.into_iter().chain([
        steps(session),
        ways,
        tools(view, analyse.into_iter().chain(threats::switch(view, icon_button)).chain(opening)),
    ]);
    let players = note(describe::pairing(session)).coloured(INK).breakable().centred();
    let summary = column(TIGHT, [players, graph(view), findings(view)]);
    let moves = move_list(view, &|ply| review.mistake(ply).is_some());
    frame(view, prompt(view), summary, moves, rows)
}
