//! The line above the board: whose turn it is and what to do, a question, or the result.

use bevy::prelude::*;

use super::*;
use crate::app::input::Man;
use crate::app::play::{Company, Intent, Purpose, Seat, Session};
use crate::rules::{Side, Throw};

/// Always the same, so that the board stays where it is.
const HEIGHT: f32 = 84.0;

pub(super) fn prompt(model: &Model) -> Widget {
    let session = model.play.session();
    let mover = session.position().turn;
    let intend = |key: &'static str, intent| button(phrase!(key), Action::Intend(intent));
    let play_on = || primary(phrase!("play-on"), Action::Back);
    let (side, title, detail, buttons) = match (model.screens.top(), session.game().outcome()) {
        (_, Some(outcome)) => (
            outcome.winner,
            describe::result(session, outcome),
            describe::reason(session, outcome),
            after_the_end(session),
        ),
        (Screen::Review, _) => {
            (Some(mover), phrase!("turn-side", side = mover), phrase!("review-hint"), Vec::new())
        }
        (Screen::ConfirmResign, _) => {
            let loser = session.lone_human().unwrap_or(mover);
            let buttons = vec![intend("resign-confirm", Intent::Resign(loser)), play_on()];
            (
                Some(loser),
                phrase!("resign-title"),
                phrase!("resign-detail", winner = describe::subject(session, !loser)),
                buttons,
            )
        }
        (Screen::OfferDraw, _) => (
            None,
            phrase!("draw-title"),
            phrase!("draw-detail"),
            vec![intend("draw-confirm", Intent::AgreeDraw), play_on()],
        ),
        _ if session.is_paused() && model.typed.is_empty() && model.hand.is_idle() => {
            let resume = primary(phrase!("clock-resume"), Action::Intend(Intent::Pause(false)));
            (Some(mover), phrase!("clock-paused"), whose_turn(session), vec![resume])
        }
        _ if session.seat_to_move() != Some(Seat::Human) => {
            (Some(mover), whose_turn(session), phrase!("do-wait"), Vec::new())
        }
        _ => {
            let is_half_made = !model.hand.is_idle() && model.hand.drag.is_none();
            (
                Some(mover),
                whose_turn(session),
                instruction(model),
                Vec::from_iter(
                    is_half_made.then(|| button(phrase!("play-cancel"), Action::CancelTurn)),
                ),
            )
        }
    };
    let words = column(0.0, [heading(title), body(detail).coloured(MUTED)])
        .with(|node| node.flex_shrink = 1.0);
    let parts = side.map(|side| swatch(*model.set, side)).into_iter().chain([words]).chain(buttons);
    let banner =
        card(row(ROOMY, parts)).with(|node| (node.flex_shrink, node.min_width) = (1.0, px(300)));
    row(0.0, [banner]).with(|node| {
        (node.height, node.padding) =
            (px(HEIGHT), UiRect::new(px(SNUG), px(SNUG), px(SNUG), px(0)));
        (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Start);
    })
}

fn whose_turn(session: &Session) -> Phrase {
    let mover = session.position().turn;
    match session.lone_human() {
        Some(human) if human == mover => phrase!("turn-you"),
        Some(_) => phrase!("turn-computer"),
        None => phrase!("turn-side", side = mover),
    }
}

fn after_the_end(session: &Session) -> Vec<Widget> {
    let has_computer = Side::BOTH.iter().any(|&side| session.seats[side] != Seat::Human);
    let company = if has_computer { Company::Computer } else { Company::Friend };
    match session.purpose {
        Purpose::Real => vec![
            button(phrase!("play-new"), Action::SetUp(company)),
            primary(phrase!("play-rematch"), Action::Rematch),
        ],
        Purpose::Scratch => Vec::new(),
    }
}

fn instruction(model: &Model) -> Phrase {
    let (session, hand) = (model.play.session(), &model.hand);
    let (position, rules) = (session.position(), session.game().rules());
    if !model.typed.is_empty() {
        return phrase!("do-type", text = model.typed.clone());
    }
    if let Some(mv) = hand.unfinished_move() {
        return phrase!("do-take", men = position.captures_earned(rules, mv) - mv.taken.len());
    }
    let (in_hand, flies) = (position.hand[position.turn], position.flies(rules, position.turn));
    let may_fill =
        session.throw().is_some_and(Throw::is_lucky) && position.fills(rules).next().is_some();
    if let Some(throw) =
        session.throw().filter(|_| hand.is_idle() && !may_fill && !rules.options().early_slide)
    {
        return phrase!(
            "do-place-after-throw",
            dice = throw.dice().map(|die| die.to_string()).join("-")
        );
    }
    phrase!(match hand.lifted() {
        Some(Man::On(_)) if flies => "do-fly-to",
        Some(Man::On(_)) => "do-slide-to",
        Some(Man::InHand) => "do-place",
        None if hand.fill_start().is_some() => "do-fill-to",
        None if may_fill => "do-fill",
        None if in_hand > 0 && rules.options().early_slide => "do-place-or-slide",
        None if in_hand > 0 => "do-place",
        None if flies => "do-fly",
        None => "do-slide",
    })
}
