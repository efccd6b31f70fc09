//! Where a game was thrown away.

use merels_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use super::{Judge, Standing, opening};
use crate::opponent::{Insight, Request};
use crate::solution::Value;
use merels_rules::as_text;

/// In moves by both sides together.
pub const LONGEST_REVIEW: usize = 2000;
const NODES_FOR_A_POSITION: u64 = 30_000;
const NODES_FOR_A_SUSPECT: u64 = 80_000;
/// Where a fall is short of this, both moves are also played on for some plies. That reaches further
/// than a search, along one line, and gets this share of the say.
const CLEAR_FALL: f32 = 0.9;
const PLIES_PLAYED_ON: usize = 12;
const NODES_FOR_PLAYING_ON: u64 = 8_000;
const WEIGHT_OF_PLAYING_ON: f32 = 1.0 / 3.0;
const AS_GOOD_AS_DECIDED: f32 = 0.98;

/// A large network's estimates are chances, so a mistake is about as likely as its fall is deep: enough
/// for a second look, and enough for blame.
const FALLS_IN_CHANCES: [f32; 2] = [0.25, 0.48];

/// A position of a game, and what is to be said of the move that was played in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub standing: Standing,
    pub mistake: Option<Mistake>,
    /// Whether it would be a mistake, if the move had not had another purpose.
    pub is_spared: bool,
}

impl Finding {
    fn new(standing: Standing, mistake: Option<Mistake>) -> Finding {
        Finding { standing, mistake, is_spared: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    #[serde(with = "as_text")]
    pub played: Move,
    #[serde(with = "as_text")]
    pub better: Move,
    /// A win or a draw.
    pub thrown_away: Value,
    pub is_exact: bool,
}

fn is_a_fall(from: Standing, to: Standing) -> bool {
    to.value() < from.value() && !to.keeps_up_with(from)
}

impl Judge<'_> {
    /// Tells of the position after each number of moves. It goes from the end backwards, since each
    /// answer shortens the search for the one before.
    pub fn review(&mut self, game: &Game, mut tell: impl FnMut(usize, Finding)) {
        let (mut game, mut next) = (game.up_to(game.ply()), None);
        while !self.is_stopped() {
            let finding = self.find(&game, next);
            tell(game.ply(), finding);
            let Some(played) = game.undo() else { break };
            next = Some((played, -finding.standing));
        }
    }

    /// For a move that has lowered the exact `value` of `game`. The better move is the one that a search likes
    /// best among those that keep it.
    fn blame(&mut self, game: &Game, value: Value, played: Move) -> Option<Mistake> {
        let (mut others, mut unknown) = (game.legal_moves(), None);
        others.retain(|&mv| mv != played);
        let lines = others.len();
        let look =
            Request { among: Some(others), lines, ..Request::look(game, NODES_FOR_A_POSITION) };
        let mistake = |better, is_exact| Mistake { played, better, thrown_away: value, is_exact };
        for (better, _) in self.estimate(&look) {
            match self.exact_value_of(game, better) {
                Some(kept) if kept >= value => return Some(mistake(better, true)),
                Some(_) => {}
                None => unknown = unknown.or(Some(better)),
            }
        }
        // A closer look at the move limit may find that no move kept the value.
        unknown.map(|better| mistake(better, false))
    }

    /// What the search has found for a move, mixed with what comes of it.
    fn played_on(&mut self, game: &Game, first: Move, searched: Standing) -> Standing {
        let (mover, mut game, mut next) = (game.position().turn, game.clone(), first);
        let mut reached = searched;
        for _ in 0..PLIES_PLAYED_ON {
            let is_played = game.play(next).is_ok();
            let found = self.estimate(&Request::look(&game, NODES_FOR_PLAYING_ON));
            let Some(&(best, standing)) = found.first().filter(|_| is_played) else { break };
            (next, reached) =
                (best, if game.position().turn == mover { standing } else { -standing });
            if reached.outlook().abs() >= AS_GOOD_AS_DECIDED {
                break;
            }
        }
        let gain = WEIGHT_OF_PLAYING_ON * (reached.outlook() - searched.outlook());
        Standing::Estimate(searched.outlook() + gain)
    }

    /// `next` is the move that was played, and how it left its player.
    fn find(&mut self, game: &Game, next: Option<(Move, Standing)>) -> Finding {
        let known = self.exact_value(game).map(Standing::Exact);
        match (known, next) {
            (Some(standing), Some((played, Standing::Exact(left)))) if left < standing.value() => {
                Finding::new(standing, self.blame(game, standing.value(), played))
            }
            (Some(standing), None | Some((_, Standing::Exact(_)))) => Finding::new(standing, None),
            (Some(standing), Some(_)) => {
                let (suspected, thrown_away) = (self.suspect(game, next).mistake, standing.value());
                let mistake = suspected.filter(|_| thrown_away != Value::Loss);
                Finding::new(standing, mistake.map(|it| Mistake { thrown_away, ..it }))
            }
            (None, _) => self.suspect(game, next),
        }
    }

    /// The same by estimates alone.
    fn suspect(&mut self, game: &Game, next: Option<(Move, Standing)>) -> Finding {
        let position = game.position();
        let throw = next.and_then(|(played, _)| played.throw);
        let look = |nodes| Request { throw, ..Request::appraisal(game, nodes) };
        let Some(&(best, standing)) = self.estimate(&look(NODES_FOR_A_POSITION)).first() else {
            return Finding::new(Standing::Estimate(0.0), None);
        };
        let standing = opening::corrected(game.rules(), position, standing);
        let has_chances = Insight::best_for(game) == Insight::LargeNetwork;
        let falls = |from: Standing, to: Standing, look: usize| match has_chances {
            true => from.outlook() - to.outlook() >= FALLS_IN_CHANCES[look],
            false => is_a_fall(from, to),
        };
        // The two looks ended at different depths, so both moves are weighed again in one.
        let suspect = next.filter(|&(played, left)| played != best && falls(standing, left, 0));
        let mistake = suspect.and_then(|(played, _)| {
            let both =
                Request { among: Some(vec![best, played]), lines: 2, ..look(NODES_FOR_A_SUSPECT) };
            let [(better, kept), (_, left)] = self.estimate(&both)[..] else { return None };
            let doubtful = FALLS_IN_CHANCES[0]..CLEAR_FALL;
            let is_in_doubt =
                better != played && doubtful.contains(&(kept.outlook() - left.outlook()));
            let [kept, left] = [(better, kept), (played, left)].map(|(mv, searched)| {
                if has_chances && is_in_doubt {
                    self.played_on(game, mv, searched)
                } else {
                    searched
                }
            });
            let had_a_win = kept.value() == Value::Win || kept.outlook() > -left.outlook();
            let thrown_away = if had_a_win { Value::Win } else { Value::Draw };
            let mistake = Mistake { played, better, thrown_away, is_exact: false };
            (better != played && falls(kept, left, 1)).then_some(mistake)
        });
        Finding::new(standing, mistake)
    }
}
