//! What a control or a shortcut asks for.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Exchange, Screen};
use crate::app::kiosk::Order;
use crate::app::play::{Company, Intent};
use crate::app::settings::{Quality, Settings};
use crate::app::study::Course;
use crate::app::table::{Set, Viewpoint};
use crate::app::tables::Chore;
use crate::app::text::{Language, Phrase};
use crate::rules::{Point, Position};

/// An edge of a screen that lies flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Near,
    Far,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Open(Screen),
    /// Opens a screen that faces this edge.
    OpenAt(Edge, Screen),
    /// Puts another screen in the place of the open one.
    Leaf(Screen),
    Back,
    Quit,
    Continue,
    SetUp(Company),
    Start(Company),
    /// What a click on the point would do.
    Touch(Point),
    Rematch,
    /// Cancels a half-made turn, or else takes a move back.
    Undo,
    CancelTurn,
    OfferDraw,
    /// Yes or no to the open question.
    Answer(bool),
    Intend(Intent),
    Look(Viewpoint),
    Prefer(Box<Settings>),
    SetQuality(Quality),
    ChooseSet(Set),
    /// `None` follows the system.
    Speak(Option<Language>),
    Spell(char),
    Erase,
    /// Ends the spelling of a name.
    KeepName(usize),
    ToggleFullScreen,
    Dismiss(Phrase),
    TurnToPage(usize),
    OpenSaved(PathBuf),
    AskToDelete(PathBuf),
    Delete,
    /// Shows this one of the games that were read last.
    Review(usize),
    /// Reviews the game on the table.
    ReviewGame,
    NextMistake,
    PlayOn,
    Hint,
    ToggleThreats,
    SkipLessons,
    /// Opens the analysis, at the position on the table if it is under review.
    Analyse,
    /// Changes the position that is being set up.
    Arrange(Position),
    KeepArrangement,
    UseAsOpening,
    Exchange(Exchange),
    Kiosk(Order),
    Tables(Chore),
}

impl Action {
    /// Whether a kiosk obeys it. Any other could lead to a file, the desktop or the exit.
    pub(super) fn is_for_visitors(&self) -> bool {
        use Action::*;
        use Screen::*;
        match self {
            Open(screen) | OpenAt(_, screen) | Leaf(screen) => {
                matches!(
                    screen,
                    Menu | Question(_)
                        | History(_)
                        | RulesInBrief(_)
                        | Lesson(_)
                        | Puzzle(Course::FOR_VISITORS, _)
                )
            }
            Back | Continue | Start(_) | Rematch | Undo | CancelTurn | OfferDraw | Answer(_) => {
                true
            }
            Prefer(_) | Speak(_) | Spell(_) | Erase | Dismiss(_) | Hint => true,
            _ => false,
        }
    }
}
