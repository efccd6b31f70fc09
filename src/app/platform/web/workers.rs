//! Jobs in web workers. The engine has a module of its own. A worker that computes is another instance
//! of this very program, so its job is a function's place in the program's table, and bytes to call it with.

use std::collections::HashMap;
use std::path::PathBuf;

use js_sys::Uint8Array;
use merels_engine::service::{Answer, Question, Ticket, Trouble};
use wasm_bindgen::prelude::*;

use crate::app::platform::{Computation, Waker};

type Work = fn(&[u8]) -> Vec<u8>;

#[wasm_bindgen(raw_module = "./engine-jobs.js")]
extern "C" {
    /// Its bytes are an answer. With none, the job is over.
    type News;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &News) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &News) -> Option<String>;

    #[wasm_bindgen(js_name = startJob)]
    fn start_job(question: &[u8], can_wait: bool) -> u32;
    #[wasm_bindgen(js_name = stopJob)]
    fn stop_job(job: u32);
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news(job: u32) -> Option<News>;
}

#[wasm_bindgen(raw_module = "./computing.js")]
extern "C" {
    #[wasm_bindgen(js_name = queueJob)]
    fn queue_job(work: usize, input: &[u8]) -> js_sys::Promise;
    #[wasm_bindgen(js_name = isInWorker)]
    fn is_in_worker() -> bool;
    fn serve(work: JsValue);
}

pub fn serve_if_in_one() -> bool {
    let work = |work: usize, input: Vec<u8>| {
        // SAFETY: only the page that started this worker can reach it. That runs the same module,
        // and sends the number of a `Work`.
        let work = unsafe { std::mem::transmute::<usize, Work>(work) };
        work(&input)
    };
    if is_in_worker() {
        serve(Closure::<dyn Fn(usize, Vec<u8>) -> Vec<u8>>::new(work).into_js_value());
    }
    is_in_worker()
}

fn packed(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// It begins at once.
pub fn compute(computation: impl Computation) -> impl Future<Output = Vec<u8>> {
    let bytes = compute_in_the_page(computation);
    async { bytes.await.to_vec() }
}

/// Its bytes stay outside the game's memory. If no worker can do it, the page's own thread does.
pub fn compute_in_the_page<C: Computation>(computation: C) -> impl Future<Output = Uint8Array> {
    let work: Work = |input| postcard::from_bytes(input).map(C::run).unwrap_or_default();
    let result =
        wasm_bindgen_futures::JsFuture::from(queue_job(work as usize, &packed(&computation)));
    async { result.await.map_or_else(|_| computation.run()[..].into(), JsCast::unchecked_into) }
}

fn failed(why: impl ToString) -> Answer {
    Answer::Trouble(Trouble::Failed(why.to_string()))
}

/// Runs the engine service beside the frames, with a job for each open question.
pub struct Worker(HashMap<Ticket, u32>);

impl Worker {
    /// The tables stay in memory, and the page wakes the canvas for each answer.
    pub fn start(_: PathBuf, _: &Waker) -> Worker {
        Worker(HashMap::new())
    }

    /// Its last answer is always [`Answer::Done`], whatever goes wrong.
    pub fn ask(&mut self, ticket: Ticket, question: Question) {
        let can_wait = matches!(question, Question::Survey(_));
        self.0.insert(ticket, start_job(&packed(&question), can_wait));
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.0.remove(&ticket).into_iter().for_each(stop_job);
    }

    /// Those that have come since the last call.
    pub fn answers(&mut self) -> Vec<(Ticket, Answer)> {
        let read = |news: News| match news.bytes() {
            Some(bytes) => vec![postcard::from_bytes(&bytes).unwrap_or_else(failed)],
            None => news.failure().map(failed).into_iter().chain([Answer::Done]).collect(),
        };
        let answers = self.0.iter().flat_map(|(&ticket, &job)| {
            std::iter::from_fn(move || take_news(job))
                .flat_map(read)
                .map(move |answer| (ticket, answer))
        });
        answers.collect()
    }
}
