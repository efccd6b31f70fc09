//! The end of the road: what was proved at Zurich, the same proof on this machine, a farewell at each
//! stop on the way home, and the bench.

use merels_engine::journey::{Leg, STOPS, Stop};
use merels_engine::service::Extent;

use super::progress::Progress;
use super::{Strongest, keepsakes, shot, stars, stop};
use crate::app::pages::prelude::*;
use crate::app::scene::Orbit;
use crate::app::shell::solver;

/// Ways to look into the solution of the empty board that is on the table.
pub const PROOF: Slot = Slot("looking into the proof");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndingPage {
    Proof,
    OwnProof,
    /// At the stop of this number.
    Farewell(usize),
    Home,
}

const LAST: usize = STOPS.len() - 1;

impl EndingPage {
    fn stop(self) -> Option<&'static Stop> {
        match self {
            EndingPage::Proof | EndingPage::OwnProof => STOPS.last(),
            EndingPage::Farewell(number) => STOPS.get(number),
            EndingPage::Home => None,
        }
    }

    fn next(self) -> EndingPage {
        match self {
            EndingPage::Proof => EndingPage::OwnProof,
            EndingPage::OwnProof => EndingPage::Farewell(LAST),
            EndingPage::Farewell(0) | EndingPage::Home => EndingPage::Home,
            EndingPage::Farewell(number) => EndingPage::Farewell(number - 1),
        }
    }

    fn farewell(self) -> Option<&'static Stop> {
        self.stop().filter(|_| matches!(self, EndingPage::Farewell(_)))
    }
}

impl Page for EndingPage {
    fn backdrop(&self) -> Backdrop {
        let at_home = Backdrop { drift: Drift::Examine(None), ..default() };
        self.farewell().map(shot::backdrop).or(self.stop().map(stop::backdrop)).unwrap_or(at_home)
    }

    fn game(&self) -> Option<Session> {
        let leg = self.stop().and_then(|stop| stop.legs().next());
        Some(leg.map_or_else(keepsakes::at_the_bench, stop::board_of))
    }
}

pub fn travel_home(mut navigator: Navigator, orbit: Res<Orbit>) {
    if let Some(&page) = navigator.at::<EndingPage>()
        && page.farewell().is_some_and(|stop| shot::is_over(&orbit, stop))
    {
        navigator.replace(AnyPage::new(page.next()));
    }
}

pub fn page(&page: &EndingPage, view: &View) -> Widget {
    let onward = Go::instead(page.next());
    if let Some(stop) = page.farewell() {
        let skip =
            styled_button(Look::Quiet, phrase!("ending-skip"), Go::instead(EndingPage::Home));
        let skip = skip.with(|node| {
            (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(0), px(0))
        });
        return column(0.0, [shot::page(view, stop, "farewell", onward), skip]).grow();
    }
    let story = |key: &'static str| body(phrase!(key)).breakable().announced();
    match page {
        EndingPage::Proof => {
            let parts = [story("ending-proof"), note(phrase!("ending-method"))];
            let choices = [back(), primary(phrase!("journey-skip"), onward)];
            sheet(view, phrase!("ending-proof-title"), parts, choices)
        }
        EndingPage::OwnProof => {
            let (key, ways) = own_proof(view);
            let back = button(phrase!("back"), Go::instead(EndingPage::Proof));
            // With no figures, there is nobody to say farewell.
            let onward = if view.settings.figure { onward } else { Go::instead(EndingPage::Home) };
            let choices = [back, primary(phrase!("ending-home"), onward)];
            sheet(view, phrase!("ending-own-title"), [story(key)].into_iter().chain(ways), choices)
        }
        _ => {
            let progress = view.own::<Progress>();
            let kept = phrase!(
                "ending-keepsakes",
                earned = progress.keepsakes().count(),
                all = STOPS.len()
            );
            let tallies = row(AIRY, [stars::tally(progress), note(kept).coloured(ACCENT)]);
            let choices = keepsakes::way_in(progress).into_iter().chain([done()]);
            sheet(
                view,
                phrase!("ending-home-title"),
                [story("ending-home-story"), tallies],
                choices,
            )
        }
    }
}

/// The message that is true of this machine, and what can be done on it.
fn own_proof(view: &View) -> (&'static str, Vec<Widget>) {
    let (Strongest(survey), rules) =
        (view.get(), Leg::all().last().map(Leg::rules).unwrap_or_default());
    match survey.extent {
        Some(Extent::Published) => ("ending-own-published", view.slot(PROOF)),
        _ if survey.is_complete() => ("ending-own-solved", view.slot(PROOF)),
        Some(Extent::Solvable { .. }) => {
            let solve = solver::under_way(view, survey, rules)
                .or_else(|| solver::in_one_tap(view, survey, rules, "ending-prove"));
            ("ending-own-solvable", Vec::from_iter(solve))
        }
        _ => ("ending-own-elsewhere", Vec::new()),
    }
}
