use std::future::ready;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(SystemParam)]
pub struct Clipboard<'w>(ResMut<'w, bevy::clipboard::Clipboard>);

impl Clipboard<'_> {
    pub fn copy(&mut self, text: String) -> impl Future<Output = Result<(), String>> + use<> {
        ready(self.0.set_text(text).map_err(|why| why.to_string()))
    }

    pub fn paste(&mut self) -> impl Future<Output = Option<String>> + use<> {
        ready(self.0.fetch_text().poll_result().and_then(Result::ok))
    }
}
