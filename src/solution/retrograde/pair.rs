//! Retrograde analysis of a table and its twin, in rounds of one move by each side.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::grid::Grid;
use super::mailbox::{Inbox, Outbox, inboxes, lock};
use super::row::{MoveKind, Row, Smaller};
use crate::bits::{Bits, combine, count};
use crate::solution::error::{Result, SolutionError};
use crate::solution::geometry::Men;

/// Up to this many positions in 16 words are quicker to take one by one than to sweep.
const FEW_TO_WIN: usize = 28;
const FEW_TO_LOSE: usize = 12;
const FEW_TO_CHECK: usize = 48;

/// What is known of one region.
#[derive(Default)]
pub struct Region {
    /// The positions with no value yet, and those of them in which no capture draws.
    open: Vec<u64>,
    may_lose: Vec<u64>,
    /// The same men after the move, when it is the waiting side's turn: the twin's results.
    pub they_lose: Vec<u64>,
    pub they_win: Vec<u64>,
    /// The band of each of their losses, one plane for each binary digit.
    pub bands: Vec<Vec<u64>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Captures,
    /// From the twin's newest wins. The first looks at every position.
    Losses {
        is_first: bool,
    },
    /// From the twin's newest losses, which belong to this band.
    Wins {
        band: usize,
    },
}

impl Pass {
    /// Which of a table's inboxes it reads, and which of the twin's it fills.
    fn boxes(self) -> (usize, usize) {
        if matches!(self, Pass::Losses { .. }) { (0, 1) } else { (1, 0) }
    }
}

/// One of the two tables, while it is being solved.
struct Unsolved<'a> {
    grid: &'a Grid<'a>,
    smaller: Option<Smaller<'a>>,
    regions: Vec<Mutex<Region>>,
    /// For the twin's wins, and for its losses.
    inboxes: [Vec<Mutex<Inbox>>; 2],
}

/// One thread's tools for one table.
struct Worker<'a> {
    row: Row<'a>,
    outbox: Outbox<'a>,
    found: Vec<u64>,
    spare: Vec<u64>,
}

/// Solves one grid, or two that are each other's twins.
pub fn solve(
    tables: &[(&Grid, Option<Smaller>)],
    moves_in_a_band: u8,
    stop: &AtomicBool,
) -> Result<Vec<Vec<Region>>> {
    let pair = tables.iter().map(|&(grid, smaller)| Unsolved {
        grid,
        smaller,
        regions: grid.regions().map(|_| Mutex::default()).collect(),
        inboxes: [inboxes(grid), inboxes(grid)],
    });
    let pair: Vec<Unsolved> = pair.collect();
    let twins = || pair.iter().zip(pair.iter().rev());
    let mut workers: Vec<Vec<Worker>> = twins()
        .map(|(own, twin)| {
            (0..rayon::current_num_threads()).map(|_| Worker::new(own.grid, twin.grid)).collect()
        })
        .collect();
    let mut run = |pass: Pass| {
        let mut has_news = false;
        for ((own, twin), own_workers) in twins().zip(&mut workers) {
            let next = AtomicUsize::new(0);
            let work = |worker: &mut Worker| worker.work(own, twin, pass, &next, stop);
            has_news |=
                own_workers.par_iter_mut().map(work).reduce(|| false, |one, other| one | other);
        }
        if stop.load(Relaxed) { Err(SolutionError::Stopped) } else { Ok(has_news) }
    };
    run(Pass::Captures)?;
    for round in 0.. {
        let band = round / usize::from(moves_in_a_band);
        if !run(Pass::Losses { is_first: round == 0 })? || !run(Pass::Wins { band })? {
            break;
        }
    }
    drop(workers);
    let finish = |region: Mutex<Region>| Region {
        open: Vec::new(),
        may_lose: Vec::new(),
        ..std::mem::take(&mut *lock(&region))
    };
    Ok(pair.into_iter().map(|own| own.regions.into_iter().map(finish).collect()).collect())
}

