//! Puzzles, by difficulty and by theme.

mod course;
#[cfg(test)]
mod tests;

use crate::app::exercises::{self, Progress, Solved, asking, has_just_missed, state};
use crate::app::hints::{AskForHint, Hint};
use crate::app::hud::advice;
use crate::app::hud::forms::{in_pairs, leafer};
use crate::app::hud::game::OpenMenu;
use crate::app::hud::prelude::*;
use crate::app::links::{self, Arrival, Sending};
use crate::app::menu;
use crate::app::stored::Stored;
use crate::coach::{Difficulty, Reason, Stage, Theme, puzzles};
use crate::record::PUZZLE_TAG;
pub use course::Course;

pub fn plugin(app: &mut App) {
    app.add_page(courses)
        .add_page(page)
        .add_to(menu::ENTRIES, 2, |_| {
            menu::entry_tile(Icon::Puzzle, "menu-puzzles", Go::to(PuzzlesPage))
        })
        .add_observer(complete)
        .add_observer(open_from_link);
}

#[derive(Debug, PartialEq)]
struct PuzzlesPage;

impl Page for PuzzlesPage {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub course: Course,
    /// Its place among all puzzles.
    pub number: usize,
}

impl Page for Puzzle {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::Always, ..default() }
    }

    fn game(&self) -> Option<Session> {
        puzzles().get(self.number).map(|puzzle| Session::exercise(puzzle.exercise))
    }
}

fn has_solved(view: &View, number: usize) -> bool {
    view.get::<Stored<Progress>>().puzzles.contains(puzzles()[number].exercise.position)
}

/// The first unsolved puzzle from this one on, and round again. If all are solved, the first of them.
pub fn next_puzzle(view: &View, course: Course, from: usize) -> Puzzle {
    let next = course.numbers().min_by_key(|&number| (has_solved(view, number), number < from));
    Puzzle { course, number: next.unwrap_or(0) }
}

fn complete(_: On<Solved>, navigation: Res<Navigation>, mut progress: ResMut<Stored<Progress>>) {
    if let Some(puzzle) = navigation.at::<Puzzle>() {
        let position = puzzles()[puzzle.number].exercise.position;
        progress.change(move |progress| _ = progress.puzzles.insert(position.to_owned()));
    }
}

/// A puzzle that this version lacks opens as a position.
fn open_from_link(mut arrival: On<Arrival>, mut commands: Commands) {
    let Some(record) = arrival.0.as_ref().filter(|record| record.tag(PUZZLE_TAG).is_some()) else {
        return;
    };
    if let Some(number) =
        puzzles().iter().position(|puzzle| puzzle.exercise.game() == *record.game())
    {
        arrival.0 = None;
        commands.trigger(OpenMenu(None));
        commands.trigger(Go::to(Puzzle {
            course: Course::Difficulty(puzzles()[number].difficulty),
            number,
        }));
    }
}

fn courses(_: &PuzzlesPage, view: &View) -> Widget {
    let solved =
        |course: Course| course.numbers().filter(|&number| has_solved(view, number)).count();
    let open = |course| Go::to(next_puzzle(view, course, 0));
    let entry = |course: Course| {
        let count =
            phrase!("page-number", number = solved(course), count = course.numbers().count());
        entry(Course::name(course), count, false, Some(open(course)))
    };
    let difficulties = Difficulty::ALL.map(Course::Difficulty);
    let unfinished =
        difficulties.into_iter().find(|&course| solved(course) < course.numbers().count());
    let groups = [
        note(phrase!("puzzles-about")),
        shares(difficulties.map(entry)),
        in_pairs(phrase!("puzzles-themes"), Theme::ALL.map(Course::Theme).map(entry).to_vec()),
    ];
    sheet(
        view,
        phrase!("menu-puzzles"),
        groups,
        [back(), primary(phrase!("new-start"), unfinished.map(open))],
    )
}

fn page(&Puzzle { course, number }: &Puzzle, view: &View) -> Widget {
    let (puzzle, game) = (&puzzles()[number], view.play.game());
    let (stage, side, goal) =
        (puzzle.exercise.stage(game), game.start().turn, puzzle.goal.to_string());
    let first_move = game.moves().next().filter(|_| stage == Stage::Solved);
    let why = first_move.map(|mv| {
        body(phrase!("puzzle-why", move = mv.to_string(), why = advice::reason(Reason::of(game.start(), game.rules(), mv))))
    });
    let state = match stage {
        Stage::Solved => state(view, phrase!("puzzle-solved"), GOOD),
        _ if has_just_missed(view) => {
            state(view, phrase!("puzzle-wrong", goal = goal.clone()), BAD)
        }
        Stage::Asking if game.ply() == 0 => asking(view, phrase!("puzzle-task")),
        _ => asking(view, phrase!("puzzle-go-on")),
    };
    let kind = phrase!(
        if has_solved(view, number) { "puzzle-kind-solved" } else { "puzzle-kind" },
        difficulty = Course::name(Course::Difficulty(puzzle.difficulty)),
        theme = Course::name(Course::Theme(puzzle.theme))
    );
    let title = heading(phrase!("puzzle-goal", side = side, goal = goal)).shrinking();
    let words = [row(ROOMY - TIGHT, [swatch(view, side), title]), note(kind), state];

    let next = Go::instead(next_puzzle(view, course, number + 1));
    let mut choices: Vec<Widget> = match stage {
        Stage::Solved => vec![back(), primary(phrase!("learn-next"), next)],
        _ => {
            let hint = (stage == Stage::Asking).then_some(AskForHint);
            [back()]
                .into_iter()
                .chain(view.find::<Hint>().map(|_| button(phrase!("play-hint"), hint)))
                .collect()
        }
    };
    choices.splice(1..1, links::button_for(view, "play-share", Sending::Puzzle));
    let place = course.numbers().take_while(|&other| other < number).count();
    let leaf = |place| course.numbers().nth(place).map(|number| Puzzle { course, number });
    exercises::page(
        view,
        words.into_iter().chain(why),
        leafer(place, course.numbers().count(), leaf),
        choices,
    )
}
