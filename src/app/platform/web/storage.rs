//! A store in the browser's local storage, which holds the text of the desktop's files.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use wasm_bindgen::prelude::*;

use super::fault;
use crate::app::platform::storage::{Key, Store};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = getItem, catch)]
    fn get_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = putItem, catch)]
    fn put_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeItem, catch)]
    fn remove_item(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = dateOfItem, catch)]
    fn date_of_item(name: &str) -> Result<f64, JsValue>;
    #[wasm_bindgen(js_name = dateItem, catch)]
    fn date_item(name: &str, milliseconds: f64) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = listItems, catch)]
    fn list_items(prefix: &str) -> Result<Vec<String>, JsValue>;
}

pub struct LocalStorage(PathBuf);

pub fn lasting_store(folder: &Path) -> LocalStorage {
    LocalStorage(folder.to_owned())
}

impl LocalStorage {
    fn name(&self, key: &Key) -> String {
        self.0.join(&key.0).display().to_string()
    }
}

impl Store for LocalStorage {
    fn get(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let text = get_item(&self.name(key)).map_err(fault)?;
        Ok(text.map(|text| text.bytes().take(limit + 1).collect()))
    }

    fn put(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        put_item(&self.name(key), str::from_utf8(bytes).map_err(io::Error::other)?).map_err(fault)
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        remove_item(&self.name(key)).map_err(fault)
    }

    fn list(&self, group: &Key) -> Vec<Key> {
        let names = list_items(&(self.name(group) + "/")).unwrap_or_default();
        names.into_iter().map(|name| Key(group.0.join(name))).collect()
    }

    fn date(&self, key: &Key) -> Option<Timestamp> {
        let milliseconds = date_of_item(&self.name(key)).ok().filter(|&date| date > 0.0)?;
        Timestamp::from_millisecond(milliseconds as i64).ok()
    }

    fn set_date(&self, key: &Key, date: Timestamp) -> io::Result<()> {
        date_item(&self.name(key), date.as_millisecond() as f64).map_err(fault)
    }

    fn set_aside(&self, key: &Key) -> io::Result<Key> {
        let text = get_item(&self.name(key)).map_err(fault)?.ok_or(ErrorKind::NotFound)?;
        let mut aside = Key(key.0.with_added_extension("damaged"));
        for number in 2.. {
            if self.get(&aside, 0)?.is_none() {
                break;
            }
            aside = Key(key.0.with_added_extension(format!("damaged-{number}")));
        }
        self.put(&aside, text.as_bytes())?;
        self.remove(key).map(|()| aside)
    }

    /// An update is over within one turn of a tab's thread, and a person works one tab at a time.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn place(&self, _: &Key) -> String {
        "localStorage".to_owned()
    }
}
