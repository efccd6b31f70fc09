//! `match`: two players against each other.

use std::io::{self, Write};
use std::path::PathBuf;

use merels_rules::record::Record;
use merels_rules::{Game, Move, Rules, Side, Throw};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Failure;
use super::player::Player;
use super::player_spec::{PlayerSpec, Timing};
use super::tally::Tally;
use crate::files;
use crate::opponent::Habits;
use crate::solution::Value;

/// A game that has no move limit is called a draw after this.
const LONGEST_GAME: usize = 2000;

#[derive(clap::Args)]
pub(super) struct Match {
    /// A level, `beginner`, or a program's command; then any options, as in "10; Hash=64"
    first: PlayerSpec,
    second: PlayerSpec,
    /// Each opening is played twice, with colours swapped
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A preset and any changes. A program with no `Rules` option needs options of its own for them
    #[arg(long, default_value = "nine")]
    rules: Rules,
    /// Fixes the openings, the dice and the play of levels 1 to 9
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to keep the games
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    timing: Timing,
}

impl Match {
    fn seed_of(&self, pair: u32) -> u64 {
        self.seed.rotate_left(32) ^ u64::from(pair)
    }

    /// Both games of a pair get the same throws, so that each player has the luck of each colour.
    fn throw(&self, pair: u32, game: &Game) -> Option<Throw> {
        game.position().throws(&self.rules).then(|| Throw::seeded(self.seed_of(pair), game.ply()))
    }

    /// Two random placements on the joining lines, which are sound in every game that is solved.
    fn opening(&self, pair: u32) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_of(pair));
        let (mut game, middle) = (Game::new(self.rules), self.rules.board().span() / 2);
        let is_joining = |mv: &Move| {
            !mv.to.has_several()
                && mv.to.iter().all(|to| to.file() == middle || to.rank() == middle)
        };
        while game.ply() < 2
            && let moves = game.legal_moves_after(self.throw(pair, &game))
            && let Some(mv) = moves.into_iter().filter(is_joining).choose(&mut rng)
            && game.play(mv).is_ok()
        {}
        game
    }

    fn play(&self, players: &mut [Player; 2], pair: u32, first_side: Side) -> Result<Game, String> {
        let mut game = self.opening(pair);
        while game.outcome().is_none() && game.ply() < LONGEST_GAME {
            let player = &mut players[usize::from(game.position().turn != first_side)];
            let mv = player.turn("startpos", &game, self.throw(pair, &game))?;
            game.play(mv).map_err(|why| why.to_string())?;
        }
        Ok(game)
    }

    pub fn run(&self) -> Result<(), Failure> {
        let start = |spec| Player::start(spec, &self.rules, self.timing);
        let mut players = [start(&self.first)?, start(&self.second)?];
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut tally, mut records) = (Tally::default(), String::new());
        let mut habits = [Habits::default(); 2];
        for number in 0..self.games {
            let first_side = Side::BOTH[number as usize % 2];
            players.iter_mut().try_for_each(|player| player.new_game(seeds.random()))?;
            let game = self.play(&mut players, number / 2, first_side)?;
            tally.0.push(game.outcome().map_or(Value::Draw, |end| Value::of(end, first_side)));
            habits[0].note(&game, first_side);
            habits[1].note(&game, !first_side);
            if let Some(path) = &self.pgn {
                let mut record = Record::new(game);
                let names = [&self.first.name, &self.second.name];
                record.set_tag("White", names[first_side as usize]);
                record.set_tag("Black", names[!first_side as usize]);
                records += &format!("{record}\n");
                files::write_whole(path, records.as_bytes())
                    .map_err(|why| format!("cannot write {}: {why}", path.display()))?;
            }
            // Progress is not worth ending a match for.
            _ = writeln!(io::stderr(), "game {}: {tally}", number + 1);
        }
        Ok(self.report(&tally, &players, habits)?)
    }

    fn report(&self, tally: &Tally, players: &[Player; 2], habits: [Habits; 2]) -> io::Result<()> {
        let (first, second, mut out) = (&self.first.name, &self.second.name, io::stdout().lock());
        let (low, high) = tally.interval().into_inner();
        let [low, score, high] = [low, tally.score(), high].map(|share| 100.0 * share);
        let margin = (score - low).max(high - score);
        writeln!(out, "{first} against {second}: {tally}, {score:.1}% ± {margin:.1}")?;
        writeln!(out, "95% interval, by pairs of games: {low:.1}% to {high:.1}%")?;
        for (name, player) in [first, second].into_iter().zip(players) {
            writeln!(out, "slowest answer of {name}: {} ms", player.slowest().as_millis())?;
        }
        writeln!(out, "the first player: {}\nthe second player: {}", habits[0], habits[1])?;
        Ok(())
    }
}
