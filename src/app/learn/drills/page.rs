//! The list of drills, and the panel beside one.

use merels_engine::coach::{DRILLS, Drill, MOVES_TO_HOLD};
use merels_rules::Side;

use super::{Bout, DrillPage, State};
use crate::app::coaching::exercises::{self, Progress, asking, state};
use crate::app::learn::overview;
use crate::app::pages::advice;
use crate::app::pages::forms::page_turner;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct DrillsPage;

impl Page for DrillsPage {}

fn is_done(view: &View, drill: &Drill) -> bool {
    view.own::<Progress>().lessons.contains(drill.id)
}

fn title(drill: &Drill) -> Phrase {
    let [own, theirs] = Side::BOTH.map(|side| drill.game().position().strength(side));
    phrase!("drill-title", goal = drill.goal.to_string(), own = own, theirs = theirs)
}

pub fn way_in(view: &View) -> Option<Widget> {
    let done = DRILLS.iter().filter(|drill| is_done(view, drill)).count();
    let count = phrase!("page-number", number = done, count = DRILLS.len());
    let detail = describe::listed(phrase!("drills-about"), [count]);
    Some(overview::way(Icon::Target, phrase!("drills-title"), detail, false, Go::to(DrillsPage)))
}

pub fn list(_: &DrillsPage, view: &View) -> Widget {
    let next = DRILLS.iter().position(|drill| !is_done(view, drill));
    let entries = DRILLS.iter().enumerate().map(|(number, drill)| {
        let state = phrase!(if is_done(view, drill) { "learn-done" } else { "learn-to-do" });
        entry(title(drill), state, next == Some(number), Go::to(DrillPage(number)))
    });
    let start = primary(phrase!("new-start"), Go::to(DrillPage(next.unwrap_or(0))));
    sheet(view, phrase!("drills-title"), entries, [back(), start])
}

pub fn page(&DrillPage(number): &DrillPage, view: &View) -> Widget {
    let (drill, game) = (&DRILLS[number], view.play.game());
    let goal = || drill.goal.to_string();
    let again = |ply| Some(view.play.intent_to_go_to(ply)).filter(|_| game.ply() > ply);
    let restart = button(phrase!("drill-restart"), again(0));
    let (state, choices) = match view.get::<Bout>().state {
        State::Going => {
            let left = MOVES_TO_HOLD.saturating_sub(game.ply().div_ceil(2));
            (
                asking(view, phrase!("drill-task", goal = goal(), moves = left)),
                vec![back(), restart],
            )
        }
        State::Spoilt { ply, is_exact } => {
            let played = game.moves().nth(ply).map(|mv| mv.to_string()).unwrap_or_default();
            let what = phrase!("drill-spoilt", move = played, goal = goal());
            let words =
                phrase!("two-sentences", first = what, second = advice::certainty(is_exact));
            (state(words, BAD), vec![back(), primary(phrase!("drill-retry"), again(ply))])
        }
        State::Done => {
            let next = (number + 1 < DRILLS.len()).then(|| Go::instead(DrillPage(number + 1)));
            let onward = next.map_or_else(done, |next| primary(phrase!("learn-next"), next));
            (state(phrase!("drill-done", goal = goal()), GOOD), vec![back(), onward])
        }
    };
    let title = row(ROOMY - TIGHT, [swatch(view, Side::Light), heading(title(drill)).shrinking()]);
    let pager = page_turner(number, DRILLS.len(), |number| Some(DrillPage(number)));
    let words = [title, note(phrase!("drill-opponent")), state];
    exercises::page(view, words, exercises::with_show_me(view, pager), choices)
}
