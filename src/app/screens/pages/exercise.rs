//! The panel beside a lesson or a puzzle. It has no list, so that a kiosk can turn it.

use bevy::prelude::*;

use super::leaflet::leafer;
use super::learn::course_name;
use super::*;
use crate::app::play::Company;
use crate::app::study::Course;
use crate::coach::{Reason, SCENES, Stage, puzzles};

const WIDTH: f32 = 400.0;
/// Enough for the longest words, so that the board stays where it is.
const HEIGHT: f32 = 300.0;
const WIDTH_FOR_ONE_ROW: f32 = 540.0;
const PAGER_WIDTH: f32 = 210.0;
const ROOMY_HEIGHT: f32 = 660.0;

fn page(
    model: &Model,
    words: impl IntoIterator<Item = Widget>,
    pager: Widget,
    choices: Vec<Widget>,
) -> Widget {
    let (gap, inset) = if is_roomy(model) { (ROOMY, SNUG) } else { (SNUG, 0.0) };
    let words = column(gap, words)
        .with(|node| (node.flex_grow, node.padding) = (1.0, UiRect::all(px(inset))));
    let controls = match model.is_tall() && model.page.size.x >= WIDTH_FOR_ONE_ROW {
        true => row(ROOMY, [pager.wide(PAGER_WIDTH), buttons(choices).grow()]),
        false => column(SNUG, [pager, buttons(choices)]),
    };
    let panel = column(SNUG, [words, controls]);
    let panel = match model.is_tall() {
        true => panel.with(|node| node.min_height = px(HEIGHT)),
        // A kiosk's points must stay as large as they are in a game.
        false => panel.wide(if model.kiosk.is_some() { board::PANEL_WIDTH } else { WIDTH }),
    };
    let stage = stage().with(|node| node.margin.top = px(ROOMY));
    let table = column(0.0, [stage, overlay::messages(model, board::MESSAGE_ROOM)]);
    split(model, table, panel.with(|node| node.padding = UiRect::all(px(ROOMY))), false)
}

/// The line that changes as the exercise goes on: large, where there is room.
fn state(model: &Model, words: Phrase, colour: Color) -> Widget {
    if is_roomy(model) { heading(words) } else { strong(words).announced() }.coloured(colour)
}

fn is_roomy(model: &Model) -> bool {
    !model.is_tall() && model.page.size.y - 2.0 * model.page.smallest_target >= ROOMY_HEIGHT
}

/// Until the next try is begun.
fn has_just_missed(model: &Model) -> bool {
    model.drill.has_missed && model.hand.is_idle() && model.typed.is_empty()
}

/// What to do now: `task`, unless a mill waits for its capture.
fn asking(model: &Model, task: Phrase) -> Widget {
    let is_half_made = model.hand.unfinished_move().is_some() || !model.typed.is_empty();
    let task = if is_half_made { prompt::instruction(model) } else { task };
    state(model, task, ACCENT)
}

pub(super) fn lesson(model: &Model, number: usize) -> Widget {
    let (scene, game) = (&SCENES[number], model.play.game());
    let (id, stage) = (scene.id, scene.exercise.stage(game));
    let task = phrase!(format!("lesson-{id}-{}", game.ply() / 2 + 1));
    let state = match stage {
        Stage::Solved => state(model, phrase!(format!("lesson-{id}-done")), GOOD),
        Stage::Replying(_) => state(model, phrase!("lesson-right"), GOOD),
        _ if has_just_missed(model) => state(model, phrase!("lesson-wrong"), BAD),
        Stage::Asking | Stage::Wrong => asking(model, task),
    };
    let words = [
        heading(phrase!(format!("lesson-{}-title", scene.lesson))),
        body(phrase!(format!("lesson-{id}"))).announced(),
        state,
    ];

    let count = SCENES.iter().filter(|scene| scene.is_basic || model.kiosk.is_none()).count();
    let next = (number + 1 < count).then_some(Action::Leaf(Screen::Lesson(number + 1)));
    let play = match model.kiosk {
        Some(_) => Action::Start(Company::Computer),
        None => Action::SetUp(Company::Computer),
    };
    let is_last_of_kind = SCENES.get(number + 1).is_none_or(|next| next.is_basic != scene.is_basic);
    let is_solved = stage == Stage::Solved;
    let choices = match (is_last_of_kind && is_solved, next) {
        (true, Some(next)) => {
            vec![button(phrase!("learn-more"), next), primary(phrase!("learn-play"), play)]
        }
        (true, None) => vec![back(), primary(phrase!("learn-play"), play)],
        (false, next) => vec![back(), primary(phrase!("learn-next"), next.filter(|_| is_solved))],
    };
    page(model, words, leafer(number, count, |number| Some(Screen::Lesson(number))), choices)
}

pub(super) fn puzzle(model: &Model, course: Course, number: usize) -> Widget {
    let (puzzle, game) = (&puzzles()[number], model.play.game());
    let (stage, side, goal) =
        (puzzle.exercise.stage(game), game.start().turn, puzzle.goal.to_string());
    let first_move = game.moves().next().filter(|_| stage == Stage::Solved);
    let why = first_move.map(|mv| {
        body(phrase!("puzzle-why", move = mv.to_string(), why = advice::reason(Reason::of(game.start(), game.rules(), mv))))
    });
    let state = match stage {
        Stage::Solved => state(model, phrase!("puzzle-solved"), GOOD),
        _ if has_just_missed(model) => {
            state(model, phrase!("puzzle-wrong", goal = goal.clone()), BAD)
        }
        Stage::Asking if game.ply() == 0 => asking(model, phrase!("puzzle-task")),
        _ => asking(model, phrase!("puzzle-go-on")),
    };
    let kind = phrase!(
        if model.progress.has_solved(number) { "puzzle-kind-solved" } else { "puzzle-kind" },
        difficulty = course_name(Course::Difficulty(puzzle.difficulty)),
        theme = course_name(Course::Theme(puzzle.theme))
    );
    let title = heading(phrase!("puzzle-goal", side = side, goal = goal)).shrinking();
    let words = [row(ROOMY - TIGHT, [swatch(*model.set, side), title]), note(kind), state];

    let next = Action::Leaf(model.progress.next_puzzle(course, number + 1));
    let choices = match stage {
        Stage::Solved => vec![back(), primary(phrase!("learn-next"), next)],
        _ => vec![
            back(),
            button(phrase!("play-hint"), (stage == Stage::Asking).then_some(Action::Hint)),
        ],
    };
    let place = course.numbers().take_while(|&other| other < number).count();
    let leaf = |place| course.numbers().nth(place).map(|number| Screen::Puzzle(course, number));
    page(
        model,
        words.into_iter().chain(why),
        leafer(place, course.numbers().count(), leaf),
        choices,
    )
}
