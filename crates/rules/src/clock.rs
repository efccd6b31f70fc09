use std::fmt;
use std::num::{NonZeroU32, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

/// The time that each player starts with, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// What each move adds to it.
    pub increment: Duration,
}

impl TimeControl {
    /// From whole seconds.
    pub const fn new(base_seconds: u32, increment_seconds: u32) -> TimeControl {
        TimeControl {
            base: Duration::from_secs(base_seconds as u64),
            increment: Duration::from_secs(increment_seconds as u64),
        }
    }
}

/// Reads PGN's `300` or `300+2`, in seconds.
impl FromStr for TimeControl {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<TimeControl, ParseIntError> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(TimeControl::new(base.trim().parse::<NonZeroU32>()?.get(), increment.trim().parse()?))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.base.as_secs(), self.increment.as_secs())
    }
}
