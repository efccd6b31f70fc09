//! The moves of the game on the table, two to a line.

use merels_engine::coach::Merit;
use merels_rules::Move;

use super::game;
use super::look_back::LookBack;
use crate::app::pages::prelude::*;
use crate::app::play::Purpose;

pub const LINE_HEIGHT: f32 = 27.0;
/// A very long game shows only this many lines before and after the present one.
const REACH: usize = 100;
/// A move with more characters than this may not fit its column.
const LONGEST_UNBROKEN: usize = 10;

/// What a review has to say of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Mistake,
    Merit(Merit),
}

impl Mark {
    fn sign(self) -> &'static str {
        match self {
            Mark::Mistake => " ??",
            Mark::Merit(Merit::OnlyMove) => " !",
            Mark::Merit(Merit::Trap) => " !?",
        }
    }

    pub fn colour(self) -> Color {
        match self {
            Mark::Mistake => BAD,
            Mark::Merit(Merit::OnlyMove) => GOOD,
            Mark::Merit(Merit::Trap) => CUNNING,
        }
    }
}

/// `mark` is about the move that follows so many.
pub fn move_list(view: &View, mark: &dyn Fn(usize) -> Option<Mark>) -> Widget {
    let (session, game) = (view.play.session(), view.play.game());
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
            moves.next().flatten().map_or_else(spacer, |(ply, mv)| cell(view, ply, mv, mark))
        });
        row(TIGHT, [note(format!("{}.", line + 1)).wide(WIDE)].into_iter().chain(cells))
    });
    let empty = (session.length() == 0).then(|| note(phrase!("moves-none")));
    list(0.0, lines.chain(empty))
}

/// Spaces give a long move somewhere to wrap.
pub fn breakable_move(mv: Move) -> String {
    let text = mv.to_string();
    if text.len() > LONGEST_UNBROKEN { text.replace(':', ": ").replace('x', " x") } else { text }
}

fn cell(view: &View, ply: usize, mv: Move, mark: &dyn Fn(usize) -> Option<Mark>) -> Widget {
    let session = view.play.session();
    let [is_mistake, is_at_a_mistake] =
        [ply, session.game().ply()].map(|ply| mark(ply) == Some(Mark::Mistake));
    let is_a_fork = session.purpose() == Purpose::Scratch && session.source().has_alternatives(ply);
    let text = breakable_move(mv)
        + mark(ply).map_or("", Mark::sign)
        + if is_a_fork { " (…)" } else { "" };
    // A mistake is shown before it is made, beside the better move.
    let target = if is_mistake { ply } else { ply + 1 };
    let is_last = ply + 1 == session.game().ply();
    let colour = match ply < session.game().ply() {
        _ if is_mistake => BAD,
        _ if is_last => ACCENT,
        _ if let Some(mark) = mark(ply) => mark.colour(),
        true => INK,
        false if session.purpose() == Purpose::Scratch => MUTED,
        false => FAINT,
    };
    let text = row(0.0, [note(text).coloured(colour).grow()]);
    let cell = match session.purpose() {
        Purpose::Scratch => control(Look::Quiet, Some(view.play.intent_to_go_to(target)), text),
        Purpose::Real if ply < session.game().ply() && game::is_playing(view.navigation) => {
            control(Look::Quiet, LookBack(Some(target)).if_possible(view), text)
        }
        Purpose::Real | Purpose::Practice => text,
    };
    let cell = cell.with(|node| {
        (node.min_height, node.padding) = (px(LINE_HEIGHT), UiRect::horizontal(px(TIGHT)))
    });

    let is_current = if is_at_a_mistake { ply == session.game().ply() } else { is_last };
    cell.grow().role(if is_current { Role::Current } else { Role::Clear })
}
