//! How the command line names a player of `bench` or `match`.

use std::path::{Path, PathBuf};
use std::str::FromStr;

/// A level of ours or another program's command, and after each `;` an option as `NAME=VALUE`.
#[derive(Clone)]
pub(super) struct PlayerSpec {
    pub name: String,
    pub options: Vec<(String, String)>,
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerSpec, String> {
        let mut parts = text.split(';').map(str::trim).filter(|part| !part.is_empty());
        let name = parts.next().ok_or("name a level or a command")?.to_owned();
        let option = |part: &str| {
            let (name, value) =
                part.split_once('=').ok_or(format!("`{part}` is not NAME=VALUE"))?;
            Ok((name.trim().to_owned(), value.trim().to_owned()))
        };
        Ok(PlayerSpec { name, options: parts.map(option).collect::<Result<_, String>>()? })
    }
}

impl PlayerSpec {
    /// The program and its arguments. A path with spaces needs no quotes if the file is there.
    pub fn command(&self) -> (PathBuf, Vec<String>) {
        let text = self.name.as_str();
        let spaces = text.match_indices(char::is_whitespace).map(|(at, _)| at);
        let splits = spaces.chain([text.len()]).map(|at| text.split_at(at));
        if let Some((path, rest)) =
            splits.skip(1).filter(|(path, _)| Path::new(path).is_file()).last()
        {
            // A bare name would be looked for along PATH instead.
            return (Path::new(".").join(path), words(rest));
        }
        let mut words = words(text).into_iter();
        (words.next().unwrap_or_default().into(), words.collect())
    }
}

/// Quotes keep a word together. A backslash is plain text, as in a Windows path.
fn words(mut text: &str) -> Vec<String> {
    let mut words = Vec::new();
    while !text.trim_start().is_empty() {
        text = text.trim_start();
        let quoted =
            ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote));
        let (word, rest) = quoted.or(text.split_once(char::is_whitespace)).unwrap_or((text, ""));
        words.push(word.to_owned());
        text = rest;
    }
    words
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Timing {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    pub movetime: u32,
    /// Send `go infinite` and then `stop`, for a program that overruns `go movetime`
    #[arg(long)]
    pub stopwatch: bool,
}
