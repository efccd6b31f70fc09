//! One game as it was written, not yet checked against any rules.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::time::Duration;

use super::annotation::{Annotation, Remark};
use super::clock_text::clock_value;
use super::note::Note;
use super::printable::{as_lines, as_one_line};
use super::result::GameResult;
use super::words::{Parts, continues_move};

#[derive(Default)]
pub(super) struct ScannedGame {
    pub tags: BTreeMap<String, TagValue>,
    /// What is said before the first move.
    pub introduction: Annotation,
    /// Move numbers without a dot are still among them.
    pub words: Vec<Word>,
    /// The move number that no word has followed yet, and its line.
    pub waiting_number: Option<(usize, usize)>,
    /// The result after the moves.
    pub result: Option<GameResult>,
    pub notes: Vec<Note>,
}

pub(super) struct TagValue {
    pub line: usize,
    pub text: String,
    /// Whether it took the place of another value.
    pub is_repeated: bool,
}

/// What should be a move, with the number before it and all that follows it.
pub(super) struct Word {
    pub line: usize,
    pub number: Option<usize>,
    pub text: String,
    pub clock: Option<Duration>,
    pub annotation: Annotation,
}

impl ScannedGame {
    pub fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.words.is_empty()
    }

    pub fn add_tag(&mut self, name: &str, text: &str, line: usize) {
        let text = as_one_line(text);
        let is_repeated =
            self.tags.get(name).is_some_and(|old| old.is_repeated || old.text != text);
        self.tags.insert(name.to_owned(), TagValue { line, text, is_repeated });
    }

    /// Removes a tag, and gives it unless it says "unknown".
    pub fn take_tag(&mut self, name: &str) -> Option<TagValue> {
        self.tags.remove(name).filter(|tag| !matches!(tag.text.trim(), "" | "?" | "-"))
    }

    /// Takes a tag that the game can do without, so a bad value is only noted.
    pub fn read_tag<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.take_tag(name)?.text;
        let value = read(text.trim());
        if value.is_none() {
            self.notes.push(Note::TagLeftOut { name, value: text });
        }
        value
    }

    pub fn add_word(&mut self, Parts { number, core, mark, .. }: Parts, line: usize) {
        self.waiting_number = number.map(|number| (number, line)).or(self.waiting_number);
        match self.words.last_mut() {
            _ if core.is_empty() => {}
            Some(last) if continues_move(&last.text, core) => last.text.push_str(core),
            _ => self.words.push(Word {
                line,
                number: self.waiting_number.take().map(|(number, _)| number),
                text: core.to_owned(),
                clock: None,
                annotation: Annotation::default(),
            }),
        }
        if let Some(last) = self.words.last_mut() {
            last.annotation.set_mark(mark);
        }
    }

    pub fn last_annotation(&mut self) -> &mut Annotation {
        self.words.last_mut().map_or(&mut self.introduction, |word| &mut word.annotation)
    }

    /// A `[%clk]` command in the comment becomes the time of the move before it. The prose around
    /// it reads the same as with it.
    pub fn add_comment(&mut self, text: &str) {
        let text = as_lines(text);
        let mut pieces = text.split("[%");
        let mut kept = pieces.next().unwrap_or_default().to_owned();
        let mut is_in_command = false;
        for piece in pieces {
            let clock =
                piece.split_once(']').filter(|_| !is_in_command).and_then(|(command, after)| {
                    Some((clock_value(command.strip_prefix("clk")?)?, after))
                });
            match clock.zip(self.words.last_mut()) {
                Some(((time, after), word)) => {
                    word.clock = Some(time);
                    let is_parted = kept.ends_with(char::is_whitespace)
                        || after.starts_with(char::is_whitespace);
                    kept.extend([if is_parted { "" } else { " " }, after]);
                }
                None => kept.extend(["[%", piece]),
            }
            is_in_command = !piece.contains(']');
        }
        self.last_annotation().remarks.extend(Remark::comment(&kept));
    }

    /// Keeps one note of each kind, so that a long file does not bury the reader.
    pub fn note_once(&mut self, note: Note) {
        match (self.notes.iter_mut().find(|old| discriminant(*old) == discriminant(&note)), note) {
            (Some(Note::LinesLeftOut { count, .. }), Note::LinesLeftOut { count: more, .. }) => {
                *count += more
            }
            (Some(_), _) => {}
            (None, note) => self.notes.push(note),
        }
    }

    /// Takes in what stands after the last game of a file.
    pub fn add_postscript(&mut self, postscript: ScannedGame) {
        for remark in postscript.introduction.remarks {
            match remark {
                Remark::Comment(text) => self.add_comment(&text),
                other => self.last_annotation().remarks.push(other),
            }
        }
        postscript.notes.into_iter().for_each(|note| self.note_once(note));
    }
}
