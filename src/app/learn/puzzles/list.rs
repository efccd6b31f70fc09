//! The ways into the puzzles.

use merels_engine::coach::{Difficulty, PUZZLE_GAMES, Theme, rating};

use super::{Course, NextPuzzle, has_solved, learner};
use crate::app::coaching::exercises::Progress;
use crate::app::learn::overview::way;
use crate::app::pages::forms::in_pairs;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;

#[derive(Debug, PartialEq)]
pub struct PuzzlesPage;

impl Page for PuzzlesPage {}

fn own_rating(view: &View) -> Phrase {
    let ratings = learner(view).ratings();
    phrase!("puzzles-rating", rating = rating::latest(&ratings).to_string())
}

pub fn of_the_day(view: &View) -> Option<Widget> {
    let today = view.get::<Calendar>().now.date();
    let learner = learner(view);
    let is_done = learner.days.has(today);
    let detail = phrase!(
        if is_done { "daily-done" } else { "daily-open" },
        days = learner.days.streak(today)
    );
    Some(way(
        Icon::CalendarDays,
        phrase!("puzzles-daily"),
        detail,
        !is_done,
        NextPuzzle(Course::Day(today)),
    ))
}

pub fn way_in(view: &View) -> Option<Widget> {
    Some(way(Icon::Puzzle, phrase!("menu-puzzles"), own_rating(view), false, Go::to(PuzzlesPage)))
}

pub fn page(_: &PuzzlesPage, view: &View) -> Widget {
    let progress = view.own::<Progress>();
    let entry = |course: Course| {
        let solved =
            course.numbers().filter(|&number| has_solved(learner(view), progress, number)).count();
        let count = phrase!("page-number", number = solved, count = course.numbers().count());
        entry(course.name(), count, false, NextPuzzle(course))
    };
    let rated = PUZZLE_GAMES.map(|(preset, _)| Course::Rated(preset));
    let title = |words: Phrase| strong(words).coloured(ACCENT);
    let groups = [
        note(phrase!("puzzles-about")),
        in_pairs(own_rating(view), rated.map(entry).to_vec()),
        title(phrase!("puzzles-difficulties")),
        shares(Difficulty::ALL.map(Course::Difficulty).map(entry)),
        in_pairs(phrase!("puzzles-themes"), Theme::ALL.map(Course::Theme).map(entry).to_vec()),
    ];
    let start = primary(phrase!("new-start"), NextPuzzle(rated[0]));
    sheet(view, phrase!("menu-puzzles"), groups, [back(), start])
}
