//! The page of a real game, and what can be asked for on it.

use merels_engine::opponent::Level;
use merels_rules::Side;

use crate::app::pages::prelude::*;
use crate::app::settings::Mode;

/// It lies at the bottom of the stack, with the real game. A dialog opens it once more on top.
#[derive(Debug, PartialEq)]
pub struct GamePage(pub Option<Dialog>);

/// What the game waits for, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    ConfirmResignation(Side),
    /// The referee holds the offer.
    AnswerOffer,
    /// One of two who sit side by side wants a draw, and has yet to say which.
    WhoOffers,
}

impl Dialog {
    pub fn open(self) -> Go {
        Go::to(GamePage(Some(self)))
    }
}

impl Page for GamePage {
    fn allows(&self) -> Allows {
        match self.0 {
            None => Allows { board: BoardUse::Move, undo: true, threats: true, ..default() },
            Some(_) => default(),
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::IfWanted, ..default() }
    }

    fn waits_for(&self, session: &Session) -> Option<Side> {
        Some(match (self.0, session.offer()) {
            (Some(Dialog::ConfirmResignation(side)), _) => side,
            (Some(Dialog::AnswerOffer), Some(offer)) => !offer.by,
            _ => session.position().turn,
        })
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Pad(GamepadButton::Start)).then_some(Go::Back).into_action()
    }

    fn way_out(&self) -> Option<AnyAction> {
        OpenGameMenu(None).into_action()
    }
}

/// Asks for what the bar has no room for. Face to face, it says for whom.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenGameMenu(pub Option<Side>);

impl Action for OpenGameMenu {}

/// Whoever has the first page answers this, facing the edge that it was asked from if it can.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenMenu(pub Option<Edge>);

impl Action for OpenMenu {}

/// Whoever sets games up answers this.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewGame(pub Mode);

impl Action for NewGame {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// With the choices that the settings hold.
    Start(Mode),
    Continue,
    Rematch,
    /// A rematch against another level, which new games then have too.
    Challenge(Level),
    /// Cancels a half-made turn, or else takes a move back.
    Undo,
    Redo,
    TogglePause,
    CancelTurn,
    OfferDraw,
    Resign(Side),
}

impl Action for GameAction {}

/// Makes this the real game, in the place of any other.
pub fn begin(navigator: &mut Navigator, session: Session) {
    navigator.clear();
    navigator.open_with(GamePage(None), session);
}

/// The game's page, if it shows.
pub fn shown(navigation: &Navigation) -> Option<&GamePage> {
    navigation.shown()?.page.get()
}

/// Whether the game's page shows, with no dialog on it.
pub fn is_playing(navigation: &Navigation) -> bool {
    shown(navigation) == Some(&GamePage(None))
}
