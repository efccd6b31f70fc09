//! The panel beside an exercise. Only on a phone does it scroll, so that it can face either edge of a table.

use merels_engine::coach::{Motive, Reason, Stage};
use merels_engine::solution::Value;
use merels_rules::{Game, Move};

use super::{Attempt, Miss};
use crate::app::coaching::demonstration;
use crate::app::hud::{messages, prompt, spacing};
use crate::app::pages::prelude::*;
use crate::app::pages::{advice, labels};

const WIDTH: f32 = 304.0;
/// Below the board: enough for most words, so that the board seldom has to move.
const HEIGHT: f32 = 240.0;
const WIDTH_FOR_ONE_ROW: f32 = 620.0;
const PAGER_WIDTH: f32 = 270.0;

pub fn page(
    view: &View,
    words: impl IntoIterator<Item = Widget>,
    pager: Widget,
    choices: Vec<Widget>,
) -> Widget {
    let words = scrolling_if_cramped(view, column(SNUG, words)).with(|node| node.flex_grow = 1.0);
    let controls = match view.is_tall() && view.viewport.size.x >= WIDTH_FOR_ONE_ROW {
        true => row(ROOMY, [pager.wide(PAGER_WIDTH), footer(choices).grow()]),
        false => column(SNUG, [pager, footer(choices)]),
    };
    let panel = column(if view.viewport.is_low() { SNUG } else { EASY }, [words, controls]);
    let (padding, above) =
        if view.viewport.is_a_venues_tablet() { (SNUG, 0.0) } else { (ROOMY, ROOMY) };
    let panel = match view.is_tall() {
        true if view.viewport.is_cramped() => panel.with(|node| {
            (node.min_height, node.max_height) = (px(HEIGHT), px(0.5 * view.viewport.size.y))
        }),
        true => panel.with(|node| node.min_height = px(HEIGHT)),
        false if view.viewport.is_low() => {
            panel.wide(WIDTH).with(|node| node.max_height = px(view.viewport.size.y - ROOMY))
        }
        false => panel.wide(WIDTH - 2.0 * (ROOMY - padding)),
    };
    let scene = labels::scene_room(view).with(|node| node.margin.top = px(above));
    let table = column(0.0, [scene, messages::room(view, spacing::LINE_ROOM + EASY)]);
    within_reach(
        view,
        split(view, table, panel.with(|node| node.padding = UiRect::all(px(padding))), false),
    )
}

pub fn with_show_me(view: &View, pager: Widget) -> Widget {
    // Large targets leave no room for its name.
    let show = match view.viewport.smallest_target > 0.0 {
        true => icon_button(Icon::Play, phrase!("show-me"), demonstration::action(view)),
        false => demonstration::show_me(view),
    };
    row(SNUG, [pager.grow(), show])
}

/// Why the first move was right, and what tells it from the moves that were not.
fn explanation(game: &Game, right: &[Move], wrong: &[Move]) -> Option<Phrase> {
    let (start, rules, key) = (game.start(), game.rules(), game.moves().next()?);
    let mut others = wrong.to_vec();
    if others.is_empty() {
        let is_alike = |mv: Move| (mv.from, mv.to) == (key.from, key.to) && !right.contains(&mv);
        start.each_move(rules, key.throw, |mv| others.extend(is_alike(mv).then_some(mv)));
    }
    let plain = Reason::of(start, rules, key);
    let telling = Some(Reason::against(start, rules, key, &others));
    let why = match telling.filter(|it| !others.is_empty() && it.motive != plain.motive) {
        Some(telling) if plain.motive != Motive::Best => {
            phrase!(
                "two-sentences",
                first = advice::reason(plain),
                second = advice::reason(telling)
            )
        }
        telling => advice::reason(telling.unwrap_or(plain)),
    };
    Some(phrase!("puzzle-why", move = key.to_string(), why = why))
}

/// How an exercise with a goal stands, and why. `played` is a wrong move from before it was set.
pub fn verdict(view: &View, task: Phrase, played: Option<Move>) -> Vec<Widget> {
    let (attempt, game) = (view.get::<Attempt>(), view.play.game());
    let Some(exercise) = view.play.session().exercise() else { return Vec::new() };
    let (state, why) = match (exercise.stage(game), attempt.miss) {
        (Stage::Solved, _) => {
            let wrong =
                Vec::from_iter(played.into_iter().chain(attempt.wrong_starts.iter().copied()));
            let why = explanation(game, &exercise.right_moves(&exercise.game()), &wrong);
            (state(phrase!("puzzle-solved"), GOOD), why)
        }
        (_, Some(Miss { ply, wrong, punishment }))
            if has_just_missed(view) && ply <= game.ply() =>
        {
            let goal = exercise.goal.map(|goal| goal.to_string()).unwrap_or_default();
            let after = game.position_at(ply).after(game.rules(), wrong);
            let words = match exercise.within.filter(|_| exercise.goal == Some(Value::Win)) {
                Some(moves) => phrase!("puzzle-too-slow", move = wrong.to_string(), moves = moves),
                None => phrase!("puzzle-wrong", move = wrong.to_string(), goal = goal),
            };
            let answer = punishment.map(|mv| advice::told(&after, game.rules(), mv));
            (
                state(words, BAD),
                answer.or(attempt.reply.as_ref().map(|_| phrase!("analysis-running"))),
            )
        }
        _ => (asking(view, task), None),
    };
    [state].into_iter().chain(why.map(|why| note(why).coloured(INK).announced())).collect()
}

/// The line that changes as the exercise goes on.
pub fn state(words: Phrase, colour: Color) -> Widget {
    strong(words).announced().coloured(colour)
}

/// Until the next try is begun.
pub fn has_just_missed(view: &View) -> bool {
    view.get::<Attempt>().miss.is_some() && view.partial.is_idle() && view.typed.is_empty()
}

/// What to do now: `task`, unless a mill waits for its capture.
pub fn asking(view: &View, task: Phrase) -> Widget {
    let is_half_made = view.partial.unfinished_move().is_some() || !view.typed.is_empty();
    let task = if is_half_made { prompt::instruction(view) } else { task };
    state(task, ACCENT)
}
