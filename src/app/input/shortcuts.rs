//! Keys and buttons that do the same on every page.

use bevy::prelude::*;

use crate::app::navigation::{Action, AnyAction, IntoAction, Shortcut};
use crate::app::scene::Viewpoint;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .add_shortcut(Shortcut::Key('h'), Viewpoint::Home)
        .add_shortcut(Shortcut::Pad(GamepadButton::North), Viewpoint::Home)
        .add_shortcut(Shortcut::Key('t'), Viewpoint::Above);
}

#[derive(Resource, Default)]
pub struct Shortcuts(Vec<(Shortcut, AnyAction)>);

impl Shortcuts {
    pub fn get(&self, shortcut: Shortcut) -> Option<AnyAction> {
        self.0.iter().find(|(other, _)| *other == shortcut).map(|(_, action)| action.clone())
    }
}

pub trait AddShortcut {
    fn add_shortcut(&mut self, shortcut: Shortcut, action: impl Action) -> &mut Self;
}

impl AddShortcut for App {
    fn add_shortcut(&mut self, shortcut: Shortcut, action: impl Action) -> &mut App {
        let entry = action.into_action().map(|action| (shortcut, action));
        self.world_mut().resource_mut::<Shortcuts>().0.extend(entry);
        self
    }
}
