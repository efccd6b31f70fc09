//! Any text, as what follows the `#` of a link.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use merels_rules::record::fragments;

fuzz_target!(|fragment: &str| -> Corpus {
    let link = format!("#{fragment}");
    // Text without a link is read as a file, which the target `record` covers.
    if fragments(&link).next().is_none() {
        return Corpus::Reject;
    }
    merels_fuzz::check_games_in(link.as_bytes());
    Corpus::Keep
});
