//! A match between two people at one screen.

use std::fmt;

use merels_rules::{BySide, GameId, Side};

use super::kind::{Kind, Purpose};
use super::lineage;
use super::session::Session;
use crate::app::settings::Help;

/// A win is one point, and a draw half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    halves: u16,
}

impl Points {
    pub(super) fn read(text: &str) -> Option<Points> {
        text.trim().parse::<f32>().ok().map(|points| Points { halves: (points * 2.0) as u16 })
    }

    pub(super) fn as_decimal(self) -> f32 {
        f32::from(self.halves) / 2.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => f.write_str("½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

/// A match as it stood when one of its games began.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// The colour of the player who sits at the near edge.
    pub(super) first: Side,
    pub(super) score_before: BySide<Points>,
    /// The points that win it, if any do.
    pub(super) goal: Option<u8>,
    /// What its players allow each other.
    pub(super) help: Help,
    /// What its players' head-to-head record calls this game, if it counts there.
    pub(super) on_record_as: Option<String>,
}

impl Match {
    pub(super) fn new(first: Side, goal: Option<u8>, help: Help) -> Match {
        Match { first, score_before: BySide::default(), goal, help, on_record_as: None }
    }

    pub(super) fn round(&self) -> u32 {
        let halves = Side::BOTH.map(|side| u32::from(self.score_before[side].halves));
        halves.iter().sum::<u32>() / 2 + 1
    }
}

impl Session {
    pub(super) fn series(&self) -> Option<&Match> {
        let Kind::Match(series) = &self.kind else { return None };
        Some(series)
    }

    /// The first player's colour, if this game is part of a match.
    pub fn first_player(&self) -> Option<Side> {
        self.series().map(|series| series.first)
    }

    pub fn near_side(&self) -> Side {
        self.first_player().unwrap_or(Side::Light)
    }

    pub fn match_goal(&self) -> Option<u8> {
        self.series()?.goal
    }

    /// This game's number in the match.
    pub fn round(&self) -> u32 {
        self.series().map_or(1, Match::round)
    }

    /// The score, with this game if it is over.
    pub fn score(&self) -> BySide<Points> {
        let before = self.series().map(|series| series.score_before).unwrap_or_default();
        BySide::from_fn(|side| {
            let earned = self.game().outcome().map_or(0, |outcome| {
                outcome.winner.map_or(1, |winner| 2 * u16::from(winner == side))
            });
            Points { halves: before[side].halves.saturating_add(earned) }
        })
    }

    /// Two who reach the goal together play on until one leads.
    pub fn match_winner(&self) -> Option<Side> {
        let (goal, score) = (2 * u16::from(self.match_goal()?), self.score());
        let has_won =
            |&side: &Side| score[side].halves >= goal.max(score[!side].halves.saturating_add(1));
        Side::BOTH.into_iter().find(has_won)
    }

    pub fn head_to_head_id(&self) -> Option<&str> {
        self.series()?.on_record_as.as_deref()
    }

    /// What its players may ask for. Those of a match agree on that, and those at a distance
    /// or in a tournament get none.
    pub fn help(&self) -> Help {
        if self.is_without_help() && self.purpose() == Purpose::Real {
            return Help::None;
        }
        self.series().filter(|_| self.purpose() == Purpose::Real).map_or(Help::Both, |it| it.help)
    }

    /// That of the match's next game. It follows from this one, so two tabs or devices agree on it.
    pub(super) fn id_of_sequel(&self) -> GameId {
        let ending = lineage::states(self.game()).pop().unwrap_or_default();
        GameId::derived_from(&format!("after {} {ending:x}", self.id()))
    }

    /// Whether there is a move to make, a last link to send, or a match to go on with.
    pub fn can_be_continued(&self) -> bool {
        self.game().outcome().is_none()
            || self.is_unsent()
            || (self.series().is_some() && self.match_winner().is_none())
    }
}
