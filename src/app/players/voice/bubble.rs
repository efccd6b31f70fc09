//! Shows what the opponent says: beside its head, or among the messages if that is out of view.

use super::Voice;
use crate::app::hud::game;
use crate::app::hud::spacing::MARGIN;
use crate::app::pages::prelude::*;
use crate::app::scene::{Company, Framing};

/// In metres from the middle of the head, clear of any hat.
const BESIDE_THE_HEAD: f32 = 0.056;
const WIDTHS: [f32; 2] = [130.0, 300.0];
/// The plates and the prompt have the page above this.
const BELOW_THE_PLATES: f32 = 68.0;
/// A line needs this much between those and the board.
const HEIGHT: f32 = 64.0;

fn line(view: &View) -> Option<Phrase> {
    let is_heard = game::is_playing(view.navigation) && view.get::<Company>().is_opposite();
    view.get::<Voice>().line(view.play).filter(|_| is_heard)
}

fn in_quotes(view: &View, line: Phrase) -> Phrase {
    phrase!("voice-line", name = view.play.session().computers_name(), line = line)
}

/// The upper left corner of the bubble, and its greatest width.
fn room(view: &View) -> Option<(Vec2, f32)> {
    let head = view.get::<Company>().head();
    let (at, _) = view.on_page(head + view.camera.1.right() * BESIDE_THE_HEAD)?;
    let (board, _) = view.on_page(Vec3::NEG_Z * 0.16)?;
    let width = view.get::<Framing>().free.max.x / view.get::<UiScale>().0 - at.x - MARGIN;
    let top = at.y.max(view.viewport.out_of_reach + BELOW_THE_PLATES);
    (at.y > 0.0 && width >= WIDTHS[0] && top + HEIGHT < board.y)
        .then_some((at.with_y(top), width.min(WIDTHS[1])))
}

pub fn beside_the_head(view: &View) -> Option<Widget> {
    let (line, (corner, width)) = (line(view)?, room(view)?);
    let words = strong(line.clone()).sized(17.0).coloured(ON_ACCENT).breakable().shrinking();
    let words = words.spoken_as(in_quotes(view, line)).announced();
    let bubble = row(0.0, [words]).filled(INK).padded(EASY, SNUG).shrinking().with(|node| {
        // The sharp corner points at the speaker.
        node.border_radius = BorderRadius::all(px(ROOMY)).with_top_left(px(2));
    });
    Some(row(0.0, [bubble]).wide(width).with(|node| {
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(corner.x), px(corner.y));
    }))
}

pub fn among_the_messages(view: &View) -> Option<Widget> {
    let words = in_quotes(view, line(view).filter(|_| room(view).is_none())?);
    Some(shaded(column(0.0, [note(words).coloured(INK).breakable().announced().centred()])))
}
