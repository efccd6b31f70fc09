//! One client's socket.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use governor::{Quota, RateLimiter};
use merels_live::{Refusal, ToClient, ToServer, to_text};
use tokio::time::{Instant, interval_at, timeout};

use super::door::{Cost, PATIENCE, Pass};
use super::exchange::{Exchange, Mailbox};
use crate::limits::{REQUESTS_A_SECOND, REQUESTS_AT_ONCE};

/// A line is looked at so often. One that was quiet since the last look is made to speak.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// After so many looks with nothing heard, the client has gone.
const MOST_SILENT_BEATS: u8 = 5;

const RATE: Quota = Quota::per_second(NonZeroU32::new(REQUESTS_A_SECOND).unwrap())
    .allow_burst(NonZeroU32::new(REQUESTS_AT_ONCE).unwrap());

fn refusal(why: Refusal) -> Message {
    Message::text(to_text(&ToClient::Refused { why, game: None, seen: None }))
}

pub async fn converse(mut stream: WebSocket, exchange: Arc<Exchange>, pass: Arc<Pass>) {
    let Some(mailbox) = exchange.open_mailbox() else { return };
    let fault = attend(&mut stream, mailbox, &pass).await;
    let farewell = async {
        let (code, reason) = match fault {
            Some(why) => {
                stream.feed(refusal(why)).await.map(|()| (close_code::POLICY, why.to_string()))?
            }
            None => (close_code::NORMAL, String::new()),
        };
        stream.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await
    };
    _ = timeout(Duration::from_secs(1), farewell).await;
}

/// Ends with the client's fault, if it was one.
async fn attend(stream: &mut WebSocket, mut mailbox: Mailbox, pass: &Pass) -> Option<Refusal> {
    let (rate, mut beats) =
        (RateLimiter::direct(RATE), interval_at(Instant::now() + HEARTBEAT, HEARTBEAT));
    beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut silent_beats, mut has_spoken, mut has_greeted) = (0, false, false);
    loop {
        let message = tokio::select! {
            letter = mailbox.next() => Message::Text(letter?),
            message = stream.recv() => {
                if rate.check().is_err() {
                    return Some(Refusal::TooFast);
                }
                silent_beats = 0;
                let text = match message? {
                    Ok(Message::Text(text)) => text,
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                    Ok(Message::Close(_)) => return None,
                    Ok(Message::Binary(_)) | Err(_) => return Some(Refusal::Malformed),
                };
                match serde_json::from_str::<ToServer>(&text) {
                    Ok(request) if Cost::of(&request).is_none_or(|cost| pass.affords(cost)) => {
                        has_greeted |= matches!(request, ToServer::Hello(_));
                        mailbox.hand_in(request);
                        continue;
                    }
                    // A client asks for these again by itself, but only on a new line.
                    Ok(ToServer::Act { .. } | ToServer::Follow { .. } | ToServer::Watch(_)) => {
                        return Some(Refusal::TooFast);
                    }
                    Ok(_) => refusal(Refusal::TooFast),
                    Err(_) => refusal(Refusal::Malformed),
                }
            }
            _ = beats.tick() => {
                silent_beats += 1;
                match silent_beats {
                    MOST_SILENT_BEATS.. => return None,
                    2.. if !has_greeted => return Some(Refusal::NoKey),
                    // A browser answers a ping even in a hidden tab, but its page cannot see one.
                    2.. => timeout(PATIENCE, stream.send(Message::Ping(Default::default()))).await.ok()?.ok()?,
                    _ => {}
                }
                if std::mem::take(&mut has_spoken) || !has_greeted {
                    continue;
                }
                Message::text(to_text(&ToClient::Ok))
            }
        };
        has_spoken = true;
        // Letters that came together leave in one packet.
        let sending = async {
            stream.feed(message).await?;
            if mailbox.is_empty() { stream.flush().await } else { Ok(()) }
        };
        timeout(PATIENCE, sending).await.ok()?.ok()?;
    }
}
