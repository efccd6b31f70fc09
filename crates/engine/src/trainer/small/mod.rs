//! Making a small network.

mod fitting;
pub mod samples;
mod self_play;

use std::path::{Path, PathBuf};

use fitting::Fitter;
use merels_rules::Rules;

use super::{CACHE_BYTES, Outcome};
use crate::files;
use crate::solution::Solution;

#[derive(clap::Args)]
pub struct Training {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// `nine` is fitted to the solution; the others are learnt by playing
    #[arg(long, default_value = "nine", value_parser = ["nine", "twelve", "lasker"])]
    rules: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games to take positions from
    #[arg(long, default_value_t = 400_000)]
    games: u64,
    /// Times to go through the positions of `nine`
    #[arg(long, default_value_t = 20)]
    epochs: u32,
}

impl Training {
    pub fn run(&self, database: &Path, report: &dyn Fn(String)) -> Outcome {
        let rules: Rules = self.rules.parse()?;
        let mut fitter = Fitter::new(&rules, self.seed);
        if rules == Rules::default() {
            let solution = Solution::open(database, &rules)?.with_cache(CACHE_BYTES);
            let mut samples = samples::gather(&solution, self.seed, self.games)?;
            drop(solution);
            report(format!("{} positions", samples.len()));
            for epoch in 0..self.epochs {
                let error = fitter.pass(&mut samples, epoch, self.epochs);
                report(format!("epoch {}: mean squared error {error:.4}", epoch + 1));
            }
        } else {
            self_play::learn(&mut fitter, &rules, self.seed, self.games, report);
        }
        Ok(files::write_whole(&self.out, &fitter.stored())?)
    }
}
