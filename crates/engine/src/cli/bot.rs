//! `bot`: plays on a server, against anybody who accepts a bot.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use merels_live::line::{Heard, Line};
use merels_live::{Act, Address, Client, Following, Hello, Millis, News, Refusal, Seek};
use merels_rules::record::GameResult;
use merels_rules::referee::Proposal;
use merels_rules::{GameId, Rules};

use super::Failure;
use crate::opponent::{Engine, Level, Limits, Request, accepts_draw};

/// It keeps the bot well within a server's limit on requests.
const LEAST_TIME_FOR_A_MOVE: Duration = Duration::from_millis(40);
/// A server that has never answered is given up after this, since the address is probably wrong.
const PATIENCE_AT_FIRST: Duration = Duration::from_secs(20);
const PAUSE_WHEN_REFUSED: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(super) struct Bot {
    /// The server's address, as in http://127.0.0.1:8080
    url: Address,
    /// From 1 to 10
    #[arg(long, value_name = "N", default_value = "5", value_parser = level)]
    level: Level,
    /// A preset and any changes
    #[arg(long, default_value = "nine")]
    rules: Rules,
    /// Stop after so many [default: never]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// [default: Merels level N]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
}

struct Connection {
    line: Line,
    heard: Receiver<(Heard, Instant)>,
    client: Client,
    opened: Instant,
}

impl Connection {
    fn open(address: &Address, hello: Hello) -> Connection {
        let (sender, heard) = mpsc::channel();
        let line =
            Line::open(address, hello, move |heard| _ = sender.send((heard, Instant::now())));
        Connection { line, heard, client: Client::default(), opened: Instant::now() }
    }

    fn time(&self, moment: Instant) -> Millis {
        moment.duration_since(self.opened).as_millis() as Millis
    }

    /// Sends what is due, and takes in what has come. It waits a moment if nothing has.
    fn exchange(&mut self, address: &Address) -> Result<(), String> {
        self.client.take_requests().iter().for_each(|request| self.line.send(request));
        let first = self.heard.recv_timeout(Duration::from_secs(1)).ok();
        for (heard, moment) in Vec::from_iter(first.into_iter().chain(self.heard.try_iter())) {
            if let Heard::Lost(why) = &heard {
                if self.client.desk.is_none() && self.opened.elapsed() > PATIENCE_AT_FIRST {
                    return Err(format!("cannot reach {address}: {why}"));
                }
                if self.client.is_connected {
                    _ = writeln!(io::stderr(), "reconnecting: {why}");
                }
            }
            for news in self.client.hear(&heard, self.time(moment)) {
                match news {
                    News::Refused { why: why @ (Refusal::Version | Refusal::Removed), .. } => {
                        return Err(why.to_string());
                    }
                    News::Refused { game: None, .. } => {
                        self.client.seek(None);
                        std::thread::sleep(PAUSE_WHEN_REFUSED);
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

impl Bot {
    pub fn run(&self) -> Result<(), Failure> {
        let name = self.name.clone().unwrap_or(format!("Merels level {}", self.level.number()));
        // Each run is a player of its own, so that two can meet.
        let key =
            std::env::var("MERELS_BOT_KEY").unwrap_or_else(|_| Hello::key_from(rand::random()));
        if !Hello::KEY_LENGTHS.contains(&key.len()) {
            return Err("MERELS_BOT_KEY must have 32 to 128 characters".to_owned().into());
        }
        let mut connection =
            Connection::open(&self.url, Hello { bot: true, ..Hello::new(Some(key), &name) });
        let (mut engine, mut played) = (Engine::default(), 0);
        while self.games.is_none_or(|games| played < games) {
            let id = self.find_a_game(&mut connection)?;
            if let Some(result) = self.play(&mut connection, &mut engine, id)? {
                writeln!(io::stdout(), "{id} {}", result.text())?;
                played += 1;
            }
        }
        Ok(())
    }

    fn find_a_game(&self, connection: &mut Connection) -> Result<GameId, String> {
        connection.client.follow([]);
        loop {
            if let Some(game) = connection.client.games().find(|game| !game.confirmed.is_over()) {
                return Ok(game.heading.game);
            }
            let is_free = connection.client.desk.as_ref().is_some_and(|desk| desk.games.is_empty());
            connection.client.seek(is_free.then_some(Seek {
                rules: self.rules,
                pace: None,
                bots: true,
            }));
            connection.exchange(&self.url)?;
        }
    }

    /// `None` if it is called off.
    fn play(
        &self,
        connection: &mut Connection,
        engine: &mut Engine,
        id: GameId,
    ) -> Result<Option<GameResult>, String> {
        loop {
            connection.client.follow([id]);
            let Some(game) = connection.client.game(id) else { return Ok(None) };
            if game.confirmed.is_over() {
                return Ok(game.confirmed.game().outcome().map(|end| GameResult::Over(end.winner)));
            }
            if let Some(act) = self.choose(game, engine, game.time(connection.time(Instant::now())))
            {
                _ = connection.client.act(id, act, connection.time(Instant::now()));
            }
            connection.exchange(&self.url)?;
        }
    }

    fn choose(&self, following: &Following, engine: &mut Engine, time: Millis) -> Option<Act> {
        let (side, referee) = (following.heading.side?, &following.confirmed.referee);
        match referee.offer().filter(|offer| offer.by != side).map(|offer| offer.proposal) {
            _ if !following.is_confirmed() => None,
            Some(Proposal::Draw) if accepts_draw(referee.game(), side, None) => Some(Act::Accept),
            Some(_) => Some(Act::Decline),
            None if following.awaits_a_move() => {
                let started = Instant::now();
                let mut request = Request::new(referee.game().clone(), self.level, rand::random());
                request.throw = referee.throw();
                if let Some(clock) = referee.clock(Duration::from_millis(time)) {
                    let share =
                        Limits::clock(clock.left[side], clock.controls[side].increment, None);
                    request.limits = request.limits.and(share);
                }
                let mv = engine.choose(&request, &AtomicBool::new(false), |_| {});
                std::thread::sleep(LEAST_TIME_FOR_A_MOVE.saturating_sub(started.elapsed()));
                mv.map(Act::Move)
            }
            None => following.claims[!side].filter(|&from| time > from).map(|_| Act::Claim),
        }
    }
}
