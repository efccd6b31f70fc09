//! Drilling a line of the analysis: the player makes one side's moves from memory.

use merels_engine::coach::{Exercise, Stage};
use merels_rules::Side;

use super::Study;
use crate::app::coaching::exercises::{self, Attempt, asking, has_just_missed, state};
use crate::app::coaching::hints::hint_for_an_exercise;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct RehearsalPage {
    exercise: Exercise,
    /// The player's own.
    moves: usize,
}

impl Page for RehearsalPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }

    fn game(&self) -> Option<Session> {
        Some(Session::for_exercise(self.exercise.clone()))
    }
}

pub(super) fn way_in(study: &Study, side: Side) -> Widget {
    let line = study.line();
    let moves = (0..line.ply()).filter(|&ply| line.position_at(ply).turn == side).count();
    let page = Exercise::of_line(&line, side)
        .map(|exercise| Go::instead(RehearsalPage { exercise, moves }));
    item(Icon::Target, phrase!("rehearsal-open", side = side), page)
}

pub fn page(RehearsalPage { exercise, moves }: &RehearsalPage, view: &View) -> Widget {
    let (game, miss) = (view.play.game(), view.get::<Attempt>().miss);
    let miss = miss.filter(|miss| miss.ply <= game.ply());
    let title = view
        .get::<Study>()
        .title()
        .map_or(phrase!("rehearsal-title"), |title| title.to_owned().into());
    let title = row(
        ROOMY - TIGHT,
        [swatch(view, exercise.start.turn), heading(title).breakable().shrinking()],
    );
    let again =
        button(phrase!("drill-restart"), (game.ply() > 0).then(|| view.play.intent_to_go_to(0)));
    let (state, choices) = match (exercise.stage(game), miss.filter(|_| has_just_missed(view))) {
        (Stage::Solved, _) => (state(phrase!("rehearsal-done"), GOOD), vec![done()]),
        (_, miss) => {
            let wrong = miss.map(|miss| phrase!("rehearsal-wrong", move = miss.wrong.to_string()));
            let state = wrong
                .map_or_else(|| asking(view, phrase!("rehearsal-task")), |words| state(words, BAD));
            (state, [back()].into_iter().chain(hint_for_an_exercise(view)).collect())
        }
    };
    let number = miss.map_or(game.ply(), |miss| miss.ply) / 2 + 1;
    let place = note(phrase!("rehearsal-place", number = number.min(*moves), count = *moves));
    exercises::page(view, [title, place, state], again, choices)
}
