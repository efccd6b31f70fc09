//! The ways into a review and an analysis, and the setting up of a position.

use rand::RngExt;

use super::Desk;
use crate::app::play::{Intent, Purpose, Session, waiver_notes};
use crate::app::screens::Screen;
use crate::app::study::painted;
use crate::app::text::phrase;
use crate::rules::{Game, Point, Position};

impl Desk<'_> {
    pub(super) fn review(&mut self, index: usize) {
        let Some((record, file)) = self.shelf.choose(index) else { return };
        waiver_notes(&record).for_each(|note| self.notices.report(note));
        let session =
            Session::from_record(record, Purpose::Scratch, self.chance.random()).kept_in(file);
        let stack = &mut self.screens.stack;
        stack.truncate(
            stack.iter().position(|&screen| screen == Screen::Games).map_or(1, |games| games + 1),
        );
        stack.push(Screen::Review);
        self.shelf.reviewed = None;
        self.send(Intent::Begin(Box::new(session)));
    }

    pub(super) fn review_game(&mut self) {
        self.shelf.hold(vec![self.play.session().whole_record()]);
        self.review(0);
    }

    pub(super) fn go_to_next_mistake(&mut self) {
        self.intents
            .write_batch(self.review.next_mistake(self.play.game().ply()).map(Intent::GoTo));
    }

    pub(super) fn analyse(&mut self) {
        self.shelf.analysed = Some(match self.screens.top() {
            Screen::Review => self.play.session().analysed(),
            _ => Session::analysis(Game::new(self.settings.setup.rules)),
        });
        self.screens.push(Screen::Analysis);
    }

    /// Under the rules of the game on the table.
    pub(super) fn game_from(&self, position: Position) -> Game {
        Game::from_position(*self.play.game().rules(), position)
    }

    pub(super) fn arrange(&mut self, position: Position) {
        self.send(Intent::Begin(Box::new(Session::preview(self.game_from(position)))));
    }

    pub(super) fn paint(&mut self, point: Point) {
        let (Screen::Arrange(side), game) = (self.screens.top(), self.play.game()) else { return };
        match painted(game.position(), game.rules(), side, point) {
            Some(position) => self.arrange(position),
            None => {
                self.notices.remark(phrase!("arrange-too-many", men = game.rules().options().men))
            }
        }
    }

    pub(super) fn keep_arrangement(&mut self) {
        self.shelf.analysed = Some(Session::analysis(self.play.game().clone()));
        self.back();
    }
}
