//! The words after the protocol's `go`.

use std::time::Duration;

use crate::opponent::{Level, Limits};
use crate::rules::{BySide, Side};

pub(super) struct Go {
    pub limits: Limits,
    /// The answer waits for `stop`, even if the search ends sooner.
    pub infinite: bool,
    /// When `perfect` lets level 10 stand in, rather than lose on time.
    pub affordable: Duration,
}

impl Go {
    /// Reads the words after `go`.
    pub fn read(words: &[&str], mover: Side, level: Level) -> Result<Go, String> {
        let (mut limits, mut infinite, mut moves_to_go) = (Limits::NONE, false, None);
        let (mut left, mut increment) =
            (BySide::<Option<Duration>>::default(), BySide::<Duration>::default());
        let mut words = words.iter();
        while let Some(&word) = words.next() {
            // A clock that has run out may come as a negative time.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<i64>().ok());
                let number =
                    number.filter(|&number| number >= 0 || matches!(word, "wtime" | "btime"));
                number
                    .map(|number| number.max(0) as u64)
                    .ok_or(format!("`{word}` needs a number, 0 or more"))
            };
            match word {
                "infinite" => infinite = true,
                "depth" => limits.depth = number()?.try_into().unwrap_or(u8::MAX),
                "nodes" => limits.nodes = number()?,
                "movetime" => {
                    limits = limits.and(Limits::move_time(Duration::from_millis(number()?)))
                }
                "movestogo" => moves_to_go = number()?.try_into().ok(),
                "wtime" => left[Side::Light] = Some(Duration::from_millis(number()?)),
                "btime" => left[Side::Dark] = Some(Duration::from_millis(number()?)),
                "winc" => increment[Side::Light] = Duration::from_millis(number()?),
                "binc" => increment[Side::Dark] = Duration::from_millis(number()?),
                _ => {
                    return Err(format!(
                        "`go` knows movetime, nodes, depth, wtime, btime, winc, binc, movestogo and infinite, not `{word:.40}`"
                    ));
                }
            }
        }
        if let Some(left) = left[mover] {
            limits = limits.and(Limits::clock(left, increment[mover], moves_to_go));
        }
        if limits == Limits::NONE && !infinite {
            limits = level.usual_limits();
        }
        Ok(Go { limits, infinite, affordable: left[mover].map_or(Duration::MAX, |left| left / 3) })
    }
}
