//! A player's name, men and clock.

use std::time::Duration;

use merels_engine::opponent::Manner;
use merels_rules::referee::Clock;
use merels_rules::{Position, Side};

use super::prompt::mover_on_show;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::play::Seat;
use crate::app::scene::Coin;

pub const HEIGHT: f32 = 52.0;
const CLOCK_WIDTH: f32 = 104.0;
/// Time is short in the last fifth of a clock, and never sooner than this.
const SHORT_TIME: Duration = Duration::from_secs(30);

/// The counts follow the table, which shows a half-made turn too.
fn on_the_table(view: &View) -> Position {
    let game = view.play.game();
    let begun = view.partial.unfinished_move();
    begun.map_or(*game.position(), |mv| game.position().after(game.rules(), mv))
}

fn counts(view: &View, side: Side) -> Widget {
    let (game, position) = (view.play.game(), on_the_table(view));
    let lost = game.men_allotted(side).saturating_sub(position.strength(side));
    let men = caption(phrase!("men-in-hand", men = position.hand[side], lost = lost));
    let flies = position.flies(game.rules(), side) && game.outcome().is_none();
    let flying = flies.then(|| {
        let words = phrase!("men-flying", men = position.strength(side));
        icon(Icon::Feather).sized(16.0).coloured(ACCENT).spoken_as(words)
    });
    row(SNUG, [men.coloured(MUTED)].into_iter().chain(flying))
}

/// A player's plate, and above it a line with their opponent's men and clock.
pub fn with_opponent(view: &View, side: Side) -> Widget {
    let other = swatch(view, !side).spoken_as(describe::player(view.play.session(), !side));
    let time = view.play.session().clock().map(|clock| {
        strong(describe::time(clock.left[!side])).coloured(if is_short(clock, !side) {
            BAD
        } else {
            INK
        })
    });
    let line = card(row(SNUG, [other, counts(view, !side)].into_iter().chain(time)));
    let line = line.padded(SNUG, 0.0).with(|node| node.align_self = AlignSelf::Start);
    column(2.0, [line, plate(view, side)])
}

/// With any clock on a line of its own, for a narrow column.
pub fn stacked(view: &View, side: Side) -> Widget {
    let mut plate = plate(view, side);
    let clock = plate.children.split_off(2);
    plate.children = [row(SNUG, plate.children)].into_iter().chain(clock).collect();
    plate.with(|node| {
        (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch);
        node.justify_content = JustifyContent::Center;
    })
}

/// With its clock at the other edge of the page.
pub fn parted(view: &View, side: Side) -> Widget {
    let mut plate = plate(view, side);
    let clock = Widget { children: plate.children.split_off(2), ..plate.clone() };
    let (name, clock) =
        (plate.shrinking().with(|node| node.max_width = percent(42)), clock.padded(TIGHT, 2.0));
    row(0.0, [name, spacer(), clock]).with(|node| node.align_items = AlignItems::Start)
}

/// The one to move has a bright border, and a ring around their man.
pub fn plate(view: &View, side: Side) -> Widget {
    let session = view.play.session();
    let game = session.game();
    let is_known = !view.get::<Coin>().is_undecided();
    let is_to_move = mover_on_show(view) == side && game.outcome().is_none() && is_known;
    let name = strong(describe::player(session, side)).sized(18.0).breakable();
    let name = name.coloured(if is_to_move { INK } else { MUTED }).shrinking();
    let rated = (session.is_rated() && session.lone_human() == Some(side)).then(|| {
        let (sign, words) = (icon(Icon::Award).sized(16.0).coloured(ACCENT), phrase!("play-rated"));
        match view.viewport.is_low() || view.viewport.is_narrow() {
            true => sign.spoken_as(words),
            false => row(2.0, [sign, caption(words).coloured(ACCENT)]),
        }
    });
    let rating =
        session.live_rating(side).map(|it| caption(describe::live_rating(it)).coloured(MUTED));
    let lines =
        column(0.0, [row(SNUG, [name].into_iter().chain(rated).chain(rating)), counts(view, side)]);
    let lines =
        lines.shrinking().with(|node| (node.flex_grow, node.margin.right) = (1.0, px(SNUG)));
    let parts =
        [man(view, side, is_to_move), lines].into_iter().chain(clock(view, side, is_to_move));
    card(row(SNUG, parts)).bordered(if is_to_move { ACCENT } else { HAIRLINE }).with(|node| {
        (node.min_height, node.padding) =
            (px(HEIGHT), UiRect::new(px(SNUG), px(TIGHT), px(2), px(2)))
    })
}

/// In the side's colour, once the coin has given it. The computer's bears its emblem.
fn man(view: &View, side: Side, is_to_move: bool) -> Widget {
    let is_known = !view.get::<Coin>().is_undecided();
    let colour = if is_known { view.get::<Men>().0.style().palette.men[side] } else { PANEL };
    let mut man = disc(colour, 30.0);
    let session = view.play.session();
    if let Seat::Computer(strength) = session.seats[side] {
        let emblem = match (session.leg(), session.manner(side)) {
            (Some(leg), _) => pictures::of_role(leg.stop.role),
            (None, Manner::Plain) => pictures::emblem(strength),
            (None, manner) => pictures::of_manner(manner),
        };
        let ink = if colour.luminance() > 0.3 { ON_ACCENT } else { INK };
        man.children.push(icon(emblem).sized(18.0).coloured(ink));
    }
    Widget { children: vec![man], ..disc(Color::NONE, 38.0) }
        .bordered(if is_to_move { ACCENT } else { Color::NONE })
        .spoken_as(phrase!("player-side", side = side))
}

fn is_short(clock: Clock, side: Side) -> bool {
    clock.left[side] <= SHORT_TIME.min(clock.controls[side].base / 5)
}

/// When time is short it turns dark on bright, and shows an alarm clock.
fn clock(view: &View, side: Side, is_running: bool) -> Option<Widget> {
    let clock = view.play.session().clock()?;
    let is_short = is_short(clock, side);
    let (ground, ink) = match (is_short, is_running) {
        (true, _) => (BAD, ON_ACCENT),
        (false, true) => (RAISED, INK),
        (false, false) => (Color::NONE, MUTED),
    };
    let alarm =
        is_short.then(|| icon(Icon::AlarmClock).spoken_as(phrase!("clock-short")).announced());
    let digits = strong(describe::time(clock.left[side])).sized(38.0);
    let face = row(TIGHT, alarm.into_iter().chain([digits]).map(|part| part.coloured(ink)));
    Some(face.filled(ground).centring().with(|node| {
        (node.min_width, node.border_radius) = (px(CLOCK_WIDTH), BorderRadius::all(px(SNUG)));
    }))
}
