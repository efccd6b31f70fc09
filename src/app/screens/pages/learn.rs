//! The lists of lessons and puzzles, and the offer of lessons at the first start.

use bevy::prelude::*;

use super::*;
use crate::app::study::Course;
use crate::coach::{Difficulty, Scene, Theme};

pub(super) fn offer(model: &Model) -> Option<Widget> {
    (model.screen() == Screen::Menu && model.progress.is_offer_open()).then(|| {
        let answers = [
            button(phrase!("offer-skip"), Action::SkipLessons),
            link("offer-take", Screen::Lesson(0)),
        ];
        let lines = [
            strong(phrase!("offer-title")).centred(),
            body(phrase!("offer-detail")).centred(),
            buttons(answers),
        ];
        card(column(SNUG, lines))
            .bordered(ACCENT)
            .with(|node| node.padding = UiRect::all(px(ROOMY)))
    })
}

fn in_pairs(title: Phrase, entries: Vec<Widget>) -> Widget {
    let rows = entries.chunks(2).map(|pair| shares(pair.to_vec()));
    column(SNUG, [strong(title).coloured(ACCENT)].into_iter().chain(rows))
}

pub(super) fn lessons(model: &Model) -> Widget {
    let is_learnt = |scene: &Scene| model.progress.has_learnt(scene.lesson);
    let next = Scene::openers().find(|(_, scene)| !is_learnt(scene)).map(|(number, _)| number);
    let group = |title: Phrase, is_basic: bool| {
        let lessons = Scene::openers().filter(|(_, scene)| scene.is_basic == is_basic);
        let entries = lessons.map(|(number, scene)| {
            let state =
                if is_learnt(scene) { phrase!("learn-done") } else { phrase!("learn-to-do") };
            let open = Action::Open(Screen::Lesson(number));
            entry(
                phrase!(format!("lesson-{}-title", scene.lesson)),
                state,
                next == Some(number),
                Some(open),
            )
        });
        in_pairs(title, entries.collect())
    };
    let start = if next.unwrap_or(0) == 0 { phrase!("new-start") } else { phrase!("learn-next") };
    sheet(
        model,
        phrase!("menu-rules"),
        [group(phrase!("learn-basics"), true), group(phrase!("learn-further"), false)],
        [
            back(),
            link("play-rules", Screen::Rules),
            primary(start, Action::Open(Screen::Lesson(next.unwrap_or(0)))),
        ],
    )
}

pub(super) fn course_name(course: Course) -> Phrase {
    match course {
        Course::Difficulty(difficulty) => phrase!(format!("puzzles-{}", difficulty.name())),
        Course::Theme(theme) => phrase!(format!("theme-{}", theme.name())),
    }
}

pub(super) fn courses(model: &Model) -> Widget {
    let solved = |course: Course| {
        course.numbers().filter(|&number| model.progress.has_solved(number)).count()
    };
    let open = |course| Action::Open(model.progress.next_puzzle(course, 0));
    let entry = |course: Course| {
        let count =
            phrase!("page-number", number = solved(course), count = course.numbers().count());
        entry(course_name(course), count, false, Some(open(course)))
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
        model,
        phrase!("menu-puzzles"),
        groups,
        [back(), primary(phrase!("new-start"), unfinished.map(open))],
    )
}
