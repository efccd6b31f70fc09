//! The page has its own words for a game that cannot start.

use crate::app::platform::ErrorOutput;

pub fn error_output() -> ErrorOutput {
    ErrorOutput::Terminal
}

pub fn alert(_: &str) {}
