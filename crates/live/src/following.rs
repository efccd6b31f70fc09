//! A client's copy of one game, with the acts that the server has yet to confirm.

use std::collections::VecDeque;

use merels_rules::BySide;

use crate::{Act, Event, Heading, LiveGame, Millis, Refusal, Step, ToServer};

#[derive(Clone, Debug)]
pub struct Following {
    pub heading: Heading,
    /// As the server has told it.
    pub confirmed: LiveGame,
    /// As in [`ToClient::Gone`](crate::ToClient::Gone).
    pub claims: BySide<Option<Millis>>,
    /// Whether its events have come after its heading.
    pub(crate) has_arrived: bool,
    /// The game's time, and the client's own at the same moment.
    told: (Millis, Millis),
    /// Only the first has been sent, so that the server can tell a repeat by its `seen`.
    acts: VecDeque<Pending>,
}

#[derive(Clone, Copy, Debug)]
struct Pending {
    act: Act,
    at: Millis,
    seen: u64,
}

impl Following {
    pub(crate) fn new(heading: Heading) -> Following {
        let confirmed = LiveGame::new(heading.terms);
        Following {
            heading,
            confirmed,
            claims: BySide::default(),
            has_arrived: false,
            told: (0, 0),
            acts: VecDeque::new(),
        }
    }

    /// The game's time at this moment of the client's.
    pub fn time(&self, now: Millis) -> Millis {
        self.told.0 + now.saturating_sub(self.told.1)
    }

    pub fn is_confirmed(&self) -> bool {
        self.acts.is_empty()
    }

    /// With the player's own move, offer or answer as it will come out. An ending that the board
    /// does not show waits for the server.
    pub fn hoped_for(&self) -> LiveGame {
        let mut game = self.confirmed.clone();
        for (pending, side) in self.acts.iter().zip(self.heading.side.into_iter().cycle()) {
            if let Ok(
                step @ (Step::Moved(_) | Step::Offered(_) | Step::Declined | Step::Rematch(_)),
            ) = game.judge(side, pending.act)
            {
                _ = game.apply(Event { n: game.seen + 1, at: pending.at, by: Some(side), step });
            }
        }
        game
    }

    /// Whether it is the player's turn, with any dice thrown and nothing on its way.
    pub fn awaits_a_move(&self) -> bool {
        let (game, side) = (self.confirmed.game(), self.heading.side);
        let has_dice =
            !game.position().throws(game.rules()) || self.confirmed.referee.throw().is_some();
        side.is_some() && self.confirmed.mover() == side && has_dice && self.is_confirmed()
    }

    /// Gives the request, unless it has to wait for the one before.
    pub(crate) fn act(&mut self, act: Act, now: Millis) -> Result<Option<ToServer>, Refusal> {
        self.hoped_for().judge(self.heading.side.ok_or(Refusal::NotYours)?, act)?;
        if self.acts.iter().any(|pending| pending.act == act) {
            return Ok(None);
        }
        self.acts.push_back(Pending { act, at: self.time(now), seen: self.confirmed.seen });
        Ok(self.request().filter(|_| self.acts.len() == 1))
    }

    pub(crate) fn request(&self) -> Option<ToServer> {
        let &Pending { act, at, seen } = self.acts.front()?;
        Some(ToServer::Act { game: self.heading.game, seen, at: Some(at), act })
    }

    pub(crate) fn set_time(&mut self, time: Millis, now: Millis) {
        self.told = (time, now);
    }

    /// Says whether that has settled the act that was sent. Any event of the player's own does,
    /// even from another device, since the server then refuses this one as out of date.
    pub(crate) fn hear(&mut self, event: Event) -> Result<bool, Refusal> {
        self.confirmed.apply(event)?;
        let is_own = event.by.is_some() && event.by == self.heading.side;
        let settled = self.acts.pop_front_if(|_| is_own);
        let mut is_sent = !is_own;
        let was_foreseen = settled.is_some() && matches!(event.step, Step::Offered(_));
        let stands = |pending: &Pending| was_foreseen || !event.step.outdates(pending.act);
        self.acts.retain(|pending| std::mem::take(&mut is_sent) || stands(pending));
        if is_own {
            self.acts.iter_mut().for_each(|pending| pending.seen = event.n);
        }
        Ok(settled.is_some())
    }

    /// Gives up the act that had this `seen`.
    pub(crate) fn refused(&mut self, seen: u64) -> Option<Act> {
        self.acts.pop_front_if(|pending| pending.seen == seen).map(|pending| pending.act)
    }
}
