use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::record::{bytes_within_limit, records};
use crate::rules::Rules;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Form {
    /// Tags and numbered moves
    Pgn,
    /// The main line alone, one game a line
    Moves,
}

pub(super) fn run(file: &Path, rules: Rules, form: Form) -> Result<(), Failure> {
    let (name, bytes) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), bytes_within_limit(io::stdin())),
        _ => (file.display().to_string(), File::open(file).and_then(bytes_within_limit)),
    };
    let bytes = bytes.map_err(|why| Failure::Input(format!("cannot read {name}: {why}")))?;
    let refused = |why| Failure::Input(format!("{name}: {why}"));

    // Nothing is written until every game has been read, so a refusal leaves no half of a file.
    let mut output = Vec::new();
    for (index, record) in records(&bytes, rules).map_err(refused)?.enumerate() {
        let record = record.map_err(refused)?;
        for rule in &record.waived {
            let (number, rule) = (index + 1, rule.name());
            writeln!(
                io::stderr(),
                "note: game {number} plays on past a draw by {rule}, so that rule is off"
            )?;
        }
        match form {
            Form::Pgn if index == 0 => write!(output, "{record}")?,
            Form::Pgn => write!(output, "\n{record}")?,
            Form::Moves => {
                let moves: Vec<String> = record.game().moves().map(|mv| mv.to_string()).collect();
                writeln!(output, "{}", moves.join(" "))?;
            }
        }
    }
    Ok(io::stdout().write_all(&output)?)
}
