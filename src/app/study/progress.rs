//! The lessons and puzzles that have been done.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Course;
use crate::app::Step;
use crate::app::kiosk::Kiosk;
use crate::app::launch::Launch;
use crate::app::ledger::Ledger;
use crate::app::notices::Notices;
use crate::app::screens::{Action, Screen};
use crate::coach::{SCENES, puzzles};

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let folder = world.resource::<Launch>().data_dir.clone();
    let ledger =
        Ledger { folder, name: "progress.toml", version: 1, if_damaged: "progress-damaged" };
    let progress = match world.contains_resource::<Kiosk>() {
        true => Progress::default(),
        false => {
            let done = ledger.open(&mut world.resource_mut::<Notices>());
            Progress { done, ledger: Some(ledger) }
        }
    };
    app.insert_resource(progress).add_systems(Update, take_the_answer.in_set(Step::React));
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Done {
    /// Whether the offer of lessons has been answered.
    offered: bool,
    lessons: BTreeSet<String>,
    /// By their positions, which stay the same when puzzles are added.
    puzzles: BTreeSet<String>,
}

/// A kiosk keeps it for one visit.
#[derive(Resource, Default)]
pub struct Progress {
    done: Done,
    ledger: Option<Ledger>,
}

impl Progress {
    pub fn is_offer_open(&self) -> bool {
        self.ledger.is_some() && !self.done.offered
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.done.lessons.contains(lesson)
    }

    pub fn has_solved(&self, puzzle: usize) -> bool {
        self.done.puzzles.contains(puzzles()[puzzle].exercise.position)
    }

    /// The first unsolved puzzle from this one on, and round again. If all are solved, the first of them.
    pub fn next_puzzle(&self, course: Course, from: usize) -> Screen {
        let next = course.numbers().min_by_key(|&number| (self.has_solved(number), number < from));
        Screen::Puzzle(course, next.unwrap_or(0))
    }

    /// Notes that the exercise on this screen is solved.
    pub(super) fn complete(&mut self, screen: Screen, notices: &mut Notices) {
        match screen {
            Screen::Lesson(scene)
                if SCENES.get(scene + 1).is_none_or(|next| next.lesson != SCENES[scene].lesson) =>
            {
                self.note(notices, |done| _ = done.lessons.insert(SCENES[scene].lesson.to_owned()))
            }
            Screen::Puzzle(_, number) => {
                let position = puzzles()[number].exercise.position;
                self.note(notices, |done| _ = done.puzzles.insert(position.to_owned()))
            }
            _ => {}
        }
    }

    fn note(&mut self, notices: &mut Notices, change: impl FnOnce(&mut Done)) {
        change(&mut self.done);
        let known = &self.done;
        let merge = |stored: &mut Done| {
            stored.offered |= known.offered;
            stored.lessons.extend(known.lessons.iter().cloned());
            stored.puzzles.extend(known.puzzles.iter().cloned());
        };
        if let Some(merged) = self.ledger.as_ref().and_then(|ledger| ledger.change(notices, merge))
        {
            self.done = merged;
        }
    }
}

fn take_the_answer(
    mut actions: MessageReader<Action>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let answers =
        |action: &&Action| matches!(action, Action::SkipLessons | Action::Open(Screen::Lesson(_)));
    if actions.read().filter(answers).count() > 0 && progress.is_offer_open() {
        progress.note(&mut notices, |done| done.offered = true);
    }
}
