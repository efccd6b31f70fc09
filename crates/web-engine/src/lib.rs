//! The engine's service in a web worker. It is apart from the game, so that it can be compiled for
//! speed while the game is compiled for size. The scripts that it imports are in the folder `web`.

#![cfg(target_arch = "wasm32")]

mod shards;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use merels_engine::service::{Answer, Service, Trouble};
use merels_engine::solution::store;
use shards::OwnSite;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./serving.js")]
extern "C" {
    fn tell(bytes: &[u8], is_urgent: bool);
    #[wasm_bindgen(js_name = keepFile)]
    fn keep_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(cause: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| note_panic(panic.payload_as_str().unwrap_or_default())));
    store::watch(|path, bytes| keep_file(&path.display().to_string(), bytes));
}

/// Takes a table that another worker has solved.
#[wasm_bindgen]
pub fn adopt(path: &str, bytes: &[u8]) {
    store::adopt(Path::new(path), bytes);
}

/// The question and its answers are in the format of `postcard`.
#[wasm_bindgen]
pub async fn answer(question: Vec<u8>) {
    static SERVICE: LazyLock<Service> =
        LazyLock::new(|| Service::on_site(Arc::new(OwnSite), shards::indexes().as_deref()));
    let tell = |answer: Answer| {
        tell(&postcard::to_allocvec(&answer).unwrap_or_default(), answer.is_urgent())
    };
    match postcard::from_bytes(&question) {
        // Nothing sets the flag: a worker is stopped by ending it.
        Ok(question) => SERVICE.fetch_and_answer(question, &AtomicBool::new(false), &tell).await,
        Err(why) => tell(Answer::Trouble(Trouble::Failed(why.to_string()))),
    }
}
