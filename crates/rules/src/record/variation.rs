//! Gathers a variation, with those within it, as PGN text.

use super::annotation::Remark;
use super::error::{RecordError, RecordFault};
use super::limits::MAX_NESTING;
use super::tokens::prose_in_parentheses;

#[derive(Default)]
pub(super) struct OpenVariations {
    openings: Vec<Opening>,
    text: String,
}

/// Where a variation began.
struct Opening {
    /// In the file.
    line: usize,
    /// Of its parenthesis, in the gathered text.
    offset: usize,
}

impl OpenVariations {
    pub fn any(&self) -> bool {
        !self.openings.is_empty()
    }

    pub fn open(&mut self, line: usize, starts_line: bool) -> Result<(), RecordError> {
        if self.openings.len() == MAX_NESTING {
            return Err(RecordFault::TooDeep.at(line));
        }
        self.add("(", starts_line);
        self.openings.push(Opening { line, offset: self.text.len() - 1 });
        Ok(())
    }

    pub fn add(&mut self, token: &str, starts_line: bool) {
        if !self.text.is_empty() && !self.text.ends_with('(') {
            // Other characters could mean something else at the start of a line.
            let may_start_line =
                token.starts_with(|c: char| c.is_alphanumeric() || "({$".contains(c));
            self.text.push(if starts_line && may_start_line { '\n' } else { ' ' });
        }
        self.text += token;
    }

    /// Gives the whole variation once the outermost is closed.
    pub fn close(&mut self, line: usize) -> Result<Option<Remark>, RecordError> {
        let opening = self.openings.pop().ok_or(RecordFault::Unopened(')').at(line))?;
        self.text.push(')');
        // What was left out, as in `(well played;)`, may have hidden that this is a remark.
        let comment =
            prose_in_parentheses(&self.text[opening.offset + 1..]).and_then(Remark::comment);
        if !self.any() {
            let whole = std::mem::take(&mut self.text);
            return Ok(comment.or(Some(Remark::Variation(whole))));
        }
        if let Some(comment) = comment {
            self.text.replace_range(opening.offset.., &comment.pgn());
        }
        Ok(None)
    }

    pub fn check_all_closed(&self) -> Result<(), RecordError> {
        let unclosed = |first: &Opening| Err(RecordFault::Unclosed('(').at(first.line));
        self.openings.first().map_or(Ok(()), unclosed)
    }
}
