//! Reading a saved game's file, and telling what is wrong with one.

use std::io;

use merels_rules::record::{self, FORMAT_TAG, Record, RecordError};

use crate::app::text::{Phrase, phrase, without_marks};

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("it is empty")]
    Empty,
    /// With as much of the game as is there.
    #[error("it is cut short")]
    CutShort(Option<Box<Record>>),
}

impl Unreadable {
    pub fn in_words(&self, file: impl ToString) -> Phrase {
        phrase!("cannot-open", file = file.to_string(), why = self.reason())
    }

    pub fn reason(&self) -> Phrase {
        match self {
            Unreadable::File(why) => why.into(),
            Unreadable::Record(why) => why.into(),
            Unreadable::Empty => phrase!("file-empty"),
            Unreadable::CutShort(_) => phrase!("file-cut-short"),
        }
    }
}

/// The games in a file, and whether it is just as we wrote it. Saving would change the layout of any
/// other, and lose its later games.
pub(super) fn read_saved(contents: &[u8]) -> Result<(Vec<Record>, bool), Unreadable> {
    if contents.trim_ascii().is_empty() {
        return Err(Unreadable::Empty);
    }
    let read = record::read(contents, None);
    if is_cut_short(contents) && !read.as_ref().is_err_and(RecordError::is_from_newer_version) {
        return Err(Unreadable::CutShort(readable_start(contents)));
    }
    let records = read?;
    // An earlier release wrote the marks of direction that it found in a name.
    let is_same = |text: &str| without_marks(text) == without_marks(&records[0].to_string());
    let is_ours =
        records[0].tag(FORMAT_TAG).is_some() && str::from_utf8(contents).is_ok_and(is_same);
    Ok((records, is_ours))
}

/// What we write begins with one of two tags, and ends with a result.
fn is_cut_short(contents: &[u8]) -> bool {
    let starts = [&b"[Event \"Casual game\"]\n[Site "[..], b"[Event \"Analysis\"]\n[Site "];
    let is_ours =
        starts.iter().any(|start| contents.starts_with(start) || start.starts_with(contents));
    let has_result =
        |text: &[u8]| ["*", "1-0", "0-1", "1/2-1/2"].iter().any(|it| text == it.as_bytes());
    is_ours && !contents.split(u8::is_ascii_whitespace).any(has_result)
}

/// The last word may be half of one, and may stand in a comment that is not closed.
fn readable_start(contents: &[u8]) -> Option<Box<Record>> {
    let ends = (0..contents.len()).rev().filter(|&at| contents[at].is_ascii_whitespace());
    let mut records = ends.take(8).find_map(|end| record::read(&contents[..end], None).ok())?;
    Some(Box::new(records.swap_remove(0))).filter(|record| record.game().ply() > 0)
}
