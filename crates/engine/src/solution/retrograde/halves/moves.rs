//! Placing a man and taking one, backwards and for whole sheets.

use merels_rules::Protect;
use rayon::prelude::*;

use super::arrangements::{Arrangements, sets_within};
use super::sheet::{mark_by, words_for};
use super::{Counts, Halves, Sheet, Split, Spread};
use crate::bits::{any, combine, singles};
use crate::solution::geometry::Men;

/// Some rows of columns for each set of one side's men in the rows' half, in the order of their ranks.
struct Masks {
    words: Vec<u64>,
    row_words: usize,
    rows_for_a_set: usize,
}

impl Masks {
    #[inline(always)]
    fn new(
        [rows, columns]: [&Arrangements; 2],
        side: usize,
        rows_for_a_set: usize,
        mut fill: impl FnMut(Men, &mut [u64]),
    ) -> Masks {
        let (mut words, row_words) = (Vec::new(), words_for(columns.classes()));
        for men in sets_within(rows.points, rows.counts[side]) {
            let start = words.len();
            words.resize(start + rows_for_a_set * row_words, 0);
            fill(men, &mut words[start..]);
        }
        Masks { words, row_words, rows_for_a_set }
    }

    #[inline(always)]
    fn get(&self, rank: usize, nth: usize) -> &[u64] {
        &self.words[(rank * self.rows_for_a_set + nth) * self.row_words..][..self.row_words]
    }
}

