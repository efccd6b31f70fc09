//! The page of the map, with a label for each stop.

use merels_engine::journey::{STOPS, Stop};

use super::ending::EndingPage;
use super::geography::STATIONS;
use super::keepsakes;
use super::map::Map;
use super::progress::Progress;
use super::stars::{self, Star};
use super::stop::{self, StopPage};
use crate::app::pages::prelude::*;
use crate::app::roster::Own;
use crate::app::settings::SetOnShow;

const WIDTH: f32 = 760.0;
/// With the stop's name, and without.
const LABELS: [Vec2; 2] = [Vec2::new(144.0, 48.0), Vec2::new(90.0, 48.0)];

#[derive(Debug, PartialEq)]
pub struct PathPage;

impl Page for PathPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }
}

/// Behind the map lies the place that the player has reached.
pub fn preview(mut navigator: Navigator, progress: Own<Progress>, mut on_show: ResMut<SetOnShow>) {
    if navigator.is_at::<PathPage>()
        && let Some(leg) = progress.frontier()
    {
        on_show.0 = Some(stop::set(leg.stop));
        navigator.preview::<PathPage>(Some(merels_rules::Game::new(leg.rules())));
    }
}

pub fn page(_: &PathPage, view: &View) -> Widget {
    let progress = view.own::<Progress>();
    let frontier = progress.frontier().map(|leg| leg.stop);
    let reached = STOPS.iter().position(|stop| Some(stop) == frontier).unwrap_or(0);
    let map = Map {
        is_narrow: view.viewport.size.x < if view.is_tall() { WIDTH } else { 1000.0 },
        reached,
    };
    let drawing = drawn(map).with(|node| {
        (node.width, node.aspect_ratio) = (percent(100), Some(map.size().x / map.size().y));
        node.border_radius = BorderRadius::all(px(SNUG));
    });
    let drawing = column(0.0, [drawing]).spoken_as(phrase!("journey-say-map"));
    let labels = STOPS.iter().zip(&STATIONS).map(|(stop, station)| {
        let (at, size) = (100.0 * map.locate(station.label), LABELS[usize::from(map.is_narrow)]);
        label(view, stop, map.is_narrow).chosen_if(Some(stop) == frontier).wide(size.x).with(
            |node| {
                (node.position_type, node.left, node.top) =
                    (PositionType::Absolute, percent(at.x), percent(at.y));
                node.margin =
                    UiRect { left: px(-size.x / 2.0), top: px(-size.y / 2.0), ..default() };
            },
        )
    });
    let chart = column(0.0, [drawing].into_iter().chain(labels));

    let (about, onward) = match progress.next_leg() {
        Some(leg) => {
            let words = phrase!("journey-to", stop = stop::title(leg.stop));
            ("journey-about", primary(words, Go::to(StopPage::arriving(leg))))
        }
        None => ("journey-over", primary(phrase!("ending-open"), Go::to(EndingPage::Proof))),
    };
    let below = row(EASY, [note(phrase!(about)).grow(), stars::tally(progress)]);
    let choices = [back()].into_iter().chain(keepsakes::way_in(progress)).chain([onward]);
    // A low window shows all of a narrow map.
    let width = if map.is_narrow && !view.is_tall() { 480.0 } else { WIDTH };
    sheet_of_width(view, width, phrase!("journey-title"), [chart, below], choices)
}

fn label(view: &View, stop: &'static Stop, is_short: bool) -> Widget {
    let progress = view.own::<Progress>();
    let (leg, earned) = (progress.leg_at(stop), progress.stars(stop));
    let small = |words: Phrase| caption(words).sized(15.0);
    let signs = match leg {
        Some(_) => {
            let stars = earned.map(|is_earned| Star::of(is_earned).widget(14.0));
            let crown = progress.has_won_the_rematch(stop).then(|| icon(Icon::Crown).sized(14.0));
            row(1.0, stars.into_iter().chain(crown.map(|crown| crown.coloured(ACCENT))))
        }
        None => icon(Icon::Lock).sized(14.0).coloured(MUTED),
    };
    let years = small(stop::years(stop)).coloured(MUTED);
    let lines = match is_short {
        true => [years, signs],
        false => [
            small(stop::title(stop)).coloured(if leg.is_some() { INK } else { MUTED }),
            row(TIGHT, [years.sized(14.0), signs]),
        ],
    };
    let lines = column(0.0, lines).centring();
    let label = match leg {
        Some(leg) => control(Look::Plain, Go::to(StopPage::arriving(leg)), lines),
        None => card(lines).with(|node| node.min_height = px(CONTROL_HEIGHT)),
    };
    let earned = earned.into_iter().filter(|&is_earned| is_earned).count();
    let name = phrase!(
        "journey-say-stop",
        stop = stop::title(stop),
        years = stop::years(stop),
        earned = earned
    );
    Widget { has_tooltip: is_short, ..label.padded(0.0, 0.0).spoken_as(name) }
}
