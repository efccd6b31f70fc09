//! The version, and whose work is in the program.

#[cfg(test)]
mod tests;

use crate::app::hud::rules::section;
use crate::app::pages::prelude::*;
use crate::app::shell::preferences;

/// A licence and its crates on each line. `scripts/notices` writes it.
const LICENCES: &str = include_str!("../../../../assets/licences.tsv");

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_to(preferences::FIELDS, u8::MAX, |_| {
            Some(field(phrase!("about-title"), opener(phrase!("about-open"), Go::to(AboutPage))))
        })
        .bookmark(|| [AboutPage]);
}

#[derive(Debug, PartialEq)]
struct AboutPage;

impl Page for AboutPage {}

fn licences() -> impl Iterator<Item = (&'static str, &'static str)> {
    LICENCES.lines().filter_map(|line| line.split_once('\t'))
}

fn page(_: &AboutPage, view: &View) -> Widget {
    let lines =
        |keys: &[&'static str]| keys.iter().map(|&key| Some(phrase!(key))).collect::<Vec<_>>();
    let ours = [
        body(phrase!("about-version", version = env!("CARGO_PKG_VERSION").to_owned())),
        section("about-art-title", lines(&["about-type", "about-icons", "about-art"])),
        section("about-code-title", lines(&["about-code"])),
    ];
    let theirs = licences().map(|(licence, crates)| {
        column(0.0, [strong(licence.to_owned()), note(crates.to_owned()).breakable()])
    });
    let parts = ours.into_iter().chain(theirs);
    sheet_of_width(view, BROAD_SHEET_WIDTH, phrase!("about-title"), parts, [done()])
}
