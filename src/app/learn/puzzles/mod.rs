//! Puzzles: by the player's rating, of the day, by difficulty and by theme.

mod course;
mod list;
mod page;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use course::Course;
use merels_engine::coach::{puzzles, rating};
use merels_rules::record::PUZZLE_TAG;

use crate::app::coaching::exercises::{Learner, Learning, Progress, Slipped, Solved};
use crate::app::hud::game::OpenMenu;
use crate::app::learn::overview;
use crate::app::modes::links::Arrival;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::roster::{Own, Roster};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(list::page)
        .add_page(page::page)
        .add_to(overview::ENTRIES, 1, list::of_the_day)
        .add_to(overview::ENTRIES, 2, list::way_in)
        .add_observer(open_next)
        .add_observer(complete)
        .add_observer(fail)
        .add_observer(open_from_link)
        .bookmark(|| [list::PuzzlesPage])
        .bookmark_by::<Puzzle>(by_value, reopen);
}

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
        Backdrop::with_coordinates()
    }

    fn game(&self) -> Option<Session> {
        puzzles().get(self.number).map(|puzzle| Session::for_exercise(puzzle.exercise.clone()))
    }
}

/// Opens the course's next puzzle, in the place of any that is open.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NextPuzzle(pub Course);

impl Action for NextPuzzle {}

fn learner<'w>(view: &View<'w>) -> &'w Learner {
    view.get::<Stored<Learning>>().learner(&view.roster.current)
}

fn has_solved(learner: &Learner, progress: &Progress, number: usize) -> bool {
    let puzzle = &puzzles()[number];
    learner.has_solved(&puzzle.id) || progress.puzzles.contains(&puzzle.exercise.start.to_string())
}

fn open_next(
    next: On<NextPuzzle>,
    (progress, learning, roster): (Own<Progress>, Res<Stored<Learning>>, Res<Stored<Roster>>),
    (navigation, calendar): (Res<Navigation>, Res<Calendar>),
    mut commands: Commands,
) {
    // The control may have been drawn before midnight.
    let course =
        if let Course::Day(_) = next.0 { Course::Day(calendar.now.date()) } else { next.0 };
    let open = navigation.at::<Puzzle>().map(|puzzle| puzzle.number);
    let learner = learning.learner(&roster.current);
    let number = match course {
        // New ones come first, and then those that were given up.
        Course::Rated(_) => {
            let own = rating::latest(&learner.ratings());
            let results: HashSet<&str> = learner.results().map(|(id, _)| id).collect();
            course.numbers().filter(|&number| Some(number) != open).min_by_key(|&number| {
                let puzzle = &puzzles()[number];
                let was_tried = results.contains(&*puzzle.id);
                (
                    was_tried,
                    was_tried && has_solved(learner, &progress, number),
                    puzzle.rating.abs_diff(own),
                )
            })
        }
        _ => {
            let passed = open.and_then(|open| course.place_of(open));
            let rank = |&(place, number): &_| {
                (has_solved(learner, &progress, number), Some(place) <= passed)
            };
            course.numbers().enumerate().min_by_key(rank).map(|(_, number)| number)
        }
    };
    let puzzle = Puzzle { course, number: number.unwrap_or(0) };
    commands.trigger(if open.is_some() { Go::instead(puzzle) } else { Go::to(puzzle) });
}

fn complete(
    _: On<Solved>,
    (navigation, roster): (Res<Navigation>, Res<Stored<Roster>>),
    mut learning: ResMut<Stored<Learning>>,
) {
    let Some(&Puzzle { course, number }) = navigation.at() else { return };
    let (puzzle, player) = (&puzzles()[number], roster.current.clone());
    learning.change(move |learning| {
        let learner = learning.learner_mut(&player);
        learner.count(&puzzle.id, true);
        if let Course::Day(day) = course {
            learner.finish_day(day);
        }
    });
}

fn fail(
    _: On<Slipped>,
    (navigation, roster): (Res<Navigation>, Res<Stored<Roster>>),
    mut learning: ResMut<Stored<Learning>>,
) {
    let Some(&Puzzle { number, .. }) = navigation.at() else { return };
    let player = roster.current.clone();
    learning
        .change(move |learning| learning.learner_mut(&player).count(&puzzles()[number].id, false));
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
        let puzzle = &puzzles()[number];
        let course = match puzzle.is_of_nine() {
            true => Course::Difficulty(puzzle.difficulty),
            false => Course::Rated(puzzle.exercise.rules.preset.name),
        };
        commands.trigger(OpenMenu(None));
        commands.trigger(Go::to(Puzzle { course, number }));
    }
}

/// Yesterday's puzzle of the day stays shut.
fn reopen(mark: &str, world: &mut World) {
    let today = Course::Day(world.resource::<Calendar>().now.date());
    let mut all = Course::lasting()
        .chain([today])
        .flat_map(|course| course.numbers().map(move |number| Puzzle { course, number }));
    if let Some(puzzle) = all.find(|puzzle| format!("{puzzle:?}") == mark) {
        world.trigger(Go::to(puzzle));
    }
}
