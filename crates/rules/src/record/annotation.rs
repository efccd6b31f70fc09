//! What a record says about one move, or about the start.

use super::printable::as_lines;

/// The marks that PGN allows straight after a move, in the order of their glyphs from `$1`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
const MISTAKE: &str = "??";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Annotation {
    /// `!`, `?!` and the like.
    pub mark: String,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    /// Such as `$6`.
    Glyph(String),
    /// Without its braces.
    Comment(String),
    /// With its parentheses. Its moves are not checked.
    Variation(String),
}

impl Remark {
    /// A comment that braces can hold, unless there is nothing in it.
    pub fn comment(text: &str) -> Option<Remark> {
        let mut text = as_lines(text);
        if text.contains('}') {
            text = text.replace('{', "(").replace('}', ")");
        }
        (!text.trim().is_empty()).then(|| Remark::Comment(text.trim().to_owned()))
    }

    pub fn pgn(&self) -> String {
        match self {
            Remark::Comment(text) => format!("{{{text}}}"),
            Remark::Glyph(text) | Remark::Variation(text) => text.clone(),
        }
    }
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.mark.is_empty() && self.remarks.is_empty()
    }

    /// An empty mark changes nothing.
    pub fn set_mark(&mut self, mark: &str) {
        if !mark.is_empty() {
            mark.clone_into(&mut self.mark);
        }
    }

    pub fn append(&mut self, later: Annotation) {
        self.set_mark(&later.mark);
        self.remarks.extend(later.remarks);
    }

    /// The comments as one paragraph, without the commands such as `[%eval 0.3]` that are for programs.
    pub fn prose(&self) -> Option<String> {
        let words = self.pieces().flat_map(|(_, prose)| prose.split_whitespace());
        Some(Vec::from_iter(words).join(" ")).filter(|prose| !prose.is_empty())
    }

    /// Replaces what [`prose`](Self::prose) gives. The commands and the glyphs stay.
    pub fn set_prose(&mut self, text: &str) {
        if self.prose().unwrap_or_default() == text {
            return;
        }
        let commands = self.pieces().filter_map(|(command, _)| command);
        let commands = String::from_iter(commands.map(|command| format!("[%{command}] ")));
        self.remarks.retain(|remark| !matches!(remark, Remark::Comment(_)));
        // Programs would take it for a command.
        self.remarks.extend(Remark::comment(&(commands + &text.replace("[%", "[ %"))));
    }

    /// Each stretch of prose in the comments, with what the command before it has in its brackets.
    fn pieces(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        let comments = self.remarks.iter().filter_map(|remark| match remark {
            Remark::Comment(text) => Some(text),
            _ => None,
        });
        comments.flat_map(|text| text.split("[%").enumerate()).map(|(index, piece)| {
            match piece.split_once(']').filter(|_| index > 0) {
                Some((command, after)) => (Some(command), after),
                None => (None, piece),
            }
        })
    }

    /// Another mark that the move had lives on as its glyph.
    pub fn mark_as_mistake(&mut self, why: &str) {
        let earlier = std::mem::replace(&mut self.mark, MISTAKE.to_owned());
        let glyph = MARKS.iter().position(|&mark| mark == earlier && mark != MISTAKE);
        let glyph = glyph.map(|index| Remark::Glyph(format!("${}", index + 1)));
        let glyphs =
            self.remarks.iter().take_while(|remark| matches!(remark, Remark::Glyph(_))).count();
        self.remarks.splice(glyphs..glyphs, glyph.into_iter().chain(Remark::comment(why)));
    }

    /// Takes back the marking whose comment starts with `opening_words`, if there is one.
    pub fn unmark_as_mistake(&mut self, opening_words: &str) {
        let before = self.remarks.len();
        self.remarks.retain(
            |remark| !matches!(remark, Remark::Comment(text) if text.starts_with(opening_words)),
        );
        if self.remarks.len() < before && self.mark == MISTAKE {
            self.mark.clear();
        }
    }
}
