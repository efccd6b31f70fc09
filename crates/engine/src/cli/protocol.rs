//! UCI with morris moves.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use merels_rules::record::join_captures;
use merels_rules::{Game, Move, Rules, Throw};

use super::command::Command;
use super::go::Go;
use super::input::Input;
use super::options::{Setting, announcement};
use super::output::{say, say_error, say_skipped};
use super::search_thread::{SearchTask, SearchThread};
use crate::opponent::{Engine, Level, Manner, Request, Strength};
use crate::solution::Solution;

pub(super) fn run() {
    let mut interpreter = Interpreter::new();
    while let Some(line) = interpreter.input.next_line() {
        match line.and_then(|line| interpreter.interpret(&line)) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(why) => say_error(why),
        }
    }
    interpreter.finish_at_end_of_input();
}

struct Interpreter {
    input: Input,
    game: Game,
    throw: Option<Throw>,
    /// A throw that has been used is dropped with its position; a fresh one waits for the next.
    throw_used: bool,
    strength: Strength,
    manner: Manner,
    database: Option<PathBuf>,
    /// Kept from move to move, for what it has unpacked and found.
    solution: Option<Arc<Solution>>,
    threads: usize,
    lines: usize,
    names_reply: bool,
    seed: Option<u64>,
    /// Stands in for it, from a side's first move on.
    random_seed: u64,
    engine: Arc<Mutex<Engine>>,
    search: Option<SearchThread>,
}

impl Interpreter {
    fn new() -> Interpreter {
        Interpreter {
            input: Input::open(),
            game: Game::new(Rules::default()),
            throw: None,
            throw_used: false,
            strength: Strength::Level(Level::MAX),
            manner: Manner::Plain,
            database: None,
            solution: None,
            threads: 1,
            lines: 1,
            names_reply: false,
            seed: None,
            random_seed: rand::random(),
            engine: Arc::default(),
            search: None,
        }
    }

