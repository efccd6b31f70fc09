//! What was assumed or left out so that a game could be read.

use std::fmt;

use super::result::GameResult;
use crate::{Ending, Move, Rules};

/// What was assumed or left out so that a game could be read.
///
/// It displays as the rest of a sentence that begins with the game, as in "game 2 ...".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The game went on past a draw by this rule, which is now off.
    DrawRuleWaived(Ending),
    /// The last move closed a mill, and the record stopped before the capture.
    LastMoveLeftOut(Move),
    /// The game was over under our rules, and not as the record says.
    ResultOverruled {
        /// The result in the record.
        stated: GameResult,
        /// The result under our rules, which counts.
        ruled: GameResult,
        /// How the game ended under our rules.
        ending: Ending,
    },
    /// The record gives two results, and the one after the moves is taken.
    TwoResults {
        /// The result in the `Result` tag.
        in_tag: GameResult,
        /// The result that follows the last move.
        after_moves: GameResult,
    },
    /// The `Variant` tag names no rules.
    RulesAssumed {
        /// What the tag says.
        variant: String,
        /// The rules that were taken.
        rules: Rules,
    },
    /// Sanmill's FEN named spent mills or a barred way back, which a set position does not remember.
    EarlierMillsLeftOut,
    /// From this line on, letters were lost.
    NotUtf8 {
        /// The line of the first lost letter.
        line: usize,
    },
    /// A title, or other text around the game.
    LinesLeftOut {
        /// The first such line.
        first: usize,
        /// How many lines there were.
        count: usize,
    },
    /// Moves after a semicolon were not played.
    SemicolonTakenAsComment {
        /// The line of the semicolon.
        line: usize,
    },
    /// Numbered moves after a semicolon were played.
    SemicolonTakenAsSeparator {
        /// The line of the semicolon.
        line: usize,
    },
    /// In PlayOK's notation a number without a dot could be either.
    BareNumbersTakenAsMoveNumbers,
    /// A first `1` without a dot was read as the point a7.
    BareNumbersTakenAsPoints,
    /// A tag has several values, and the last is taken.
    TagRepeated(String),
    /// A tag that the game can do without had a value that makes no sense.
    TagLeftOut {
        /// The tag's name.
        name: &'static str,
        /// What the tag says.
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
            Note::EarlierMillsLeftOut => {
                f.write_str("is read without what its FEN says of earlier mills, so each of them can take a man again")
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
