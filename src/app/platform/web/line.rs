use std::time::Duration;

use merels_live::line::Heard;
use merels_live::{Address, Hello, ToServer, to_text};
use wasm_bindgen::prelude::*;

use crate::app::platform::Waker;

#[wasm_bindgen(raw_module = "./line.js")]
extern "C" {
    /// With no text, the line was lost.
    type Arrival;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Arrival) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn age(this: &Arrival) -> u32;

    #[wasm_bindgen(js_name = openLine)]
    fn open_line(address: &str, hello: &str) -> u32;
    #[wasm_bindgen(js_name = closeLine)]
    fn close_line(line: u32);
    #[wasm_bindgen(js_name = sendOnLine)]
    fn send_on_line(line: u32, text: &str);
    #[wasm_bindgen(js_name = takeFromLine)]
    fn take_from_line(line: u32) -> Option<Arrival>;
}

/// A line to a server. The page mends it until it is dropped, in a hidden tab too.
pub struct Line(u32);

impl Line {
    pub fn open(address: &Address, hello: Hello, _: &Waker) -> Line {
        Line(open_line(&address.socket(), &to_text(&ToServer::Hello(hello))))
    }

    pub fn send(&self, request: &ToServer) {
        send_on_line(self.0, &to_text(request));
    }

    /// Each with how long ago it came. A browser never tells why a line was lost.
    pub fn take(&self) -> Vec<(Heard, Duration)> {
        let read = |it: Arrival| {
            let heard = it.text().map_or(Heard::Lost(String::new()), Heard::Text);
            (heard, Duration::from_millis(it.age().into()))
        };
        std::iter::from_fn(|| take_from_line(self.0)).map(read).collect()
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        close_line(self.0);
    }
}
