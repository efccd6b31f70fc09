//! Every option of the rules, each with what it means in a player's words.

use merels_rules::{Key, Rules};

use crate::app::hud::rules;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct HouseRulesPage;

impl Page for HouseRulesPage {}

/// The usual house rules first, then the rest.
const ORDER: [Key; 11] = [
    Key::Remill,
    Key::DoubleMill,
    Key::Flying,
    Key::MoveLimit,
    Key::Diagonals,
    Key::Protect,
    Key::EarlySlide,
    Key::Repetition,
    Key::Men,
    Key::Board,
    Key::Dice,
];
const MOVE_LIMITS: [u32; 8] = [0, 10, 15, 20, 30, 50, 75, 100];

pub fn page(_: &HouseRulesPage, view: &View) -> Widget {
    let rules = view.settings.setup.rules;
    let adopt = |rules: Rules| {
        view.prefer(|settings| {
            settings.setup.rules = rules;
            settings.own_rules = rules.changes().next().map(|_| rules).or(settings.own_rules);
        })
    };
    let options = ORDER.map(|key| {
        let value = rules.options().value(key);
        let shown = phrase!(format!("value-{}", key.name()), value = rules::selector(&rules, key));
        let steps = stepper(&values(key, &rules), &value, shown, |value| {
            changed(&rules, key, value).map(adopt)
        });
        let is_changed = rules.changes().any(|changed| changed == key);
        let name = body(phrase!(format!("option-{}", key.name()))).coloured(if is_changed {
            ACCENT
        } else {
            INK
        });
        // Room is kept for the longest meaning, so that the next press finds the same button.
        let lines = if matches!(key, Key::Remill | Key::Dice) { 3.0 } else { 2.0 };
        let meaning = note(rules::sentence(&rules, key)).boxed();
        let meaning = meaning.with(|node| node.min_height = px(lines * 22.0));
        let head = match view.viewport.is_narrow() {
            true => column(TIGHT, [name, steps]),
            false => row(SNUG, [name.grow(), steps.wide(260.0)]),
        };
        column(TIGHT, [head, meaning])
    });
    let reset = rules.changes().next().map(|_| adopt(Rules::of(rules.preset)));
    sheet(
        view,
        phrase!("new-house-rules"),
        options,
        [button(phrase!("house-rules-reset"), reset), done()],
    )
}

fn values(key: Key, rules: &Rules) -> Vec<String> {
    let mut numbers = match key {
        Key::Men => (3..=12).collect(),
        Key::MoveLimit => [&MOVE_LIMITS[..], &[rules.options().move_limit]].concat(),
        _ => return key.choices().iter().map(ToString::to_string).collect(),
    };
    numbers.sort_unstable();
    numbers.dedup();
    numbers.iter().map(u32::to_string).collect()
}

/// Another board means that board's game, with those house rules that still fit it.
fn changed(rules: &Rules, key: Key, value: &str) -> Option<Rules> {
    if key != Key::Board {
        return rules.with(key, value).ok();
    }
    let kept = rules.changes().filter(|&key| key != Key::Board);
    Some(kept.fold(value.parse().ok()?, |next: Rules, key| {
        next.with(key, &rules.options().value(key)).unwrap_or(next)
    }))
}
