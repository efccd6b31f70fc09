//! The rules in force, in plain words, and the controls.

use merels_rules::referee::Clock;
use merels_rules::{Diagonals, Key, Remill, Rules, Side};

use crate::app::pages::forms::leaflet;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;

/// A way from the first page of the leaflet to trying the rules out.
pub const PRACTICE: Slot = Slot("practice of the rules");

pub fn plugin(app: &mut App) {
    app.add_page(in_force)
        .add_page(in_brief)
        .add_page(controls)
        .bookmark(|| [RulesPage])
        .bookmark(|| [ControlsPage]);
}

#[derive(Debug, PartialEq)]
pub struct RulesPage;

impl Page for RulesPage {}

/// The same as a leaflet, open at some page.
#[derive(Debug, PartialEq)]
pub struct RulesInBrief(pub usize);

impl Page for RulesInBrief {}

#[derive(Debug, PartialEq)]
struct ControlsPage;

impl Page for ControlsPage {}

/// An option's value as a message selects on it: Fluent's `[2]` matches a number, never a text.
pub fn selector(rules: &Rules, key: Key) -> Phrase {
    let value = rules.options().value(key);
    value.parse::<u32>().map_or_else(|_| value.into(), Phrase::from)
}

/// What one option's value means.
pub fn sentence(rules: &Rules, key: Key) -> Phrase {
    phrase!(format!("rule-{}", key.name()), value = selector(rules, key))
}

pub fn section(title: &'static str, sentences: impl IntoIterator<Item = Option<Phrase>>) -> Widget {
    let lines = sentences.into_iter().flatten().map(body);
    column(TIGHT, [strong(phrase!(title)).coloured(ACCENT)].into_iter().chain(lines))
        .with(|node| node.margin = UiRect::bottom(px(TIGHT)))
}

fn clocks(clock: Clock) -> Phrase {
    let [light, dark] = Side::BOTH.map(|side| clock.controls[side]);
    match clock.is_even() {
        true => phrase!(
            "rule-clock",
            time = describe::time(light.base),
            increment = light.increment.as_secs()
        ),
        false => phrase!(
            "rule-clocks",
            light = describe::own_time(light),
            dark = describe::own_time(dark)
        ),
    }
}

fn sections(view: &View) -> [Widget; 3] {
    let (session, game) = (view.play.session(), view.play.game());
    let (rules, options) = (game.rules(), game.rules().options());
    let option = |key: Key, matters: bool| matters.then(|| sentence(rules, key));
    let plain = |key: &'static str, matters: bool| matters.then(|| phrase!(key));
    let takes = !rules.mill_wins();
    let handicaps = Side::BOTH.map(|side| {
        let men = options.men.saturating_sub(game.men_allotted(side));
        (men > 0).then(|| phrase!("rule-handicap", side = side, men = men))
    });
    let turns = [option(Key::Men, true)].into_iter().chain(handicaps).chain([
        plain("rule-placing", true),
        option(Key::Dice, options.dice),
        option(Key::EarlySlide, true),
        option(Key::Diagonals, options.diagonals != Diagonals::None),
        option(Key::Flying, true),
    ]);
    let mills = [
        plain("rule-mill-takes", takes),
        plain("rule-mill-wins", !takes),
        option(Key::Protect, takes),
        option(Key::DoubleMill, takes),
        option(Key::Remill, takes),
        plain("rule-spent-shown", takes && options.remill == Remill::Once),
    ];
    let endings = [
        plain(if takes { "rule-losing" } else { "rule-blocked" }, true),
        plain("rule-full-board", 2 * options.men == rules.board().points.len()),
        option(Key::Repetition, true),
        option(Key::MoveLimit, true),
        session.clock().map(clocks),
    ];
    [
        section("rules-turns", turns),
        section("rules-mills", mills),
        section("rules-endings", endings),
    ]
}

fn in_brief(&RulesInBrief(page): &RulesInBrief, view: &View) -> Widget {
    let (sections, rules) = (sections(view), view.play.game().rules());
    let room = view.viewport.size.y - 2.0 * view.viewport.finger - 250.0;
    let (content, offer) = match page.checked_sub(1) {
        None => (
            Some(pictures::of_mill(view, rules, (1.5 * room).min(360.0))),
            view.slot(PRACTICE).pop(),
        ),
        Some(section) => (sections.get(section).cloned(), None),
    };
    let content = column(SNUG, [heading(describe::rules_name(rules))].into_iter().chain(content));
    leaflet(view, content, offer, (page, sections.len() + 1), RulesInBrief)
}

fn in_force(_: &RulesPage, view: &View) -> Widget {
    let rules = view.play.game().rules();
    let origin = note(phrase!(format!("origin-{}", rules.preset.name)));
    sheet_of_width(
        view,
        BROAD_SHEET_WIDTH,
        describe::rules_name(rules),
        sections(view).into_iter().chain([origin]),
        [link("controls-title", ControlsPage), done()],
    )
}

fn controls(_: &ControlsPage, view: &View) -> Widget {
    let lines =
        |keys: &[&'static str]| keys.iter().map(|&key| Some(phrase!(key))).collect::<Vec<_>>();
    let sections = [
        section(
            "controls-moving",
            lines(&["controls-click", "controls-type", "controls-cursor", "controls-cancel"]),
        ),
        section("controls-view", lines(&["controls-orbit", "controls-home"])),
        section("controls-keys", lines(&["controls-undo", "controls-help", "controls-records"])),
        section(
            "controls-gamepad",
            lines(&["controls-pad-move", "controls-pad-view", "controls-pad-help"]),
        ),
    ];
    sheet_of_width(view, BROAD_SHEET_WIDTH, phrase!("controls-title"), sections, [done()])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::text::Language;

    #[test]
    fn each_value_of_an_option_has_words_of_its_own() {
        Language::ALL.map(Texts::new).iter().for_each(check_values);
    }

    fn check_values(texts: &Texts) {
        let few_men = "nine,men=3".parse::<Rules>().unwrap();
        for (key, kind) in Key::ALL.into_iter().flat_map(|key| [(key, "rule"), (key, "value")]) {
            let values = if key.choices().is_empty() { &["3", "4"] } else { key.choices() };
            let said = values.iter().map(|value| {
                let value = selector(&few_men.with(key, value).unwrap(), key);
                texts.say(&phrase!(format!("{kind}-{}", key.name()), value = value))
            });
            assert_eq!(said.collect::<HashSet<_>>().len(), values.len(), "{kind} {key:?}");
        }
    }
}
