//! The list of lessons, and the offer of them at the first start.

use super::{Lesson, SkipLessons};
use crate::app::exercises::Progress;
use crate::app::hud::forms::in_pairs;
use crate::app::hud::prelude::*;
use crate::app::hud::rules::RulesPage;
use crate::app::menu::MainMenu;
use crate::app::stored::Stored;
use crate::coach::Scene;

#[derive(Debug, PartialEq)]
pub struct LessonsPage;

impl Page for LessonsPage {}

pub fn offer(view: &View) -> Option<Widget> {
    (view.navigation.is_at::<MainMenu>() && !view.get::<Stored<Progress>>().offered).then(|| {
        let skip = icon_button(Icon::X, phrase!("offer-skip"), SkipLessons);
        let words = column(0.0, [strong(phrase!("offer-title")), note(phrase!("offer-detail"))]);
        card(row(EASY, [words.shrinking(), row(TIGHT, [link("offer-take", Lesson::at(0)), skip])]))
    })
}

/// In the corner of a lesson that has been learnt.
fn tick() -> Widget {
    icon(Icon::Check).coloured(GOOD).boxed().with(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(SNUG), px(2));
    })
}

pub fn page(_: &LessonsPage, view: &View) -> Widget {
    let is_learnt = |scene: &Scene| view.get::<Stored<Progress>>().lessons.contains(scene.lesson);
    let next = Scene::openers().find(|(_, scene)| !is_learnt(scene)).map(|(number, _)| number);
    let group = |title: Phrase, is_basic: bool| {
        let lessons = Scene::openers().filter(|(_, scene)| scene.is_basic == is_basic);
        let entries = lessons.map(|(number, scene)| {
            let state =
                if is_learnt(scene) { phrase!("learn-done") } else { phrase!("learn-to-do") };
            let open = Go::to(Lesson::at(number));
            let title = phrase!(format!("lesson-{}-title", scene.lesson));
            let mut entry = entry(title, state, next == Some(number), Some(open));
            entry.children.extend(is_learnt(scene).then(tick));
            entry
        });
        in_pairs(title, entries.collect())
    };
    let start = if next.unwrap_or(0) == 0 { phrase!("new-start") } else { phrase!("learn-next") };
    sheet(
        view,
        phrase!("menu-rules"),
        [group(phrase!("learn-basics"), true), group(phrase!("learn-further"), false)],
        [
            back(),
            link("play-rules", RulesPage),
            primary(start, Go::to(Lesson::at(next.unwrap_or(0)))),
        ],
    )
}
