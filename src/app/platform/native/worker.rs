//! Runs the engine service beside the frames. Only plain data passes in and out.

use std::any::Any;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use merels_engine::service::{Answer, Answerer, Question, Service, Ticket, Trouble};

use crate::app::platform::Waker;

pub struct Worker {
    service: Arc<dyn Answerer>,
    alarm: Arc<dyn Fn() + Send + Sync>,
    /// The stop flag of each question that is being answered.
    open: HashMap<Ticket, Arc<AtomicBool>>,
    sender: Sender<(Ticket, Answer)>,
    answers: Mutex<Receiver<(Ticket, Answer)>>,
}

impl Worker {
    /// `database` is the folder of the solution's tables.
    pub fn start(database: PathBuf, waker: &Waker) -> Worker {
        Worker::new(Service::new(database), waker)
    }

    pub fn new(service: impl Answerer + 'static, waker: &Waker) -> Worker {
        let (sender, answers) = mpsc::channel();
        let (service, alarm) = (Arc::new(service), Arc::new(waker.alarm()));
        Worker { service, alarm, open: HashMap::new(), sender, answers: Mutex::new(answers) }
    }

    /// Its last answer is always [`Answer::Done`], whatever goes wrong.
    pub fn ask(&mut self, ticket: Ticket, question: Question) {
        let stop = Arc::clone(self.open.entry(ticket).or_default());
        let (service, alarm, sender) =
            (Arc::clone(&self.service), Arc::clone(&self.alarm), self.sender.clone());
        let tell = move |answer: Answer| {
            let is_urgent = answer.is_urgent();
            if sender.send((ticket, answer)).is_ok() && is_urgent {
                alarm();
            }
        };
        let finish = {
            let tell = tell.clone();
            move |failure: Option<String>| {
                failure.into_iter().for_each(|why| tell(Answer::Trouble(Trouble::Failed(why))));
                tell(Answer::Done);
            }
        };
        let report = finish.clone();
        let work = move || {
            let done = catch_unwind(AssertUnwindSafe(|| service.answer(question, &stop, &tell)));
            report(done.err().map(cause));
        };
        if let Err(why) = thread::Builder::new().name("engine".to_owned()).spawn(work) {
            finish(Some(why.to_string()));
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        if let Some(stop) = self.open.remove(&ticket) {
            stop.store(true, Relaxed);
        }
    }

    /// Those that have come since the last call.
    pub fn answers(&mut self) -> Vec<(Ticket, Answer)> {
        self.answers.get_mut().map_or(Vec::new(), |answers| answers.try_iter().collect())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.open.values().for_each(|stop| stop.store(true, Relaxed));
    }
}

fn cause(panic: Box<dyn Any + Send>) -> String {
    let text = panic.downcast_ref::<&str>().map(ToString::to_string);
    text.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}
