//! The entrants and the rounds, and all that may be done to them. After each change the rounds are
//! brought up to date, so the next is paired as soon as the last result is in.

use merels_rules::{BySide, PlayerId, Side};
use serde::{Deserialize, Serialize};

use crate::formats::{self, knockout};
use crate::pairing::Game;
use crate::{Fixture, Format, GamesEach, Number, Pairing, Verdict};

pub const FEWEST: usize = 3;
pub const MOST: usize = 64;
/// Far more than any format needs, however late its players come.
const MOST_ROUNDS: usize = MOST * MOST;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Entrant {
    pub name: String,
    /// If the computer has this seat.
    pub level: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_away: bool,
    /// How many rounds had been paired when they came, or came back.
    #[serde(skip_serializing_if = "is_zero")]
    pub since: usize,
}

fn is_zero(rounds: &usize) -> bool {
    *rounds == 0
}

impl Entrant {
    pub fn person(name: &str) -> Entrant {
        Entrant { name: name.to_owned(), ..Entrant::default() }
    }

    pub fn computer(level: u8) -> Entrant {
        Entrant { level: Some(level), ..Entrant::person(&format!("Merels level {level}")) }
    }

    /// Whether they may be added to these.
    pub fn check_beside(&self, others: &[Entrant]) -> Result<(), Refusal> {
        match others.iter().any(|other| PlayerId::of(&other.name) == PlayerId::of(&self.name)) {
            true => Err(Refusal::SameName),
            false if others.len() >= MOST => Err(Refusal::TooMany),
            false => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a tournament needs at least {FEWEST} players")]
    TooFew,
    #[error("a tournament takes at most {MOST} players")]
    TooMany,
    #[error("two players have the same name")]
    SameName,
    #[error("it is too late to join")]
    TooLate,
    #[error("a round does not fit the list of players")]
    BadRound,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "kebab-case")]
pub struct Tournament {
    format: Format,
    games_each: GamesEach,
    /// Fixes the lots of a knockout.
    pub(crate) seed: u32,
    /// Of a Swiss, or of winner stays on.
    pub(crate) planned_rounds: usize,
    is_stopped: bool,
    pub(crate) rounds: Vec<Vec<Pairing>>,
    /// By round, the pairings that a change has displaced. One that comes about again has its games back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<Vec<Pairing>>,
    entrants: Vec<Entrant>,
}

impl Serialize for Tournament {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tournament::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Tournament, D::Error> {
        Tournament::deserialize(source)?.checked().map_err(serde::de::Error::custom)
    }
}

impl Tournament {
    /// The first entrants get any byes of a knockout, so the caller draws their order by lot.
    pub fn new(
        format: Format,
        games_each: GamesEach,
        entrants: Vec<Entrant>,
        seed: u32,
    ) -> Result<Tournament, Refusal> {
        let (planned_rounds, rounds) = (format.length(entrants.len()).rounds, Vec::new());
        Tournament {
            format,
            games_each,
            seed,
            planned_rounds,
            is_stopped: false,
            rounds,
            set_aside: Vec::new(),
            entrants,
        }
        .checked()
    }

