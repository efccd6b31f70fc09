//! The client of the engine service. No frame searches or reads the solution itself.

mod survey;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use merels_engine::service::{Answer, Question, Ticket, Trouble};
pub use survey::Survey;

use crate::app::notices::Notices;
use crate::app::platform::{Pace, Worker};
use crate::app::step::Step;
use crate::app::text::{Phrase, phrase};

/// Answers that come in numbers, such as a review's, do not wake the window by themselves.
pub const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.before(Step::Input)).add_systems(Last, cancel_dropped);
}

#[derive(Default)]
struct Inbox {
    answers: Vec<Answer>,
    is_done: bool,
    has_had_trouble: bool,
}

#[derive(Resource)]
pub struct Engine {
    worker: Worker,
    last: Ticket,
    inboxes: HashMap<Ticket, Arc<Mutex<Inbox>>>,
}

impl Engine {
    pub fn new(worker: Worker) -> Engine {
        Engine { worker, last: Ticket::default(), inboxes: HashMap::new() }
    }

    pub fn ask(&mut self, question: Question) -> Reply {
        self.last.0 += 1;
        self.worker.ask(self.last, question);
        Reply(Arc::clone(self.inboxes.entry(self.last).or_default()))
    }
}

/// The answers to one question, as they come. Dropping it cancels the question.
#[must_use]
pub struct Reply(Arc<Mutex<Inbox>>);

impl Reply {
    /// Those that have come since the last call. Trouble is not among them: the player has been told.
    pub fn take(&self) -> Vec<Answer> {
        self.0.lock().map_or(Vec::new(), |mut inbox| std::mem::take(&mut inbox.answers))
    }

    pub fn has_had_trouble(&self) -> bool {
        self.0.lock().is_ok_and(|inbox| inbox.has_had_trouble)
    }

    pub fn is_done(&self) -> bool {
        self.0.lock().map_or(true, |inbox| inbox.is_done)
    }
}

/// The new answers to a question that may be open. One that is done becomes `None`.
pub fn answers(reply: &mut Option<Reply>) -> Vec<Answer> {
    let answers = reply.as_ref().map_or(Vec::new(), Reply::take);
    reply.take_if(|reply| reply.is_done());
    answers
}

fn deliver(mut engine: ResMut<Engine>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    for (ticket, answer) in engine.worker.answers() {
        let Some(Ok(mut inbox)) = engine.inboxes.get(&ticket).map(|inbox| inbox.lock()) else {
            continue;
        };
        match answer {
            Answer::Trouble(trouble) => {
                inbox.has_had_trouble = true;
                notices.report(in_words(trouble));
            }
            Answer::Done => {
                inbox.is_done = true;
                pace.keep_awake();
            }
            answer => inbox.answers.push(answer),
        }
    }
}

fn cancel_dropped(mut engine: ResMut<Engine>) {
    let Engine { worker, inboxes, .. } = &mut *engine;
    let dropped = inboxes.extract_if(|_, inbox| Arc::strong_count(inbox) == 1);
    dropped.for_each(|(ticket, _)| worker.cancel(ticket));
}

fn in_words(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::NoSolution => phrase!("solution-missing"),
        Trouble::StandIn(why) => phrase!("solution-stand-in", why = why),
        Trouble::Solution(why) => phrase!("solution-fault", why = why),
        Trouble::Failed(why) => phrase!("engine-failed", why = why),
    }
}
