//! What lies on the table beside each screen. The real game is parked while it is anything else.

use super::Desk;
use crate::app::play::{Company, Intent, Session};
use crate::app::screens::Screen;
use crate::app::{guide, history};
use crate::rules::Game;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backdrop {
    RealGame,
    Record,
    NewGame(Company),
    Card(usize),
    Example(usize),
}

impl Desk<'_> {
    pub(super) fn backdrop(&self) -> Backdrop {
        let is_other_game =
            |real: &Session| !real.has_human() || *real.game().rules() != self.settings.setup.rules;
        let shown = self.screens.stack.iter().rev().find_map(|&screen| match screen {
            Screen::Review => Some(Backdrop::Record),
            Screen::NewGame => Some(Backdrop::NewGame(self.screens.company)),
            Screen::History(page) => Some(Backdrop::Card(page)),
            Screen::Guide(step) => Some(Backdrop::Example(step)),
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
        let scratch = match now {
            Backdrop::NewGame(company) => Some(Session::preview(setup.preview(company))),
            _ if now == before => None,
            Backdrop::Record => None,
            Backdrop::Card(_) => {
                let rules = card.and_then(history::Card::rules).unwrap_or_default();
                Some(Session::preview(history::game_in_progress(rules)))
            }
            Backdrop::Example(step) => guide::example(step),
            Backdrop::RealGame
                if self.screens.top() == Screen::Menu && self.play.real().is_none() =>
            {
                Some(Session::preview(Game::new(setup.rules)))
            }
            Backdrop::RealGame => return self.send(Intent::Unpark),
        };
        self.intents.write_batch(scratch.map(|session| Intent::Begin(Box::new(session))));
    }
}
