use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use merels_live::*;
use merels_rules::{GameId, Side};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::world::{key_of, terms};

pub fn command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels-server"));
    command.arg("--data-dir").arg(data);
    command
}

pub fn run(data: &Path, words: &str) -> Output {
    command(data).args(words.split(' ')).output().unwrap()
}

pub struct Process {
    pub child: Child,
    pub host: String,
}

impl Process {
    pub fn start(data: &Path, flags: &[&str]) -> Process {
        let mut command = command(data);
        let mut child = command
            .args(["--listen", "127.0.0.1:0"])
            .args(flags)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address: Address = line.strip_prefix("Merels is at ").unwrap().parse().unwrap();
        Process { child, host: address.host().to_owned() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// The whole response, or nothing if it is turned away.
    pub fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (self.connect(), String::new());
        _ = write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.host
        );
        _ = stream.read_to_string(&mut response);
        response
    }

    pub fn socket(&self, headers: &[(&'static str, &str)]) -> Option<Socket> {
        let mut request = format!("ws://{}/live", self.host).into_client_request().unwrap();
        headers.iter().for_each(|&(name, value)| {
            _ = request.headers_mut().insert(name, value.parse().unwrap())
        });
        Some(Socket(tungstenite::client(request, self.connect()).ok()?.0))
    }

    pub fn player(&self, name: &str) -> Socket {
        let mut socket = self.socket(&[]).unwrap();
        socket.send(&ToServer::Hello(Hello::new(Some(key_of(name)), name)));
        socket
    }

    /// The first has light.
    pub fn game(&self, names: [&str; 2]) -> (GameId, [Socket; 2]) {
        let [mut host, mut guest] = names.map(|name| self.player(name));
        let found = |notice| {
            if let ToClient::Found { code, found } = notice { Some((code, found)) } else { None }
        };
        host.send(&ToServer::Invite {
            terms: terms("nine,move-limit=0,repetition=0", "3600"),
            side: Some(Side::Light),
        });
        guest.send(&ToServer::Join(host.wait_for(found).unwrap().0));
        let Some((_, Found::Game(id))) = guest.wait_for(found) else { panic!() };
        (id, [host, guest])
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, request: &ToServer) {
        _ = self.0.send(Message::text(to_text(request)));
    }

    /// `None` if the line ends first.
    pub fn wait_for<T>(&mut self, mut pick: impl FnMut(ToClient) -> Option<T>) -> Option<T> {
        loop {
            if let Message::Text(text) = self.0.read().ok()?
                && let Some(found) = pick(serde_json::from_str(&text).unwrap())
            {
                return Some(found);
            }
        }
    }

    pub fn refusal(&mut self) -> Option<Refusal> {
        self.wait_for(
            |notice| if let ToClient::Refused { why, .. } = notice { Some(why) } else { None },
        )
    }

    /// Until the game has an event after those that it has.
    pub fn catch_up(&mut self, game: &mut LiveGame) -> Option<()> {
        let seen = game.seen;
        self.wait_for(|notice| {
            let ToClient::Events { events, .. } = notice else { return None };
            events.into_iter().for_each(|event| _ = game.apply(event));
            (game.seen > seen).then_some(())
        })
    }
}
