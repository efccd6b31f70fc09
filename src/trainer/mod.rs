//! `merels-engine train`: fits the network to the solution. A seed fixes the result.

mod fitting;
mod samples;

use std::path::{Path, PathBuf};

use crate::files;
use crate::rules::Rules;
use crate::solution::Solution;

/// Enough for every table.
const CACHE_BYTES: usize = 1200 << 20;

#[derive(clap::Args)]
pub struct Training {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games to take positions from
    #[arg(long, default_value_t = 400_000)]
    games: u64,
    /// Times to go through the positions
    #[arg(long, default_value_t = 20)]
    epochs: u32,
}

impl Training {
    pub fn run(
        &self,
        database: &Path,
        report: &dyn Fn(String),
    ) -> Result<(), Box<dyn std::error::Error>> {
        let solution = Solution::open(database, &Rules::default())?.with_cache(CACHE_BYTES);
        let samples = samples::gather(&solution, self.seed, self.games)?;
        drop(solution);
        report(format!("{} positions", samples.len()));
        let weights = fitting::fit(samples, self.seed, self.epochs, report);
        Ok(files::write_whole(&self.out, &weights)?)
    }
}
