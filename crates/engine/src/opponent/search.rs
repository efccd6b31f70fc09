//! One thread's alpha-beta search below the root.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use merels_rules::{Game, Move, Point, Position, Rules};
use web_time::Instant;

use super::blend::Blend;
use super::estimator::{Estimator, Insight};
use super::transposition::{Bound, Entry, PositionKey, TranspositionTable};
use super::{Limits, Score};

pub(super) const MAX_DEPTH: u8 = 100;
/// Nodes between two looks at the clock and the stop flag.
const CHECK_INTERVAL: u64 = 256;

/// A position gets one ply less for each time that its estimate is this far from mattering.
const GAP_FOR_A_PLY: i16 = 300;
/// From this depth on it pays to estimate every move, once the first has not been enough.
const LEAST_DEPTH_TO_ORDER: u8 = 3;
/// The priority of the move that was best the last time.
const REMEMBERED: i32 = 1 << 23;

/// The search met a limit or was told to stop, so the node's score is unknown.
pub(super) struct Interrupted;

/// A position, and how the search came to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    parent: Position,
    ply: usize,
    quiet_plies: u32,
}

impl Node {
    pub fn root(game: &Game) -> Node {
        Node {
            position: *game.position(),
            parent: *game.position(),
            ply: 0,
            quiet_plies: game.plies_towards_limit(),
        }
    }

