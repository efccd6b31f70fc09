//! A human's way to the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use merels_rules::{IllegalMove, Move, Point};

use super::{Attention, Intent, Man, PartialMove, Play, Seat, Session};
use crate::app::notices::Notices;
use crate::app::text::{Phrase, phrase};

/// Sends whole moves on, and says why anything is refused.
#[derive(SystemParam)]
pub struct Mover<'w> {
    pub partial: ResMut<'w, PartialMove>,
    pub play: Res<'w, Play>,
    attention: Res<'w, Attention>,
    notices: ResMut<'w, Notices>,
    intents: MessageWriter<'w, Intent>,
}

impl Mover<'_> {
    pub fn may_move(&self) -> bool {
        self.attention.on_the_board && self.play.session().seat_to_move() == Some(Seat::Human)
    }

    pub fn touch(&mut self, point: Point) {
        self.attempt(Some(point), |partial, session| partial.touch(session, point));
    }

    /// Picks a man up, and says whether that worked.
    pub fn lift(&mut self, man: Man) -> bool {
        self.attempt(man.point(), |partial, session| partial.lift(session, man).map(|()| None))
    }

    /// Lets a dragged man go. He returns to his place unless he may stand on `point`.
    pub fn drop_on(&mut self, point: Option<Point>) {
        let man = self.partial.lifted();
        self.partial.cancel();
        if let Some((man, point)) = man.zip(point).filter(|&(man, point)| man != Man::On(point)) {
            self.attempt(Some(point), |partial, session| {
                partial.advance(session, Move::plain(man.point(), point))
            });
        }
    }

    pub fn enter(&mut self, text: &str) {
        self.attempt(None, |partial, session| partial.enter(session, text));
    }

    fn attempt(
        &mut self,
        at: Option<Point>,
        step: impl FnOnce(&mut PartialMove, &Session) -> Result<Option<Move>, Phrase>,
    ) -> bool {
        if !self.attention.on_the_board {
            return false;
        }
        let session = self.play.session();
        let result = match session.seat_to_move() {
            Some(Seat::Human) => step(&mut self.partial, session),
            Some(Seat::Computer(_) | Seat::Coach) => Err(match session.character() {
                Some(name) => phrase!("refused-characters-turn", name = name),
                None => phrase!("refused-computers-turn"),
            }),
            Some(Seat::Distant) => Err(phrase!("refused-friends-turn")),
            Some(Seat::Online) if session.is_only_watched() => Err(phrase!("live-only-watching")),
            Some(Seat::Online) => Err(phrase!("live-not-your-turn")),
            None => Err(IllegalMove::GameOver.into()),
        };
        match result {
            Ok(whole) => {
                self.notices.remark = None;
                self.intents.write_batch(whole.map(|mv| self.play.intent_to_play(mv)));
                true
            }
            Err(why) => {
                self.notices.refuse(why, at);
                false
            }
        }
    }
}
