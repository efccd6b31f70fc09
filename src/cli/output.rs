//! The protocol's answers.

use std::fmt::Display;
use std::io::{self, Write};

pub(super) fn say(line: impl Display) {
    // If the other end has gone, so has our input, and that ends the program.
    let _ = writeln!(io::stdout(), "{line}");
}
