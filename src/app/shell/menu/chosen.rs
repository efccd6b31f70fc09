//! A menu that lies over a page shuts as soon as something is chosen in it.

use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(|chosen: On<Chosen>, mut commands: Commands| {
        commands.trigger(Go::Back);
        chosen.0.trigger(&mut commands);
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Chosen(pub AnyAction);

impl Action for Chosen {}

/// The same control, which first shuts its menu.
pub fn shutting(mut item: Widget) -> Widget {
    if let Some(control) = &mut item.control {
        control.action = control.action.take().map(Chosen).into_action();
    }
    item
}
