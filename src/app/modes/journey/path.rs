//! The stops, each by its picture.

use merels_engine::journey::{STOPS, Stop};

use super::progress::Progress;
use super::stop::{StopPage, star, title};
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct PathPage;

impl Page for PathPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }
}

pub fn page(_: &PathPage, view: &View) -> Widget {
    let progress = view.own::<Progress>();
    let tiles = (1..).zip(&STOPS).map(|(number, stop)| stop_tile(view, number, stop));
    let stars = STOPS.iter().flat_map(|stop| progress.stars(stop));
    let (earned, all) = (stars.clone().filter(|&is_earned| is_earned).count(), stars.count());
    let is_over = STOPS.last().is_some_and(|last| progress.stars(last)[0]);
    let about = note(phrase!(if is_over { "journey-over" } else { "journey-about" }));
    let count = note(phrase!("journey-stars", earned = earned, all = all)).coloured(ACCENT);
    let tally = row(EASY, [gauge(earned as f32 / all as f32).grow(), count]);
    let onward = progress
        .frontier()
        .map(|leg| primary(phrase!("journey-to", stop = title(leg.stop)), Go::to(StopPage(leg))));
    let path = grid(if view.viewport.size.x < 560.0 { 2 } else { 4 }, tiles);
    let choices = [back()].into_iter().chain(onward);
    sheet_of_width(view, BROAD_SHEET_WIDTH, phrase!("journey-title"), [about, path, tally], choices)
}

fn stop_tile(view: &View, number: u8, stop: &'static Stop) -> Widget {
    let progress = view.own::<Progress>();
    let open = || stop.legs().filter(|&leg| progress.is_open(leg));
    let leg = open()
        .find(|&leg| !progress.has_passed(leg) && !progress.is_excused(leg))
        .or(open().last());
    let veil = row(0.0, [large_icon(Icon::Lock).coloured(MUTED)]).centring().covering();
    let veil = leg.is_none().then(|| veil.filled(PANEL.with_alpha(0.88)));
    let badge = Widget { children: vec![caption(number)], ..disc(PANEL, 26.0) }.with(|node| {
        (node.position_type, node.left, node.top) = (PositionType::Absolute, px(TIGHT), px(TIGHT))
    });
    let picture = Set::named(stop.set).map(|set| pictures::of_set(view, set));
    let picture = column(0.0, picture.into_iter().chain(veil).chain([badge]));
    let picture = picture.with(|node| node.align_self = AlignSelf::Stretch);
    let stars = progress.stars(stop);
    let mut tile = tile(Look::Plain, picture, title(stop), leg.map(|leg| Go::to(StopPage(leg))));
    tile.children.push(row(TIGHT, stars.map(star)).with(|node| node.margin.top = Val::Auto));
    let earned = stars.into_iter().filter(|&is_earned| is_earned).count();
    tile.chosen_if(progress.frontier().is_some_and(|leg| leg.stop == stop)).spoken_as(phrase!(
        "journey-say-stop",
        stop = title(stop),
        earned = earned
    ))
}
