//! The protocol's `setoption`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use merels_rules::Rules;

use crate::opponent::{Engine, Manner, Strength};

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEBIBYTES: RangeInclusive<usize> = 1..=16_384;
const LINES: RangeInclusive<usize> = 1..=256;

pub(super) enum Setting {
    Rules(Rules),
    Level(Strength),
    Style(Manner),
    Threads(usize),
    Hash(usize),
    Seed(Option<u64>),
    Lines(usize),
    /// Whether `bestmove` also names the reply to ponder on.
    Ponder(bool),
    /// `None` for the game's own folder of tables.
    Database(Option<PathBuf>),
}

/// The lines that announce the options after `uci`.
pub(super) fn announcement() -> String {
    let spin = |name: &str, default: usize, range: RangeInclusive<usize>| {
        format!(
            "option name {name} type spin default {default} min {} max {}",
            range.start(),
            range.end()
        )
    };
    let levels: String = (1..=10).map(|level| format!(" var {level}")).collect();
    let styles: String = Manner::ALL.map(|manner| format!(" var {manner}")).concat();
    [
        "option name Rules type string default nine".to_owned(),
        format!("option name Level type combo default 10{levels} var perfect"),
        spin("Threads", 1, THREADS),
        spin("Hash", Engine::USUAL_MEBIBYTES, HASH_MEBIBYTES),
        "option name Seed type string default random".to_owned(),
        spin("MultiPV", 1, LINES),
        "option name Database type string default <empty>".to_owned(),
        "option name Ponder type check default false".to_owned(),
        format!("option name Style type combo default plain{styles}"),
    ]
    .join("\n")
}

impl Setting {
    /// Reads the words after `setoption`.
    pub fn read(words: &[&str]) -> Result<Setting, String> {
        let ["name", words @ ..] = words else {
            return Err("write `setoption name NAME value VALUE`".to_owned());
        };
        let mut parts = words.splitn(2, |&word| word == "value").map(|words| words.join(" "));
        let [name, value] = [(); 2].map(|()| parts.next().unwrap_or_default());
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or(format!("{name} takes a number from {} to {}", range.start(), range.end()))
        };
        Ok(match name.to_ascii_lowercase().as_str() {
            "rules" => Setting::Rules(value.parse::<Rules>().map_err(|why| why.to_string())?),
            "level" => Setting::Level(value.parse::<Strength>()?),
            "style" => Setting::Style(value.parse::<Manner>()?),
            "threads" => Setting::Threads(within(THREADS)?),
            "hash" => Setting::Hash(within(HASH_MEBIBYTES)?),
            "seed" if value.eq_ignore_ascii_case("random") => Setting::Seed(None),
            "seed" => Setting::Seed(Some(
                value.parse().map_err(|_| "Seed takes a whole number, or `random`")?,
            )),
            "multipv" => Setting::Lines(within(LINES)?),
            "ponder" => Setting::Ponder(
                value.to_ascii_lowercase().parse().map_err(|_| "Ponder takes true or false")?,
            ),
            "database" if matches!(value.as_str(), "" | "<empty>") => Setting::Database(None),
            "database" => Setting::Database(Some(value.into())),
            _ => return Err(format!("unknown option `{name:.40}`; `uci` lists the options")),
        })
    }
}
