//! Controls that several pages have.

use super::prelude::*;
use crate::opponent::Strength;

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

pub fn level(view: &View, strengths: &[Strength]) -> Widget {
    let now = view.settings.setup.strength();
    let shown = match now {
        Strength::Level(level) => phrase!("level-name", level = level.number()),
        Strength::Perfect => phrase!("level-perfect"),
    };
    let steps = stepper(strengths, &now, shown, |&strength| {
        Some(view.prefer(|settings| settings.setup.set_strength(strength)))
    });
    field(phrase!("new-level"), steps)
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
    row(
        TIGHT,
        [
            key("«", to(at.saturating_sub(leap))),
            key("‹", to(at.saturating_sub(1))),
            place,
            key("›", to(at + 1)),
            key("»", to(at + leap)),
        ],
    )
}

/// Says which of so many pages is open, and turns to the one before or after it.
pub fn leafer<P: Page>(page: usize, count: usize, leaf: impl Fn(usize) -> Option<P>) -> Widget {
    let to =
        |page: Option<usize>| page.filter(|&page| page < count).and_then(&leaf).map(Go::instead);
    let place = note(phrase!("page-number", number = page + 1, count = count)).centred().grow();
    row(TIGHT, [key("‹", to(page.checked_sub(1))), place, key("›", to(Some(page + 1)))])
}

/// Reading matter in pages that need no scrolling, and so can face either edge of a table.
pub fn leaflet<P: Page>(
    view: &View,
    content: Widget,
    (page, count): (usize, usize),
    leaf: fn(usize) -> P,
) -> Widget {
    let pager = leafer(page, count, |page| Some(leaf(page)));
    let content = content.with(|node| node.flex_grow = 1.0);
    beside_table(
        view,
        SHEET_WIDTH,
        column(SNUG, [content, row(ROOMY, [pager.grow(), done().grow()])]),
    )
}

pub fn in_pairs(title: Phrase, entries: Vec<Widget>) -> Widget {
    let rows = entries.chunks(2).map(|pair| shares(pair.to_vec()));
    column(SNUG, [strong(title).coloured(ACCENT)].into_iter().chain(rows))
}
