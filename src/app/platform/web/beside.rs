//! A venue's files, which in a browser lie on the site.

use std::io;
use std::path::Path;

use wasm_bindgen::prelude::*;

use super::fault;

#[wasm_bindgen(raw_module = "./venue.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchVenueFile, catch)]
    async fn fetch_venue_file(path: &str, most: usize) -> Result<JsValue, JsValue>;
}

/// At most `limit` bytes and one more. The path begins at the game's page.
pub async fn fetch(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let bytes = fetch_venue_file(&path.to_string_lossy(), limit + 1).await.map_err(fault)?;
    Ok(js_sys::Uint8Array::new(&bytes).to_vec())
}

/// A site does not say.
pub fn names_in(_: &Path) -> Vec<String> {
    Vec::new()
}
