//! Our PGN.

use std::fmt;

use super::clock_text::clock_text;
use super::game_record::Record;
use super::result::{DECLARED_ENDINGS, GameResult};
use crate::rules::{Game, Position, Side};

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
        self.write(f, &[])
    }
}

impl Record {
    /// As PGN, with each of `notes` straight after the move of the same number.
    pub(crate) fn annotated(&self, notes: &[String]) -> impl fmt::Display {
        fmt::from_fn(move |f| self.write(f, notes))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, notes: &[String]) -> fmt::Result {
        let (game, rules) = (&self.game, self.game.rules());
        for (name, unknown) in ROSTER {
            write_tag(f, name, self.tag(name).unwrap_or(unknown))?;
        }
        write_tag(f, "Result", result_of(game).text())?;
        write_tag(f, "Variant", rules.preset.variant)?;
        write_tag(f, "Rules", &rules.to_string())?;
        if *game.start() != Position::start(rules) {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &game.start().to_string())?;
        }
        let declared = game.declared().map(|outcome| outcome.ending);
        if let Some((_, name)) =
            DECLARED_ENDINGS.iter().find(|(ending, _)| declared == Some(*ending))
        {
            write_tag(f, "Termination", name)?;
        }
        for (name, value) in &self.tags {
            if ROSTER.iter().all(|(written, _)| written != name) {
                write_tag(f, name, value)?;
            }
        }
        write_moves(f, game, notes)
    }
}

fn result_of(game: &Game) -> GameResult {
    game.outcome().map_or(GameResult::Open, |outcome| GameResult::Over(outcome.winner))
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}

fn write_moves(f: &mut fmt::Formatter<'_>, game: &Game, notes: &[String]) -> fmt::Result {
    let moves = game.turns().iter().enumerate().map(|(ply, turn)| {
        let number = match game.position_at(ply).turn() {
            Side::Light => format!("{}. ", game.move_number(ply)),
            Side::Dark if ply == 0 => "1... ".to_owned(),
            Side::Dark => String::new(),
        };
        let clock = turn.time_left.map(|left| format!(" {{[%clk {}]}}", clock_text(left)));
        let note = notes.get(ply).map_or("", String::as_str);
        format!("{number}{}{note}{}", turn.mv, clock.unwrap_or_default())
    });
    let mut column = LINE_WIDTH;
    for text in moves.chain([result_of(game).text().to_owned()]) {
        column += 1 + text.len();
        if column > LINE_WIDTH {
            column = text.len();
            write!(f, "\n{text}")?;
        } else {
            write!(f, " {text}")?;
        }
    }
    writeln!(f)
}
