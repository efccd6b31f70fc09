//! Shows what the opponent says: beside its head, or among the messages if that is out of view.

use super::Voice;
use crate::app::hud::game;
use crate::app::hud::spacing::MARGIN;
use crate::app::pages::prelude::*;
use crate::app::scene::{Company, Framing, HEAD_AT_REST};

/// In metres from the middle of the head, clear of any hat.
const BESIDE_THE_HEAD: f32 = 0.056;
const WIDTHS: [f32; 2] = [130.0, 420.0];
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
    let (at, _) = view.on_page(HEAD_AT_REST + view.camera.1.right() * BESIDE_THE_HEAD)?;
    let (board, _) = view.on_page(Vec3::NEG_Z * 0.16)?;
    let width = view.get::<Framing>().free.max.x / view.get::<UiScale>().0 - at.x - MARGIN;
    let top = at.y.max(view.viewport.out_of_reach + BELOW_THE_PLATES);
    let is_upright = view.navigation.edge() == Edge::Near;
    (is_upright && at.y > 0.0 && width >= WIDTHS[0] && top + HEIGHT < board.y)
        .then_some((at.with_y(top), width.min(WIDTHS[1])))
}

fn bubble(shown: Phrase, spoken: Phrase) -> Widget {
    let words = strong(shown).sized(16.0).coloured(ON_ACCENT).breakable();
    let bubble = row(0.0, [words.spoken_as(spoken).announced().shrinking()]).filled(INK);
    bubble.padded(EASY, TIGHT).shrinking().with(|node| {
        // The sharp corner points at the speaker.
        node.border_radius = BorderRadius::all(px(ROOMY)).with_top_left(px(2));
    })
}

pub fn beside_the_head(view: &View) -> Option<Widget> {
    let (line, (corner, width)) = (line(view)?, room(view)?);
    Some(row(0.0, [bubble(line.clone(), in_quotes(view, line))]).wide(width).with(|node| {
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(corner.x), px(corner.y));
    }))
}

pub fn among_the_messages(view: &View) -> Option<Widget> {
    let words = in_quotes(view, line(view).filter(|_| room(view).is_none())?);
    Some(bubble(words.clone(), words))
}