impl Halves<'_> {
    /// For each line through `point` that may be a mill of this side, the columns in which it is one.
    #[inline(always)]
    fn mills_through<'a>(
        &self,
        point: Men,
        (men, side): (Men, usize),
        columns: &'a Arrangements,
    ) -> impl Iterator<Item = &'a [u64]> {
        let lines = self.geometry.lines.iter().zip(&columns.filling[side]);
        let is_possible = move |line: Men| line & point != 0 && line & !columns.points & !men == 0;
        lines.filter(move |&(&line, _)| is_possible(line)).map(|(_, mills)| &mills[..])
    }

    /// For each man, the columns in which he may be taken, and last those in which any man may.
    #[inline(always)]
    fn victims(&self, [rows, columns]: [&Arrangements; 2], side: usize) -> Masks {
        let (protect, words) =
            (self.geometry.rules.options().protect, words_for(columns.classes()));
        let mut loose = vec![0; words];
        Masks::new(
            [rows, columns],
            side,
            usize::from(rows.counts[side]) + 1,
            #[inline(always)]
            |men, masks| {
                let (each, some) = masks.split_at_mut(masks.len() - words);
                let protect_mills = |man: Men, loose: &mut [u64]| {
                    let mills = self.mills_through(man, (men, side), columns);
                    for mill in mills.filter(|_| protect != Protect::Never) {
                        combine(loose, mill, |loose, mill| loose & !mill);
                    }
                };
                for (man, loose) in singles(men).zip(each.chunks_mut(words)) {
                    loose.fill(u64::MAX);
                    protect_mills(man, loose);
                    combine(some, loose, |some, loose| some | loose);
                }
                if some.iter().all(|&word| word == u64::MAX) {
                    return;
                }
                for man in singles(columns.points) {
                    loose.copy_from_slice(columns.holding(side, man));
                    protect_mills(man, &mut loose);
                    combine(some, &loose, |some, loose| some | loose);
                }
                if protect == Protect::UnlessAll && rows.counts[side] + columns.counts[side] > 0 {
                    for victim in each.chunks_mut(words) {
                        combine(victim, some, |loose, some| loose | !some);
                    }
                    some.fill(u64::MAX);
                }
            },
        )
    }

    /// Marks the positions from which taking one of this side's men in the rows' half leads to a mark.
    pub(super) fn take(
        &self,
        to: (&mut Sheet, [&Arrangements; 2]),
        side: usize,
        after: (&Sheet, &Arrangements),
    ) {
        let ((sheet, [rows, columns]), (after, fewer)) = (to, after);
        self.bits.accelerate(
            #[inline(always)]
            |bits| {
                let victims = self.victims([rows, columns], side);
                rows.each(
                    bits,
                    #[inline(always)]
                    |number, men| {
                        let (row, rank) = (sheet.row_mut(number), rows.rank(men[side]));
                        for (nth, man) in singles(men[side]).enumerate() {
                            let left = after.row(fewer.number(men.map(|men| men & !man), bits));
                            mark_by(row, [left, victims.get(rank, nth)], |[left, victim]| {
                                left & victim
                            });
                        }
                    },
                );
            },
        );
    }

    /// For each man: the columns in which he stands in a mill, and in two. And for each set, its men that
    /// ever do either.
    #[inline(always)]
    fn closings(&self, [rows, columns]: [&Arrangements; 2], side: usize) -> (Masks, Vec<[Men; 2]>) {
        let (words, mut closers) = (words_for(columns.classes()), Vec::new());
        let masks = Masks::new(
            [rows, columns],
            side,
            2 * usize::from(rows.counts[side]),
            #[inline(always)]
            |men, masks| {
                let mut closing = [0; 2];
                for (man, masks) in singles(men).zip(masks.chunks_mut(2 * words)) {
                    let (once, twice) = masks.split_at_mut(words);
                    for mill in self.mills_through(man, (men, side), columns) {
                        for ((once, twice), mill) in once.iter_mut().zip(&mut *twice).zip(mill) {
                            (*once, *twice) = (*once | mill, *twice | *once & mill);
                        }
                    }
                    closing[0] |= man * Men::from(any(once));
                    closing[1] |= man * Men::from(any(twice));
                }
                closers.push(closing);
            },
        );
        (masks, closers)
    }

    /// Marks the positions from which putting one of this side's men on the rows' half leads to a mark.
    /// `after` has a sheet for each number of men that he may take.
    pub(super) fn place(
        &self,
        to: (&mut Sheet, [&Arrangements; 2]),
        side: usize,
        after: (&[&Sheet], &Arrangements),
    ) {
        let ((sheet, [rows, columns]), (after, more)) = (to, after);
        self.bits.accelerate(
            #[inline(always)]
            |bits| {
                let (closings, closers) = self.closings([more, columns], side);
                rows.each(
                    bits,
                    #[inline(always)]
                    |number, men| {
                        let row = sheet.row_mut(number);
                        for man in singles(rows.points & !(men[0] | men[1])) {
                            let (own, placed) = (men[side] | man, with_man(men, side, man));
                            let (number, rank) = (more.number(placed, bits), more.rank(own));
                            let [closes, doubles] = closers[rank].map(|men| men & man != 0);
                            let quiet = after[0].row(number);
                            if !closes {
                                mark_by(row, [quiet], |[quiet]| quiet);
                                continue;
                            }
                            let nth = 2 * (own & (man - 1)).count_ones() as usize;
                            let (once, one) = (closings.get(rank, nth), after[1].row(number));
                            let Some(two) = after.get(2).filter(|_| doubles) else {
                                mark_by(row, [quiet, one, once], |[quiet, one, once]| {
                                    quiet & !once | one & once
                                });
                                continue;
                            };
                            let (twice, two) = (closings.get(rank, nth + 1), two.row(number));
                            mark_by(
                                row,
                                [quiet, one, two, once, twice],
                                |[quiet, one, two, once, twice]| {
                                    quiet & !once | one & once & !twice | two & twice
                                },
                            );
                        }
                    },
                );
            },
        );
    }

    /// Where none of this side's men may be taken, a mill is no more than a `quiet` placement.
    pub fn heed_protection(
        &self,
        counts: Counts,
        side: usize,
        quiet: &Spread,
        taking: &mut Spread,
    ) {
        taking.par_iter_mut().for_each(|(high, sheet)| {
            let Some(Split { high: rows, low }) = self.split(counts, *high) else { return };
            let (victims, quiet) = (self.victims([rows, low], side), &quiet[high]);
            rows.each(self.bits, |number, men| {
                let some = victims.get(rows.rank(men[side]), rows.counts[side].into());
                let words = sheet.row_mut(number).iter_mut().zip(quiet.row(number)).zip(some);
                words.for_each(|((word, quiet), some)| *word = *word & some | quiet & !some);
            });
        });
    }
}

#[inline(always)]
fn with_man([first, second]: [Men; 2], side: usize, man: Men) -> [Men; 2] {
    if side == 0 { [first | man, second] } else { [first, second | man] }
}
