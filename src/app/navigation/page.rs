//! What the layers below a feature need to know of its pages.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::input::gamepad::GamepadButton;
use bevy::prelude::Deref;
use merels_engine::journey::Stop;
use merels_rules::Side;

use super::AnyAction;
use super::action::Comparable;
use crate::app::play::Session;
use crate::app::settings::Set;

/// A page is a small value of its feature's own type. `pages::AddPage` gives it a look.
pub trait Page: Comparable + Debug + Send + Sync {
    fn allows(&self) -> Allows {
        Allows::default()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::default()
    }

    /// A game of its own, which takes the table when the page opens.
    fn game(&self) -> Option<Session> {
        None
    }

    /// The player whom it waits for, if it is a page that two who face each other share.
    fn waits_for(&self, _: &Session) -> Option<Side> {
        None
    }

    /// It goes before any shortcut that holds on every page.
    fn shortcut(&self, _: Shortcut) -> Option<AnyAction> {
        None
    }

    /// What "back" does when there is no page below.
    fn way_out(&self) -> Option<AnyAction> {
        None
    }
}

#[derive(Clone, Debug, Deref)]
pub struct AnyPage(Arc<dyn Page>);

impl AnyPage {
    pub fn new(page: impl Page) -> AnyPage {
        AnyPage(Arc::new(page))
    }

    pub fn as_any(&self) -> &dyn Any {
        &*self.0
    }

    pub fn get<P: Page>(&self) -> Option<&P> {
        self.as_any().downcast_ref()
    }

    pub fn is<P: Page>(&self) -> bool {
        self.as_any().is::<P>()
    }
}

impl PartialEq for AnyPage {
    fn eq(&self, other: &AnyPage) -> bool {
        (*self.0).equals(other.as_any())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Allows {
    pub board: BoardUse,
    pub undo: bool,
    pub threats: bool,
    /// Keys step through the moves, although moves can be made too.
    pub steps: bool,
    pub typing: Typing,
    /// What is pasted or dropped is a list for this page, and no record.
    pub lists: bool,
    /// Any key or button does the one thing that can be done.
    pub any_key: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardUse {
    #[default]
    None,
    /// The computer plays, and nobody else.
    Watch,
    /// A record is stepped through.
    Step,
    /// Points are touched, but not by the rules.
    Edit,
    Move,
}

/// What keys type, if not moves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    None,
    Digits,
    Text,
    /// A title, or words to search for.
    Line,
    /// A link may be pasted, with the message around it.
    Link,
    Prose,
}

impl Typing {
    /// In characters.
    pub fn longest(self) -> usize {
        match self {
            Typing::Prose => 20_000,
            Typing::Link => 500,
            Typing::Line => 60,
            _ => 16,
        }
    }
}

/// How the scene looks beside a page.
#[derive(Clone, Copy, Default)]
pub struct Backdrop {
    pub drift: Drift,
    pub coordinates: Coordinates,
    pub cast: Cast,
    /// The page below shows too, with its controls off.
    pub shows_page_below: bool,
}

impl Backdrop {
    /// For a page that names points.
    pub fn with_coordinates() -> Backdrop {
        Backdrop { coordinates: Coordinates::Always, ..Backdrop::default() }
    }
}

/// The figures at the table.
#[derive(Clone, Copy, Default)]
pub enum Cast {
    /// The computer's, in a game against it.
    #[default]
    OfTheGame,
    /// The one who waits at this stop of the journey.
    Host(&'static Stop),
    /// Two, who play each other.
    Pair,
}

/// How the view moves by itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Drift {
    #[default]
    None,
    /// Behind a menu, for a while.
    Sway,
    /// Further and for ever, to draw the eye.
    Wander,
    /// Once, from far out in this place to the front of its figure.
    Arrive(Set),
    /// Close to the keepsake from this place, or over all of them.
    Examine(Option<Set>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Coordinates {
    #[default]
    Never,
    /// If the player has chosen so, and whenever moves are typed or read.
    IfWanted,
    Always,
}

/// Letters are lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Key(char),
    Command(char),
    CommandShift(char),
    Function(u8),
    Pad(GamepadButton),
}
