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
    /// Whether each of its answers says if it is an estimate, as a move does not.
    tells_certainty: bool,
}

#[derive(Resource)]
pub struct Engine {
    worker: Worker,
    last: Ticket,
    inboxes: HashMap<Ticket, Arc<Mutex<Inbox>>>,
    /// How many solves have finished in this run. With each, an estimate may have become exact.
    pub solves_finished: u32,
    has_told_of_the_network: bool,
}

impl Engine {
    pub fn new(worker: Worker) -> Engine {
        let (last, inboxes) = Default::default();
        Engine { worker, last, inboxes, solves_finished: 0, has_told_of_the_network: false }
    }

    pub fn ask(&mut self, question: Question) -> Reply {
        self.last.0 += 1;
        let tells_certainty = matches!(question, Question::Values { .. } | Question::Review { .. });
        self.worker.ask(self.last, question);
        let inbox = Arc::new(Mutex::new(Inbox { tells_certainty, ..default() }));
        self.inboxes.insert(self.last, Arc::clone(&inbox));
        Reply(inbox)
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
    let Engine { worker, inboxes, solves_finished, has_told_of_the_network, .. } = &mut *engine;
    for (ticket, answer) in worker.answers() {
        *solves_finished += u32::from(matches!(answer, Answer::Progress(1.0)));
        let Some(Ok(mut inbox)) = inboxes.get(&ticket).map(|inbox| inbox.lock()) else {
            continue;
        };
        match answer {
            Answer::Trouble(trouble) => {
                inbox.has_had_trouble = true;
                match trouble {
                    // A player who is offline needs telling why only once.
                    Trouble::Unfetched
                        if std::mem::replace(has_told_of_the_network, true)
                            && inbox.tells_certainty => {}
                    Trouble::Unfetched => notices.remark(in_words(trouble)),
                    _ => notices.report(in_words(trouble)),
                }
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
        Trouble::NotPublished => phrase!("solution-not-published"),
        Trouble::CutOff => phrase!("solution-cut-off"),
        Trouble::Unfetched => phrase!("solution-unfetched"),
        Trouble::StandIn(why) => phrase!("solution-stand-in", why = why),
        Trouble::Solution(why) => phrase!("solution-fault", why = why),
        Trouble::Failed(why) => phrase!("engine-failed", why = why),
    }
}
