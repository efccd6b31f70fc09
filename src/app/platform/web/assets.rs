//! Large files of the game's own. They lie beside the module, and are fetched when they are needed.

use std::io;

use wasm_bindgen::prelude::*;

use super::fault;

#[wasm_bindgen(raw_module = "./shipped.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchShipped)]
    fn fetch_shipped(path: &str) -> js_sys::Promise;
}

#[wasm_bindgen(raw_module = "./texts.js")]
extern "C" {
    #[wasm_bindgen(js_name = textAtHand)]
    fn text_at_hand(path: &str) -> Option<String>;
}

#[derive(Clone, Copy)]
pub struct Shipped(pub &'static str);

/// From the parts of its path in `assets`.
macro_rules! shipped {
    ($($part:literal),+) => {
        $crate::app::platform::Shipped(concat!($($part),+))
    };
}
pub(crate) use shipped;

impl Shipped {
    /// If it has not come, it is fetched, and its coming brings about a frame.
    pub fn text_at_hand(self) -> Option<String> {
        text_at_hand(self.0)
    }

    /// The download begins at once.
    pub fn read(self) -> impl Future<Output = io::Result<Vec<u8>>> {
        let bytes = wasm_bindgen_futures::JsFuture::from(fetch_shipped(self.0));
        async { Ok(js_sys::Uint8Array::new(&bytes.await.map_err(fault)?).to_vec()) }
    }
}
