//! The players of `bench` and `match`: programs that speak the engine protocol, and a scripted beginner.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::opponent::{Strength, beginner_move};
use crate::rules::{Game, IllegalMove, Move, Rules};

/// A program that is silent for this much longer than it was given has hung.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A level of ours or another program's command, and after each `;` an option as `NAME=VALUE`.
#[derive(Clone)]
pub(super) struct PlayerSpec {
    pub name: String,
    options: Vec<(String, String)>,
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerSpec, String> {
        let mut parts = text.split(';').map(str::trim).filter(|part| !part.is_empty());
        let name = parts.next().ok_or("name a level or a command")?.to_owned();
        let option = |part: &str| {
            let (name, value) =
                part.split_once('=').ok_or(format!("`{part}` is not NAME=VALUE"))?;
            Ok((name.trim().to_owned(), value.trim().to_owned()))
        };
        Ok(PlayerSpec { name, options: parts.map(option).collect::<Result<_, String>>()? })
    }
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Timing {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    movetime: u32,
    /// Send `go infinite` and then `stop`, for a program that overruns `go movetime`
    #[arg(long)]
    stopwatch: bool,
}

pub(super) enum Player {
    Program(Program),
    Beginner(Xoshiro256PlusPlus),
}

impl Player {
    pub fn start(spec: &PlayerSpec, rules: &Rules, timing: Timing) -> Result<Player, String> {
        if spec.name.eq_ignore_ascii_case("beginner") {
            return Ok(Player::Beginner(Xoshiro256PlusPlus::seed_from_u64(0)));
        }
        Program::start(spec, rules, timing).map(Player::Program)
    }

    /// `seed` fixes the play of our own levels.
    pub fn new_game(&mut self, seed: u64) -> Result<(), String> {
        match self {
            Player::Program(program) => program.new_game(seed),
            Player::Beginner(_) => Ok(()),
        }
    }

    /// Its whole turn. `start` says where the game began, as `position` takes it.
    pub fn turn(&mut self, start: &str, game: &Game) -> Result<Move, String> {
        match self {
            Player::Program(program) => program.turn(start, game),
            Player::Beginner(rng) => {
                beginner_move(game, rng).ok_or(format!("there is no move in {}", game.position()))
            }
        }
    }
}

pub(super) struct Program {
    name: String,
    timing: Timing,
    takes_a_seed: bool,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended by itself.
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Program {
    fn start(spec: &PlayerSpec, rules: &Rules, timing: Timing) -> Result<Program, String> {
        let (name, level) = (spec.name.clone(), spec.name.parse::<Strength>().ok());
        let failed = |why: std::io::Error| format!("cannot run `{name}`: {why}");
        let mut words = name.split_whitespace();
        let mut command = match level {
            Some(_) => Command::new(std::env::current_exe().map_err(failed)?),
            None => Command::new(words.next().unwrap_or_default()),
        };
        command
            .args(words.filter(|_| level.is_none()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command.spawn().map_err(failed)?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or("it has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

        let has_a_seed = spec.options.iter().any(|(name, _)| name.eq_ignore_ascii_case("seed"));
        let takes_a_seed = level.is_some() && !has_a_seed;
        let mut player = Program { name, timing, takes_a_seed, process, input, lines };
        player.say("uci")?;
        let mut takes_rules = false;
        player.wait_for("uciok", |line| takes_rules |= line.starts_with("option name Rules "))?;
        let usual = [
            takes_rules.then(|| ("Rules", rules.to_string())),
            level.map(|level| ("Level", level.to_string())),
        ];
        let usual = usual.into_iter().flatten().map(|(name, value)| (name.to_owned(), value));
        for (name, value) in usual.chain(spec.options.clone()) {
            player.say(&format!("setoption name {name} value {value}"))?;
        }
        Ok(player)
    }

    fn say(&mut self, line: &str) -> Result<(), String> {
        writeln!(self.input, "{line}")
            .map_err(|why| format!("`{}` has stopped listening: {why}", self.name))
    }

    /// The word after `wanted`, if the line has it.
    fn find_in(&self, line: &str, wanted: &str) -> Result<Option<String>, String> {
        if let Some(why) = line.strip_prefix("info string error: ") {
            return Err(format!("`{}` reports: {why}", self.name));
        }
        let mut words = line.split_whitespace().skip_while(|&word| word != wanted);
        Ok(words.next().map(|_| words.next().unwrap_or_default().to_owned()))
    }

    /// The word after `wanted`, on the first line that has it.
    fn wait_for(&mut self, wanted: &str, mut see: impl FnMut(&str)) -> Result<String, String> {
        let timeout = TIMEOUT + Duration::from_millis(self.timing.movetime.into());
        loop {
            let line = self
                .lines
                .recv_timeout(timeout)
                .map_err(|_| format!("`{}` never said `{wanted}`", self.name))?;
            see(&line);
            if let Some(word) = self.find_in(&line, wanted)? {
                return Ok(word);
            }
        }
    }

    fn new_game(&mut self, seed: u64) -> Result<(), String> {
        if self.takes_a_seed {
            self.say(&format!("setoption name Seed value {seed}"))?;
        }
        self.say("ucinewgame")?;
        self.catch_up()
    }

    /// Drops whatever it has said so far.
    fn catch_up(&mut self) -> Result<(), String> {
        self.say("isready")?;
        self.wait_for("readyok", |_| {}).map(drop)
    }

    fn best_move(&mut self) -> Result<String, String> {
        if !self.timing.stopwatch {
            self.say(&format!("go movetime {}", self.timing.movetime))?;
            return self.wait_for("bestmove", |_| {});
        }
        self.say("go infinite")?;
        let end = Instant::now() + Duration::from_millis(self.timing.movetime.into());
        while let Some(left) = end.checked_duration_since(Instant::now())
            && let Ok(line) = self.lines.recv_timeout(left)
        {
            if let Some(early) = self.find_in(&line, "bestmove")? {
                return Ok(early);
            }
        }
        self.say("stop")?;
        let best = self.wait_for("bestmove", |_| {})?;
        // A program that had just finished may answer `stop` with a second, empty `bestmove`.
        self.catch_up()?;
        Ok(best)
    }

    fn turn(&mut self, start: &str, game: &Game) -> Result<Move, String> {
        let played: String = game.moves().map(|mv| format!(" {mv}")).collect();
        let mut turn = String::new();
        loop {
            // Some programs take a capture as a move of its own, and think about it afresh.
            let moves = format!("{played} {turn}").replace('x', " x");
            self.say(
                format!(
                    "position {start} {} {moves}",
                    if moves.trim().is_empty() { "" } else { "moves" }
                )
                .trim(),
            )?;
            turn += &self.best_move()?;
            let wrong = |why: &dyn std::fmt::Display| {
                format!("`{}` played {turn:.40} in {}: {why}", self.name, game.position())
            };
            let mv: Move = turn.parse().map_err(|why| wrong(&why))?;
            match game.position().check(game.rules(), mv) {
                Ok(()) => return Ok(mv),
                Err(IllegalMove::MustTake | IllegalMove::MustTakeTwo) => {}
                Err(why) => return Err(wrong(&why)),
            }
        }
    }
}
