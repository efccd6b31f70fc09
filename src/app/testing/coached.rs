//! Waiting for the coach, and playing what it sets.

use merels_engine::coach::Stage;

use super::{Device, User, touches};
use crate::app::play::{Attention, Play, Session};
use crate::app::scene::Pointing;
use crate::app::study::analysis::Values;
use crate::app::study::review::Review;

/// Light could win at once, lets it go, and loses.
pub const BLUNDER: &str = "a1,a4,g7/b2,d2,e5/0,0/light\ng7-g4 e5-f2xa1";

impl User {
    pub fn session(&self) -> &Session {
        self.get::<Play>().session()
    }

    pub fn await_hint(&mut self) {
        self.wait_until(|user| !user.get::<Pointing>().is_seeking);
        self.settle();
    }

    pub fn await_review(&mut self) {
        self.wait_until(|user| user.get::<Review>().share_done().is_none());
        self.settle();
    }

    pub fn await_values(&mut self) {
        self.wait_until(|user| {
            user.get::<Values>().best().is_some() && user.get::<Values>().reply.is_none()
        });
        self.settle();
    }

    /// In a lesson or puzzle, which may also have been solved.
    pub fn await_turn(&mut self) {
        self.frames(2);
        self.wait_until(|user| {
            matches!(user.session().stage(), Some(Stage::Asking | Stage::Solved))
                && user.get::<Attention>().scene_at_rest
        });
        self.frames(2);
    }

    /// Plays the open lesson or puzzle to its end, and has `check` look at each step.
    pub fn solve(&mut self, device: Device, check: &dyn Fn(&mut User)) {
        self.await_turn();
        // Until the camera has found the new page's room for the board.
        self.settle();
        while self.session().stage() == Some(Stage::Asking) {
            check(self);
            let (ply, mv) = (self.game().ply(), self.session().right_moves()[0]);
            device.touch_all(self, &touches(mv));
            assert_eq!(self.game().moves().nth(ply), Some(mv), "{device:?} on {:?}", self.page());
            check(self);
            self.await_turn();
        }
        check(self);
    }
}
