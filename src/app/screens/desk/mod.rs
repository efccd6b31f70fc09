//! Carries actions out.

mod backdrop;
mod studying;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

use super::pages::describe;
use super::{Action, Edge, Question, Screen, Screens, Shelf};
use crate::app::Step;
use crate::app::input::Hand;
use crate::app::kiosk::Kiosk;
use crate::app::launch::Launch;
use crate::app::notices::Notices;
use crate::app::pace::Pace;
use crate::app::play::{
    Attention, Chance, Colour, Company, Intent, Library, Opening, Play, Purpose, Session,
};
use crate::app::settings::{Exhibit, Settings};
use crate::app::study::Review;
use crate::app::table::{Coin, Orbit};
use crate::app::tables::{Chore, Tables};
use crate::app::text::phrase;
use crate::coach::Stage;
use crate::opponent;
use crate::rules::Side;

const LONGEST_ENTRY: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, carry_out.in_set(Step::Act));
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
    coin: ResMut<'w, Coin>,
    tables: Res<'w, Tables>,
    review: Res<'w, Review>,
    exhibit: ResMut<'w, Exhibit>,
    kiosk: Option<Res<'w, Kiosk>>,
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
        if !desk.admits(action) {
            continue;
        }
        let before = desk.backdrop();
        desk.notices.remark = None;
        desk.obey(action.clone());
        desk.set_the_table(before);
        pace.keep_awake();
    }
    let screen = desk.screens.top();
    attention.on_the_board = match screen.exercise() {
        Some(exercise) => exercise.stage(desk.play.game()) == Stage::Asking,
        None => screen.takes_moves() || screen == Screen::Attract,
    };
}

