//! Controls that several pages have.

use merels_engine::opponent::Strength;

use super::pictures::emblem;
use super::prelude::*;

/// Enough for nearly every leaf, so that the next press finds the same button.
const LEAFLET_HEIGHT: f32 = 460.0;

/// A setting with two values, each with the key of its name.
pub fn either<T: Copy + PartialEq>(
    view: &View,
    values: [(T, &'static str); 2],
    setting: fn(&mut Settings) -> &mut T,
) -> Widget {
    let now = *setting(&mut view.settings.clone());
    buttons(values.map(|(value, key)| {
        choice(phrase!(key), value == now, view.prefer(|settings| *setting(settings) = value))
    }))
}

pub fn volume<A: IntoAction>(name: Phrase, now: u8, choose: impl Fn(u8) -> A) -> Widget {
    let mut volumes: Vec<u8> = (0..=100).step_by(10).chain([now]).collect();
    volumes.sort_unstable();
    volumes.dedup();
    let shown = phrase!("volume-level", percent = now);
    field(name, stepper(&volumes, &now, shown, |&volume| Some(choose(volume))))
}

/// For the next game that is set up.
pub fn level(view: &View, all: &[Strength]) -> Widget {
    let choose = |strength| view.prefer(|settings| settings.setup.set_strength(strength));
    strengths(all, view.settings.setup.strength(), choose)
}

/// The opponents, each with its emblem, and the name of the one that is chosen.
pub fn strengths<A: IntoAction>(
    strengths: &[Strength],
    now: Strength,
    choose: impl Fn(Strength) -> A,
) -> Widget {
    let tiles = strengths.iter().map(|&strength| {
        let number = match strength {
            Strength::Level(level) => level.number().into(),
            Strength::Perfect => Phrase::from("∞".to_owned()),
        };
        let tile = tile(Look::Plain, large_icon(emblem(strength)), number, choose(strength));
        let tile = tile.chosen_if(strength == now).spoken_as(describe::strength(strength));
        Widget { has_tooltip: true, ..tile.centring().with(|node| node.row_gap = px(0)) }
    });
    let title = legend(phrase!("new-level")).coloured(MUTED).grow();
    let chosen = strong(describe::strength(now)).coloured(ACCENT).announced();
    let across = strengths.len().div_ceil(strengths.len().div_ceil(6).max(1));
    column(TIGHT, [row(SNUG, [title, chosen]), grid(across, tiles)]).spoken_as(phrase!("new-level"))
}

/// Steps by one, or by a tenth of the whole.
pub fn pager<A: IntoAction>(
    at: usize,
    count: usize,
    key_of_text: &'static str,
    go: fn(usize) -> A,
) -> Widget {
    let leap = count.div_ceil(10).max(5);
    let to = |target: usize| Some(target.min(count - 1)).filter(|&target| target != at).map(go);
    let place = note(phrase!(key_of_text, number = at + 1, count = count)).centred().grow();
    rocker([
        key(Stride::FarBack, to(at.saturating_sub(leap))),
        key(Stride::Back, to(at.saturating_sub(1))),
        place,
        key(Stride::On, to(at + 1)),
        key(Stride::FarOn, to(at + leap)),
    ])
}

/// Says which of so many pages is open, and turns to the one before or after it.
pub fn page_turner<P: Page>(
    page: usize,
    count: usize,
    leaf: impl Fn(usize) -> Option<P>,
) -> Widget {
    let to =
        |page: Option<usize>| page.filter(|&page| page < count).and_then(&leaf).map(Go::instead);
    let place = note(phrase!("page-number", number = page + 1, count = count)).centred().grow();
    rocker([key(Stride::Back, to(page.checked_sub(1))), place, key(Stride::On, to(Some(page + 1)))])
}

/// Reading matter in pages that need no scrolling, and so can face either edge of a table.
/// An `offer` is the page's main action.
pub fn leaflet<P: Page>(
    view: &View,
    content: Widget,
    offer: Option<Widget>,
    (page, count): (usize, usize),
    leaf: fn(usize) -> P,
) -> Widget {
    let pager = page_turner(page, count, |page| Some(leaf(page)));
    let content = scrolling_if_cramped(view, content).with(|node| node.flex_grow = 1.0);
    let done = button(phrase!("done"), Go::Back).main_if(offer.is_none());
    let foot =
        row(ROOMY, [pager.grow(), if view.viewport.is_cramped() { done } else { done.grow() }]);
    beside_table(
        view,
        SHEET_WIDTH,
        column(SNUG, [content].into_iter().chain(offer).chain([foot]))
            .with(|node| node.min_height = px(LEAFLET_HEIGHT.min(view.viewport.size.y - WIDE))),
    )
}

pub fn in_pairs(title: Phrase, entries: Vec<Widget>) -> Widget {
    let rows = entries.chunks(2).map(|pair| shares(pair.to_vec()));
    column(SNUG, [strong(title).coloured(ACCENT)].into_iter().chain(rows))
}
