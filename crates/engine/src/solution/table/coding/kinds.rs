//! Sorting a row's columns into kinds of position, within which values are much alike: by whether the
//! side to move can close a mill, whether it is near to another, and what the other side threatens.

use super::Coder;
use crate::bits::{Bits, combine, singles};
use crate::solution::geometry::Men;

pub const KINDS: usize = 12;

/// Each has a bit for every column.
pub struct Kinds {
    closes: Vec<u64>,
    is_near: Vec<u64>,
    is_threatened: Vec<u64>,
    /// Threatened twice, or on a point out of reach.
    is_helpless: Vec<u64>,
}

impl Kinds {
    #[inline(always)]
    pub fn new(coder: &Coder, mover: Men, bits: Bits) -> Kinds {
        let Coder { geometry, occupancy, roams: [mover_roams, other_roams], .. } = *coder;
        let holding =
            |point: Men| &occupancy.holding[bits.pack(point, !mover).ilog2() as usize][..];
        let [mut closes, mut is_near, mut is_threatened, mut is_helpless, mut spare] =
            [(); 5].map(|()| vec![0; occupancy.words]);
        let mut begun: Vec<Men> = Vec::new();
        for &line in &geometry.lines {
            let (missing, outside) = (line & !mover, !line & geometry.all);
            match missing.count_ones() {
                1 => {
                    let can_close =
                        mover_roams || geometry.neighbours(missing) & outside & mover != 0;
                    let kind = if can_close { &mut closes } else { &mut is_near };
                    combine(kind, holding(missing), |kind, taken| kind | !taken);
                }
                // A man that may go anywhere is near to a mill if he can make two threats.
                2 if mover_roams => {
                    for &crossing in begun.iter().filter(|&&other| other & missing != 0) {
                        spare.fill(u64::MAX);
                        for point in singles(crossing | missing) {
                            combine(&mut spare, holding(point), |free, taken| free & !taken);
                        }
                        combine(&mut is_near, &spare, |is_near, forks| is_near | forks);
                    }
                    begun.push(missing);
                }
                3 => {
                    for gap in singles(line) {
                        spare.fill(if other_roams { u64::MAX } else { 0 });
                        for near in singles(geometry.neighbours(gap) & outside & !mover) {
                            combine(&mut spare, holding(near), |reaches, man| reaches | man);
                        }
                        for point in singles(line) {
                            let flip = if point == gap { u64::MAX } else { 0 };
                            combine(&mut spare, holding(point), |threat, man| {
                                threat & (man ^ flip)
                            });
                        }
                        let can_block = mover_roams || geometry.neighbours(gap) & mover != 0;
                        let beyond_reach = if can_block { 0 } else { u64::MAX };
                        let known = is_threatened.iter_mut().zip(&mut is_helpless);
                        for ((is_threatened, is_helpless), &threat) in known.zip(&spare) {
                            *is_helpless |= threat & (*is_threatened | beyond_reach);
                            *is_threatened |= threat;
                        }
                    }
                }
                _ => {}
            }
        }
        Kinds { closes, is_near, is_threatened, is_helpless }
    }

    /// Makes `columns` those of `within` that are of this kind.
    #[inline(always)]
    pub fn select(&self, kind: usize, within: &[u64], columns: &mut [u64]) {
        let [closes, is_near, is_threatened, is_helpless] =
            [kind / 6 == 1, kind / 3 % 2 == 1, kind % 3 >= 1, kind % 3 == 2]
                .map(|is_wanted| if is_wanted { 0 } else { u64::MAX });
        let words = columns.len();
        let [a, b, c, d] = [&self.closes, &self.is_near, &self.is_threatened, &self.is_helpless]
            .map(|feature| &feature[..words]);
        for (at, within) in within[..words].iter().enumerate() {
            columns[at] = within
                & (a[at] ^ closes)
                & (b[at] ^ is_near)
                & (c[at] ^ is_threatened)
                & (d[at] ^ is_helpless);
        }
    }
}
