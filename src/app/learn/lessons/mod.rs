//! Lessons that are played by hand.

mod list;
mod offer;
#[cfg(test)]
mod tests;

use merels_engine::coach::{Chapter, SCENES, Scene, Stage};
use merels_rules::{Move, PointSet};

use crate::app::coaching::exercises::{
    self, Attempt, Progress, Solved, asking, has_just_missed, state,
};
use crate::app::coaching::hints::hint_for_an_exercise;
use crate::app::hud::game::NewGame;
use crate::app::learn::overview;
use crate::app::pages::forms::page_turner;
use crate::app::pages::prelude::*;
use crate::app::play::Attention;
use crate::app::roster::Own;
use crate::app::scene::{Advice, Pointing};
use crate::app::settings::Mode;
use crate::app::shell::menu;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_page(list::page)
        .add_to(menu::ENTRIES, 1, |_| {
            menu::entry(Icon::GraduationCap, "menu-rules", Go::to(list::LessonsPage))
        })
        .add_to(overview::ENTRIES, 4, list::way_in)
        .add_plugins(offer::plugin)
        .add_observer(complete)
        .add_systems(Update, lead.after(exercises::Conduct).in_set(Step::React))
        .bookmark(|| [list::LessonsPage])
        .bookmark(|| {
            (0..SCENES.len()).flat_map(|scene| {
                [false, true].map(|has_basics_only| Lesson { scene, has_basics_only })
            })
        });
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub scene: usize,
    /// Whether the scenes end with the last of the rules.
    pub has_basics_only: bool,
}

impl Lesson {
    pub fn at(scene: usize) -> Lesson {
        Lesson { scene, has_basics_only: false }
    }
}

impl Page for Lesson {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        // Later lessons name points.
        let is_basic = SCENES[self.scene].chapter == Chapter::Basics;
        let coordinates = if is_basic { Coordinates::IfWanted } else { Coordinates::Always };
        Backdrop { coordinates, ..default() }
    }

    fn game(&self) -> Option<Session> {
        SCENES.get(self.scene)?.exercise().map(Session::for_exercise)
    }
}

fn complete(_: On<Solved>, navigation: Res<Navigation>, mut progress: Own<Progress>) {
    let Some(&Lesson { scene, .. }) = navigation.at() else { return };
    let Scene { id, lesson, .. } = SCENES[scene];
    progress.change(move |progress| {
        progress.scenes.insert(id.to_owned());
        if SCENES.iter().all(|scene| scene.lesson != lesson || progress.scenes.contains(scene.id)) {
            progress.lessons.insert(lesson.to_owned());
        }
    });
}

/// Shows the move to make, once the learner has tried another. The man to take stays their own choice
/// if any will do.
fn lead(
    (navigation, play, attempt): (Res<Navigation>, Res<Play>, Res<Attempt>),
    (mut pointing, mut progress): (ResMut<Pointing>, Own<Progress>),
) {
    if !navigation.is_at::<Lesson>() {
        return;
    }
    offer::answer(&mut progress);
    let (right, game) = (play.session().right_moves(), play.game());
    let is_led = play.session().stage() == Some(Stage::Asking) && attempt.miss.is_some();
    if let Some(&mv) = right.first().filter(|_| is_led && pointing.advice.is_none()) {
        let arrival = Move { taken: PointSet::EMPTY, ..mv };
        let any_will_do = game
            .legal_moves()
            .iter()
            .all(|other| !other.continues(arrival) || right.contains(other));
        pointing.advice = Some(Advice { mv: if any_will_do { arrival } else { mv }, reason: None });
    }
}

/// It speaks of the mark only once the wrong move has gone and the mark is back.
fn correction(view: &View) -> Phrase {
    match view.get::<Pointing>().advice.is_some() && view.get::<Attention>().scene_at_rest {
        true => phrase!(
            "two-sentences",
            first = phrase!("lesson-wrong"),
            second = phrase!("lesson-follow")
        ),
        false => phrase!("lesson-wrong"),
    }
}

pub fn title(scene: &Scene) -> Phrase {
    match scene.chapter {
        Chapter::Variants => phrase!(format!("preset-{}", scene.lesson)),
        _ => phrase!(format!("lesson-{}-title", scene.lesson)),
    }
}

fn page(&lesson: &Lesson, view: &View) -> Widget {
    let (number, leaf) = (lesson.scene, |scene| Lesson { scene, ..lesson });
    let (scene, game) = (&SCENES[number], view.play.game());
    let (id, stage) = (scene.id, view.play.session().stage().unwrap_or(Stage::Asking));
    let task = phrase!(format!("lesson-{id}-{}", game.ply() / 2 + 1));
    let state = match stage {
        Stage::Solved => state(phrase!(format!("lesson-{id}-done")), GOOD),
        Stage::Replying(_) => state(phrase!("lesson-right"), GOOD),
        _ if has_just_missed(view) => state(correction(view), BAD),
        Stage::Asking | Stage::Wrong => asking(view, task),
    };
    // The first scene tells the learner which side is theirs.
    let rule = phrase!(format!("lesson-{id}"));
    let words = [
        heading(title(scene)),
        body(if number == 0 { describe::with_colour(*view.get(), rule) } else { rule }).announced(),
        state,
    ];

    let count = SCENES
        .iter()
        .filter(|scene| scene.chapter == Chapter::Basics || !lesson.has_basics_only)
        .count();
    let next = (number + 1 < count).then(|| Go::instead(leaf(number + 1)));
    let play = NewGame(Mode::Computer);
    let is_last_of_kind = SCENES.get(number + 1).is_none_or(|next| next.chapter != scene.chapter);
    let is_solved = stage == Stage::Solved;
    let choices = match (is_last_of_kind && is_solved, next) {
        (true, Some(next)) => {
            vec![button(phrase!("learn-more"), next), primary(phrase!("learn-play"), play)]
        }
        (true, None) => vec![back(), primary(phrase!("learn-play"), play)],
        (false, next) if is_solved => vec![back(), primary(phrase!("learn-next"), next)],
        (false, _) => [back()].into_iter().chain(hint_for_an_exercise(view)).collect(),
    };
    let first = SCENES.iter().position(|other| other.chapter == scene.chapter).unwrap_or(0);
    let in_chapter = SCENES.iter().filter(|other| other.chapter == scene.chapter).count();
    let turner = page_turner(number - first, in_chapter, |place| Some(leaf(first + place)));
    exercises::page(view, words, turner, choices)
}
