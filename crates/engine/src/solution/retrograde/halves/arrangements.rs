//! The ways to put so many men of each side on one half of the board.

use std::sync::OnceLock;

use super::Counts;
use super::convert::Strips;
use super::sheet::words_for;
use crate::bits::{Bits, mark_if};
use crate::solution::geometry::{Geometry, Men};
use crate::solution::ranking::{self, ShortRanks};

/// They are numbered by the rank of the first side's men, and then of the second's among the other points.
pub struct Arrangements {
    pub points: Men,
    pub counts: Counts,
    /// The first side's sets, by rank.
    pub firsts: Vec<Men>,
    /// The second side's, packed.
    pub seconds: Vec<Men>,
    /// For each symmetry, the number of its image of each class.
    pub images: Vec<Vec<u32>>,
    /// The least arrangement of each class.
    representatives: Vec<[Men; 2]>,
    /// For each side and each point of the board, the classes with a man of that side there.
    holding: [Vec<Vec<u64>>; 2],
    /// For each side and each line, the classes in which that side fills this half's part of it.
    pub filling: [Vec<Vec<u64>>; 2],
    /// For each side.
    pub strips: [OnceLock<Strips>; 2],
    ranks: &'static ShortRanks,
}

impl Arrangements {
    pub fn new(geometry: &Geometry, points: Men, counts: Counts, bits: Bits) -> Arrangements {
        let mut all = Arrangements {
            points,
            counts,
            firsts: sets_within(points, counts[0]).collect(),
            seconds: ranking::sets(points.count_ones() as u8 - counts[0], counts[1]).collect(),
            images: Vec::new(),
            representatives: Vec::new(),
            holding: Default::default(),
            filling: Default::default(),
            strips: Default::default(),
            ranks: ShortRanks::get(),
        };
        let is_least = |men: &[Men; 2]| {
            let [firsts, seconds] = men.map(|men| geometry.images_of(men));
            firsts.into_iter().zip(seconds).all(|(first, second)| *men <= [first, second])
        };
        let representatives =
            Vec::from_iter(all.with_a_least_side(geometry, 0, bits).filter(is_least));
        let covering = |side: usize, wanted: Men| {
            let mut classes = vec![0; words_for(representatives.len())];
            for (class, men) in representatives.iter().enumerate() {
                mark_if(&mut classes, class, wanted & !men[side] == 0);
            }
            classes
        };
        all.holding =
            [0, 1].map(|side| (0..geometry.size()).map(|at| covering(side, 1 << at)).collect());
        all.filling = [0, 1]
            .map(|side| geometry.lines.iter().map(|line| covering(side, line & points)).collect());
        all.images = all.images_of(geometry, &representatives, bits);
        Arrangements { representatives, ..all }
    }

    pub fn len(&self) -> usize {
        self.firsts.len() * self.seconds.len()
    }

    pub fn classes(&self) -> usize {
        self.representatives.len()
    }

    pub fn holding(&self, side: usize, point: Men) -> &[u64] {
        &self.holding[side][point.trailing_zeros() as usize]
    }

    /// Of one side's men among all sets of their size in this half.
    #[inline(always)]
    pub fn rank(&self, men: Men) -> usize {
        self.ranks.of(men >> self.points.trailing_zeros())
    }

    #[inline(always)]
    pub fn number(&self, [first, second]: [Men; 2], bits: Bits) -> usize {
        self.rank(first) * self.seconds.len()
            + self.ranks.of(bits.pack(second, self.points ^ first))
    }

    /// Each arrangement with its number.
    #[inline(always)]
    pub fn each(&self, bits: Bits, mut visit: impl FnMut(usize, [Men; 2])) {
        let mut number = 0;
        for &first in &self.firsts {
            for &second in &self.seconds {
                visit(number, [first, bits.unpack(second, self.points ^ first)]);
                number += 1;
            }
        }
    }

    /// All arrangements, by the rank of this side's men and then of the other's.
    pub fn by_side(&self, side: usize, bits: Bits) -> impl Iterator<Item = [Men; 2]> {
        sets_within(self.points, self.counts[side]).flat_map(move |own| {
            let free = self.points ^ own;
            let others = ranking::sets(free.count_ones() as u8, self.counts[1 - side]);
            let others = others.map(move |other| bits.unpack(other, free));
            others.map(move |other| if side == 0 { [own, other] } else { [other, own] })
        })
    }

    /// Those of them in which this side's men are the least of their class.
    pub fn with_a_least_side(
        &self,
        geometry: &Geometry,
        side: usize,
        bits: Bits,
    ) -> impl Iterator<Item = [Men; 2]> {
        self.by_side(side, bits).filter(move |men| geometry.class_of(men[side]).0 == men[side])
    }

    /// For each symmetry, the numbers of its images of these arrangements.
    pub fn images_of(&self, geometry: &Geometry, some: &[[Men; 2]], bits: Bits) -> Vec<Vec<u32>> {
        let images = geometry.symmetries.iter().map(|symmetry| {
            let image =
                |men: &[Men; 2]| self.number(men.map(|men| symmetry.apply(men)), bits) as u32;
            some.iter().map(image).collect()
        });
        images.collect()
    }
}

/// By rank. The points are a run of bits.
pub fn sets_within(points: Men, size: u8) -> impl Iterator<Item = Men> {
    ranking::sets(points.count_ones() as u8, size).map(move |set| set << points.trailing_zeros())
}
