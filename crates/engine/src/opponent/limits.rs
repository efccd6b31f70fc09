use std::time::Duration;

/// When a search ends: at the first of these that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    /// No deeper iteration starts after this.
    pub soft_time: Duration,
    /// The search breaks off at this.
    pub hard_time: Duration,
}

impl Limits {
    pub(crate) const NONE: Limits = Limits {
        depth: u8::MAX,
        nodes: u64::MAX,
        soft_time: Duration::MAX,
        hard_time: Duration::MAX,
    };

    pub fn move_time(time: Duration) -> Limits {
        Limits { soft_time: time, hard_time: time, ..Limits::NONE }
    }

    /// A share of the clock that leaves time for the rest of the game.
    pub(crate) fn clock(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Limits {
        /// Kept back for the move to reach whoever holds the clock.
        const RESERVE: Duration = Duration::from_millis(50);
        let usable = left.saturating_sub(RESERVE);
        let share = (usable / moves_to_go.unwrap_or(30).max(1)).saturating_add(increment / 2);
        let hard_time = share.saturating_mul(2).min(usable / 2);
        Limits { soft_time: (share / 2).min(hard_time), hard_time, ..Limits::NONE }
    }

    /// Both sets of limits at once.
    pub(crate) fn and(self, other: Limits) -> Limits {
        Limits {
            depth: self.depth.min(other.depth),
            nodes: self.nodes.min(other.nodes),
            soft_time: self.soft_time.min(other.soft_time),
            hard_time: self.hard_time.min(other.hard_time),
        }
    }
}
