//! The coach's findings in words.

use merels_engine::coach::{Motive, Reason, Standing};
use merels_engine::solution::Value;
use merels_rules::{Move, PointSet, Position, Rules, Side};

use super::view::View;
use crate::app::scene::{Advice, Clue, Pointing};
use crate::app::text::{Phrase, phrase};

/// An estimate that is further than this from even favours one side.
const EDGE: f32 = 0.2;

pub fn reason(Reason { motive, points }: Reason) -> Phrase {
    let key = match motive {
        Motive::Wins => "why-wins",
        Motive::Mill => "why-mill",
        Motive::Blocks => "why-blocks",
        Motive::Disarms => "why-disarms",
        Motive::TwoThreats => "why-two-threats",
        Motive::OpensMill => "why-opens-mill",
        Motive::ShutsIn => "why-shuts-in",
        Motive::StopsTwoThreats => "why-stops-two-threats",
        Motive::Clears => "why-clears",
        Motive::Threat => "why-threat",
        Motive::Room => "why-room",
        Motive::TakesTheFreer => "why-takes-the-freer",
        Motive::Cramps => "why-cramps",
        Motive::Frees => "why-frees",
        Motive::Safe => "why-safe",
        Motive::Best => "why-best",
        Motive::Deep => "why-deep",
    };
    let last = PointSet::from(points.iter().last());
    match motive {
        Motive::TwoThreats => {
            phrase!(key, points = (points - last).joined(", "), last = last.joined(""))
        }
        _ => phrase!(key, points = points.joined("–"), count = points.len()),
    }
}

/// Who plays a move, and why if there is anything to say.
pub fn told(before: &Position, rules: &Rules, mv: Move) -> Phrase {
    let played = phrase!("told-move", side = before.turn, move = mv.to_string());
    match Reason::of(before, rules, mv) {
        Reason { motive: Motive::Best | Motive::Safe, .. } => played,
        why => phrase!("two-sentences", first = played, second = reason(why)),
    }
}

fn clue(clue: Clue) -> Phrase {
    match clue {
        Clue::Place(points) if points.has_several() => {
            phrase!("clue-line", points = points.joined("–"))
        }
        Clue::Place(man) => phrase!("clue-man", point = man.joined("")),
        Clue::Idea(Motive::Wins | Motive::Mill) => phrase!("clue-mill"),
        Clue::Idea(Motive::Blocks | Motive::StopsTwoThreats) => phrase!("clue-defend"),
        Clue::Idea(Motive::TwoThreats) => phrase!("clue-two-threats"),
        Clue::Idea(Motive::OpensMill) => phrase!("clue-open"),
        Clue::Idea(Motive::Threat) => phrase!("clue-threat"),
        Clue::Idea(Motive::ShutsIn | Motive::Cramps) => phrase!("clue-room"),
        Clue::Idea(_) => phrase!("clue-quiet"),
    }
}

/// The move that is being shown and its reason, or that one is being looked for.
pub fn message(view: &View) -> Option<Phrase> {
    let pointing = view.get::<Pointing>();
    if pointing.is_seeking {
        return Some(phrase!("hint-sought"));
    }
    let Some(Advice { mv, reason: why }) = pointing.advice else { return pointing.clue.map(clue) };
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
    phrase!(
        "two-sentences",
        first = prospect(standing, mover),
        second = certainty(standing.is_exact())
    )
}

pub fn prospect(standing: Standing, mover: Side) -> Phrase {
    let side = if standing.outlook() > 0.0 { mover } else { !mover };
    match (standing, standing.value()) {
        (Standing::Exact(_), Value::Draw) => phrase!("verdict-draw"),
        (Standing::Exact(_), _) => phrase!("verdict-win", side = side),
        (_, Value::Win | Value::Loss) => phrase!("verdict-winning", side = side),
        _ if standing.outlook().abs() > EDGE => phrase!("verdict-better", side = side),
        _ => phrase!("verdict-even"),
    }
}
