//! A program that speaks the engine protocol, as `bench` and `match` drive it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::opponent::Strength;
use crate::rules::{Game, IllegalMove, Move, Rules};

/// A program that is silent for this much longer than it was given has hung.
const PATIENCE: Duration = Duration::from_secs(60);

/// A level of ours or another program's command, and after each `;` an option as `NAME=VALUE`.
#[derive(Clone)]
pub(super) struct Entrant {
    pub name: String,
    options: Vec<(String, String)>,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Entrant, String> {
        let mut parts = text.split(';').map(str::trim).filter(|part| !part.is_empty());
        let name = parts.next().ok_or("name a level or a command")?.to_owned();
        let option = |part: &str| {
            let (name, value) =
                part.split_once('=').ok_or(format!("`{part}` is not NAME=VALUE"))?;
            Ok((name.trim().to_owned(), value.trim().to_owned()))
        };
        Ok(Entrant { name, options: parts.map(option).collect::<Result<_, String>>()? })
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

pub(super) struct Player {
    name: String,
    timing: Timing,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have ended by itself.
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Player {
    pub fn start(entrant: &Entrant, rules: &Rules, timing: Timing) -> Result<Player, String> {
        let (name, level) = (entrant.name.clone(), entrant.name.parse::<Strength>().ok());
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

        let mut player = Player { name, timing, process, input, lines };
        player.say("uci")?;
        let mut takes_rules = false;
        player.wait_for("uciok", |line| takes_rules |= line.starts_with("option name Rules "))?;
        let usual = [
            takes_rules.then(|| ("Rules", rules.to_string())),
            level.map(|level| ("Level", level.to_string())),
        ];
        let usual = usual.into_iter().flatten().map(|(name, value)| (name.to_owned(), value));
        for (name, value) in usual.chain(entrant.options.clone()) {
            player.say(&format!("setoption name {name} value {value}"))?;
        }
        Ok(player)
    }

    fn say(&mut self, line: &str) -> Result<(), String> {
        writeln!(self.input, "{line}")
            .map_err(|why| format!("`{}` has stopped listening: {why}", self.name))
    }

    /// The word after `wanted`, on the first line that has it.
    fn wait_for(&mut self, wanted: &str, mut see: impl FnMut(&str)) -> Result<String, String> {
        let patience = PATIENCE + Duration::from_millis(self.timing.movetime.into());
        loop {
            let line = self
                .lines
                .recv_timeout(patience)
                .map_err(|_| format!("`{}` never said `{wanted}`", self.name))?;
            if let Some(why) = line.strip_prefix("info string error: ") {
                return Err(format!("`{}` reports: {why}", self.name));
            }
            see(&line);
            let mut words = line.split_whitespace().skip_while(|&word| word != wanted);
            if words.next().is_some() {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }

    pub fn new_game(&mut self) -> Result<(), String> {
        self.say("ucinewgame")?;
        self.say("isready")?;
        self.wait_for("readyok", |_| {}).map(drop)
    }

    /// Its whole turn. `start` says where the game began, as `position` takes it.
    pub fn turn(&mut self, start: &str, game: &Game) -> Result<Move, String> {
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
            if self.timing.stopwatch {
                self.say("go infinite")?;
                thread::sleep(Duration::from_millis(self.timing.movetime.into()));
                self.say("stop")?;
            } else {
                self.say(&format!("go movetime {}", self.timing.movetime))?;
            }
            turn += &self.wait_for("bestmove", |_| {})?;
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
