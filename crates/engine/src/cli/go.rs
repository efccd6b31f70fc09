//! The words after the protocol's `go`.

use std::time::Duration;

use merels_rules::record::join_captures;
use merels_rules::{BySide, Game, Move, Side, Throw};

use super::output::{say_error, say_skipped};
use crate::opponent::{Level, Limits};

const KEYWORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];
/// Ruling out a distant win could take years, so `mate` with no other limit gets this.
const TIME_FOR_A_MATE: Duration = Duration::from_secs(10);

pub(super) struct Go {
    pub limits: Limits,
    /// The answer waits for `stop`, even if the search ends sooner.
    pub infinite: bool,
    /// The answer waits for `stop`, and the clock for `ponderhit`.
    pub ponder: bool,
    /// When `perfect` lets level 10 stand in, rather than lose on time.
    pub affordable: Duration,
    /// The moves to choose from, if not all.
    pub among: Option<Vec<Move>>,
    /// A win in so many moves is looked for.
    pub mate: Option<u8>,
}

impl Go {
    /// What it cannot use is reported and left out, since a driver waits for an answer to every `go`.
    pub fn read(words: &[&str], game: &Game, throw: Option<Throw>, level: Level) -> Go {
        let mut go = Go {
            limits: Limits::NONE,
            infinite: false,
            ponder: false,
            affordable: Duration::MAX,
            among: None,
            mate: None,
        };
        let mut clocks = Clocks::default();
        for clause in words.chunk_by(|_, next| !KEYWORDS.contains(next)) {
            match clause {
                ["searchmoves", moves @ ..] => go.among = named_moves(moves, game, throw),
                [flag @ ("infinite" | "ponder"), unknown @ ..] => {
                    *if *flag == "ponder" { &mut go.ponder } else { &mut go.infinite } = true;
                    say_skipped(unknown);
                }
                [keyword, rest @ ..] if KEYWORDS.contains(keyword) => {
                    match rest.first().and_then(|text| number_for(keyword, text)) {
                        Some(number) => go.set(keyword, number, &mut clocks),
                        None => say_error(format!("`{keyword}` needs a number, 0 or more")),
                    }
                    say_skipped(rest.get(1..).unwrap_or_default());
                }
                unknown => say_skipped(unknown),
            }
        }
        let mover = game.position().turn();
        if let Some(left) = clocks.left[mover] {
            let share = Limits::clock(left, clocks.increment[mover], clocks.moves_to_go);
            (go.limits, go.affordable) = (go.limits.and(share), left / 3);
        }
        if go.limits == Limits::NONE && !go.infinite {
            go.limits =
                go.mate.map_or(level.usual_limits(), |_| Limits::move_time(TIME_FOR_A_MATE));
        }
        go
    }

    fn set(&mut self, keyword: &str, number: u64, clocks: &mut Clocks) {
        let (time, small) = (Duration::from_millis(number), number.try_into().unwrap_or(u8::MAX));
        match keyword {
            "depth" => self.limits.depth = small,
            "nodes" => self.limits.nodes = number,
            "mate" => self.mate = Some(small),
            "movetime" => self.limits = self.limits.and(Limits::move_time(time)),
            "movestogo" => clocks.moves_to_go = number.try_into().ok(),
            "wtime" => clocks.left[Side::Light] = Some(time),
            "btime" => clocks.left[Side::Dark] = Some(time),
            "winc" => clocks.increment[Side::Light] = time,
            "binc" => clocks.increment[Side::Dark] = time,
            _ => {}
        }
    }
}

#[derive(Default)]
struct Clocks {
    left: BySide<Option<Duration>>,
    increment: BySide<Duration>,
    moves_to_go: Option<u32>,
}

fn number_for(keyword: &str, text: &str) -> Option<u64> {
    // A clock that has run out may come as a negative time.
    let may_be_negative = matches!(keyword, "wtime" | "btime" | "winc" | "binc");
    let number = text.parse::<i128>().ok().filter(|&number| number >= 0 || may_be_negative)?;
    Some(number.clamp(0, u64::MAX.into()) as u64)
}

/// The legal moves among `words`, if any. One without its throw or its capture stands for all that begin so.
fn named_moves(words: &[&str], game: &Game, throw: Option<Throw>) -> Option<Vec<Move>> {
    let fits = |name: Move, mv: Move| {
        (name.from, name.to) == (mv.from, mv.to)
            && mv.taken.covers(name.taken)
            && (name.throw.is_none() || name.throw == mv.throw)
    };
    let (mut moves, mut names) = (game.legal_moves_after(throw), Vec::new());
    for text in join_captures(words.iter().copied()) {
        match text.parse::<Move>() {
            Ok(name) if moves.iter().any(|&mv| fits(name, mv)) => names.push(name),
            Ok(name) => say_error(format!("searchmoves: {name} is not a legal move")),
            Err(_) => say_skipped(&[&text]),
        }
    }
    moves.retain(|&mv| names.iter().any(|&name| fits(name, mv)));
    (!moves.is_empty()).then_some(moves)
}
