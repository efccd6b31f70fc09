//! The solutions that are published beside the page, as a worker reaches them.

use std::pin::Pin;
use std::time::Duration;

use js_sys::{Promise, Uint8Array};
use merels_engine::solution::{Fetched, Site};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./shards.js")]
extern "C" {
    pub fn indexes() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = fetchShard)]
    fn fetch_shard(name: &str, milliseconds: u32) -> Promise;
    #[wasm_bindgen(js_name = fetchShardNow, catch)]
    fn fetch_shard_now(name: &str, milliseconds: u32) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = keepShard)]
    fn keep_shard(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = forgetShard)]
    fn forget_shard(name: &str);
}

pub struct OwnSite;

/// To a browser, 0 means for ever.
fn milliseconds(patience: Duration) -> u32 {
    patience.as_millis().max(1) as u32
}

fn cause(thrown: JsValue) -> String {
    thrown.unchecked_into::<js_sys::Error>().message().into()
}

impl Site for OwnSite {
    fn fetch_all<'a>(
        &'a self,
        names: &'a [String],
        patience: Duration,
    ) -> Pin<Box<dyn Future<Output = Vec<Fetched>> + 'a>> {
        let begun =
            names.iter().map(|name| JsFuture::from(fetch_shard(name, milliseconds(patience))));
        let begun = Vec::from_iter(begun);
        Box::pin(async {
            let mut all = Vec::new();
            for shard in begun {
                let bytes = shard.await.map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec());
                all.push(bytes.map_err(cause));
            }
            all
        })
    }

    fn fetch_now(&self, name: &str, patience: Duration) -> Fetched {
        fetch_shard_now(name, milliseconds(patience)).map_err(cause)
    }

    fn keep(&self, name: &str, bytes: &[u8]) {
        keep_shard(name, bytes);
    }

    fn forget(&self, name: &str) {
        forget_shard(name);
    }
}
