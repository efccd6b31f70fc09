//! Our PGN.

use std::fmt;

use super::annotation::{Annotation, Remark};
use super::clock_text::clock_text;
use super::game_record::Record;
use super::result::{DECLARED_ENDINGS, GameResult};
use super::tag_text::{QUIET_PLIES_TAG, write_tag};
use crate::{Position, Side, Turn};

/// The tags that PGN wants first, each with its value for "unknown". `Result` follows them.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        self.write_moves(&mut Lines { out: f, column: LINE_WIDTH })?;
        writeln!(f)
    }
}

impl Record {
    fn result(&self) -> GameResult {
        self.game.outcome().map_or(GameResult::Open, |outcome| GameResult::Over(outcome.winner))
    }

    fn has_set_position(&self) -> bool {
        *self.game.start() != Position::start(self.game.rules())
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, rules) = (&self.game, self.game.rules());
        for (name, unknown) in ROSTER {
            write_tag(f, name, self.tag(name).unwrap_or(unknown))?;
        }
        write_tag(f, "Result", self.result().text())?;
        write_tag(f, "Variant", self.tag("Variant").unwrap_or(rules.preset.variant))?;
        write_tag(f, "Rules", &rules.to_string())?;
        if self.has_set_position() {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &game.start().to_string())?;
        }
        if game.quiet_plies_at_start() > 0 {
            write_tag(f, QUIET_PLIES_TAG, &game.quiet_plies_at_start().to_string())?;
        }
        let declared = game.declared().map(|outcome| outcome.ending);
        if let Some((_, name)) =
            DECLARED_ENDINGS.iter().find(|(ending, _)| declared == Some(*ending))
        {
            write_tag(f, "Termination", name)?;
        }
        for (name, value) in self.commentary.iter().flat_map(|all| all.ending_tags_for(game)) {
            write_tag(f, name, value)?;
        }
        for (name, value) in &self.tags {
            if name != "Variant" && ROSTER.iter().all(|(written, _)| written != name) {
                write_tag(f, name, value)?;
            }
        }
        Ok(())
    }

    fn write_moves(&self, lines: &mut Lines) -> fmt::Result {
        let (game, plain) = (&self.game, Annotation::default());
        let annotations =
            self.commentary.as_ref().map(|all| all.annotations_for(game)).unwrap_or_default();
        let annotation_after = |ply: usize| annotations.get(&ply).copied().unwrap_or(&plain);
        let moves_before_start = if self.has_set_position() { self.moves_before_start } else { 0 };
        lines.add_remarks(&annotation_after(0).remarks)?;
        for (ply, turn) in game.turns().iter().enumerate() {
            let number = moves_before_start + game.move_number(ply);
            let number = match game.position_at(ply).turn() {
                Side::Light => format!("{number}. "),
                Side::Dark if ply == 0 || !annotation_after(ply).remarks.is_empty() => {
                    format!("{number}... ")
                }
                Side::Dark => String::new(),
            };
            lines.add_move(number, turn, annotation_after(ply + 1))?;
        }
        lines.add(self.result().text())
    }
}

/// Fills lines with pieces of text. It breaks none of them, so a comment keeps its own lines.
struct Lines<'a> {
    out: &'a mut dyn fmt::Write,
    column: usize,
}

impl Lines<'_> {
    fn add(&mut self, piece: &str) -> fmt::Result {
        let first_line = piece.split('\n').next().unwrap_or_default();
        let fits = self.column + 1 + first_line.len() <= LINE_WIDTH;
        self.column = match piece.rsplit_once('\n') {
            Some((_, last_line)) => last_line.len(),
            None if fits => self.column + 1 + piece.len(),
            None => piece.len(),
        };
        write!(self.out, "{}{piece}", if fits { ' ' } else { '\n' })
    }

    fn add_remarks(&mut self, remarks: &[Remark]) -> fmt::Result {
        remarks.iter().try_for_each(|remark| self.add(&remark.pgn()))
    }

    /// A move stays on one line with its number, its glyphs, its first comment and its clock.
    fn add_move(
        &mut self,
        number: String,
        turn: &Turn,
        Annotation { mark, remarks }: &Annotation,
    ) -> fmt::Result {
        let glyphs = remarks.iter().take_while(|remark| matches!(remark, Remark::Glyph(_))).count();
        let has_comment = matches!(remarks.get(glyphs), Some(Remark::Comment(_)));
        let (attached, others) = remarks.split_at(glyphs + usize::from(has_comment));
        let mut parts = vec![format!("{number}{}{mark}", turn.mv)];
        parts.extend(attached.iter().map(Remark::pgn));
        parts.extend(turn.time_left.map(|left| format!("{{[%clk {}]}}", clock_text(left))));
        self.add(&parts.join(" "))?;
        self.add_remarks(others)
    }
}