    pub fn child(&self, rules: &Rules, mv: Move) -> Node {
        Node {
            position: self.position.after(rules, mv),
            parent: self.position,
            ply: self.ply + 1,
            quiet_plies: if mv.is_quiet() { self.quiet_plies.saturating_add(1) } else { 0 },
        }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    generated: u16,
    priority: i32,
}

pub(super) struct Search<'a> {
    pub nodes: u64,
    /// Until this is set, limits are ignored, so that there is always a considered move.
    pub may_stop: bool,
    /// Whether late moves get a shallower search first.
    pub reduces: bool,
    pub estimator: Estimator,
    rules: Rules,
    transpositions: &'a TranspositionTable,
    stop: &'a AtomicBool,
    limits: Limits,
    started: Instant,
    /// The keys of the game's positions that can still recur, then those of the line being searched.
    path: Vec<PositionKey>,
    /// The moves of every node on the line, one node after another.
    candidates: Vec<Candidate>,
    /// How often each quiet move has cut the search off, by side, origin and target.
    history: Vec<i32>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        transpositions: &'a TranspositionTable,
        stop: &'a AtomicBool,
        limits: Limits,
        started: Instant,
    ) -> Self {
        let recurring = game.ply() - game.quiet_plies() as usize..=game.ply();
        Search {
            nodes: 0,
            may_stop: false,
            reduces: true,
            estimator: Estimator::Heuristic,
            rules: *game.rules(),
            transpositions,
            stop,
            limits,
            started,
            path: recurring.map(|ply| PositionKey::of(game.position_at(ply))).collect(),
            candidates: Vec::new(),
            history: vec![0; 2 * Point::SLOTS * Point::SLOTS],
        }
    }

    /// The root takes the place of each such position, as a return to it counts anyway.
    pub fn forget_what_came_once(&mut self) {
        let Some(&root) = self.path.last() else { return };
        let mut times = HashMap::<PositionKey, u32>::new();
        self.path.iter().for_each(|&key| *times.entry(key).or_default() += 1);
        self.path.iter_mut().filter(|key| times[key] == 1).for_each(|key| *key = root);
    }

    pub fn score(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Interrupted> {
        self.count_node()?;
        let (position, loss) = (&node.position, -Score::win_in(node.ply));
        let at_move_limit = self.at_move_limit(node);
        let ended = match depth == 0 || at_move_limit {
            true => position.outcome(&self.rules),
            false => position.decided(&self.rules),
        };
        if let Some(outcome) = ended {
            return Ok(outcome
                .winner
                .map_or(Score::DRAW, |side| if side == position.turn { -loss } else { loss }));
        }
        let key = PositionKey::of(position);
        if at_move_limit || self.repeats(node, key) {
            return Ok(Score::DRAW);
        }
        if depth == 0 {
            return Ok(self.estimate(node));
        }

        let known = self.transpositions.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let score = entry.score.seen_later(-(node.ply as i16));
            match entry.bound {
                Bound::Exact => return Ok(score),
                Bound::Lower if score >= beta => return Ok(score),
                Bound::Upper if score <= alpha => return Ok(score),
                Bound::Lower | Bound::Upper => {}
            }
        }

        let blend = Blend { estimate: self.trusts_estimates().then(|| self.estimate(node)) };
        let mut deserved = depth;
        if let Some(estimate) = blend.estimate.filter(|_| beta == alpha + 1 && !beta.is_forced()) {
            let plies_spared = (estimate.0 - alpha.0).abs() / GAP_FOR_A_PLY;
            deserved = depth.saturating_sub(plies_spared as u8);
            if deserved == 0 {
                return Ok(estimate);
            }
        }

        let first = self.candidates.len();
        self.generate(position, known.map(|entry| entry.best));
        self.path.push(key);
        let searched = self.best_candidate(
            node,
            first,
            deserved,
            blend.most_for(alpha),
            blend.most_for(beta - 1) + 1,
        );
        self.path.pop();
        self.candidates.truncate(first);

        let Some((score, best)) = searched? else {
            return Ok(loss);
        };
        let score = blend.of(score);
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score <= alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.transpositions
            .put(key, Entry { score: score.seen_later(node.ply as i16), bound, depth, best });
        Ok(score)
    }

    /// The best score among the candidates from `first` on, and whose it is. `None` if there are none.
    fn best_candidate(
        &mut self,
        node: &Node,
        first: usize,
        depth: u8,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Option<(Score, u16)>, Interrupted> {
        let mut best: Option<(Score, u16)> = None;
        for at in first..self.candidates.len() {
            let tried = at - first;
            if tried == 1 && depth >= LEAST_DEPTH_TO_ORDER && self.trusts_estimates() {
                self.order_by_estimates(node, at);
            }
            let Candidate { mv, generated, .. } = self.bring_forward(at);
            let child = node.child(&self.rules, mv);
            // Later moves first get a cheap chance to prove that they beat the best so far.
            let mut score = Score::INFINITE;
            if tried >= 3 && depth >= 3 && mv.taken.is_empty() && self.reduces {
                let reduction = 1 + u8::from(tried >= 8 && depth >= 5);
                score = -self.score(&child, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if tried > 0 && score > alpha {
                score = -self.score(&child, depth - 1, -alpha - 1, -alpha)?;
            }
            if tried == 0 || (alpha < score && score < beta) {
                score = -self.score(&child, depth - 1, -beta, -alpha)?;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, generated));
            }
            alpha = alpha.max(score);
            if score >= beta {
                let credit = &mut self.history[history_slot(&node.position, mv)];
                *credit = (*credit + i32::from(depth).pow(2)).min(1 << 20);
                break;
            }
        }
        Ok(best)
    }

    fn generate(&mut self, position: &Position, remembered: Option<u16>) {
        let their_gaps = self.rules.board().gaps(position.men[!position.turn]);
        let mut generated = 0;
        position.each_move(&self.rules, None, |mv| {
            let priority = self.history[history_slot(position, mv)]
                + (i32::from(mv.to.overlaps(their_gaps)) << 21)
                + (i32::from(!mv.taken.is_empty()) << 22)
                + REMEMBERED * i32::from(remembered == Some(generated));
            self.candidates.push(Candidate { mv, generated, priority });
            generated += 1;
        });
    }

    /// Swaps the most promising of the untried candidates to `at`.
    fn bring_forward(&mut self, at: usize) -> Candidate {
        let untried = &mut self.candidates[at..];
        let best = (0..untried.len()).max_by_key(|&index| untried[index].priority);
        untried.swap(0, best.unwrap_or(0));
        untried[0]
    }

    fn estimate(&mut self, node: &Node) -> Score {
        self.estimator.estimate(&node.position, &self.rules, (&node.parent, node.ply))
    }

    /// Only a large network is right often enough to steer the search.
    fn trusts_estimates(&self) -> bool {
        self.reduces && self.estimator.insight() == Insight::LargeNetwork
    }

    fn order_by_estimates(&mut self, node: &Node, first: usize) {
        for at in first..self.candidates.len() {
            let child = node.child(&self.rules, self.candidates[at].mv);
            if self.candidates[at].priority < REMEMBERED {
                self.candidates[at].priority = -i32::from(self.estimate(&child).0);
            }
        }
    }

    fn at_move_limit(&self, node: &Node) -> bool {
        let limit = self.rules.options().move_limit;
        limit > 0 && node.quiet_plies / 2 >= limit
    }

    /// A position that comes round once can come round again, so once counts as a draw.
    fn repeats(&self, node: &Node, key: PositionKey) -> bool {
        let recurring = self.path.iter().rev().take(node.quiet_plies as usize);
        recurring.skip(3).step_by(2).any(|&earlier| earlier == key)
    }

    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        let is_due = self.nodes >= self.limits.nodes
            || (self.nodes.is_multiple_of(CHECK_INTERVAL)
                && (self.stop.load(Relaxed) || self.started.elapsed() >= self.limits.hard_time));
        if is_due && self.may_stop { Err(Interrupted) } else { Ok(()) }
    }
}

/// Captures are filed by the man taken, other moves by where they start.
fn history_slot(position: &Position, mv: Move) -> usize {
    let to = mv.to.first().map_or(0, Point::index);
    let other = mv.taken.first().or(mv.from).map_or(to, Point::index);
    (position.turn as usize * Point::SLOTS + other) * Point::SLOTS + to
}