    fn checked(mut self) -> Result<Tournament, Refusal> {
        let count = self.entrants.len();
        (0..count).try_for_each(|at| self.entrants[at].check_beside(&self.entrants[..at]))?;
        let fits = |(at, round): (usize, &Vec<Pairing>)| {
            let mut players = Vec::from_iter(round.iter().flat_map(Pairing::players));
            players.sort_unstable();
            let halves =
                round.len().is_power_of_two() && (at == 0 || self.rounds[at - 1].len() > 1);
            players.is_sorted_by(|one, next| one < next)
                && players.last().is_some_and(|&last| last < count)
                && (halves || self.format != Format::Knockout)
        };
        if count < FEWEST {
            return Err(Refusal::TooFew);
        }
        if self.planned_rounds.max(self.rounds.len()) > MOST_ROUNDS
            || !self.rounds.iter().enumerate().all(fits)
        {
            return Err(Refusal::BadRound);
        }
        self.settle();
        Ok(self)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn games_each(&self) -> GamesEach {
        self.games_each
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Those that have been paired.
    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    /// `None` for all-play-all, where that depends on who comes late.
    pub fn planned_rounds(&self) -> Option<usize> {
        match self.format {
            Format::AllPlayAll => None,
            Format::Knockout => Some(self.rounds.first()?.len().ilog2() as usize + 1),
            Format::Swiss | Format::WinnerStaysOn => Some(self.planned_rounds),
        }
    }

    pub(crate) fn present(&self) -> Vec<Number> {
        (0..self.entrants.len()).filter(|&player| !self.entrants[player].is_away).collect()
    }

    pub fn games_of(&self, round: usize) -> impl Iterator<Item = (Fixture, Option<Verdict>)> {
        let pairings = self.rounds.get(round).into_iter().flatten();
        pairings.flat_map(move |pairing| pairing.fixtures(round, self.games_each))
    }

    pub fn games(&self) -> impl Iterator<Item = (Fixture, Option<Verdict>)> {
        (0..self.rounds.len()).flat_map(|round| self.games_of(round))
    }

    /// The games that wait to be played, in their order.
    pub fn waiting(&self) -> impl Iterator<Item = Fixture> {
        self.games().filter(|(_, verdict)| verdict.is_none() && !self.is_stopped).map(|it| it.0)
    }

    pub fn is_over(&self) -> bool {
        self.waiting().next().is_none()
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Ends it as it stands, or lets it go on.
    pub fn stop(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
        self.settle();
    }

    /// Enters or corrects a result, or strikes it out. A game that is no longer there is passed over.
    pub fn enter(&mut self, fixture: Fixture, verdict: Option<Verdict>) {
        let each = self.games_each;
        let pairings = self.rounds.get_mut(fixture.round).into_iter().flatten();
        for pairing in pairings {
            if pairing.fixtures(fixture.round, each).any(|(other, _)| other == fixture) {
                let game = &mut pairing.games[fixture.game];
                let is_struck = verdict.is_none() && game.verdict.is_some_and(Verdict::is_played);
                *game = Game { verdict, attempt: game.attempt.wrapping_add(is_struck.into()) };
            }
        }
        self.settle();
    }

    /// How many other results would be set aside by entering this, as when somebody else goes through.
    pub fn displaced_by(&self, fixture: Fixture, verdict: Option<Verdict>) -> usize {
        let mut after = self.clone();
        after.enter(fixture, verdict);
        let others = |tournament: &Tournament| {
            let played = tournament.games().filter(|it| it.1.is_some_and(Verdict::is_played));
            played.filter(|it| it.0 != fixture).count()
        };
        others(self).saturating_sub(others(&after))
    }

    /// A newcomer takes the place of any bye in the open round, and otherwise waits for the next.
    pub fn join(&mut self, entrant: Entrant) -> Result<(), Refusal> {
        entrant.check_beside(&self.entrants)?;
        let (number, since, is_open) = (self.entrants.len(), self.rounds.len(), !self.is_over());
        let bye = self.rounds.last().filter(|_| is_open).and_then(|round| {
            round.iter().position(|it| it.second.is_none() && !self.entrants[it.first].is_away)
        });
        let has_room = match self.format {
            Format::AllPlayAll => !self.is_stopped,
            Format::Knockout => since == 1 && bye.is_some(),
            Format::Swiss | Format::WinnerStaysOn => {
                !self.is_stopped && (bye.is_some() || since < self.planned_rounds)
            }
        };
        if !has_room {
            return Err(Refusal::TooLate);
        }
        self.entrants.push(Entrant { is_away: false, since, ..entrant });
        if let Some(at) = bye {
            let pair = self.colours().order([self.rounds[since - 1][at].first, number]);
            self.rounds[since - 1][at] = Pairing::of(pair);
        }
        self.settle();
        Ok(())
    }

    /// Whoever is away loses the games that they are paired for, and may come back.
    pub fn set_away(&mut self, player: Number, is_away: bool) {
        if let Some(entrant) = self.entrants.get_mut(player).filter(|it| it.is_away != is_away) {
            (entrant.is_away, entrant.since) = (is_away, self.rounds.len());
            // Their forfeit may have ended the round before, and put them out.
            if !is_away
                && self.format == Format::Knockout
                && !self.is_stopped
                && self.rounds.len() > 1
                && !self.has_begun(self.rounds.len() - 1)
            {
                self.set_aside_from(self.rounds.len() - 1);
            }
            self.settle();
        }
    }

    pub(crate) fn has_begun(&self, round: usize) -> bool {
        self.rounds[round].iter().any(Pairing::has_begun)
    }

    /// Pairs the last round afresh, if it has no result yet. That is never done unasked where several
    /// play at once, since they may have sat down.
    pub fn pair_again(&mut self) {
        if !self.is_stopped
            && self.rounds.len().checked_sub(1).is_some_and(|last| !self.has_begun(last))
        {
            self.set_aside_from(self.rounds.len() - 1);
            self.next_round().into_iter().for_each(|round| self.add(round));
            self.settle_forfeits_and_go_on();
        }
    }

    /// Whether a correction, or somebody's coming or going, has left the last round out of date.
    pub fn would_pair_otherwise(&self) -> bool {
        let mut again = self.clone();
        again.pair_again();
        let is_kept = |old: &Pairing| {
            again.rounds.last().into_iter().flatten().any(|new| new.is_between_the_same(old))
        };
        let (old, new) = (self.rounds.last(), again.rounds.last());
        again.rounds.len() == self.rounds.len()
            && (old.map(Vec::len) != new.map(Vec::len) || !old.into_iter().flatten().all(is_kept))
    }

    fn set_aside_from(&mut self, first: usize) {
        self.set_aside.resize(self.set_aside.len().max(self.rounds.len()), Vec::new());
        for (aside, round) in self.set_aside[first..].iter_mut().zip(self.rounds.drain(first..)) {
            aside.extend(round);
        }
    }

    fn add(&mut self, mut round: Vec<Pairing>) {
        if let Some(aside) = self.set_aside.get_mut(self.rounds.len()) {
            for pairing in &mut round {
                if let Some(known) = aside.iter().position(|old| old.is_between_the_same(pairing)) {
                    *pairing = aside.remove(known);
                }
            }
        }
        while self.set_aside.pop_if(|aside| aside.is_empty()).is_some() {}
        self.rounds.push(round);
    }

    fn next_round(&self) -> Option<Vec<Pairing>> {
        let is_due = !self.is_stopped && self.rounds.iter().flatten().all(Pairing::is_complete);
        is_due.then(|| formats::next_round(self)).filter(|round| !round.is_empty())
    }

    fn settle(&mut self) {
        if self.format == Format::WinnerStaysOn {
            self.pair_again();
        }
        self.settle_forfeits_and_go_on();
    }

    fn settle_forfeits_and_go_on(&mut self) {
        let paired = self.rounds.len();
        for round in 0.. {
            if self.format == Format::Knockout && !knockout::still_follows(self, round) {
                self.set_aside_from(round);
                let next = knockout::round_after(self, round - 1);
                next.into_iter().for_each(|round| self.add(round));
                return self.settle_forfeits_and_go_on();
            }
            if round == self.rounds.len() {
                let Some(next) = self.next_round() else { return };
                self.add(next);
            }
            // Where later rounds were paired by them, forfeits stand even if the player comes back.
            self.settle_forfeits(round, self.format == Format::AllPlayAll || round + 1 >= paired);
        }
    }

    fn settle_forfeits(&mut self, round: usize, may_be_lifted: bool) {
        let (each, entrants) = (self.games_each, &self.entrants);
        let forfeit = |players: BySide<Number>| {
            let mut here = Side::BOTH.into_iter().filter(|&side| !entrants[players[side]].is_away);
            let winner = here.next();
            here.next().is_none().then_some(Verdict::Forfeit(winner))
        };
        let settle = |pairing: &mut Pairing, games: usize| {
            pairing.games.resize(games.max(pairing.games.len()), Game::default());
            for (fixture, verdict) in Vec::from_iter(pairing.fixtures(round, each)) {
                if verdict.is_none_or(|verdict| may_be_lifted && !verdict.is_played()) {
                    pairing.games[fixture.game].verdict = forfeit(fixture.players);
                }
            }
        };
        for pairing in self.rounds[round].iter_mut().filter(|it| it.second.is_some()) {
            settle(pairing, each.count());
            let is_drawn = pairing.games[..each.count()].iter().all(|game| game.verdict.is_some())
                && pairing.leader(each, each.count()).is_none();
            match is_drawn && self.format == Format::Knockout {
                true => settle(pairing, 2 * each.count()),
                false => pairing.games.truncate(each.count()),
            }
        }
    }
}
