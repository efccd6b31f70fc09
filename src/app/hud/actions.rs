//! Carries out what is asked for on the game's page.

use bevy::ecs::system::SystemParam;
use merels_engine::opponent::Strength;
use merels_rules::Side;
use merels_rules::referee::Command;
use rand::RngExt;

use super::game::{Dialog, GameAction, GamePage, begin};
use super::unrating::{self, Favour};
use crate::app::input::AddShortcut;
use crate::app::pages::prelude::*;
use crate::app::pages::seating::is_shared;
use crate::app::play::{Chance, PartialMove, Player};
use crate::app::roster::Roster;
use crate::app::scene::Coin;
use crate::app::settings::{Colour, Mode};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_observer(act_on_the_game);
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

#[derive(SystemParam)]
struct Host<'w, 's> {
    navigator: Navigator<'w>,
    settings: ResMut<'w, Settings>,
    men: Res<'w, Men>,
    notices: ResMut<'w, Notices>,
    roster: Res<'w, Stored<Roster>>,
    chance: ResMut<'w, Chance>,
    coin: ResMut<'w, Coin>,
    commands: Commands<'w, 's>,
}

fn act_on_the_game(action: On<GameAction>, mut host: Host, mut partial: ResMut<PartialMove>) {
    let session = host.navigator.play().session();
    match *action {
        GameAction::Undo | GameAction::Redo | GameAction::TogglePause
            if !host.navigator.allows().undo => {}
        GameAction::Undo if partial.is_idle() => host.take_back(),
        GameAction::Undo | GameAction::CancelTurn => partial.cancel(),
        GameAction::Redo => host.send(session.redoer(), Command::Redo),
        GameAction::TogglePause => {
            host.send(Some(session.position().turn), Command::Pause(!session.is_paused()))
        }
        GameAction::OfferDraw if session.is_between_people() => {
            host.commands.trigger(Dialog::WhoOffers.open())
        }
        GameAction::OfferDraw => host.send(session.lone_human(), Command::OfferDraw),
        GameAction::Resign(side) => {
            host.navigator.back();
            host.send(Some(side), Command::Resign);
        }
        GameAction::Start(mode) => host.start(mode),
        GameAction::Continue => _ = host.navigator.return_to::<GamePage>(),
        GameAction::Rematch => host.rematch(None),
        GameAction::Challenge(level) => host.rematch(Some(Strength::Level(level))),
    }
}

impl Host<'_, '_> {
    fn send(&mut self, sender: Option<Side>, command: Command) {
        if let Some(sender) = sender {
            self.commands.trigger(self.navigator.play().intent(sender, command));
        }
    }

    fn take_back(&mut self) {
        let play = self.navigator.play();
        if let Some(sender) = self.undoer() {
            let intent = play.intent(sender, Command::TakeBack);
            unrating::seek(Favour::TakeBack, intent, play.session(), &mut self.commands);
        }
    }

    /// Face to face, the keys and the gamepad are with the player on move.
    fn undoer(&self) -> Option<Side> {
        let (play, session) = (self.navigator.play(), self.navigator.play().session());
        match is_shared(&self.navigator, play, &self.settings) && session.seat_to_move().is_some() {
            true => Some(session.position().turn),
            false => session.undoer(),
        }
    }

    fn start(&mut self, mode: Mode) {
        let setup = &self.settings.setup;
        let players = match mode {
            Mode::Computer => [self.roster.player(), Player::default()],
            Mode::Friend => self.roster.pair(),
        };
        let session = setup.start(mode, players, &mut **self.chance);
        if setup.colour_for(mode) == Colour::Toss {
            *self.coin = Coin::Thrown(session.lone_human().unwrap_or(session.near_side()));
        }
        begin(&mut self.navigator, session);
    }

    fn rematch(&mut self, opponent: Option<Strength>) {
        let rematch = self.navigator.play().session().rematch(opponent, self.chance.random());
        opponent.into_iter().for_each(|strength| self.settings.setup.set_strength(strength));
        let news = match rematch.lone_human() {
            Some(side) => rematch.leg().is_none().then(|| phrase!("rematch-colour", side = side)),
            None => rematch.is_between_people().then(|| {
                phrase!("rematch-first", player = describe::player(&rematch, Side::Light))
            }),
        };
        if let Some(news) = news {
            self.notices.remark(describe::with_colour(rematch.set().map_or(*self.men, Men), news));
        }
        begin(&mut self.navigator, rematch);
    }
}