impl Desk<'_> {
    fn admits(&self, action: &Action) -> bool {
        match &self.kiosk {
            _ if matches!(action, Action::Touch(_)) => {
                matches!(self.screens.top(), Screen::Arrange(_))
            }
            Some(kiosk) if kiosk.venue.showcase && self.screens.top().is_unattended() => false,
            Some(_) => action.is_for_visitors(),
            None => true,
        }
    }

    fn obey(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.open(screen),
            Action::OpenAt(edge, screen) => {
                self.screens.reader = edge;
                self.open(screen);
            }
            Action::Leaf(screen) => self.screens.replace_top(screen),
            Action::Back => self.back(),
            Action::Quit => _ = self.exit.write(AppExit::Success),
            Action::Continue => self.resume(),
            Action::SetUp(company) => {
                self.screens.company = company;
                self.screens.stack = vec![Screen::Menu, Screen::NewGame];
            }
            Action::Start(company) => self.start(company),
            Action::Rematch => self.rematch(),
            Action::Undo if self.hand.is_idle() => self.undo(),
            Action::Undo | Action::CancelTurn => self.hand.cancel(),
            Action::OfferDraw => self.offer_draw(),
            Action::Answer(is_yes) => self.answer(is_yes),
            Action::Intend(intent) => self.send(intent),
            Action::Look(viewpoint) => self.orbit.look_from(viewpoint),
            Action::Prefer(settings) => self.prefer(*settings),
            Action::SetQuality(quality) => {
                (self.settings.quality, self.launch.quality) = (Some(quality), None)
            }
            Action::ChooseSet(set) => (self.settings.set, self.launch.set) = (set, None),
            Action::Speak(language) => {
                (self.settings.language, self.launch.language) = (language, None)
            }
            Action::Spell(letter) => self.spell(letter),
            Action::Erase => _ = self.screens.entry.pop(),
            Action::KeepName(player) => {
                self.settings.names[player] = self.screens.entry.trim().to_owned();
                self.back();
            }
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
            Action::ReviewGame => self.review_game(),
            Action::NextMistake => self.go_to_next_mistake(),
            Action::ToggleThreats => self.settings.threats ^= true,
            Action::Analyse => self.analyse(),
            Action::Arrange(position) => self.arrange(position),
            Action::Touch(point) => self.paint(point),
            Action::KeepArrangement => self.keep_arrangement(),
            Action::PlayOn => self.begin(self.play.session().played_on()),
            Action::UseAsOpening => {
                let setup = &mut self.settings.setup;
                (setup.rules, setup.opening) =
                    (*self.play.game().rules(), Opening::start_of(self.play.game()));
                self.screens.stack = vec![Screen::Menu, Screen::NewGame];
            }
            Action::Tables(Chore::Delete) => self.back(),
            // These have systems of their own.
            Action::Hint
            | Action::SkipLessons
            | Action::Exchange(_)
            | Action::Kiosk(_)
            | Action::Tables(_) => {}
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
        self.screens.push(screen);
        if let Screen::Name(player) = screen {
            self.screens.entry = self.settings.names[player].chars().take(LONGEST_ENTRY).collect();
        }
    }

    fn spell(&mut self, letter: char) {
        let fits = match self.screens.top() {
            Screen::Pin => letter.is_ascii_digit(),
            screen => screen.takes_letters() && !letter.is_control(),
        };
        if fits && self.screens.entry.chars().count() < LONGEST_ENTRY {
            self.screens.entry.push(letter);
        }
    }

    fn back(&mut self) {
        match self.screens.stack[..] {
            [Screen::Menu] => self.resume(),
            [_] => self.open(Screen::Menu),
            _ => _ = self.screens.stack.pop(),
        }
        if self.kiosk.is_none() {
            self.screens.reader = Edge::Near;
        }
    }

    fn resume(&mut self) {
        if self.play.real().is_some_and(|real| real.has_human() || self.kiosk.is_none()) {
            // Threats that were switched on elsewhere must not cost a game its rating.
            if self.play.real().is_some_and(Session::is_rated) && self.settings.threats {
                self.settings.threats = false;
            }
            self.screens.stack = vec![Screen::Play];
            self.send(Intent::Unpark);
        }
    }

    fn start(&mut self, company: Company) {
        let Settings { setup, names, .. } = &*self.settings;
        let session = setup.start(company, names, &mut **self.chance);
        if setup.colour_for(company) == Colour::Toss {
            *self.coin = Coin::Thrown(session.lone_human().unwrap_or(session.near_side()));
        }
        self.begin(session);
    }

    fn rematch(&mut self) {
        let rematch = self.play.session().rematch(self.chance.random());
        if let Some(side) = rematch.lone_human() {
            self.notices.remark(phrase!("rematch-colour", side = side));
        } else if rematch.is_between_people() {
            let player = describe::player(&rematch, Side::Light);
            self.notices.remark(phrase!("rematch-first", player = player));
        }
        self.begin(rematch);
    }

    fn begin(&mut self, session: Session) {
        self.screens.stack = vec![Screen::Play];
        self.send(Intent::Begin(Box::new(session)));
    }

    fn undo(&mut self) {
        let session = self.play.session();
        if !session.is_between_people() || session.purpose != Purpose::Real {
            return self.send(Intent::Undo);
        }
        // Face to face, the keys and the gamepad are with the player on move.
        let has_the_keys =
            self.screens.is_shared(&self.play, &self.settings) && session.seat_to_move().is_some();
        let asker = if has_the_keys { session.position().turn } else { session.last_to_act() };
        if session.undos_for(asker).is_some() {
            self.open(Screen::Question(Question::TakeBack(asker)));
        }
    }

    fn answer(&mut self, is_yes: bool) {
        let Screen::Question(question) = self.screens.top() else { return };
        self.back();
        match (question, is_yes) {
            (Question::Resign(side), true) => self.send(Intent::Resign(side)),
            (Question::Draw(_), true) => self.send(Intent::AgreeDraw),
            (Question::TakeBack(side), true) => {
                let undos = self.play.session().undos_for(side).unwrap_or(0);
                self.intents.write_batch(std::iter::repeat_n(Intent::Undo, undos));
            }
            (Question::Resign(_), false) => {}
            (_, false) => self.notices.remark(phrase!("ask-refused")),
        }
    }

    fn offer_draw(&mut self) {
        let mover = self.play.game().position().turn;
        match self.play.session().lone_human() {
            None => self.open(Screen::Question(Question::Draw(mover))),
            Some(side) if opponent::accepts_draw(self.play.game(), !side, self.tables.value) => {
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

    fn delete(&mut self) {
        match self.shelf.delete() {
            Ok(path) => _ = self.intents.write_batch(path.map(Intent::Forget)),
            Err(problem) => self.notices.report(problem),
        }
        self.back();
    }
}
