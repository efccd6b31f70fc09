//! Between the sockets and the hub. It commits each batch, and only then hands out its letters.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use merels_live::{Millis, ToServer};
use merels_rules::GameId;
use tokio::sync::{Notify, mpsc, oneshot};

use super::{ServerError, broken};
use crate::hub::{Hub, Letter, Peer};
use crate::limits::BACKLOG_BYTES;
use crate::store::Store;

/// How late a flag may be seen to fall.
const TICK: Duration = Duration::from_millis(100);

pub struct Exchange {
    state: Mutex<State>,
    has_work: Notify,
    started: Instant,
}

struct State {
    hub: Hub,
    slots: HashMap<Peer, Slot>,
    last_peer: Peer,
    /// Those who wait for all that the hub now holds to be on the disk.
    readers: Vec<oneshot::Sender<()>>,
}

struct Slot {
    sender: mpsc::UnboundedSender<Utf8Bytes>,
    unread_bytes: Arc<AtomicUsize>,
}

/// One connection's letters. The hub hears that the connection has ended when this is dropped.
pub struct Mailbox {
    pub peer: Peer,
    letters: mpsc::UnboundedReceiver<Utf8Bytes>,
    unread_bytes: Arc<AtomicUsize>,
    exchange: Arc<Exchange>,
}

impl Mailbox {
    /// `None` once the server has hung up.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.letters
            .recv()
            .await
            .inspect(|text| _ = self.unread_bytes.fetch_sub(text.len(), Relaxed))
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn hand_in(&self, request: ToServer) {
        self.exchange.work(|state| {
            if state.slots.contains_key(&self.peer) {
                state.hub.handle(self.peer, request);
            }
        });
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.exchange.work(|state| state.drop_peer(self.peer));
    }
}

impl State {
    fn drop_peer(&mut self, peer: Peer) {
        self.slots.remove(&peer);
        self.hub.part(peer);
    }

    /// Nothing waits for a slow reader, who is dropped instead.
    fn deliver(&mut self, peer: Peer, letter: Letter) {
        let Some(slot) = self.slots.get(&peer) else { return };
        match letter {
            Letter::Text(text)
                if slot.unread_bytes.fetch_add(text.len(), Relaxed) < BACKLOG_BYTES =>
            {
                _ = slot.sender.send(text);
            }
            _ => self.drop_peer(peer),
        }
    }
}

impl Exchange {
    pub fn new(hub: Hub) -> Exchange {
        let state = State { hub, slots: HashMap::new(), last_peer: 0, readers: Vec::new() };
        Exchange { state: Mutex::new(state), has_work: Notify::new(), started: Instant::now() }
    }

    /// After a panic the hub cannot be trusted, and nothing more of it is written or told.
    fn state(&self) -> Result<MutexGuard<'_, State>, ServerError> {
        let mut state = self.state.lock().map_err(broken)?;
        state.hub.set_time(self.started.elapsed().as_millis() as Millis);
        Ok(state)
    }

    fn work<T>(&self, job: impl FnOnce(&mut State) -> T) -> Option<T> {
        self.has_work.notify_one();
        self.state().ok().map(|mut state| job(&mut state))
    }

    pub fn open_mailbox(self: &Arc<Self>) -> Option<Mailbox> {
        let ((sender, letters), unread_bytes) =
            (mpsc::unbounded_channel(), Arc::<AtomicUsize>::default());
        let peer = self.work(|state| {
            state.last_peer += 1;
            state
                .slots
                .insert(state.last_peer, Slot { sender, unread_bytes: unread_bytes.clone() });
            state.last_peer
        })?;
        Some(Mailbox { peer, letters, unread_bytes, exchange: self.clone() })
    }

    /// Like a letter, it is given only once it is on the disk.
    pub async fn pgn(&self, game: GameId) -> Option<String> {
        let (written, is_written) = oneshot::channel();
        let record = self.work(|state| {
            state.readers.push(written);
            state.hub.record(game)
        });
        is_written.await.ok()?;
        Some(record??.to_string())
    }

    /// All that comes in while one batch is being written makes up the next.
    pub async fn run(&self, mut store: Store) -> Result<(), ServerError> {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
        loop {
            tokio::select! {
                _ = ticks.tick() => self.state()?.hub.tick(jiff::Timestamp::now().as_second()),
                () = self.has_work.notified() => {}
            }
            let (batch, readers) = {
                let mut state = self.state()?;
                (state.hub.take_batch(), std::mem::take(&mut state.readers))
            };
            if let Some(commit) = batch.commit {
                let writing =
                    tokio::task::spawn_blocking(move || store.commit(&commit).map(|()| store));
                store = writing.await.map_err(broken)??;
            }
            let mut state = self.state()?;
            batch.letters.into_iter().for_each(|(peer, letter)| state.deliver(peer, letter));
            readers.into_iter().for_each(|reader| _ = reader.send(()));
        }
    }
}
