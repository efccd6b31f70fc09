//! A record to step through, with what the coach finds in it.

use merels_engine::coach::Merit;

use super::graph::graph;
use super::tally::tally;
use super::{LEARNING, Review, ReviewAction, ReviewPage};
use crate::app::coaching::demonstration::show_me;
use crate::app::coaching::hints::threats;
use crate::app::hud::messages;
use crate::app::hud::move_list::{Mark, move_list};
use crate::app::hud::panel::{frame, steps, tools};
use crate::app::hud::prompt::Prompt;
use crate::app::modes::versus::NewGamePage;
use crate::app::pages::advice;
use crate::app::pages::forms::pager;
use crate::app::pages::prelude::*;
use crate::app::play::Seat;
use crate::app::study::analysis::{Analyse, AnalysisPage};

/// What the record says of the position on the table.
pub fn comment(view: &View) -> Option<Widget> {
    let comment =
        view.play.session().comment().filter(|_| view.navigation.is_at::<ReviewPage>())?;
    Some(messages::comment(&comment))
}

fn prompt(view: &View) -> Prompt {
    let (review, game) = (view.get::<Review>(), view.play.game());
    let mover = game.position().turn;
    let last_mark = game.ply().checked_sub(1).and_then(|ply| review.mark(ply));
    let (title, detail) = match review.mistake(game.ply()) {
        Some(mistake) => (
            phrase!(if mistake.is_exact { "review-thrown" } else { "review-suspected" }, move = mistake.played.to_string(), value = mistake.thrown_away.to_string()),
            match last_mark {
                Some(Mark::Merit(Merit::Trap)) => phrase!(
                    "two-sentences",
                    first = phrase!("review-fell"),
                    second = advice::certainty(mistake.is_exact)
                ),
                _ => advice::certainty(mistake.is_exact),
            },
        ),
        None if game.outcome().is_some() => return Prompt::new(view),
        None => {
            let verdict =
                review.finding(game.ply()).map(|found| advice::verdict(found.standing, mover));
            let last = game.moves().last().map(|mv| mv.to_string()).unwrap_or_default();
            let is_exact = |ply| review.finding(ply).is_some_and(|it| it.standing.is_exact());
            let was_spared = game
                .ply()
                .checked_sub(1)
                .and_then(|ply| review.finding(ply))
                .is_some_and(|it| it.is_spared);
            let title = match last_mark {
                _ if was_spared => phrase!("review-for-a-goal", move = last),
                Some(Mark::Merit(_)) if !(is_exact(game.ply()) && is_exact(game.ply() - 1)) => {
                    phrase!("review-looks-good", move = last)
                }
                Some(Mark::Merit(Merit::OnlyMove)) => phrase!("review-only-move", move = last),
                Some(Mark::Merit(Merit::Trap)) => phrase!("review-trap", move = last),
                _ => phrase!("turn-side", side = mover),
            };
            (title, verdict.unwrap_or(phrase!("review-hint")))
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
    let learning = view.slot(LEARNING);
    let ways = match view.is_tall() || view.viewport.size.y < 680.0 {
        true => row(
            TIGHT,
            [next, play_on].map(|way| way.padded(2.0, 0.0).grow()).into_iter().chain(learning),
        ),
        false => column(SNUG, [row(TIGHT, [next.grow()].into_iter().chain(learning)), play_on]),
    };
    let count = review.records.len();
    let games = (count > 1).then(|| pager(review.chosen, count, "page-number", ReviewAction::Show));
    let rows = view.is_tall().then(|| graph(view)).into_iter().chain(games).chain([
        steps(view.play, Some(show_me(view))),
        ways,
        tools(view, analyse.into_iter().chain(threats::switch(view, icon_button)).chain(opening)),
    ]);
    let players = note(describe::pairing(session)).coloured(INK).breakable().centred();
    let summary = match view.is_tall() {
        true => tally(view),
        false => column(TIGHT, [players, graph(view), tally(view)]),
    };
    let moves = move_list(view, &|ply| review.mark(ply));
    frame(view, prompt(view), summary, moves, rows)
}
