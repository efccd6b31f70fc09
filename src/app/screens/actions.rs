//! What controls and shortcuts do.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

use super::{Exchange, Screen, Screens, Shelf};
use crate::app::Step;
use crate::app::input::Hand;
use crate::app::launch::Launch;
use crate::app::notices::Notices;
use crate::app::pace::Pace;
use crate::app::play::{
    Attention, Chance, Colour, Company, Intent, Library, Opening, Play, Purpose, Session,
    waiver_notes,
};
use crate::app::settings::{Quality, Settings};
use crate::app::table::{Orbit, Set, Viewpoint};
use crate::app::text::{Phrase, phrase};
use crate::opponent;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, carry_out.in_set(Step::Act));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Open(Screen),
    Back,
    Quit,
    Continue,
    SetUp(Company),
    Start,
    Rematch,
    /// Cancels a half-made turn, or else takes a move back.
    Undo,
    CancelTurn,
    OfferDraw,
    /// Sends an intent, and closes the question that led to it.
    Intend(Intent),
    Look(Viewpoint),
    Prefer(Box<Settings>),
    SetQuality(Quality),
    ChooseSet(Set),
    ToggleFullScreen,
    Dismiss(Phrase),
    TurnToPage(usize),
    OpenSaved(PathBuf),
    AskToDelete(PathBuf),
    Delete,
    /// Shows this one of the games that were read last.
    Review(usize),
    PlayOn,
    UseAsOpening,
    Exchange(Exchange),
}

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    screens: ResMut<'w, Screens>,
    play: Res<'w, Play>,
    hand: ResMut<'w, Hand>,
    settings: ResMut<'w, Settings>,
    launch: ResMut<'w, Launch>,
    notices: ResMut<'w, Notices>,
    library: Res<'w, Library>,
    shelf: ResMut<'w, Shelf>,
    chance: ResMut<'w, Chance>,
    orbit: ResMut<'w, Orbit>,
    intents: MessageWriter<'w, Intent>,
    exit: MessageWriter<'w, AppExit>,
}

pub(super) fn carry_out(
    mut actions: MessageReader<Action>,
    mut desk: Desk,
    mut attention: ResMut<Attention>,
    mut pace: ResMut<Pace>,
) {
    for action in actions.read() {
        let was_scratch = desk.shows_scratch_game();
        desk.notices.remark = None;
        desk.obey(action.clone());
        desk.set_the_table(was_scratch);
        pace.keep_awake();
    }
    attention.on_the_board = desk.screens.top() == Screen::Play;
}

