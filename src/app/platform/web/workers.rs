//! Jobs in web workers. Each worker is another instance of this very program, so a job is a
//! function's place in the program's table, and bytes to call it with.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use js_sys::Uint8Array;
use merels_engine::service::{Answer, Question, Service, Ticket, Trouble};
use merels_engine::solution::store;
use wasm_bindgen::prelude::*;

use super::shards::{self, OwnSite};
use crate::app::platform::{Computation, Waker};

/// It gives a promise if it has more to do.
type Work = fn(&[u8]) -> JsValue;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    /// Its bytes are an answer. With none, the job is over.
    type News;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &News) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &News) -> Option<String>;

    #[wasm_bindgen(js_name = startJob)]
    fn start_job(work: usize, input: &[u8]) -> u32;
    #[wasm_bindgen(js_name = stopJob)]
    fn stop_job(job: u32);
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news(job: u32) -> Option<News>;
    #[wasm_bindgen(js_name = queueJob)]
    fn queue_job(work: usize, input: &[u8]) -> js_sys::Promise;
}

#[wasm_bindgen(raw_module = "./serving.js")]
extern "C" {
    #[wasm_bindgen(js_name = isInWorker)]
    fn is_in_worker() -> bool;
    fn serve(work: JsValue, adopt: JsValue);
    fn tell(bytes: &[u8], is_urgent: bool);
    #[wasm_bindgen(js_name = keepFile)]
    fn keep_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(cause: &str);
}

pub fn serve_if_in_one() -> bool {
    if !is_in_worker() {
        return false;
    }
    std::panic::set_hook(Box::new(|panic| note_panic(panic.payload_as_str().unwrap_or_default())));
    store::watch(|path, bytes| keep_file(&path.display().to_string(), bytes));
    let work = |work: usize, input: Vec<u8>| {
        // SAFETY: only the page that started this worker can reach it. That runs the same module,
        // and sends the number of a `Work`.
        let work = unsafe { std::mem::transmute::<usize, Work>(work) };
        work(&input)
    };
    let adopt = |path: String, bytes: Vec<u8>| store::adopt(Path::new(&path), &bytes);
    serve(
        Closure::<dyn Fn(usize, Vec<u8>) -> JsValue>::new(work).into_js_value(),
        Closure::<dyn Fn(String, Vec<u8>)>::new(adopt).into_js_value(),
    );
    true
}

fn packed(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// It begins at once. If no worker can do it, the page's own thread does.
pub fn compute<C: Computation>(computation: C) -> impl Future<Output = Vec<u8>> {
    let work: Work = |input| {
        postcard::from_bytes(input).into_iter().for_each(|asked: C| tell(&asked.run(), true));
        JsValue::UNDEFINED
    };
    let result =
        wasm_bindgen_futures::JsFuture::from(queue_job(work as usize, &packed(&computation)));
    async {
        result.await.map_or_else(
            |_| computation.run(),
            |bytes| bytes.unchecked_into::<Uint8Array>().to_vec(),
        )
    }
}

fn answer(input: &[u8]) -> JsValue {
    static SERVICE: LazyLock<Service> =
        LazyLock::new(|| Service::on_site(Arc::new(OwnSite), shards::indexes().as_deref()));
    let question = postcard::from_bytes(input);
    let answering = wasm_bindgen_futures::future_to_promise(async {
        let tell = |answer: Answer| tell(&packed(&answer), answer.is_urgent());
        match question {
            // Nothing sets the flag: a worker is stopped by ending it.
            Ok(question) => {
                SERVICE.fetch_and_answer(question, &AtomicBool::new(false), &tell).await
            }
            Err(why) => tell(failed(why)),
        }
        Ok(JsValue::UNDEFINED)
    });
    answering.into()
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
        self.0.insert(ticket, start_job(answer as Work as usize, &packed(&question)));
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
