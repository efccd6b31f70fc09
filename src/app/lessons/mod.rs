//! Lessons that are played by hand.

mod list;
#[cfg(test)]
mod tests;

use crate::app::exercises::{self, Progress, Solved, asking, has_just_missed, state};
use crate::app::hud::forms::leafer;
use crate::app::hud::game::NewGame;
use crate::app::hud::messages;
use crate::app::hud::prelude::*;
use crate::app::play::Attention;
use crate::app::scene::{Advice, Pointing};
use crate::app::settings::Mode;
use crate::app::stored::Stored;
use crate::app::{hints, menu};
use crate::coach::{SCENES, Scene, Stage};
use crate::rules::{Move, PointSet};

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_page(list::page)
        .add_to(menu::ENTRIES, 1, |_| {
            menu::entry_tile(Icon::GraduationCap, "menu-rules", Go::to(list::LessonsPage))
        })
        .add_to(messages::INVITATION, 1, list::offer)
        .add_observer(|_: On<SkipLessons>, mut progress: ResMut<Stored<Progress>>| {
            answer_the_offer(&mut progress)
        })
        .add_observer(complete)
        .add_systems(Update, lead.after(hints::show).in_set(Step::React));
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
        Backdrop { coordinates: Coordinates::IfWanted, ..default() }
    }

    fn game(&self) -> Option<Session> {
        SCENES.get(self.scene).map(|scene| Session::exercise(scene.exercise))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SkipLessons;

impl Action for SkipLessons {}

fn answer_the_offer(progress: &mut Stored<Progress>) {
    if !progress.offered {
        progress.change(|progress| progress.offered = true);
    }
}

fn complete(_: On<Solved>, navigation: Res<Navigation>, mut progress: ResMut<Stored<Progress>>) {
    let Some(&Lesson { scene, .. }) = navigation.at() else { return };
    let Scene { id, lesson, .. } = SCENES[scene];
    progress.change(move |progress| {
        progress.scenes.insert(id.to_owned());
        if SCENES.iter().all(|scene| scene.lesson != lesson || progress.scenes.contains(scene.id)) {
            progress.lessons.insert(lesson.to_owned());
        }
    });
}

/// Shows the move to make, unless any will do. The man to take is the learner's own choice.
fn lead(
    (navigation, play): (Res<Navigation>, Res<Play>),
    (mut pointing, mut progress): (ResMut<Pointing>, ResMut<Stored<Progress>>),
) {
    if !navigation.is_at::<Lesson>() {
        return;
    }
    answer_the_offer(&mut progress);
    let right = play.session().right_moves();
    let is_led = play.session().stage() == Some(Stage::Asking)
        && right.len() < play.game().legal_moves().len();
    let advice = |&mv: &Move| Advice { mv: Move { taken: PointSet::EMPTY, ..mv }, reason: None };
    pointing.advice = right.first().filter(|_| is_led).map(advice);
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

fn page(&lesson: &Lesson, view: &View) -> Widget {
    let (number, leaf) = (lesson.scene, |scene| Lesson { scene, ..lesson });
    let (scene, game) = (&SCENES[number], view.play.game());
    let (id, stage) = (scene.id, scene.exercise.stage(game));
    let task = phrase!(format!("lesson-{id}-{}", game.ply() / 2 + 1));
    let state = match stage {
        Stage::Solved => state(view, phrase!(format!("lesson-{id}-done")), GOOD),
        Stage::Replying(_) => state(view, phrase!("lesson-right"), GOOD),
        _ if has_just_missed(view) => state(view, correction(view), BAD),
        Stage::Asking | Stage::Wrong => asking(view, task),
    };
    // The first scene tells the learner which side is theirs.
    let rule = phrase!(format!("lesson-{id}"));
    let words = [
        heading(phrase!(format!("lesson-{}-title", scene.lesson))),
        body(if number == 0 { describe::with_colour(*view.get(), rule) } else { rule }).announced(),
        state,
    ];

    let count = SCENES.iter().filter(|scene| scene.is_basic || !lesson.has_basics_only).count();
    let next = (number + 1 < count).then(|| Go::instead(leaf(number + 1)));
    let play = NewGame(Mode::Computer);
    let is_last_of_kind = SCENES.get(number + 1).is_none_or(|next| next.is_basic != scene.is_basic);
    let is_solved = stage == Stage::Solved;
    let choices = match (is_last_of_kind && is_solved, next) {
        (true, Some(next)) => {
            vec![button(phrase!("learn-more"), next), primary(phrase!("learn-play"), play)]
        }
        (true, None) => vec![back(), primary(phrase!("learn-play"), play)],
        (false, next) => vec![back(), primary(phrase!("learn-next"), next.filter(|_| is_solved))],
    };
    exercises::page(view, words, leafer(number, count, |number| Some(leaf(number))), choices)
}