impl Desk<'_> {
    fn obey(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.open(screen),
            Action::Back => self.back(),
            Action::Quit => _ = self.exit.write(AppExit::Success),
            Action::Continue => self.resume(),
            Action::SetUp(company) => {
                self.screens.company = company;
                self.screens.stack = vec![Screen::Menu, Screen::NewGame];
            }
            Action::Start => self.start(),
            Action::Rematch => {
                let seed = self.chance.random();
                let rematch = self.play.session().rematch(seed);
                if let Some(side) = rematch.lone_human() {
                    self.notices.remark(phrase!("rematch-colour", side = side));
                }
                self.begin(rematch);
            }
            Action::Undo if self.hand.is_idle() => self.send(Intent::Undo),
            Action::Undo | Action::CancelTurn => self.hand.cancel(),
            Action::OfferDraw => self.offer_draw(),
            Action::Intend(intent) => {
                self.screens
                    .stack
                    .pop_if(|screen| matches!(screen, Screen::ConfirmResign | Screen::OfferDraw));
                self.send(intent);
            }
            Action::Look(viewpoint) => self.orbit.look_from(viewpoint),
            Action::Prefer(settings) => self.prefer(*settings),
            Action::SetQuality(quality) => {
                (self.settings.quality, self.launch.quality) = (Some(quality), None)
            }
            Action::ChooseSet(set) => (self.settings.set, self.launch.set) = (set, None),
            Action::ToggleFullScreen => self.prefer(Settings {
                full_screen: !self.settings.full_screen,
                ..self.settings.clone()
            }),
            Action::Dismiss(problem) => self.notices.problems.retain(|other| *other != problem),
            Action::TurnToPage(page) => self.shelf.turn_to(page),
            Action::OpenSaved(path) => match self.shelf.take_down(&path) {
                Ok(()) => self.review(0),
                Err(problem) => self.notices.report(problem),
            },
            Action::AskToDelete(path) => {
                self.shelf.doomed = Some(path);
                self.open(Screen::ConfirmDelete);
            }
            Action::Delete => self.delete(),
            Action::Review(index) => self.review(index),
            Action::PlayOn => self.begin(self.play.session().played_on()),
            Action::UseAsOpening => {
                let setup = &mut self.settings.setup;
                (setup.rules, setup.opening) =
                    (*self.play.game().rules(), Opening::start_of(self.play.game()));
                self.screens.stack = vec![Screen::Menu, Screen::NewGame];
            }
            Action::Exchange(_) => {}
        }
    }

    fn send(&mut self, intent: Intent) {
        self.intents.write(intent);
    }

    fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Menu => self.screens.stack.clear(),
            Screen::Games => self.shelf.restock(&self.library),
            _ => {}
        }
        self.screens.stack.push(screen);
    }

    fn back(&mut self) {
        match self.screens.stack[..] {
            [Screen::Menu] => self.resume(),
            [_] => self.open(Screen::Menu),
            _ => _ = self.screens.stack.pop(),
        }
    }

    fn resume(&mut self) {
        if self.play.real().is_some() {
            self.screens.stack = vec![Screen::Play];
            self.send(Intent::Unpark);
        }
    }

    fn start(&mut self) {
        let session = self.settings.setup.start(self.screens.company, &mut **self.chance);
        if let Some(side) =
            session.lone_human().filter(|_| self.settings.setup.colour == Colour::Toss)
        {
            self.notices.remark(phrase!("toss-result", side = side));
        }
        self.begin(session);
    }

    fn begin(&mut self, session: Session) {
        self.screens.stack = vec![Screen::Play];
        self.send(Intent::Begin(Box::new(session)));
    }

    fn offer_draw(&mut self) {
        match self.play.session().lone_human() {
            None => self.open(Screen::OfferDraw),
            Some(side) if opponent::accepts_draw(self.play.game(), !side) => {
                self.send(Intent::AgreeDraw)
            }
            Some(_) => self.notices.remark(phrase!("draw-declined")),
        }
    }

    /// A choice that is made on the screen overrules the flag that this run began with.
    fn prefer(&mut self, settings: Settings) {
        self.launch.size.take_if(|_| settings.full_screen != self.settings.full_screen);
        *self.settings = settings;
    }

    fn review(&mut self, index: usize) {
        let Some((record, file)) = self.shelf.choose(index) else { return };
        waiver_notes(&record).for_each(|note| self.notices.report(note));
        let session =
            Session::from_record(record, Purpose::Scratch, self.chance.random()).kept_in(file);
        let stack = &mut self.screens.stack;
        stack.truncate(
            stack.iter().position(|&screen| screen == Screen::Games).map_or(1, |games| games + 1),
        );
        stack.push(Screen::Review);
        self.send(Intent::Begin(Box::new(session)));
    }

    fn delete(&mut self) {
        match self.shelf.delete() {
            Ok(path) => _ = self.intents.write_batch(path.map(Intent::Forget)),
            Err(problem) => self.notices.report(problem),
        }
        self.back();
    }

    fn shows_scratch_game(&self) -> bool {
        self.screens.stack.iter().any(|screen| matches!(screen, Screen::NewGame | Screen::Review))
    }

    /// The table previews a new game while it is being set up, and then goes back to the real one.
    fn set_the_table(&mut self, was_scratch: bool) {
        let stack = &self.screens.stack;
        if stack.contains(&Screen::NewGame) && !stack.contains(&Screen::Review) {
            let preview = self.settings.setup.preview(self.screens.company);
            self.send(Intent::Begin(Box::new(Session::preview(preview))));
        } else if was_scratch && !self.shows_scratch_game() {
            self.send(Intent::Unpark);
        }
    }
}
