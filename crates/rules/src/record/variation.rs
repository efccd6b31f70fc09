//! Gathers a variation, with those within it, as PGN text.

use super::annotation::Remark;
use super::error::{RecordError, RecordFault};
use super::limits::MAX_NESTING;

#[derive(Default)]
pub(super) struct OpenVariations {
    /// The line where each began.
    lines: Vec<usize>,
    text: String,
}

impl OpenVariations {
    pub fn any(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn open(&mut self, line: usize, starts_line: bool) -> Result<(), RecordError> {
        if self.lines.len() == MAX_NESTING {
            return Err(RecordFault::TooDeep.at(line));
        }
        self.lines.push(line);
        self.add("(", starts_line);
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
        self.lines.pop().ok_or(RecordFault::Unopened(')').at(line))?;
        self.text.push(')');
        Ok((!self.any()).then(|| Remark::Variation(std::mem::take(&mut self.text))))
    }

    pub fn check_all_closed(&self) -> Result<(), RecordError> {
        self.lines.first().map_or(Ok(()), |&line| Err(RecordFault::Unclosed('(').at(line)))
    }
}
