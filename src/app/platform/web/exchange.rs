//! Files and text in and out: the file picker, downloads, drops, the clipboard and the share sheet.

use std::io;
use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::fault;
use crate::app::platform::files::{Filter, Given};

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    /// Pasted text is one with no name.
    type File;
    #[wasm_bindgen(method, getter)]
    fn name(this: &File) -> Option<String>;

    #[wasm_bindgen(js_name = chooseFile)]
    async fn choose_file() -> JsValue;
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped() -> Option<File>;
    #[wasm_bindgen(js_name = readFile, catch)]
    async fn read_file(file: &File, most: usize) -> Result<JsValue, JsValue>;
    fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = copyText, catch)]
    async fn copy_text(text: String) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = pastedText, catch)]
    async fn pasted_text() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = canShare)]
    fn can_share() -> bool;
    fn share(link: &str);
}

async fn given(file: File, limit: usize) -> Given {
    let bytes = read_file(&file, limit + 1).await.map_err(fault);
    Given { name: file.name(), contents: bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()) }
}

/// Every file is offered, since phones grey out endings that they do not know.
pub async fn choose_and_read(_: Vec<Filter>, limit: usize) -> Option<Given> {
    let file = Some(choose_file().await).filter(JsValue::is_object)?;
    Some(given(file.unchecked_into(), limit).await)
}

pub fn choose_and_write(
    _: Filter,
    name: &str,
    bytes: Vec<u8>,
) -> impl Future<Output = Option<(String, io::Result<()>)>> + use<> {
    download(name, &bytes);
    std::future::ready(Some((name.to_owned(), Ok(()))))
}

#[derive(SystemParam)]
pub struct Dropped<'w, 's>(PhantomData<(&'w (), &'s ())>);

impl Dropped<'_, '_> {
    /// What is pasted with the keys comes this way too, and so does a new fragment of the address.
    pub fn take(&mut self, limit: usize) -> Option<impl Future<Output = Given> + use<>> {
        take_dropped().map(|file| given(file, limit))
    }
}

#[derive(SystemParam)]
pub struct Clipboard<'w>(PhantomData<&'w ()>);

impl Clipboard<'_> {
    pub fn copy(&mut self, text: String) -> impl Future<Output = Result<(), String>> + use<> {
        async { copy_text(text).await.map_err(|thrown| fault(thrown).to_string()) }
    }

    pub fn paste(&mut self) -> impl Future<Output = Option<String>> + use<> {
        async { pasted_text().await.ok()?.as_string() }
    }
}

pub fn share_sheet() -> Option<fn(&str)> {
    can_share().then_some(share)
}
