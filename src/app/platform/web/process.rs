//! What a kiosk needs of its tab. A browser has no watchdog, and keeps its memory.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./tab.js")]
extern "C" {
    fn reload();
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = holdScreen)]
    fn hold_screen(is_wanted: bool);
}

pub fn restart() -> io::Result<()> {
    reload();
    Ok(())
}

pub fn give_back_free_memory() {}

pub fn tell_watchdog(_: &str) {}

#[derive(Default)]
pub struct ScreenHold {
    is_held: bool,
}

impl ScreenHold {
    pub fn set(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_held, is_wanted) != is_wanted {
            hold_screen(is_wanted);
        }
    }
}
