//! The moves of the game on the table, two to a line.

use bevy::prelude::*;

use super::super::controls::Look;
use super::*;
use crate::app::play::{Intent, Purpose, Session};

/// A very long game shows only this many lines before and after the present one.
const REACH: usize = 100;
/// A move with more characters than this may not fit its column.
const LONGEST_UNBROKEN: usize = 10;

pub(super) fn move_list(session: &Session) -> Widget {
    let game = session.game();
    // If dark starts, the first place of the first line stays empty.
    let skipped = game.start().turn as usize;
    let now = (game.ply() + skipped) / 2;
    let (first, last) =
        (now.saturating_sub(REACH), (session.length() + skipped).div_ceil(2).min(now + REACH));
    let mut moves = std::iter::repeat_n(None, skipped)
        .chain(session.all_moves().enumerate().map(Some))
        .skip(2 * first);
    let lines = (first..last).map(|line| {
        let cells = [(); 2].map(|()| {
            moves
                .next()
                .flatten()
                .map_or_else(spacer, |(ply, mv)| cell(session, ply, mv.to_string()))
        });
        row(TIGHT, [note(format!("{}.", line + 1)).wide(WIDE)].into_iter().chain(cells))
    });
    let empty = (session.length() == 0).then(|| note(phrase!("moves-none")));
    list(0.0, lines.chain(empty))
}

fn cell(session: &Session, ply: usize, text: String) -> Widget {
    // Spaces give a long move somewhere to wrap.
    let text = if text.len() > LONGEST_UNBROKEN {
        text.replace(':', ": ").replace('x', " x")
    } else {
        text
    };
    let is_last = ply + 1 == session.game().ply();
    let colour = match ply < session.game().ply() {
        _ if is_last => ACCENT,
        true => INK,
        false if session.purpose == Purpose::Scratch => MUTED,
        false => FAINT,
    };
    let text = row(0.0, [note(text).coloured(colour).grow()]);
    let cell = match session.purpose {
        Purpose::Scratch => control(Look::Quiet, Some(Action::Intend(Intent::GoTo(ply + 1))), text),
        Purpose::Real => text,
    };
    let cell =
        cell.with(|node| (node.min_height, node.padding) = (px(27), UiRect::horizontal(px(TIGHT))));
    cell.grow().role(if is_last { Role::Current } else { Role::Clear })
}
