//! The list of lessons.

use merels_engine::coach::{Chapter, Scene};

use super::{Lesson, title};
use crate::app::coaching::exercises::Progress;
use crate::app::hud::rules::RulesPage;
use crate::app::learn::overview;
use crate::app::pages::forms::in_pairs;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct LessonsPage;

impl Page for LessonsPage {}

/// In the corner of a lesson that has been learnt.
fn tick() -> Widget {
    icon(Icon::Check).coloured(GOOD).boxed().with(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(SNUG), px(2));
    })
}

fn is_learnt(view: &View, scene: &Scene) -> bool {
    view.own::<Progress>().lessons.contains(scene.lesson)
}

pub fn way_in(view: &View) -> Option<Widget> {
    let learnt = Scene::openers().filter(|(_, scene)| is_learnt(view, scene)).count();
    let count = phrase!("page-number", number = learnt, count = Scene::openers().count());
    let detail = describe::listed(phrase!("learn-about"), [count]);
    Some(overview::way(
        Icon::GraduationCap,
        phrase!("learn-title"),
        detail,
        false,
        Go::to(LessonsPage),
    ))
}

pub fn page(_: &LessonsPage, view: &View) -> Widget {
    let is_learnt = |scene: &Scene| is_learnt(view, scene);
    let next = Scene::openers().find(|(_, scene)| !is_learnt(scene)).map(|(number, _)| number);
    let group = |(key, chapter): (&'static str, Chapter)| {
        let lessons = Scene::openers().filter(|(_, scene)| scene.chapter == chapter);
        let entries = lessons.map(|(number, scene)| {
            let state =
                if is_learnt(scene) { phrase!("learn-done") } else { phrase!("learn-to-do") };
            let open = Go::to(Lesson::at(number));
            let mut entry = entry(title(scene), state, next == Some(number), Some(open));
            entry.children.extend(is_learnt(scene).then(tick));
            entry
        });
        in_pairs(phrase!(key), entries.collect())
    };
    let start = if next.unwrap_or(0) == 0 { phrase!("new-start") } else { phrase!("learn-next") };
    sheet(
        view,
        phrase!("menu-rules"),
        [
            ("learn-basics", Chapter::Basics),
            ("learn-further", Chapter::Further),
            ("learn-variants", Chapter::Variants),
        ]
        .map(group),
        [
            back(),
            link("play-rules", RulesPage),
            primary(start, Go::to(Lesson::at(next.unwrap_or(0)))),
        ],
    )
}
