use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use merels_rules::Rules;
use merels_rules::record::{Record, bytes_within_limit, fragments, records};

use super::Failure;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Form {
    /// Tags, numbered moves and annotations
    Pgn,
    /// The main line alone, one game a line
    Moves,
    /// What follows the web game's address in a link, one game a line
    Link,
}

/// Prints what `write` makes of each game in a file. That waits until every game has been read, so
/// a refusal leaves no half of a file.
pub(super) fn rewrite(
    file: &Path,
    rules: Rules,
    between: &str,
    mut write: impl FnMut(Record) -> Result<String, Failure>,
) -> Result<(), Failure> {
    let (name, bytes) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), bytes_within_limit(io::stdin())),
        Some(text) if fragments(text).next().is_some() => (format!("{text:.40}"), Ok(text.into())),
        _ => (file.display().to_string(), File::open(file).and_then(bytes_within_limit)),
    };
    let bytes = bytes.map_err(|why| Failure::Input(format!("cannot read {name}: {why}")))?;
    let refused = |why| Failure::Input(format!("{name}: {why}"));
    let mut output = String::new();
    for (number, record) in (1..).zip(records(&bytes, rules).map_err(refused)?) {
        let record = record.map_err(refused)?;
        for note in record.notes() {
            writeln!(io::stderr(), "note: game {number} {note}")?;
        }
        output += if number > 1 { between } else { "" };
        output += &write(record)?;
    }
    Ok(io::stdout().write_all(output.as_bytes())?)
}

pub(super) fn run(file: &Path, rules: Rules, form: Form) -> Result<(), Failure> {
    match form {
        Form::Pgn => rewrite(file, rules, "\n", |record| Ok(record.to_string())),
        Form::Link => rewrite(file, rules, "", |record| Ok(record.bare_fragment() + "\n")),
        Form::Moves => rewrite(file, rules, "", |record| {
            let moves: Vec<String> = record.game().moves().map(|mv| mv.to_string()).collect();
            Ok(moves.join(" ") + "\n")
        }),
    }
}
