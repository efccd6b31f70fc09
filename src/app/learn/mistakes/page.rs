//! The panel beside a mistake.

use merels_engine::coach::Stage;

use super::MistakePage;
use crate::app::coaching::exercises;
use crate::app::coaching::hints::hint_for_an_exercise;
use crate::app::pages::advice;
use crate::app::pages::forms::page_turner;
use crate::app::pages::prelude::*;

pub fn page(open: &MistakePage, view: &View) -> Widget {
    let (MistakePage { at, cards, are_fresh }, problem) = (open, open.problem());
    let (side, goal) = (problem.position.turn, problem.goal.to_string());
    let title = match problem.within {
        None => phrase!("puzzle-goal", side = side, goal = goal),
        Some(moves) => phrase!("mistake-within", side = side, goal = goal, moves = moves),
    };
    let title = heading(title).shrinking();
    // Later, the move that was played would give away how the board has been turned.
    let story = match are_fresh {
        true if problem.within.is_some() => {
            phrase!("mistake-was-played", move = problem.played.to_string())
        }
        true => phrase!("mistake-played", move = problem.played.to_string()),
        false => phrase!("mistake-again"),
    };
    let story =
        phrase!("two-sentences", first = story, second = advice::certainty(problem.is_exact));
    let words = [row(ROOMY - TIGHT, [swatch(view, side), title]), note(story)];
    let words = words.into_iter().chain(exercises::verdict(
        view,
        phrase!("mistake-task"),
        Some(problem.played),
    ));

    let leaf = |at| (at < cards.len()).then(|| MistakePage { at, ..open.clone() });
    let choices = match (view.play.session().stage(), leaf(at + 1)) {
        (Some(Stage::Solved), Some(next)) => {
            vec![back(), primary(phrase!("learn-next"), Go::instead(next))]
        }
        (Some(Stage::Solved), None) => vec![done()],
        _ => [back()].into_iter().chain(hint_for_an_exercise(view)).collect(),
    };
    exercises::page(
        view,
        words,
        exercises::with_show_me(view, page_turner(*at, cards.len(), leaf)),
        choices,
    )
}
