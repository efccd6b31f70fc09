use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use merels_live::line::Heard;
use merels_live::{Address, Hello, ToServer};

use crate::app::platform::Waker;

/// A line to a server, which mends itself until it is dropped.
pub struct Line {
    line: merels_live::line::Line,
    heard: Arc<Mutex<Vec<(Heard, Instant)>>>,
}

impl Line {
    pub fn open(address: &Address, hello: Hello, waker: &Waker) -> Line {
        let (heard, alarm) = (Arc::<Mutex<Vec<_>>>::default(), waker.alarm());
        let inbox = Arc::clone(&heard);
        let mut was_up = None;
        let tell = move |news| {
            // Neither a heartbeat nor one more failed try is worth a frame.
            let (is_up, is_empty) = match &news {
                Heard::Text(text) => (true, text == "\"ok\""),
                Heard::Lost(_) => (false, true),
            };
            if was_up.replace(is_up) == Some(is_up) && is_empty {
                return;
            }
            _ = inbox.lock().map(|mut inbox| inbox.push((news, Instant::now())));
            alarm();
        };
        Line { line: merels_live::line::Line::open(address, hello, tell), heard }
    }

    pub fn send(&self, request: &ToServer) {
        self.line.send(request);
    }

    /// Each with how long ago it came.
    pub fn take(&self) -> Vec<(Heard, Duration)> {
        let heard = self.heard.lock().map_or(Vec::new(), |mut heard| std::mem::take(&mut *heard));
        heard.into_iter().map(|(news, came)| (news, came.elapsed())).collect()
    }
}
