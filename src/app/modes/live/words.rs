//! A server's people, terms and refusals in words.

use merels_live::{Act, Following, Millis, Pace, Person, Refusal, Saying, Terms};

use super::connection::Live;
use crate::app::pages::prelude::*;

/// Of a player who has had no rated game.
pub const FIRST_RATING: i32 = 1500;
const HOUR: Millis = 3_600_000;

pub fn person(person: &Person) -> Phrase {
    describe::stranger(&person.name, person.bot)
}

pub fn pace(pace: Pace) -> Phrase {
    match pace {
        Pace::Clock(control) => describe::time_control(control),
        Pace::Days(days) => phrase!("live-days", days = days),
    }
}

pub fn terms(terms: Terms) -> Phrase {
    let rated = phrase!(if terms.rated { "live-rated" } else { "live-unrated" });
    describe::listed(describe::rules_name(&terms.rules), [pace(terms.pace), rated])
}

pub fn saying(saying: Saying) -> Phrase {
    phrase!(format!("live-say-{saying:?}").to_lowercase())
}

/// In a game with days for each move. It is rounded down, so that it promises no time that is not there.
pub fn time_for_the_move(game: &Following, now: Millis) -> Option<Phrase> {
    let state = game.hoped_for();
    let left = state
        .flag_falls_at()
        .filter(|_| state.terms.pace.clock().is_none())?
        .saturating_sub(game.time(now));
    Some(match left / HOUR {
        hours @ 48.. => phrase!("live-days-left", count = hours / 24),
        hours @ 2.. => phrase!("live-hours-left", count = hours),
        _ => phrase!("live-minutes-left", count = left / 60_000),
    })
}

/// `None` for an act that was overtaken, where the table shows by what.
pub fn refusal(why: Refusal, act: Option<Act>) -> Option<Phrase> {
    Some(phrase!(match (why, act) {
        (Refusal::TooMany, Some(Act::Say(_) | Act::OfferDraw | Act::TakeBack)) => "live-no-more",
        (Refusal::Full, _) => "live-full",
        (Refusal::TooMany, _) => "live-too-many",
        (_, Some(_)) => return None,
        (Refusal::Version, _) => "live-other-version",
        (Refusal::TooFast, _) => "live-too-fast",
        (Refusal::Unknown, _) => "live-unknown",
        (Refusal::Busy, _) => "live-busy",
        (Refusal::TooLate, _) => "live-too-late",
        (Refusal::Removed, _) => "live-removed",
        _ => "live-refused",
    }))
}

/// What is wrong, if anything is: a refusal, or the line.
pub fn trouble(view: &View) -> Option<Widget> {
    let live = view.get::<Live>();
    let host = live.server.as_ref().map_or("", |server| server.host()).to_owned();
    let words = match (live.refusal.and_then(|why| refusal(why, None)), live.trouble.as_deref()) {
        (Some(words), _) => words,
        (None, None) => return None,
        (None, Some("")) => phrase!("live-unreachable", server = host),
        (None, Some(why)) => {
            let first = phrase!("live-unreachable", server = host);
            phrase!("two-sentences", first = first, second = format!("({why:.120})"))
        }
    };
    Some(legend(words).coloured(BAD).breakable().announced())
}

/// For a page that has nothing to show yet.
pub fn delay(view: &View) -> Widget {
    trouble(view).unwrap_or_else(|| legend(phrase!("live-connecting")).coloured(MUTED).announced())
}
