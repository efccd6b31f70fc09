//! How to make a real set, and a board to print.

use bevy::prelude::*;

use super::super::Exchange;
use super::rules::section;
use super::*;
use crate::rules::{Preset, Rules};
use crate::template::Paper;

/// A game for each board: the presets', and the one that is being set up.
fn boards(model: &Model) -> Vec<Rules> {
    let mut boards = Vec::<Rules>::new();
    for rules in Preset::all().iter().map(Rules::of).chain([model.settings.setup.rules]) {
        if !boards.iter().any(|known| std::ptr::eq(known.board(), rules.board())) {
            boards.push(rules);
        }
    }
    boards
}

pub(super) fn page(model: &Model, rules: Rules, paper: Paper) -> Widget {
    let lines =
        |keys: &[&'static str]| keys.iter().map(|&key| Some(phrase!(key))).collect::<Vec<_>>();
    let board = stepper(&boards(model), &rules, describe::rules_name(&rules), |&rules| {
        Some(Action::Leaf(Screen::OwnSet(rules, paper)))
    });
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")].map(|(size, name)| {
        choice(name.to_owned().into(), size == paper, Action::Leaf(Screen::OwnSet(rules, size)))
    });
    let parts = [
        section("own-print-title", lines(&["own-print"])),
        field(phrase!("option-board"), board),
        field(phrase!("own-paper"), buttons(papers)).with(|node| node.margin.bottom = px(SNUG)),
        section(
            "own-board-title",
            lines(&["own-board-square", "own-board-lines", "own-board-points"]),
        ),
        section("own-men-title", lines(&["own-men-saw", "own-men-found"])),
        section(
            "own-safety-title",
            lines(&["own-safety-saw", "own-safety-dust", "own-safety-children"]),
        ),
    ];
    let save = primary(phrase!("own-save"), Action::Exchange(Exchange::SaveTemplate(paper)));
    sheet(model, phrase!("own-title"), parts, [back(), save])
}