    fn interpret(&mut self, line: &str) -> Result<ControlFlow<()>, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match (Command::find(&words), words.first()) {
            (Some((at, command)), _) => {
                say_skipped(&words[..at]);
                self.obey(command, &words[at + 1..])?;
                if command == Command::Quit {
                    return Ok(ControlFlow::Break(()));
                }
            }
            (None, Some(word)) => {
                let names = Command::names();
                return Err(format!("unknown command `{word:.40}`; the commands are {names}"));
            }
            (None, None) => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, command: Command, words: &[&str]) -> Result<(), String> {
        match command {
            Command::Uci => {
                say(concat!("id name Merels ", env!("CARGO_PKG_VERSION")));
                say("id author the Merels project");
                say(announcement());
                say("uciok");
            }
            Command::Debug | Command::Register => {}
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.wait()?;
                self.engine.lock().unwrap_or_else(PoisonError::into_inner).clear();
                self.start_game(*self.game.rules());
            }
            Command::SetOption => self.set(Setting::read(words)?)?,
            Command::Position => {
                self.game = read_game(*self.game.rules(), words)?;
                self.throw.take_if(|_| self.throw_used);
            }
            Command::Throw => self.set_throw(words)?,
            Command::Moves => {
                let moves = self.game.legal_moves_after(self.throw);
                say(moves.iter().fold("moves".to_owned(), |line, mv| line + " " + &mv.to_string()));
                self.throw_used = true;
            }
            Command::Status => say(status(&self.game)),
            Command::Go => self.go(words)?,
            Command::PonderHit => self.search = self.search.take().map(SearchThread::ponder_hit),
            Command::Stop | Command::Quit => self.stop(),
        }
        Ok(())
    }

    fn start_game(&mut self, rules: Rules) {
        self.game = Game::new(rules);
        self.throw = None;
    }

    fn set(&mut self, setting: Setting) -> Result<(), String> {
        match setting {
            Setting::Rules(rules) => self.start_game(rules),
            Setting::Level(strength) => self.strength = strength,
            Setting::Style(manner) => self.manner = manner,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Lines(lines) => self.lines = lines,
            Setting::Ponder(is_on) => self.names_reply = is_on,
            Setting::Hash(mebibytes) => {
                let engine =
                    Engine::with_mebibytes(mebibytes).map_err(|why| format!("Hash: {why}"))?;
                self.engine = Arc::new(Mutex::new(engine));
            }
            Setting::Database(folder) => (self.database, self.solution) = (folder, None),
        }
        Ok(())
    }

    fn set_throw(&mut self, words: &[&str]) -> Result<(), String> {
        if !self.game.rules().options().dice {
            return Err("these rules have no dice; set Rules to alfonso-dice".to_owned());
        }
        self.throw =
            Some(Throw::named(&words.concat()).ok_or("a throw is three dice, as in `throw 654`")?);
        self.throw_used = false;
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), String> {
        self.wait()?;
        if self.game.ply() < 2 {
            self.random_seed = rand::random();
        }
        let (level, seed) = (self.strength.level(), self.seed.unwrap_or(self.random_seed));
        let go = Go::read(words, &self.game, self.throw, level);
        let request = Request {
            limits: go.limits,
            among: go.among,
            mate: go.mate,
            throw: self.throw,
            manner: self.manner,
            threads: self.threads,
            lines: self.lines,
            ..Request::new(self.game.clone(), level, seed)
        };
        self.throw_used = true;
        let task = SearchTask {
            engine: Arc::clone(&self.engine),
            request,
            solution: (self.strength == Strength::Perfect).then(|| self.open_solution()),
            infinite: go.infinite,
            affordable: go.affordable,
            names_reply: self.names_reply,
        };
        self.search = Some(SearchThread::start(task, go.ponder));
        Ok(())
    }

    fn open_solution(&mut self) -> Result<Arc<Solution>, String> {
        let rules = self.game.rules();
        if let Some(solution) = self.solution.as_ref().filter(|solution| solution.is_for(rules)) {
            return Ok(Arc::clone(solution));
        }
        let folder = super::solution::folder(self.database.clone())?;
        let solution = Solution::open(&folder, rules).map_err(|why| why.to_string())?;
        Ok(Arc::clone(self.solution.insert(Arc::new(solution))))
    }

    /// Lets a search run to its limit or the next `stop`, so that a script of commands can be piped in.
    fn wait(&mut self) -> Result<(), String> {
        if self.search.as_ref().is_some_and(SearchThread::is_endless) {
            return Err("a search is running; send `stop` first".to_owned());
        }
        while self.search.as_ref().is_some_and(|search| !search.is_finished())
            && !self.input.stop_is_coming()
        {}
        self.stop();
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(search) = self.search.take() {
            search.stop();
        }
    }

    fn finish_at_end_of_input(&mut self) {
        if self.wait().is_err() {
            self.stop();
        }
    }
}

fn read_game(rules: Rules, words: &[&str]) -> Result<Game, String> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = match start {
        // A move here has lost its `moves`, and skipping it would set up the wrong position.
        ["startpos", unknown @ ..] if unknown.iter().all(|word| word.parse::<Move>().is_err()) => {
            say_skipped(unknown);
            Game::new(rules)
        }
        ["fen", text @ ..] => {
            Game::from_position_text(rules, &text.join(" ")).map_err(|why| why.to_string())?
        }
        _ => {
            return Err(
                "write `position startpos` or `position fen POSITION`, then `moves ...`".to_owned()
            );
        }
    };

    for text in join_captures(moves.iter().skip(1).copied()) {
        let mv = text.parse::<Move>().map_err(|why| why.to_string())?;
        game.play(mv).map_err(|why| format!("move {} of the list, {mv}: {why}", game.ply() + 1))?;
    }
    Ok(game)
}

fn status(game: &Game) -> String {
    game.outcome().map_or("status playing".to_owned(), |outcome| {
        let winner = outcome.winner.map_or("draw", |side| side.name());
        format!("status {winner} {}", outcome.ending.name())
    })
}
