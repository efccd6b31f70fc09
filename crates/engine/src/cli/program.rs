//! A program that speaks the engine protocol, seen from the driver's side.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use merels_rules::{Game, IllegalMove, Move, Rules, Throw};

use super::player_spec::{PlayerSpec, Timing};
use crate::opponent::Strength;

/// A program that takes this much longer than it was given has hung.
const TIMEOUT: Duration = Duration::from_secs(60);

pub(super) struct Program {
    /// The longest time from a `go` to its `bestmove`.
    pub slowest: Duration,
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
    pub fn start(spec: &PlayerSpec, rules: &Rules, timing: Timing) -> Result<Program, String> {
        let (name, level) = (spec.name.clone(), spec.name.parse::<Strength>().ok());
        let failed = |why: std::io::Error| format!("cannot run `{name}`: {why}");
        let (path, arguments) = match level {
            Some(_) => (std::env::current_exe().map_err(failed)?, Vec::new()),
            None => spec.command(),
        };
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().map_err(failed)?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or("it has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });

        let has_a_seed = spec.options.iter().any(|(name, _)| name.eq_ignore_ascii_case("seed"));
        let (takes_a_seed, slowest) = (level.is_some() && !has_a_seed, Duration::ZERO);
        let mut player = Program { slowest, name, timing, takes_a_seed, process, input, lines };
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

    /// The word after `wanted`, if the line has it outside free text. It need not come first, since
    /// Sanmill puts `bestmove` at the end of an `info`.
    fn find_in(&self, line: &str, wanted: &str) -> Result<Option<String>, String> {
        if let Some(why) = line.strip_prefix("info string error: ") {
            return Err(format!("`{}` reports: {}", self.name, why.trim_end()));
        }
        let is_free_text = |word: &&str| matches!(*word, "string" | "id" | "option");
        let words = line.split_whitespace().take_while(|word| !is_free_text(word));
        let mut words = words.skip_while(|&word| word != wanted);
        Ok(words.next().map(|_| words.next().unwrap_or_default().to_owned()))
    }

    /// The word after `wanted` on the first line that has it, if that comes within `time`.
    fn listen(
        &mut self,
        wanted: &str,
        time: Duration,
        mut see: impl FnMut(&str),
    ) -> Result<Option<String>, String> {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now())
            && let Ok(line) = self.lines.recv_timeout(left)
        {
            see(&line);
            if let Some(word) = self.find_in(&line, wanted)? {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }

    fn wait_for(&mut self, wanted: &str, see: impl FnMut(&str)) -> Result<String, String> {
        let word = self.listen(wanted, TIMEOUT + self.move_time(), see)?;
        word.ok_or_else(|| format!("`{}` never said `{wanted}`", self.name))
    }

    fn move_time(&self) -> Duration {
        Duration::from_millis(self.timing.movetime.into())
    }

    pub fn new_game(&mut self, seed: u64) -> Result<(), String> {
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
        let (started, mut early) = (Instant::now(), None);
        if self.timing.stopwatch {
            self.say("go infinite")?;
            early = self.listen("bestmove", self.move_time(), |_| {})?;
        } else {
            self.say(&format!("go movetime {}", self.timing.movetime))?;
        }
        let is_stopped = self.timing.stopwatch && early.is_none();
        if is_stopped {
            self.say("stop")?;
        }
        let best = early.map_or_else(|| self.wait_for("bestmove", |_| {}), Ok)?;
        self.slowest = self.slowest.max(started.elapsed());
        if is_stopped {
            // A program that had just finished may answer `stop` with a second, empty `bestmove`.
            self.catch_up()?;
        }
        Ok(best)
    }

    pub fn turn(&mut self, start: &str, game: &Game, throw: Option<Throw>) -> Result<Move, String> {
        let played: String = game.moves().map(|mv| format!(" {mv}")).collect();
        let mut turn = String::new();
        loop {
            // Some programs take a capture as a move of its own, and think about it afresh.
            let moves = format!("{played} {turn}").replace('x', " x");
            let keyword = if moves.trim().is_empty() { "" } else { "moves" };
            self.say(format!("position {start} {keyword} {moves}").trim())?;
            if let Some(throw) = throw {
                self.say(&format!("throw {throw}"))?;
            }
            let answer = self.best_move()?;
            turn += &answer;
            let wrong = |why: &dyn std::fmt::Display| {
                format!("`{}` played {turn:.40} in {}: {why}", self.name, game.position())
            };
            let mv: Move = turn.parse().map_err(|why| wrong(&why))?;
            if let Some(throw) = throw.filter(|&throw| mv.throw != Some(throw)) {
                return Err(wrong(&format!("a move must begin with its throw, `{throw}:`")));
            }
            match game.position().check(game.rules(), mv) {
                Ok(()) => return Ok(mv),
                Err(IllegalMove::MustTake | IllegalMove::MustTakeTwo) if !answer.is_empty() => {}
                Err(why) => return Err(wrong(&why)),
            }
        }
    }
}
