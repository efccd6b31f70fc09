use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(SystemParam)]
pub struct Clipboard<'w>(ResMut<'w, bevy::clipboard::Clipboard>);

impl Clipboard<'_> {
    pub fn copy(&mut self, text: String) -> Result<(), String> {
        self.0.set_text(text).map_err(|why| why.to_string())
    }

    pub fn paste(&mut self) -> Option<String> {
        self.0.fetch_text().poll_result()?.ok()
    }
}
