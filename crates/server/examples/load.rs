//! Measures a server under load, and a bare WebSocket relay under the same, on this machine.
//!
//! `cargo build --release -p merels-server --bins --examples && target/release/examples/load [GAMES] [SECONDS]`
//!
//! Each game has a move every two seconds. A move's time runs from when it was due to be sent until
//! the opponent has it, so a generator that falls behind counts against the result.

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use merels_live::{Act, Address, Hello, LiveGame, Pace, Seek, Terms, ToClient, ToServer, to_text};
use merels_rules::{GameId, Side, TimeControl};
use rand::seq::IndexedRandom;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const LONGEST_AT_A_TENTH: Duration = Duration::from_secs(30);
/// So many games are being set up at any moment.
const ARRIVING: usize = 50;
/// One source address has too few ports for all.
const SOURCES: usize = 8;

type Failure = Box<dyn Error + Send + Sync>;
type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Server,
    Relay,
}

fn config() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512))
}

/// Gives each message to both sockets that named the same game, as the server does, and keeps nothing.
async fn relay() -> Result<(), Failure> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("A relay is at http://{}/", listener.local_addr()?);
    let waiting = Arc::new(Mutex::new(HashMap::<String, Socket>::new()));
    loop {
        let ((stream, _), waiting) = (listener.accept().await?, waiting.clone());
        stream.set_nodelay(true)?;
        tokio::spawn(async move {
            let mut one =
                tokio_tungstenite::accept_async_with_config(stream, config()).await.ok()?;
            let game = one.next().await?.ok()?.to_string();
            let known = waiting.lock().ok()?.remove(&game);
            let Some(mut other) = known else {
                return waiting.lock().ok()?.insert(game, one).map(drop);
            };
            let mut message = Message::text("ready");
            loop {
                one.send(message.clone()).await.ok()?;
                other.send(message).await.ok()?;
                message =
                    tokio::select! { it = one.next() => it, it = other.next() => it }?.ok()?;
            }
        });
    }
}

struct Table {
    subject: Subject,
    id: GameId,
    game: LiveGame,
    /// Light's first.
    sockets: [Socket; 2],
}

async fn connect(address: SocketAddr, number: usize) -> Result<Socket, Failure> {
    let socket = TcpSocket::new_v4()?;
    let source = if cfg!(target_os = "linux") { 1 + (number % SOURCES) as u8 } else { 1 };
    socket.bind(([127, 0, 0, source], 0).into())?;
    let stream = socket.connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(tokio_tungstenite::client_async_with_config(
        format!("ws://{address}/live"),
        stream,
        config(),
    )
    .await?
    .0)
}

async fn send(socket: &mut Socket, request: &ToServer) -> Result<(), Failure> {
    Ok(socket.send(Message::text(to_text(request))).await?)
}

async fn wait_for<T>(
    socket: &mut Socket,
    mut pick: impl FnMut(ToClient) -> Option<T>,
) -> Result<T, Failure> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the server has hung up")?? {
            let notice = serde_json::from_str(&text)?;
            if let ToClient::Refused { why, .. } = notice {
                return Err(why.into());
            }
            if let Some(found) = pick(notice) {
                return Ok(found);
            }
        }
    }
}

impl Table {
    async fn open(subject: Subject, address: SocketAddr, number: usize) -> Result<Table, Failure> {
        // A clock of their own brings just these two together.
        let pace = Pace::Clock(TimeControl::new(3600 + number as u32 % 3600, number as u32 / 3600));
        let game = LiveGame::new(Terms { rules: Default::default(), pace, rated: true });
        let sockets = [connect(address, number).await?, connect(address, number).await?];
        let mut table = Table { subject, id: GameId(number as u64), game, sockets };
        for socket in &mut table.sockets {
            let hello = Hello::new(Some(Hello::key_from(rand::random())), "Load");
            match subject {
                Subject::Server => send(socket, &ToServer::Hello(hello)).await?,
                Subject::Relay => socket.send(Message::text(number.to_string())).await?,
            }
        }
        for socket in &mut table.sockets {
            socket.next().await.ok_or("it has hung up")??;
        }
        table.begin().await.map(|()| table)
    }

    async fn begin(&mut self) -> Result<(), Failure> {
        let terms = self.game.terms;
        self.game = LiveGame::new(terms);
        if self.subject == Subject::Relay {
            return Ok(());
        }
        for socket in &mut self.sockets {
            let seek = Seek { rules: terms.rules, pace: Some(terms.pace), bots: false };
            send(socket, &ToServer::Seek(Some(seek))).await?;
        }
        let (last, first) = (self.id, &mut self.sockets[0]);
        let new_game = |it| {
            if let ToClient::Desk(desk) = it {
                desk.games.into_iter().find(|&id| id != last)
            } else {
                None
            }
        };
        self.id = wait_for(first, new_game).await?;
        send(first, &ToServer::Follow { game: self.id, seen: 0 }).await?;
        let side =
            wait_for(
                first,
                |it| if let ToClient::Game(heading) = it { heading.side } else { None },
            )
            .await?;
        self.sockets.rotate_left(usize::from(side == Side::Dark));
        Ok(())
    }

