//! The screens that there are, and what each allows.

use crate::app::study::Course;
use crate::coach::{Exercise, SCENES, puzzles};
use crate::rules::{Rules, Side};
use crate::template::Paper;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// In a kiosk, the visitor's welcome.
    Menu,
    NewGame,
    /// The keys for the name of the first or second player.
    Name(usize),
    Variants,
    HouseRules,
    Openings,
    Settings,
    Rules,
    Controls,
    Games,
    ConfirmDelete,
    Review,
    Share,
    Solution,
    ConfirmDeleteSolution,
    Play,
    Question(Question),
    Learn,
    /// With the number of its scene.
    Lesson(usize),
    Puzzles,
    /// With its number among all puzzles.
    Puzzle(Course, usize),
    Analysis,
    /// Setting up a position, with the side whose men are being put down.
    Arrange(Side),
    OwnSet(Rules, Paper),
    /// These two are leaflets, open at some page.
    History(usize),
    RulesInBrief(usize),
    Attract,
    Closed,
    /// With the seconds that are left to answer.
    StillThere(u64),
    Pin,
    Staff,
}

/// What a player has asked for. The first needs only their own word, the others their opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    TakeBack(Side),
    Draw(Side),
}

impl Screen {
    /// Whether nobody is at the kiosk.
    pub fn is_unattended(self) -> bool {
        matches!(self, Screen::Attract | Screen::Closed)
    }

    /// Whether any key or button does the one thing that can be done.
    pub fn takes_any_key(self) -> bool {
        self.is_unattended() || matches!(self, Screen::StillThere(_))
    }

    pub fn exercise(self) -> Option<Exercise> {
        match self {
            Screen::Lesson(scene) => SCENES.get(scene).map(|scene| scene.exercise),
            Screen::Puzzle(_, number) => puzzles().get(number).map(|puzzle| puzzle.exercise),
            _ => None,
        }
    }

    /// Whether men are moved by the rules.
    pub fn takes_moves(self) -> bool {
        self.allows_undo() || self.exercise().is_some()
    }

    pub fn allows_undo(self) -> bool {
        matches!(self, Screen::Play | Screen::Analysis)
    }

    pub fn has_threats_switch(self) -> bool {
        matches!(self, Screen::Play | Screen::Analysis | Screen::Review)
    }

    pub fn takes_letters(self) -> bool {
        matches!(self, Screen::Name(_) | Screen::Pin)
    }
}
