//! What passes to and from the service.

use std::time::Duration;

use merels_rules::record::{self, Record};
use merels_rules::{BySide, Game, Move, Rules, Throw};
use serde::{Deserialize, Serialize};

use crate::coach::{Appraisal, Check, Finding, Problem, Standing, Valuation};
use crate::opponent::{Effort, Manner, Strength};
use crate::solution::{Needs, SolutionError};
use merels_rules::as_text;

/// Ties answers to their question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ticket(pub u64);

/// A game as PGN.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameText(String);

impl GameText {
    pub fn of(game: &Game) -> GameText {
        GameText(Record::new(game.clone()).to_string())
    }

    pub(super) fn read(&self) -> Result<Game, Trouble> {
        let records = record::read(self.0.as_bytes(), None);
        Ok(records.map_err(|why| Trouble::Failed(why.to_string()))?.swap_remove(0).into_game())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Move(MoveQuestion),
    Hint {
        game: GameText,
        throw: Option<Throw>,
        /// A mill that waits for its capture.
        #[serde(with = "as_text::optional")]
        begun: Option<Move>,
    },
    /// Its findings, then its mistakes as problems, and then an appraisal of each move.
    Review {
        game: GameText,
        /// Moves that are not to be blamed, by the number before each.
        spared: Vec<usize>,
    },
    /// Looks at stored problems again. All are of the same rules.
    Check(Vec<Problem>),
    /// How the game stands, and the best moves for both sides as far as their point.
    Line {
        game: GameText,
        /// The ply at which the line has begun.
        from: usize,
    },
    /// How the game stands, and the best move.
    Reply(GameText),
    /// Of every move, more closely with each answer, and the traps among them.
    Values {
        game: GameText,
        throw: Option<Throw>,
    },
    /// Which sides would do well to agree to a draw.
    Draw(GameText),
    /// Whether the side that has just moved might as well resign.
    Resignation(GameText),
    /// Solves the small endings, if the game has come near them.
    SolveEndings(GameText),
    /// How much of the solution there is.
    Survey(#[serde(with = "as_text")] Rules),
    Solve(#[serde(with = "as_text")] Rules),
    Delete(#[serde(with = "as_text")] Rules),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveQuestion {
    pub game: GameText,
    #[serde(with = "as_text")]
    pub strength: Strength,
    #[serde(with = "as_text")]
    pub manner: Manner,
    /// Whether it is to let a child win.
    pub is_lenient: bool,
    pub seed: u64,
    pub throw: Option<Throw>,
    /// The mover's time, and what each move adds to it.
    pub clock: Option<(Duration, Duration)>,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// It comes before the opponent's move.
    Effort(Effort),
    /// So does this, if two moves look equally good.
    Dilemma(#[serde(with = "as_text")] Move, #[serde(with = "as_text")] Move),
    Move(#[serde(with = "as_text")] Move),
    /// About the position after so many moves.
    Finding(usize, Finding),
    Problems(Vec<Problem>),
    /// Of the move that follows so many.
    Appraisal(usize, Appraisal),
    /// For the side to move.
    Standing(Standing),
    Trap(#[serde(with = "as_text")] Move),
    /// From the best down. Each takes the place of the one before.
    Values(Vec<Valuation>),
    /// One for each problem, in their order.
    Checks(Vec<Check>),
    AcceptsDraw(BySide<bool>),
    IsHopeless(bool),
    Extent(Extent),
    /// The share of a solve that is done. It is 1 only when all is.
    Progress(f32),
    Trouble(Trouble),
    /// There will be no more answers to this question.
    Done,
}

impl Answer {
    /// With no graphics card, a frame for every finding would take the cores from the work.
    pub fn is_urgent(&self) -> bool {
        !matches!(
            self,
            Answer::Finding(..) | Answer::Appraisal(..) | Answer::Effort(_) | Answer::Trap(_)
        )
    }
}

/// How much there is of the solution of some rules.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum Extent {
    #[default]
    Unsolvable,
    /// It could be solved, but not in a browser.
    TooLarge,
    /// In a browser that could not find out what its site has.
    Unfetched,
    /// It is solved in a moment, whenever it is needed.
    Slight,
    /// It is fetched from the site, as it is needed.
    Published,
    Solvable {
        needs: Needs,
        share: f32,
    },
}

impl Extent {
    pub fn is_complete(self) -> bool {
        matches!(self, Extent::Slight | Extent::Published | Extent::Solvable { share: 1.0.., .. })
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    /// Level 10 plays for `perfect`, because nothing has been solved.
    NoSolution,
    /// The same, because this site has not published the solution.
    NotPublished,
    /// The same, because a shard has not come.
    CutOff,
    /// The same, for another reason.
    StandIn(String),
    /// The solution could not be read or written.
    Solution(String),
    /// A shard has not come, and an estimate has stood in.
    Unfetched,
    /// The service itself broke down.
    Failed(String),
}

impl From<SolutionError> for Trouble {
    fn from(why: SolutionError) -> Trouble {
        match why {
            SolutionError::Unfetched(..) => {
                log::warn!("{why}");
                Trouble::Unfetched
            }
            _ => Trouble::Solution(why.to_string()),
        }
    }
}