impl<'a> Worker<'a> {
    fn new(grid: &'a Grid<'a>, twin: &'a Grid<'a>) -> Worker<'a> {
        let (found, spare) = (vec![0; grid.words], vec![0; grid.words]);
        Worker { row: Row::new(grid), outbox: Outbox::new(grid, twin), found, spare }
    }

    /// Takes regions until none is left, and says whether it decided anything.
    fn work(
        &mut self,
        own: &Unsolved,
        twin: &Unsolved,
        pass: Pass,
        next: &AtomicUsize,
        stop: &AtomicBool,
    ) -> bool {
        let (read, filled) = pass.boxes();
        while let number = next.fetch_add(1, Relaxed)
            && let Some(region) = own.regions.get(number).filter(|_| !stop.load(Relaxed))
        {
            let (region, inbox) = (&mut *lock(region), &mut *lock(&own.inboxes[read][number]));
            let classes = own.grid.region(number);
            own.grid.indexing.bits.accelerate(
                #[inline(always)]
                |bits| {
                    self.go_through(
                        own,
                        classes,
                        (region, inbox),
                        pass,
                        &twin.inboxes[filled],
                        bits,
                    )
                },
            );
        }
        self.outbox.flush(&twin.inboxes[filled]);
        std::mem::take(&mut self.outbox.has_sent)
    }

    #[inline(always)]
    fn go_through(
        &mut self,
        own: &Unsolved,
        classes: &[Men],
        (region, inbox): (&mut Region, &mut Inbox),
        pass: Pass,
        twin: &[Mutex<Inbox>],
        bits: Bits,
    ) {
        let (grid, length) = (own.grid, inbox.news.len());
        match pass {
            Pass::Captures => {
                let Region { open, may_lose, they_lose, they_win, .. } = region;
                // A full board is a draw, though nobody can move.
                let is_full = grid.slots == grid.movers.into();
                *open = grid.full.repeat(classes.len());
                *may_lose = if is_full { vec![0; length] } else { open.clone() };
                (*they_lose, *they_win) = (vec![0; length], vec![0; length]);
            }
            Pass::Wins { band } if band >> region.bands.len() > 0 => {
                region.bands.push(vec![0; length])
            }
            _ => {}
        }
        let is_thorough = matches!(pass, Pass::Captures | Pass::Losses { is_first: true });
        for (at, &waiting) in classes.iter().enumerate() {
            if !(std::mem::take(&mut inbox.has_news[at]) || is_thorough) {
                continue;
            }
            let span = at * grid.words..(at + 1) * grid.words;
            let news = &mut inbox.news[span.clone()];
            let (open, may_lose) =
                (&mut region.open[span.clone()], &mut region.may_lose[span.clone()]);
            self.found.fill(0);
            match pass {
                Pass::Captures => {
                    self.spare.fill(0);
                    self.row.turn_to(waiting);
                    self.row.judge_captures(own.smaller, &mut self.found, &mut self.spare, bits);
                    combine(may_lose, &self.spare, |may_lose, drawn| may_lose & !drawn);
                }
                Pass::Losses { is_first } => {
                    let they_win = &mut region.they_win[span];
                    combine(they_win, news, |known, new| known | new);
                    let news = (!is_first).then_some(&*news);
                    self.find_losses(waiting, news, they_win, may_lose, bits);
                }
                Pass::Wins { band } => {
                    combine(&mut region.they_lose[span.clone()], news, |known, new| known | new);
                    for (digit, plane) in region.bands.iter_mut().enumerate() {
                        if band >> digit & 1 != 0 {
                            combine(&mut plane[span.clone()], news, |known, new| known | new);
                        }
                    }
                    self.find_wins(waiting, news, open, bits);
                }
            }
            news.fill(0);
            if self.found.iter().fold(0, |any, word| any | word) != 0 {
                combine(open, &self.found, |open, found| open & !found);
                combine(may_lose, &self.found, |may_lose, found| may_lose & !found);
                self.outbox.send(waiting, &self.found, twin, bits);
            }
        }
    }

    #[inline(always)]
    fn is_few(&self, positions: usize, few: usize, bits: Bits) -> bool {
        // Without the processor's help a sweep seldom pays.
        16 * positions <= few * self.found.len() * if bits.is_native() { 1 } else { 16 }
    }

    #[inline(always)]
    fn find_wins(&mut self, waiting: Men, their_losses: &[u64], open: &[u64], bits: Bits) {
        let news = count(their_losses);
        if news == 0 {
            return;
        }
        self.row.turn_to(waiting);
        match self.is_few(news, FEW_TO_WIN, bits) {
            true => self.row.step_back(their_losses, &mut self.found, bits),
            false => self.row.sweep_back(their_losses, MoveKind::Quiet, &mut self.found, bits),
        }
        combine(&mut self.found, open, |found, open| found & open);
    }

    #[inline(always)]
    fn find_losses(
        &mut self,
        waiting: Men,
        news: Option<&[u64]>,
        they_win: &[u64],
        may_lose: &[u64],
        bits: Bits,
    ) {
        if news.is_some_and(|news| count(news) == 0) {
            return;
        }
        self.row.turn_to(waiting);
        if let Some(news) = news.filter(|news| self.is_few(count(news), FEW_TO_LOSE, bits)) {
            self.row.step_back(news, &mut self.found, bits);
            combine(&mut self.found, may_lose, |found, may_lose| found & may_lose);
            self.row.keep_if_all_lead_to(they_win, &mut self.found, bits);
        } else if self.is_few(count(may_lose), FEW_TO_CHECK, bits) {
            self.found.copy_from_slice(may_lose);
            self.row.keep_if_all_lead_to(they_win, &mut self.found, bits);
        } else {
            combine(&mut self.spare, they_win, |_, they_win| !they_win);
            self.row.sweep_back(&self.spare, MoveKind::Quiet, &mut self.found, bits);
            combine(&mut self.found, may_lose, |escapes, may_lose| may_lose & !escapes);
        }
    }
}
