use std::convert::Infallible;
use std::error::Error;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::Heard;
use crate::{Address, Hello, ToServer, to_text};

/// A server answers each request at once, and speaks at least every ten seconds.
const PATIENCE_FOR_AN_ANSWER: Duration = Duration::from_secs(8);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// In bytes. The longest game is far below it.
const LONGEST_NOTICE: usize = 1 << 20;

/// It has a thread of its own until it is dropped.
pub struct Line(UnboundedSender<String>);

impl Line {
    pub fn open(
        address: &Address,
        hello: Hello,
        mut tell: impl FnMut(Heard) + Send + 'static,
    ) -> Line {
        let (sender, mut requests) = unbounded_channel();
        let (socket, hello) = (address.socket(), to_text(&ToServer::Hello(hello)));
        std::thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(keep_up(&socket, &hello, &mut requests, &mut tell)),
                Err(why) => tell(Heard::Lost(why.to_string())),
            }
        });
        Line(sender)
    }

    /// It is lost if the line is down.
    pub fn send(&self, request: &ToServer) {
        _ = self.0.send(to_text(request));
    }
}

async fn keep_up(
    socket: &str,
    hello: &str,
    requests: &mut UnboundedReceiver<String>,
    tell: &mut impl FnMut(Heard),
) {
    let mut pause = FIRST_PAUSE;
    while !requests.is_closed() {
        let began = Instant::now();
        let Err(why) = converse(socket, hello, requests, tell).await;
        tell(Heard::Lost(why.to_string()));
        pause = if began.elapsed() > LONGEST_PAUSE {
            FIRST_PAUSE
        } else {
            LONGEST_PAUSE.min(2 * pause)
        };
        // Chance spreads out the clients of a server that has just come back.
        sleep(pause.mul_f32(rand::random_range(0.5..1.0))).await;
    }
}

async fn converse(
    socket: &str,
    hello: &str,
    requests: &mut UnboundedReceiver<String>,
    tell: &mut impl FnMut(Heard),
) -> Result<Infallible, Box<dyn Error>> {
    let config = WebSocketConfig::default().max_message_size(Some(LONGEST_NOTICE));
    let connecting = tokio_tungstenite::connect_async_with_config(socket, Some(config), true);
    let silent = |_| "the server does not answer";
    let (mut stream, _) = timeout(PATIENCE_FOR_AN_ANSWER, connecting).await.map_err(silent)??;
    while requests.try_recv().is_ok() {}
    stream.send(Message::text(hello)).await?;
    let mut deadline = Instant::now() + PATIENCE_FOR_AN_ANSWER;
    loop {
        tokio::select! {
            request = requests.recv() => {
                let Some(request) = request else {
                    _ = timeout(FIRST_PAUSE, stream.close(None)).await;
                    return Err("the line was closed".into());
                };
                deadline = deadline.min(Instant::now() + PATIENCE_FOR_AN_ANSWER);
                timeout_at(deadline, stream.send(Message::text(request))).await.map_err(silent)??;
            }
            message = timeout_at(deadline, stream.next()) => {
                if let Message::Text(text) = message.map_err(silent)?.ok_or("the server has hung up")?? {
                    deadline = Instant::now() + LONGEST_SILENCE;
                    tell(Heard::Text(text.as_str().to_owned()));
                }
            }
        }
    }
}
