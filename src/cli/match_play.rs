//! `match`: two players against each other.

use std::io::{self, Write};
use std::path::PathBuf;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Failure;
use super::player::{Player, PlayerSpec, Timing};
use crate::files;
use crate::record::Record;
use crate::rules::{Game, Move, Rules, Side};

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
    /// Fixes the openings, and the play of levels 1 to 9
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to keep the games
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    timing: Timing,
}

impl Match {
    /// Two random placements on the joining lines, which are sound in every game that is solved.
    fn opening(&self, number: u32) -> Game {
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(number));
        let (mut game, middle) = (Game::new(self.rules), self.rules.board().span() / 2);
        let is_joining =
            |mv: &Move| mv.to.iter().all(|to| to.file() == middle || to.rank() == middle);
        while game.ply() < 2
            && let Some(mv) = game.legal_moves().into_iter().filter(is_joining).choose(&mut rng)
            && game.play(mv).is_ok()
        {}
        game
    }

    pub fn run(&self) -> Result<(), Failure> {
        let start = |spec| Player::start(spec, &self.rules, self.timing);
        let mut players = [start(&self.first)?, start(&self.second)?];
        // The first player's losses, draws and wins.
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut results, mut records) = ([0u32; 3], String::new());
        for number in 0..self.games {
            let (mut game, first_side) =
                (self.opening(number / 2), Side::BOTH[number as usize % 2]);
            players.iter_mut().try_for_each(|player| player.new_game(seeds.random()))?;
            while game.outcome().is_none() && game.ply() < LONGEST_GAME {
                let mv = players[usize::from(game.position().turn != first_side)]
                    .turn("startpos", &game)?;
                game.play(mv).map_err(|why| why.to_string())?;
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            results[winner.map_or(1, |winner| 2 * usize::from(winner == first_side))] += 1;
            if let Some(path) = &self.pgn {
                let mut record = Record::new(game);
                let names = [&self.first.name, &self.second.name];
                record.set_tag("White", names[first_side as usize]);
                record.set_tag("Black", names[!first_side as usize]);
                records += &format!("{record}\n");
                files::write_whole(path, records.as_bytes())
                    .map_err(|why| format!("cannot write {}: {why}", path.display()))?;
            }
            let [lost, drawn, won] = results;
            // Progress is not worth ending a match for.
            _ = writeln!(io::stderr(), "game {}: +{won} ={drawn} -{lost}", number + 1);
        }
        let ([lost, drawn, won], games) = (results.map(f64::from), f64::from(self.games));
        let score = (won + drawn / 2.0) / games;
        let margin = 1.96 * (((won + drawn / 4.0) / games - score * score) / games).sqrt();
        let (first, second, score, margin) =
            (&self.first.name, &self.second.name, 100.0 * score, 100.0 * margin);
        Ok(writeln!(
            io::stdout(),
            "{first} against {second}: +{won} ={drawn} -{lost}, {score:.1}% ± {margin:.1}"
        )?)
    }
}
