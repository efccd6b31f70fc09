//! The page of a real game, and what can be asked for on it.

use bevy::ecs::system::SystemParam;
use merels_engine::opponent::{Level, Strength};
use merels_rules::Side;
use rand::RngExt;

use super::prelude::*;
use super::screen;
use crate::app::input::AddShortcut;
use crate::app::play::{AskForDraw, Chance, PartialMove, Purpose, Seat};
use crate::app::scene::Coin;
use crate::app::settings::{Colour, Mode, Seating};

pub fn plugin(app: &mut App) {
    app.add_page(screen::page).add_observer(obey).add_observer(dismiss);
    for (shortcut, action) in [
        (Shortcut::Key('u'), GameAction::Undo),
        (Shortcut::Command('z'), GameAction::Undo),
        (Shortcut::Pad(GamepadButton::West), GameAction::Undo),
        (Shortcut::Key('r'), GameAction::Redo),
        (Shortcut::Command('y'), GameAction::Redo),
        (Shortcut::CommandShift('z'), GameAction::Redo),
        (Shortcut::Key('p'), GameAction::TogglePause),
    ] {
        app.add_shortcut(shortcut, action);
    }
}

/// It lies at the bottom of the stack, with the real game. A question opens it once more on top.
#[derive(Debug, PartialEq)]
pub struct GamePage(pub Option<Question>);

/// What a player has asked for. To resign needs only their own word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    TakeBack(Side),
    Draw(Side),
    /// One of two who sit side by side wants a draw, and has yet to say which.
    WhoOffers,
}

impl Question {
    pub fn ask(self) -> Go {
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

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Dismiss(pub Phrase);

impl Action for Dismiss {}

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
    /// Yes or no to the open question.
    Answer(bool),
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

/// Whether the game's page shows, with no question on it.
pub fn is_playing(navigation: &Navigation) -> bool {
    shown(navigation) == Some(&GamePage(None))
}

/// Whether each of two players has a plate and a bar of their own.
pub fn is_shared(navigation: &Navigation, play: &Play, settings: &Settings) -> bool {
    shown(navigation).is_some()
        && settings.seating == Seating::FaceToFace
        && play.session().is_between_people()
}

/// Where the player sits whom the page is waiting for.
pub fn active_edge(navigation: &Navigation, play: &Play, settings: &Settings) -> Edge {
    let active = match shown(navigation).and_then(|page| page.0) {
        _ if !is_shared(navigation, play, settings) => return navigation.edge(),
        // A page that lies over the game faces whoever opened it.
        _ if !navigation.is_at::<GamePage>() => return navigation.edge(),
        Some(Question::Resign(side)) => side,
        Some(Question::TakeBack(side) | Question::Draw(side)) => !side,
        None | Some(Question::WhoOffers) => play.game().position().turn,
    };
    edge_of(play.session(), active)
}

pub fn edge_of(session: &Session, side: Side) -> Edge {
    if side == session.near_side() { Edge::Near } else { Edge::Far }
}

fn dismiss(dismissed: On<Dismiss>, mut notices: ResMut<Notices>) {
    notices.problems.retain(|problem| *problem != dismissed.0);
}

#[derive(SystemParam)]
struct Host<'w, 's> {
    navigator: Navigator<'w>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    chance: ResMut<'w, Chance>,
    coin: ResMut<'w, Coin>,
    commands: Commands<'w, 's>,
}

fn obey(action: On<GameAction>, mut host: Host, mut partial: ResMut<PartialMove>) {
    let session = host.navigator.play().session();
    match *action {
        GameAction::Undo | GameAction::Redo | GameAction::TogglePause
            if !host.navigator.allows().undo => {}
        GameAction::Undo if partial.is_idle() => host.undo(),
        GameAction::Undo | GameAction::CancelTurn => partial.cancel(),
        GameAction::Redo => host.commands.trigger(Intent::Redo),
        GameAction::TogglePause => host.commands.trigger(Intent::Pause(!session.is_paused())),
        GameAction::OfferDraw if session.lone_human().is_some() => {
            host.commands.trigger(AskForDraw)
        }
        GameAction::OfferDraw => host.commands.trigger(Question::WhoOffers.ask()),
        GameAction::Start(mode) => host.start(mode),
        GameAction::Continue => _ = host.navigator.return_to::<GamePage>(),
        GameAction::Rematch => host.rematch(None),
        GameAction::Challenge(level) => host.rematch(Some(Strength::Level(level))),
        GameAction::Answer(is_yes) => host.answer(is_yes),
    }
}

impl Host<'_, '_> {
    fn start(&mut self, mode: Mode) {
        let Settings { setup, names, .. } = &*self.settings;
        let session = setup.start(mode, names, &mut **self.chance);
        if setup.colour_for(mode) == Colour::Toss {
            *self.coin = Coin::Thrown(session.lone_human().unwrap_or(session.near_side()));
        }
        begin(&mut self.navigator, session);
    }

    fn rematch(&mut self, opponent: Option<Strength>) {
        let mut rematch = self.navigator.play().session().rematch(self.chance.random());
        if let Some((opponent, side)) = opponent.zip(rematch.lone_human()) {
            rematch.seats[!side] = Seat::Computer(opponent);
            self.settings.setup.set_strength(opponent);
        }
        if let Some(side) = rematch.lone_human().filter(|_| rematch.leg().is_none()) {
            self.notices.remark(describe::with_colour(
                rematch.set().unwrap_or(self.settings.set),
                phrase!("rematch-colour", side = side),
            ));
        } else if rematch.is_between_people() {
            let player = describe::player(&rematch, Side::Light);
            self.notices.remark(describe::with_colour(
                self.settings.set,
                phrase!("rematch-first", player = player),
            ));
        }
        begin(&mut self.navigator, rematch);
    }

    fn undo(&mut self) {
        let play = self.navigator.play();
        let session = play.session();
        if !session.is_between_people() || session.purpose != Purpose::Real {
            return self.commands.trigger(Intent::Undo);
        }
        // Face to face, the keys and the gamepad are with the player on move.
        let has_the_keys =
            is_shared(&self.navigator, play, &self.settings) && session.seat_to_move().is_some();
        let asker = if has_the_keys { session.position().turn } else { session.last_to_act() };
        if session.undos_for(asker).is_some() {
            self.commands.trigger(Question::TakeBack(asker).ask());
        }
    }

    fn answer(&mut self, is_yes: bool) {
        let Some(&GamePage(Some(question))) = self.navigator.at() else { return };
        self.navigator.back();
        match (question, is_yes) {
            (Question::Resign(side), true) => self.commands.trigger(Intent::Resign(side)),
            (Question::Draw(_), true) => self.commands.trigger(Intent::AgreeDraw),
            (Question::TakeBack(side), true) => {
                let undos = self.navigator.play().session().undos_for(side).unwrap_or(0);
                (0..undos).for_each(|_| self.commands.trigger(Intent::Undo));
            }
            (Question::Resign(_), false) | (Question::WhoOffers, _) => {}
            (_, false) => self.notices.remark(phrase!("ask-refused")),
        }
    }
}
