//! The protocol's lines, read on a thread of their own so that `stop` is never stuck behind a search.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::command::Command;

const MAX_LINE_BYTES: usize = 1 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A line, or why it was refused.
type Line = Result<String, String>;

pub(super) struct Input {
    incoming: Receiver<Line>,
    /// Lines that came while a command waited for the search.
    backlog: VecDeque<Line>,
    stops_in_backlog: usize,
}

impl Input {
    pub fn open() -> Input {
        let (sender, incoming) = mpsc::sync_channel(16);
        thread::spawn(move || std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)));
        Input { incoming, backlog: VecDeque::new(), stops_in_backlog: 0 }
    }

    /// `None` at the end of the input.
    pub fn next_line(&mut self) -> Option<Line> {
        let waiting = self.backlog.pop_front();
        self.stops_in_backlog -= usize::from(waiting.as_ref().is_some_and(stops));
        waiting.or_else(|| self.incoming.recv().ok())
    }

    /// Waits a moment for more input, and says whether a `stop` or `quit` has come.
    pub fn stop_is_coming(&mut self) -> bool {
        match self.incoming.recv_timeout(POLL_INTERVAL) {
            Ok(line) => {
                self.stops_in_backlog += usize::from(stops(&line));
                self.backlog.push_back(line);
            }
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL_INTERVAL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        self.stops_in_backlog > 0
    }
}

fn stops(line: &Line) -> bool {
    let words: Vec<&str> = line.iter().flat_map(|line| line.split_whitespace()).collect();
    matches!(Command::find(&words), Some((_, Command::Stop | Command::Quit)))
}

/// UCI lets a carriage return end a line, too.
fn read_line() -> Option<Line> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    loop {
        let bytes = match input.fill_buf() {
            Err(why) if why.kind() == io::ErrorKind::Interrupted => continue,
            Ok([]) if line.is_empty() => return None,
            bytes => bytes.ok()?,
        };
        let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (length, is_whole) = (end.unwrap_or(bytes.len()), end.is_some() || bytes.is_empty());
        line.extend(bytes[..length].iter().take(MAX_LINE_BYTES + 1 - line.len()));
        input.consume(length + usize::from(end.is_some()));
        if is_whole {
            break;
        }
    }
    Some(match line.len() > MAX_LINE_BYTES {
        true => Err("the line is longer than the limit of 1 MiB".to_owned()),
        false => Ok(encoding_rs::UTF_8.decode_with_bom_removal(&line).0.into_owned()),
    })
}
