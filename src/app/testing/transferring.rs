//! Exports, imports and links, past the dialogs that belong to the desktop.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::User;
use crate::app::platform::Waker;
use crate::app::platform::files::Given;
use crate::app::shell::backup::{self, Import};

impl User {
    pub fn export(&self) -> String {
        backup::export(self.app.world()).unwrap()
    }

    /// As after the player has chosen a file.
    pub fn begin_import(&mut self, text: &str) {
        let given = Given { name: Some("backup.toml".to_owned()), contents: Ok(text.into()) };
        let begin = |In(given): In<Given>, mut import: ResMut<Import>, waker: Waker| {
            import.begin(async { Some(given) }, &waker)
        };
        self.app.world_mut().run_system_once_with(begin, given).unwrap();
    }

    pub fn import(&mut self, text: &str) {
        self.begin_import(text);
        self.wait_until(|user| user.get::<Import>().is_idle());
        self.frames(2);
    }

    /// The link on the page that these controls lead to, from its `#`.
    #[track_caller]
    pub fn link_after(&mut self, controls: &[&str]) -> String {
        self.press_all(controls);
        super::assert_nothing_is_clipped(self);
        let link =
            self.texts().into_iter().find_map(|text| Some(text[text.find('#')?..].to_owned()));
        self.press("Back");
        link.unwrap()
    }

    pub fn resign(&mut self) {
        self.press_all(&["Menu", "Resign", "Yes, resign"]);
    }
}
