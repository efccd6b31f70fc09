//! Which counter is where. Replaying the history decides it, so loading, undoing and stepping
//! through a record need no code of their own.

use bevy::math::Vec3;
use merels_rules::{BySide, Game, LineSet, Move, Rules, Side, Throw};

use super::layout::{Layout, MOST_MEN, Spot, counter_number};

/// All that the table shows of one moment in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub rules: Rules,
    pub spots: BySide<[Spot; MOST_MEN]>,
    pub last: Option<LastMove>,
    pub spent: BySide<LineSet>,
    /// The dice on the board.
    pub throw: Option<Thrown>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thrown {
    pub dice: Throw,
    /// Of the move that they were thrown for.
    pub ply: usize,
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastMove {
    pub mv: Move,
    pub ply: usize,
    pub by: Side,
    pub is_flight: bool,
    /// The mills that it closed and that counted.
    pub mills: LineSet,
}

impl Arrangement {
    /// The table after `ply` moves, and then `unfinished`, which may lack captures.
    pub fn of(game: &Game, ply: usize, unfinished: Option<Move>) -> Arrangement {
        let rules = *game.rules();
        let mut spots = BySide::from_fn(|side| first_spots(game, side));
        let mut last = None;
        for (ply, mv) in game.moves().take(ply).chain(unfinished).enumerate() {
            shift(&mut spots, game.position_at(ply).turn, mv);
            last = Some((ply, mv));
        }
        let last = last.map(|(ply, mv)| {
            let before = game.position_at(ply);
            let mills = before.mills_closed(&rules, mv).without(before.spent[before.turn]);
            let is_flight =
                mv.from.is_some_and(|from| !rules.board().neighbours(from).covers(mv.to));
            LastMove { mv, ply, by: before.turn, is_flight, mills }
        });
        let throw =
            last.and_then(|last| Some(Thrown { dice: last.mv.throw?, ply: last.ply, by: last.by }));
        Arrangement { rules, spots, last, spent: game.position_at(ply).spent, throw }
    }

    /// Where exactly the man on a spot of the board stands.
    pub fn place_of(&self, layout: Layout, spot: Spot) -> Option<Vec3> {
        Side::BOTH.into_iter().find_map(|side| {
            let index = self.spots[side].iter().position(|&other| other == spot)?;
            Some(
                layout
                    .pose(self.rules.board(), side, spot, counter_number(side, index) as u32)
                    .translation,
            )
        })
    }

    /// The counter that leaves a side's hand next.
    pub fn top_of_hand(&self, side: Side) -> Option<Spot> {
        let men = self.spots[side].iter().filter(|spot| matches!(spot, Spot::Hand(_))).count();
        (men as u8).checked_sub(1).map(Spot::Hand)
    }
}

/// For each counter, which of the history's men it stands for.
#[derive(Clone, Copy)]
pub struct Casting(BySide<[usize; MOST_MEN]>);

impl Default for Casting {
    fn default() -> Casting {
        Casting(BySide::from_fn(|_| std::array::from_fn(|man| man)))
    }
}

impl Casting {
    /// For a new game on the table: counters that already lie where `next` wants one stay there.
    pub fn between(shown: &Arrangement, next: &Arrangement) -> Casting {
        Casting(BySide::from_fn(|side| {
            let mut men: Vec<usize> = (0..MOST_MEN).collect();
            let staying = shown.spots[side].map(|spot| {
                men.iter().position(|&man| next.spots[side][man] == spot).map(|at| men.remove(at))
            });
            staying.map(|man| man.or_else(|| men.pop()).unwrap_or_default())
        }))
    }

    pub fn apply(self, arrangement: Arrangement) -> Arrangement {
        let spots = BySide::from_fn(|side| self.0[side].map(|man| arrangement.spots[side][man]));
        Arrangement { spots, ..arrangement }
    }
}

fn first_spots(game: &Game, side: Side) -> [Spot; MOST_MEN] {
    let start = game.start();
    let taken = game.men_allotted(side).saturating_sub(start.strength(side));
    let mut spots = ((0..start.hand[side]).map(Spot::Hand))
        .chain(start.men[side].iter().map(Spot::Board))
        .chain((0..taken).map(Spot::Taken));
    std::array::from_fn(|_| spots.next().unwrap_or(Spot::Away))
}

fn shift(spots: &mut BySide<[Spot; MOST_MEN]>, mover: Side, mv: Move) {
    for to in mv.to.iter() {
        let is_moved = |spot: &&mut Spot| match mv.from {
            Some(from) => **spot == Spot::Board(from),
            None => matches!(spot, Spot::Hand(_)),
        };
        if let Some(spot) = spots[mover].iter_mut().rfind(is_moved) {
            *spot = Spot::Board(to);
        }
    }
    let victims = &mut spots[!mover];
    for man in mv.taken.iter() {
        let slot = victims.iter().filter(|spot| matches!(spot, Spot::Taken(_))).count() as u8;
        if let Some(spot) = victims.iter_mut().find(|spot| **spot == Spot::Board(man)) {
            *spot = Spot::Taken(slot);
        }
    }
}
