//! The coach's findings in words.

use super::prelude::*;
use crate::app::scene::{Advice, Pointing};
use crate::coach::{Motive, Reason, Standing};
use crate::rules::{PointSet, Side};
use crate::solution::Value;

/// An estimate that is further than this from even favours one side.
const EDGE: f32 = 0.2;

pub fn reason(Reason { motive, points }: Reason) -> Phrase {
    let key = match motive {
        Motive::Wins => "why-wins",
        Motive::Mill => "why-mill",
        Motive::Blocks => "why-blocks",
        Motive::TwoThreats => "why-two-threats",
        Motive::OpensMill => "why-opens-mill",
        Motive::ShutsIn => "why-shuts-in",
        Motive::StopsTwoThreats => "why-stops-two-threats",
        Motive::Threat => "why-threat",
        Motive::Room => "why-room",
        Motive::Cramps => "why-cramps",
        Motive::Frees => "why-frees",
        Motive::Safe => "why-safe",
        Motive::Best => "why-best",
    };
    let last = PointSet::from(points.iter().last());
    match motive {
        Motive::TwoThreats => {
            phrase!(key, points = (points - last).joined(", "), last = last.joined(""))
        }
        _ => phrase!(key, points = points.joined("–"), count = points.len()),
    }
}

/// The move that is being shown and its reason, or that one is being looked for.
pub fn message(view: &View) -> Option<Phrase> {
    let pointing = view.get::<Pointing>();
    if pointing.is_seeking {
        return Some(phrase!("hint-sought"));
    }
    let Advice { mv, reason: why } = pointing.advice?;
    if let Some(begun) = view.partial.unfinished_move().filter(|_| why.is_some()) {
        return (mv.taken - begun.taken).first().map(|man| phrase!("hint-take", point = man));
    }
    let key = if pointing.mistake.is_some() { "hint-better" } else { "hint-try" };
    Some(phrase!(key, move = mv.to_string(), why = reason(why?)))
}

pub fn certainty(is_exact: bool) -> Phrase {
    if is_exact { phrase!("is-exact") } else { phrase!("is-estimate") }
}

/// How the game stands, and how sure that is.
pub fn verdict(standing: Standing, mover: Side) -> Phrase {
    let side = if standing.outlook() > 0.0 { mover } else { !mover };
    let verdict = match (standing, standing.value()) {
        (Standing::Exact(_), Value::Draw) => phrase!("verdict-draw"),
        (Standing::Exact(_), _) => phrase!("verdict-win", side = side),
        (_, Value::Win | Value::Loss) => phrase!("verdict-winning", side = side),
        _ if standing.outlook().abs() > EDGE => phrase!("verdict-better", side = side),
        _ => phrase!("verdict-even"),
    };
    phrase!("two-sentences", first = verdict, second = certainty(standing.is_exact()))
}
