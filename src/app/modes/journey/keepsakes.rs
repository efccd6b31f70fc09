//! The page on which the player's keepsakes are looked at, one by one.

use merels_engine::journey::Stop;
use merels_rules::Game;

use super::progress::Progress;
use super::stop;
use crate::app::pages::forms::page_turner;
use crate::app::pages::prelude::*;
use crate::app::roster::Own;
use crate::app::scene::Keepsakes;

const WIDTH: f32 = 400.0;
/// Enough for the longest words, so that the keys stay where they are.
const WORDS_HEIGHT: f32 = 140.0;

/// Open at the one from this stop.
#[derive(Debug, PartialEq)]
pub struct KeepsakesPage(pub &'static Stop);

impl Page for KeepsakesPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Examine(Some(stop::set(self.0))), ..default() }
    }

    fn game(&self) -> Option<Session> {
        Some(at_the_bench())
    }
}

pub fn at_the_bench() -> Session {
    Session::preview(Game::new(default())).on_set(Some(Set::Workshop))
}

pub fn put_on_the_bench(progress: Own<Progress>, mut on_the_bench: ResMut<Keepsakes>) {
    on_the_bench.set_if_neq(Keepsakes(progress.keepsakes().map(stop::set).collect()));
}

/// It leads to the newest, if there is any.
pub fn way_in(progress: &Progress) -> Option<Widget> {
    Some(link("keepsakes-title", KeepsakesPage(progress.keepsakes().last()?)))
}

pub fn page(&KeepsakesPage(stop): &KeepsakesPage, view: &View) -> Widget {
    let owned = Vec::from_iter(view.own::<Progress>().keepsakes());
    let at = owned.iter().position(|&other| other == stop).unwrap_or(0);
    let words = [
        heading(stop::title(stop)),
        note(describe::listed(describe::role(stop.role), [stop::years(stop)])).coloured(ACCENT),
        legend(phrase!(format!("stop-{}-keepsake", stop.name))).announced(),
    ];
    let words =
        column(TIGHT, words.map(Widget::breakable)).with(|node| node.min_height = px(WORDS_HEIGHT));
    let turner = page_turner(at, owned.len(), |at| owned.get(at).map(|&stop| KeepsakesPage(stop)));
    beside_table(view, WIDTH, column(EASY, [words, row(ROOMY, [turner.grow(), done().grow()])]))
}
