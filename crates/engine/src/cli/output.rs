//! The protocol's answers.

use std::fmt::Display;
use std::io::{self, Write};

pub(super) fn say(line: impl Display) {
    // If the other end has gone, so has our input, and that ends the program.
    let _ = writeln!(io::stdout(), "{line}");
}

pub(super) fn say_error(why: impl Display) {
    say(format!("info string error: {why}"));
}

/// UCI has unknown words skipped, but a person who mistyped one wants to know.
pub(super) fn say_skipped(words: &[&str]) {
    if !words.is_empty() {
        say(format!("info string skipped `{:.40}`", words.join(" ")));
    }
}
