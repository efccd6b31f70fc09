//! Players, games and results in words.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::time::Duration;

use merels_engine::journey::Role;
use merels_engine::opponent::{Manner, Strength};
use merels_rules::{Ending, Outcome, Rules, Side, TimeControl};

use crate::app::play::{Seat, Session};
use crate::app::roster::Roster;
use crate::app::settings::{Men, Set};
use crate::app::text::{Hues, Phrase, phrase};

const LONGEST_NAME: usize = 22;

/// Somebody else's text, cut to fit a line.
pub fn shortened(text: &str) -> Phrase {
    shortened_to(LONGEST_NAME, text)
}

pub fn shortened_to(longest: usize, text: &str) -> Phrase {
    let end = text.chars().nth(longest).map(|_| '…');
    text.chars().take(longest).chain(end).collect::<String>().into()
}

pub fn player(session: &Session, side: Side) -> Phrase {
    match (session.seats[side], session.name(side)) {
        (Seat::Online, name) => stranger(name.unwrap_or_default(), session.is_a_bot(side)),
        (_, Some(name)) => shortened(name),
        (Seat::Computer(Strength::Perfect), None) => phrase!("player-perfect"),
        (Seat::Computer(Strength::Level(level)), None) => match character(session, side) {
            Some(name) => phrase!("player-character", name = name, level = level.number()),
            None => phrase!("player-computer", level = level.number()),
        },
        (Seat::Coach, None) => phrase!("player-coach"),
        (Seat::Distant, None) => phrase!("player-friend"),
        (Seat::Human, None) if session.lone_human().is_some() => phrase!("player-you"),
        (Seat::Human, None) => match session.first_player() {
            Some(first) => numbered(usize::from(side != first)),
            None => phrase!("player-side", side = side),
        },
    }
}

/// Somebody on a server. A bot is always called one.
pub fn stranger(name: &str, is_a_bot: bool) -> Phrase {
    let name = if name.is_empty() { phrase!("live-guest") } else { shortened(name) };
    if is_a_bot { phrase!("live-bot", name = name) } else { name }
}

/// With a question mark while it is provisional.
pub fn live_rating(rating: merels_live::Rating) -> String {
    format!("{}{}", rating.points, if rating.provisional { "?" } else { "" })
}

/// Whom the computer plays as, if anybody.
fn character(session: &Session, side: Side) -> Option<Phrase> {
    let own = Some(session.manner(side)).filter(|&own| own != Manner::Plain);
    session.leg().map(|leg| role(leg.stop.role)).or(own.map(manner))
}

/// The one name of a place.
pub fn place(set: Set) -> Phrase {
    phrase!(format!("set-{set:?}").to_lowercase())
}

pub fn role(role: Role) -> Phrase {
    phrase!(format!("role-{role:?}").to_lowercase())
}

pub fn manner(manner: Manner) -> Phrase {
    phrase!(format!("manner-{manner}"))
}

pub fn manner_line(manner: Manner) -> Phrase {
    phrase!(format!("manner-{manner}-line"))
}

pub fn strength(strength: Strength) -> Phrase {
    match strength {
        Strength::Level(level) => phrase!("level-name", level = level.number()),
        Strength::Perfect => phrase!("level-perfect"),
    }
}

fn numbered(player: usize) -> Phrase {
    phrase!("player-numbered", number = player + 1)
}

/// The first or second of two players, before their game has begun.
pub fn entrant(roster: &Roster, player: usize) -> Phrase {
    roster.pair()[player].name.as_deref().map_or(numbered(player), shortened)
}

/// Whether a player goes by a name or number, and not by their colour.
pub fn is_named(session: &Session, side: Side) -> bool {
    let has_a_name = session.name(side).is_some() || session.first_player().is_some();
    (session.is_between_people() && has_a_name)
        || (session.tournament().is_some() && !session.has_human())
        || session.is_only_watched()
}

/// A sentence with a player as its subject.
pub fn about(session: &Session, side: Side, key: impl Into<Cow<'static, str>>) -> Phrase {
    let (who, name) = match session.lone_human() {
        Some(human) if human == side => ("you", phrase!("player-you")),
        Some(_) if session.is_at_a_distance() => ("named", player(session, side)),
        Some(_) => ("computer", session.computers_name()),
        None if is_named(session, side) => ("named", player(session, side)),
        None => (side.name(), phrase!("player-side", side = side)),
    };
    let limit = session.game().rules().options().move_limit;
    phrase!(key, who = who.to_owned(), name = name, limit = limit)
}