    /// Gives the moment at which the opponent had it.
    async fn play(&mut self) -> Result<Instant, Failure> {
        let (mover, seen) = (self.game.game().position().turn, self.game.seen);
        let mv =
            *self.game.game().legal_moves().choose(&mut rand::rng()).ok_or("there is no move")?;
        let [light, dark] = &mut self.sockets;
        let (own, theirs) = if mover == Side::Light { (light, dark) } else { (dark, light) };
        send(own, &ToServer::Act { game: self.id, seen, at: None, act: Act::Move(mv) }).await?;
        if self.subject == Subject::Relay {
            theirs.next().await.ok_or("it has hung up")??;
            let arrived = Instant::now();
            own.next().await.ok_or("it has hung up")??;
            self.game.apply(merels_live::Event {
                n: seen + 1,
                at: 0,
                by: Some(mover),
                step: merels_live::Step::Moved(mv),
            })?;
            return Ok(arrived);
        }
        let news = |notice| match notice {
            ToClient::Events { events, .. } if events.first().is_some_and(|it| it.n > seen) => {
                Some(events)
            }
            _ => None,
        };
        let events = wait_for(theirs, news).await?;
        let arrived = Instant::now();
        wait_for(own, news).await?;
        events.into_iter().try_for_each(|event| self.game.apply(event))?;
        Ok(arrived)
    }

    /// It reports each move's time until nobody listens.
    async fn run(
        mut self,
        mut due: Instant,
        times: mpsc::UnboundedSender<(Instant, Duration)>,
    ) -> Result<(), Failure> {
        loop {
            sleep_until(due).await;
            if times.send((due, self.play().await? - due)).is_err() {
                return Ok(());
            }
            if self.game.is_over() {
                self.begin().await?;
            }
            due += BETWEEN_MOVES;
        }
    }
}

struct Figures {
    /// In milliseconds, sorted.
    times: Vec<f64>,
    peak_megabytes: f64,
}

impl Figures {
    fn at(&self, share: f64) -> f64 {
        self.times[((self.times.len() - 1) as f64 * share) as usize]
    }
}

/// It is killed when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn start(subject: Subject, data: &std::path::Path) -> Result<(Running, SocketAddr), Failure> {
    let own = std::env::current_exe()?;
    let mut command = Command::new(if subject == Subject::Relay {
        own
    } else {
        own.with_file_name("..").join("merels-server")
    });
    match subject {
        Subject::Server => command.args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(data),
        Subject::Relay => command.arg("relay"),
    };
    let mut running = Running(command.stdout(Stdio::piped()).spawn()?);
    let line = BufReader::new(running.0.stdout.as_mut().ok_or("no output")?)
        .lines()
        .next()
        .ok_or("no address")??;
    Ok((running, line.rsplit(' ').next().unwrap_or_default().parse::<Address>()?.host().parse()?))
}

async fn measure(subject: Subject, games: usize, length: Duration) -> Result<Figures, Failure> {
    // Beside the build, since the temporary folder may be in memory.
    let data = tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?;
    let (running, address) = start(subject, data.path())?;
    let (sender, mut times) = mpsc::unbounded_channel();
    let (epoch, arriving, mut tasks) =
        (Instant::now(), Arc::new(Semaphore::new(ARRIVING)), tokio::task::JoinSet::new());
    for number in 0..games {
        let (permit, sender) = (arriving.clone().acquire_owned().await?, sender.clone());
        tasks.spawn(async move {
            let table = Table::open(subject, address, number).await?;
            drop(permit);
            let rounds = epoch.elapsed().as_secs() as u32 / BETWEEN_MOVES.as_secs() as u32 + 1;
            table
                .run(epoch + BETWEEN_MOVES * rounds + BETWEEN_MOVES.mul_f64(rand::random()), sender)
                .await
        });
    }
    drop(arriving.acquire_many(ARRIVING as u32).await?);
    let window = Instant::now() + 2 * BETWEEN_MOVES..Instant::now() + 2 * BETWEEN_MOVES + length;
    let (mut measured, end) = (Vec::new(), sleep_until(window.end + 2 * BETWEEN_MOVES));
    tokio::pin!(end);
    loop {
        tokio::select! {
            Some((due, time)) = times.recv() => measured.extend(window.contains(&due).then_some(1000.0 * time.as_secs_f64())),
            Some(ended) = tasks.join_next() => ended??,
            () = &mut end => break,
        }
    }
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", running.0.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    });
    // A move that never arrived is later than any other.
    measured.resize(
        measured.len().max(games * (length.as_secs() / BETWEEN_MOVES.as_secs()) as usize),
        f64::INFINITY,
    );
    measured.sort_by(f64::total_cmp);
    tasks.shutdown().await;
    Ok(Figures { times: measured, peak_megabytes: peak.unwrap_or(f64::NAN) * 1024.0 / 1e6 })
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let words = Vec::from_iter(std::env::args().skip(1));
    if words == ["relay"] {
        return relay().await;
    }
    let number = |at: usize, usual: usize| words.get(at).map_or(Ok(usual), |word| word.parse());
    let (games, length) = (number(0, 10_000)?, Duration::from_secs(number(1, 150)? as u64));
    println!("games\tsubject\tmoves\tmedian ms\t99% ms\tslowest ms\tpeak MB");
    for (games, length) in [(games, length), (games.div_ceil(10), length.min(LONGEST_AT_A_TENTH))] {
        let (server, relay) = (
            measure(Subject::Server, games, length).await?,
            measure(Subject::Relay, games, length).await?,
        );
        for (name, it) in [("server", &server), ("relay", &relay)] {
            let [median, most, slowest] = [0.5, 0.99, 1.0].map(|share| it.at(share));
            println!(
                "{games}\t{name}\t{}\t{median:.1}\t{most:.1}\t{slowest:.0}\t{:.0}",
                it.times.len(),
                it.peak_megabytes
            );
        }
        let [median, most] = [0.5, 0.99].map(|share| server.at(share) / relay.at(share));
        println!(
            "{games}\tratio\t\t{median:.1}\t{most:.1}\t\t{:.1}",
            server.peak_megabytes / relay.peak_megabytes
        );
    }
    Ok(())
}
