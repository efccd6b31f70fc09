//! What lies on the table beside each screen. The real game is parked while it is anything else.

use super::Desk;
use crate::app::history;
use crate::app::play::{Company, Intent, Session};
use crate::app::screens::Screen;
use crate::rules::{Game, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backdrop {
    RealGame,
    Record,
    NewGame(Company),
    Card(usize),
    Exercise(Screen),
    Analysis,
    Arrangement,
    BareBoard(Rules),
}

impl Desk<'_> {
    pub(super) fn backdrop(&self) -> Backdrop {
        let is_other_game =
            |real: &Session| !real.has_human() || *real.game().rules() != self.settings.setup.rules;
        let shown = self.screens.stack.iter().rev().find_map(|&screen| match screen {
            Screen::Review => Some(Backdrop::Record),
            Screen::NewGame => Some(Backdrop::NewGame(self.screens.company)),
            Screen::History(page) => Some(Backdrop::Card(page)),
            Screen::Lesson(_) | Screen::Puzzle(..) => Some(Backdrop::Exercise(screen)),
            Screen::Analysis => Some(Backdrop::Analysis),
            Screen::Arrange(_) => Some(Backdrop::Arrangement),
            Screen::OwnSet(rules, _) => Some(Backdrop::BareBoard(rules)),
            Screen::Menu if self.kiosk.is_some() && self.play.real().is_none_or(is_other_game) => {
                Some(Backdrop::NewGame(Company::Computer))
            }
            _ => None,
        });
        shown.unwrap_or(Backdrop::RealGame)
    }

    pub(super) fn set_the_table(&mut self, before: Backdrop) {
        let (now, setup) = (self.backdrop(), &self.settings.setup);
        let card = match now {
            Backdrop::Card(page) => history::deck(self.kiosk.as_deref()).get(page).copied(),
            _ => None,
        };
        self.exhibit.0 = card.and_then(history::Card::set);
        match (before, now) {
            (Backdrop::Record, Backdrop::Analysis) => {
                self.shelf.reviewed = Some(self.play.session().clone())
            }
            (Backdrop::Analysis, Backdrop::Arrangement) => {
                self.shelf.analysed = Some(self.play.session().clone())
            }
            _ => {}
        }
        let scratch = match now {
            Backdrop::NewGame(company) => Some(Session::preview(setup.preview(company))),
            _ if now == before => None,
            Backdrop::Record => self.shelf.reviewed.take(),
            Backdrop::Analysis => self.shelf.analysed.take(),
            Backdrop::Arrangement => {
                Some(Session::preview(self.game_from(*self.play.game().position())))
            }
            Backdrop::BareBoard(rules) => Some(Session::preview(Game::new(rules))),
            Backdrop::Card(_) => {
                let rules = card.and_then(history::Card::rules).unwrap_or_default();
                Some(Session::preview(history::game_in_progress(rules)))
            }
            Backdrop::Exercise(screen) => {
                screen.exercise().map(|exercise| Session::exercise(exercise.game()))
            }
            Backdrop::RealGame
                if self.screens.bottom() == Screen::Menu && self.play.real().is_none() =>
            {
                Some(Session::preview(Game::new(setup.rules)))
            }
            Backdrop::RealGame => return self.send(Intent::Unpark),
        };
        self.intents.write_batch(scratch.map(|session| Intent::Begin(Box::new(session))));
    }
}
