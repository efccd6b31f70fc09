//! A match between two people at one screen. It is kept in each game's tags, so it outlasts a restart.

use std::fmt;

use merels_rules::{BySide, Side};

use super::session::NAME_TAGS;
use super::{Seat, Session};
use crate::app::platform;

/// The colour of the player who sits at the near edge.
const FIRST_PLAYER_TAG: &str = "FirstPlayer";
/// The points before this game, light's first, as in `1.5-0.5`.
const SCORE_TAG: &str = "MatchScore";
const GOAL_TAG: &str = "FirstTo";
/// Names the game in its players' head-to-head record.
const RECORD_TAG: &str = "HeadToHead";

/// A win is one point, and a draw half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    halves: u16,
}

impl Points {
    fn read(text: &str) -> Option<Points> {
        text.trim().parse::<f32>().ok().map(|points| Points { halves: (points * 2.0) as u16 })
    }

    fn as_decimal(self) -> f32 {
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

impl Session {
    /// Makes this the first game of a match, in which the first of `names` plays `first`.
    pub fn between(mut self, names: &[String; 2], first: Side) -> Session {
        for (side, name) in [first, !first].into_iter().zip(names) {
            self.record.set_tag(NAME_TAGS[side], name.trim());
        }
        self.set_standing(first, BySide::default());
        self
    }

    /// With 0 the match has no end.
    pub(super) fn played_to(mut self, points: u8) -> Session {
        if points > 0 {
            self.record.set_tag(GOAL_TAG, points);
        }
        self
    }

    /// The points that win the match, if any do.
    pub fn match_goal(&self) -> Option<u8> {
        self.first_player()?;
        self.record.tag(GOAL_TAG)?.trim().parse().ok().filter(|&points| points > 0)
    }

    /// Two who reach the goal together play on until one leads.
    pub fn match_winner(&self) -> Option<Side> {
        let (goal, score) = (2 * u16::from(self.match_goal()?), self.score());
        let has_won =
            |&side: &Side| score[side].halves >= goal.max(score[!side].halves.saturating_add(1));
        Side::BOTH.into_iter().find(has_won)
    }

    /// What its players' head-to-head record calls it, if it counts there.
    pub fn head_to_head_id(&self) -> Option<&str> {
        self.record.tag(RECORD_TAG).filter(|_| self.is_between_people())
    }

    /// For a copy, which must not change the result of the game that it was made from.
    pub(super) fn keep_off_the_record(&mut self) {
        self.record.remove_tag(RECORD_TAG);
    }

    /// Carries the names and the score on to the next game, in which colours are swapped. After the
    /// last game of a match, another match begins.
    pub(super) fn carry_match_to(&self, next: &mut Session) {
        for side in Side::BOTH {
            if let Some(name) = self.name(side) {
                next.record.set_tag(NAME_TAGS[!side], name);
            }
        }
        if self.is_between_people() {
            let score = self.match_winner().map_or(self.score(), |_| BySide::default());
            self.match_goal().into_iter().for_each(|goal| next.record.set_tag(GOAL_TAG, goal));
            next.set_standing(!self.near_side(), BySide::from_fn(|side| score[!side]));
        }
    }

    fn set_standing(&mut self, first: Side, score: BySide<Points>) {
        let [light, dark] = Side::BOTH.map(|side| score[side].as_decimal());
        self.record.set_tag(FIRST_PLAYER_TAG, NAME_TAGS[first]);
        self.record.set_tag(SCORE_TAG, format!("{light}-{dark}"));
        self.record.set_tag("Round", self.round());
        if Side::BOTH.iter().all(|&side| self.name(side).is_some()) {
            // The seed alone would come again under `--seed`.
            let id = crc32fast::hash(format!("{} {}", self.seed, platform::now()).as_bytes());
            self.record.set_tag(RECORD_TAG, format!("{id:08x}"));
        }
    }

    pub fn is_between_people(&self) -> bool {
        self.seats == BySide::new(Seat::Human, Seat::Human)
    }

    /// The first player's colour, if this game is part of a match.
    pub fn first_player(&self) -> Option<Side> {
        let tag = self.record.tag(FIRST_PLAYER_TAG).filter(|_| self.is_between_people())?;
        Side::BOTH.into_iter().find(|&side| NAME_TAGS[side].eq_ignore_ascii_case(tag))
    }

    /// Whether there is a move to make, or a match to go on with.
    pub fn can_be_continued(&self) -> bool {
        self.game().outcome().is_none()
            || (self.first_player().is_some() && self.match_winner().is_none())
    }

    pub fn near_side(&self) -> Side {
        self.first_player().unwrap_or(Side::Light)
    }

    fn score_before(&self) -> BySide<Points> {
        let read = |(light, dark)| Some(BySide::new(Points::read(light)?, Points::read(dark)?));
        let parts = self.record.tag(SCORE_TAG).and_then(|text| text.split_once('-'));
        parts.and_then(read).unwrap_or_default()
    }

    /// This game's number in the match.
    pub fn round(&self) -> u32 {
        let score = self.score_before();
        Side::BOTH.iter().map(|&side| u32::from(score[side].halves)).sum::<u32>() / 2 + 1
    }

    /// The score, with this game if it is over.
    pub fn score(&self) -> BySide<Points> {
        let (before, outcome) = (self.score_before(), self.game().outcome());
        BySide::from_fn(|side| {
            let earned = outcome.map_or(0, |outcome| {
                outcome.winner.map_or(1, |winner| 2 * u16::from(winner == side))
            });
            Points { halves: before[side].halves.saturating_add(earned) }
        })
    }
}
