//! Players, games and results in words.

use std::time::Duration;

use crate::app::play::{Seat, Session};
use crate::app::text::{Phrase, phrase};
use crate::rules::{Outcome, Rules, Side, TimeControl};

const LONGEST_NAME: usize = 22;

/// Somebody else's text, cut to fit a line.
fn shortened(text: &str) -> Phrase {
    let end = text.chars().nth(LONGEST_NAME).map(|_| '…');
    text.chars().take(LONGEST_NAME).chain(end).collect::<String>().into()
}

pub fn player(session: &Session, side: Side) -> Phrase {
    match (session.seats[side], session.name(side)) {
        (_, Some(name)) => shortened(name),
        (Seat::Computer(level), None) => phrase!("player-computer", level = level.number()),
        (Seat::Human, None) if session.lone_human().is_some() => phrase!("player-you"),
        (Seat::Human, None) => phrase!("player-side", side = side),
    }
}

/// A player as the subject of a sentence.
pub fn subject(session: &Session, side: Side) -> Phrase {
    match session.lone_human() {
        Some(human) if human == side => phrase!("player-you"),
        Some(_) => phrase!("player-the-computer"),
        None => phrase!("player-side", side = side),
    }
}

pub fn pairing(session: &Session) -> Phrase {
    phrase!(
        "game-pairing",
        light = player(session, Side::Light),
        dark = player(session, Side::Dark)
    )
}

/// The date, length and result of a saved game.
pub fn summary(session: &Session) -> Phrase {
    let game = session.game();
    let state =
        game.outcome().map_or(phrase!("game-unfinished"), |outcome| result(session, outcome));
    let (date, rules) =
        (session.date().map_or(phrase!("game-undated"), shortened), preset(game.rules()));
    phrase!("game-summary", date = date, rules = rules, state = state)
}

pub fn preset(rules: &Rules) -> Phrase {
    phrase!(format!("preset-{}", rules.preset.name))
}

pub fn rules_name(rules: &Rules) -> Phrase {
    if rules.changes().next().is_some() {
        phrase!("with-house-rules", preset = preset(rules))
    } else {
        preset(rules)
    }
}

pub fn result(session: &Session, outcome: Outcome) -> Phrase {
    match (outcome.winner, session.lone_human()) {
        (None, _) => phrase!("result-draw"),
        (Some(winner), Some(human)) if winner == human => phrase!("result-you-win"),
        (Some(_), Some(_)) => phrase!("result-computer-wins"),
        (Some(winner), None) => phrase!("result-side-wins", side = winner),
    }
}

pub fn reason(session: &Session, outcome: Outcome) -> Phrase {
    let winner = outcome.winner.unwrap_or(Side::Light);
    let name = |side: Side| subject(session, side);
    let limit = session.game().rules().options().move_limit;
    phrase!(
        format!("ending-{}", outcome.ending.name()),
        winner = name(winner),
        loser = name(!winner),
        limit = limit
    )
}

pub fn time_control(control: TimeControl) -> Phrase {
    phrase!("clock-control", time = time(control.base), increment = control.increment.as_secs())
}

/// Rounded up, so that a clock shows 0:00 only when it has run out.
pub fn time(left: Duration) -> Phrase {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60).into()
}