/// A move, as a screen reader tells it.
pub fn turn(session: &Session, ply: usize) -> Phrase {
    let (game, mv) = (session.game(), session.game().turns()[ply].mv);
    let (player, to) = (player(session, game.position_at(ply).turn), mv.to.joined(", "));
    let arrival = match mv.from {
        Some(from) => phrase!("say-shift", player = player, from = from, to = to),
        None => phrase!("say-placement", player = player, to = to),
    };
    match mv.taken.is_empty() {
        true => arrival,
        false => phrase!("say-capture", move = arrival, taken = mv.taken.joined(", ")),
    }
}

/// The score of a match, with the reader's name and points first.
pub fn match_score(session: &Session, reader: Side) -> Option<Phrase> {
    session.first_player()?;
    let sides = [reader, !reader];
    let [first, second] = sides.map(|side| session.score()[side].to_string());
    let [one, other] = sides.map(|side| player(session, side));
    let score = phrase!("match-score", one = one, first = first, second = second, other = other);
    let goal = session.match_goal().map(|points| phrase!("match-goal", points = points));
    let stage = goal.unwrap_or(phrase!("match-round", round = session.round()));
    Some(listed(score, [stage]))
}

/// How a game that can go on stands.
pub fn next_step(session: &Session) -> Phrase {
    let game = session.game();
    let [light, dark] = Side::BOTH.map(|side| session.score()[side].to_string());
    match game.outcome() {
        None => phrase!("step-move", number = game.move_number(game.ply())),
        Some(_) if session.is_by_link() => phrase!("link-send-move"),
        Some(_) => phrase!("step-next-game", first = light, second = dark),
    }
}

pub fn pairing(session: &Session) -> Phrase {
    phrase!(
        "game-pairing",
        light = player(session, Side::Light),
        dark = player(session, Side::Dark)
    )
}

pub fn date(session: &Session) -> Phrase {
    session.date().map_or(phrase!("game-undated"), shortened)
}

/// With a dot between each and the next.
pub fn listed(first: Phrase, later: impl IntoIterator<Item = Phrase>) -> Phrase {
    later
        .into_iter()
        .fold(first, |first, second| phrase!("two-facts", first = first, second = second))
}

/// Of a rating, with its sign.
pub fn change(before: u32, after: u32) -> String {
    let sign = match after.cmp(&before) {
        Ordering::Less => '−',
        Ordering::Equal => '±',
        Ordering::Greater => '+',
    };
    format!("{sign}{}", after.abs_diff(before))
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
        (Some(_), _) if let Some(name) = session.character() => {
            phrase!("result-character-wins", name = name)
        }
        (Some(_), Some(_)) if !session.is_at_a_distance() => phrase!("result-computer-wins"),
        (Some(winner), _) if is_named(session, winner) || session.is_at_a_distance() => {
            phrase!("result-player-wins", player = player(session, winner))
        }
        (Some(winner), _) => phrase!("result-side-wins", side = winner),
    }
}

pub fn reason(session: &Session, outcome: Outcome) -> Phrase {
    let winner = outcome.winner.unwrap_or(Side::Light);
    let subject = if outcome.ending == Ending::Line { winner } else { !winner };
    about(session, subject, format!("ending-{}", outcome.ending.name()))
}

pub fn time_control(control: TimeControl) -> Phrase {
    phrase!("clock-control", time = time(control.base), increment = control.increment.as_secs())
}

/// The same for one player's clock.
pub fn own_time(control: TimeControl) -> Phrase {
    if control.increment.is_zero() { time(control.base) } else { time_control(control) }
}

/// Rounded up, so that a clock shows 0:00 only when it has run out.
pub fn time(left: Duration) -> Phrase {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60).into()
}

/// A sentence that says who plays light, and then which men those are, if they are not pale.
pub fn with_colour(men: Men, sentence: Phrase) -> Phrase {
    match men.0.hues() {
        Hues::RedAndBlack => phrase!("light-is-red", sentence = sentence),
        _ => sentence,
    }
}

pub fn opening(opening: &merels_rules::Opening) -> Phrase {
    phrase!(format!("opening-{}", opening.id))
}
