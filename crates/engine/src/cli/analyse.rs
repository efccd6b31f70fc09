//! `analyse`: a record again, with its mistakes marked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use indicatif::ProgressBar;
use merels_rules::Rules;
use merels_rules::record::Record;

use super::{Failure, convert, solution};
use crate::coach::{Judge, LONGEST_REVIEW, Mistake};
use crate::solution::Solution;

const ANNOTATOR: &str = "Merels";
const OPENING_WORDS: &str = "Throws away the";

fn comment(Mistake { better, thrown_away, is_exact, .. }: Mistake) -> String {
    let certainty = if is_exact { "exact" } else { "estimate" };
    format!("{OPENING_WORDS} {thrown_away} ({certainty}). Better is {better}.")
}

/// Adds us to the annotators, which PGN lists with colons.
fn sign(record: &mut Record) {
    let others = record.tag("Annotator").unwrap_or_default().split(':');
    let others = others.filter(|name| !matches!(name.trim(), "" | "?" | ANNOTATOR));
    let names: Vec<&str> = others.chain([ANNOTATOR]).collect();
    record.set_tag("Annotator", names.join(":"));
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
        let (mut mistakes, bar) = (Vec::new(), ProgressBar::new(length as u64 + 1));
        let mut judge = Judge::new(open.as_ref(), Duration::MAX, &go_on);
        judge.review(game, |ply, finding| {
            mistakes.extend(finding.mistake.map(|mistake| (ply, comment(mistake))));
            positions += 1;
            estimates += u64::from(!finding.standing.is_exact());
            bar.inc(1);
        });
        bar.finish_and_clear();
        judge.fault.map_or(Ok(()), Err)?;
        record.mark_mistakes(&mistakes, OPENING_WORDS);
        sign(&mut record);
        Ok(record.to_string())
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
