//! `analyse`: a record again, with its mistakes marked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use indicatif::ProgressBar;

use super::{Failure, convert, solution};
use crate::coach::{Judge, LONGEST_REVIEW, Mistake};
use crate::rules::Rules;
use crate::solution::Solution;

fn note(Mistake { better, thrown_away, is_exact, .. }: Mistake) -> String {
    let certainty = if is_exact { "exact" } else { "estimate" };
    format!("?? {{Throws away the {thrown_away} ({certainty}). Better is {better}.}}")
}

pub(super) fn run(file: &Path, rules: Rules, database: Option<PathBuf>) -> Result<(), Failure> {
    if let Some(named) = database.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(format!(
            "--db: {} is not a folder; `merels-engine solve` makes one",
            named.display()
        )
        .into());
    }
    let (database, go_on) = (solution::folder(database)?, AtomicBool::new(false));
    let (mut open, mut positions, mut estimates) = (None::<Solution>, 0, 0);
    convert::rewrite(file, rules, "\n", |mut record| {
        let (game, length) = (record.game(), record.game().ply());
        if length > LONGEST_REVIEW {
            return Err(format!(
                "a game has {length} turns, and at most {LONGEST_REVIEW} can be analysed"
            )
            .into());
        }
        // Rules that cannot be solved get estimates.
        open = open
            .take()
            .filter(|open| open.is_for(game.rules()))
            .or_else(|| Solution::open(&database, game.rules()).ok());
        let (mut notes, bar) =
            (vec![String::new(); length + 1], ProgressBar::new(length as u64 + 1));
        let mut judge = Judge::new(open.as_ref(), Duration::MAX, &go_on);
        judge.review(game, |ply, finding| {
            notes[ply] = finding.mistake.map(note).unwrap_or_default();
            positions += 1;
            estimates += u64::from(!finding.standing.is_exact());
            bar.inc(1);
        });
        bar.finish_and_clear();
        judge.fault.map_or(Ok(()), Err)?;
        record.set_tag("Annotator", "Merels");
        Ok(record.annotated(&notes).to_string())
    })?;
    if estimates > 0 {
        writeln!(
            io::stderr(),
            "note: {estimates} of {positions} positions were estimated, since the tables in {} do not reach them",
            database.display()
        )?;
    }
    Ok(())
}
