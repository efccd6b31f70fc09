//! What was assumed or left out so that a game could be read.

use std::fmt;

use super::result::GameResult;
use crate::{Ending, Move, Rules};

/// It displays as the rest of a sentence that begins with the game, as in "game 2 ...".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The game went on past a draw by this rule, which is now off.
    DrawRuleWaived(Ending),
    /// It closed a mill, and the record stopped before the capture.
    LastMoveLeftOut(Move),
    /// The game was over under our rules, and not as the record says.
    ResultOverruled {
        stated: GameResult,
        ruled: GameResult,
        ending: Ending,
    },
    /// The one after the moves is taken.
    TwoResults {
        in_tag: GameResult,
        after_moves: GameResult,
    },
    RulesAssumed {
        variant: String,
        rules: Rules,
    },
    /// From this line on, letters were lost.
    NotUtf8 {
        line: usize,
    },
    /// A title, or other text around the game.
    LinesLeftOut {
        first: usize,
        count: usize,
    },
    SemicolonTakenAsComment {
        line: usize,
    },
    SemicolonTakenAsSeparator {
        line: usize,
    },
    /// In PlayOK's notation a number without a dot could be either.
    BareNumbersTakenAsMoveNumbers,
    BareNumbersTakenAsPoints,
    /// The last value is taken.
    TagRepeated(String),
    TagLeftOut {
        name: &'static str,
        value: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::DrawRuleWaived(rule) => {
                write!(f, "plays on past a draw by {}, so that rule is off", rule.name())
            }
            Note::LastMoveLeftOut(mv) => {
                write!(f, "stops between a mill and its capture, so the last move, {mv}, is left out")
            }
            Note::ResultOverruled { stated, ruled, ending } => write!(
                f,
                "gives the result {}, but by these rules it is {} ({})",
                stated.text(),
                ruled.text(),
                ending.name()
            ),
            Note::TwoResults { in_tag, after_moves } => write!(
                f,
                "has {} in its Result tag and {} after its moves; the second counts",
                in_tag.text(),
                after_moves.text()
            ),
            Note::RulesAssumed { variant, rules } => {
                write!(f, "has the variant `{variant:.60}`, which names no rules, so it is read as {rules}")
            }
            Note::NotUtf8 { line } => write!(
                f,
                "has letters that are not UTF-8, first on line {line}; to keep them, save the file as UTF-8"
            ),
            Note::LinesLeftOut { first, count: 1 } => {
                write!(f, "is read without line {first}, which is neither tags nor moves")
            }
            Note::LinesLeftOut { first, count } => write!(
                f,
                "is read without {count} lines that are neither tags nor moves, the first being line {first}"
            ),
            Note::SemicolonTakenAsComment { line } => {
                write!(f, "has moves after a `;` on line {line}, which are kept as a comment and not played")
            }
            Note::SemicolonTakenAsSeparator { line } => {
                write!(f, "has numbered moves after a `;` on line {line}, which are played and not kept as a comment")
            }
            Note::BareNumbersTakenAsMoveNumbers => {
                f.write_str("has numbers without dots that count up, which are read as move numbers and not as points")
            }
            Note::BareNumbersTakenAsPoints => {
                f.write_str("starts with a 1 without a dot, which is read as the point a7 and not as a move number")
            }
            Note::TagRepeated(name) => write!(f, "has the tag {name:.60} more than once; the last counts"),
            Note::TagLeftOut { name, value } => {
                write!(f, "is read without its tag {name}, which cannot be `{value:.60}`")
            }
        }
    }
}
