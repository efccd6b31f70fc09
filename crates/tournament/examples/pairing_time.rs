//! Prints the slowest result to enter in each format, with the pairing that it brings, beside a 60 Hz frame.

use std::time::{Duration, Instant};

use merels_rules::Side;
use merels_tournament::{Entrant, Format, GamesEach, MOST, Refusal, Tournament, Verdict};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

const FRAME: Duration = Duration::from_micros(16_667);

fn main() -> Result<(), Refusal> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // Ten is the largest Swiss that is paired by looking ahead.
    for (format, players) in
        Format::ALL.map(|format| (format, MOST)).into_iter().chain([(Format::Swiss, 10)])
    {
        let entrants = (0..players).map(|number| Entrant::person(&number.to_string()));
        let mut tournament = Tournament::new(format, GamesEach::One, entrants.collect(), 1)?;
        let mut slowest = Duration::ZERO;
        loop {
            let Some(game) = tournament.waiting().next() else { break };
            let winner = [None, Some(Side::Light), Some(Side::Dark)][rng.random_range(0..3)];
            let started = Instant::now();
            tournament.enter(game, Some(Verdict::Played(winner)));
            slowest = slowest.max(started.elapsed());
        }
        println!(
            "{format:?} for {players}: {slowest:.1?}, or {:.2} of a frame",
            slowest.div_duration_f32(FRAME)
        );
    }
    Ok(())
}
