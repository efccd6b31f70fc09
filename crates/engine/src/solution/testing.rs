//! Solutions for the tests of every module.

use std::sync::atomic::AtomicBool;

use merels_rules::Rules;
use tempfile::TempDir;

use super::{Job, Solution};

pub fn solved(rules: &str, most_men: Option<u8>) -> (TempDir, Rules, Solution) {
    let (folder, rules) = (TempDir::new().unwrap(), rules.parse().unwrap());
    let job = Job { most_men, ..Job::new(rules, folder.path().to_owned()) };
    job.run(&AtomicBool::new(false), &|_| {}).unwrap();
    let solution = Solution::open(folder.path(), &rules).unwrap();
    (folder, rules, solution)
}

#[cfg(test)]
pub(crate) fn whole_solution() -> Solution {
    whole_solution_of("nine")
}

#[cfg(test)]
pub(crate) fn whole_solution_of(rules: &str) -> Solution {
    let database = std::env::var_os("MERELS_DB")
        .expect("run scripts/test-solution, or name the whole solution's folder in MERELS_DB");
    Solution::open(std::path::Path::new(&database), &rules.parse().unwrap()).unwrap()
}
