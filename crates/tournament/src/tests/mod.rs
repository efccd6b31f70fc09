mod changes;
mod fairness;
mod tables;

use merels_rules::Side;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::*;

type Rng = Xoshiro256PlusPlus;

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

fn entrant(number: usize) -> Entrant {
    Entrant::person(&format!("P{number}"))
}

fn begin(format: Format, each: GamesEach, players: usize) -> Tournament {
    Tournament::new(format, each, (0..players).map(entrant).collect(), 7).unwrap()
}

fn any_verdict(rng: &mut Rng) -> Option<Verdict> {
    Some(Verdict::Played(*[None, Some(Side::Light), Some(Side::Dark)].choose(rng).unwrap()))
}

impl Tournament {
    fn next(&self) -> Fixture {
        self.waiting().next().unwrap()
    }

    fn play_the_round(&mut self, rng: &mut Rng) {
        let round = self.next().round;
        while !self.is_over() && self.next().round == round {
            self.enter(self.next(), any_verdict(rng));
        }
    }

    /// `winner` picks one of the two, or neither.
    fn play_out(&mut self, winner: impl Fn(Number, Number) -> Option<Number>) {
        while !self.is_over() {
            let game = self.next();
            let [one, other] = Side::BOTH.map(|side| game.players[side]);
            let winner = winner(one.min(other), one.max(other));
            self.enter(game, Some(Verdict::Played(winner.map(|it| game.side_of(it)))));
        }
    }

    fn sides_of(&self, player: Number) -> Vec<Side> {
        let own = self.games().filter(|(game, verdict)| {
            verdict.is_some_and(Verdict::is_played) && game.players[game.side_of(player)] == player
        });
        own.map(|(game, _)| game.side_of(player)).collect()
    }

    fn order(&self) -> Vec<(usize, Number)> {
        self.standings().iter().map(|it| (it.place, it.player)).collect()
    }
}

fn lead_of_light(sides: &[Side]) -> isize {
    sides.iter().map(|&side| if side == Side::Light { 1 } else { -1 }).sum()
}
