//! What only a window on somebody's own desktop may do: close, and leave the full screen.

use bevy::window::WindowCloseRequested;

use crate::app::input::AddShortcut;
use crate::app::pages::forms::either;
use crate::app::pages::prelude::*;
use crate::app::platform::RendererLost;
use crate::app::shell::{menu, preferences};

pub fn plugin(app: &mut App) {
    app.add_to(menu::ENTRIES, u8::MAX, |_| {
        menu::entry(Icon::Power, "menu-quit", WindowAction::Quit)
    })
    .add_to(preferences::FIELDS, 1, window_field)
    .add_shortcut(Shortcut::Command('q'), WindowAction::Quit)
    .add_shortcut(Shortcut::Function(11), WindowAction::ToggleFullScreen)
    .add_observer(change_the_window)
    .add_observer(give_up)
    .add_systems(Update, close.in_set(Step::Input).run_if(on_message::<WindowCloseRequested>));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum WindowAction {
    Quit,
    ToggleFullScreen,
}

impl Action for WindowAction {}

fn window_field(view: &View) -> Option<Widget> {
    let choices = [(false, "window-windowed"), (true, "window-full")];
    Some(field(
        phrase!("settings-window"),
        either(view, choices, |settings| &mut settings.full_screen),
    ))
}

fn change_the_window(
    action: On<WindowAction>,
    mut settings: ResMut<Settings>,
    mut exit: MessageWriter<AppExit>,
) {
    match *action {
        WindowAction::Quit => _ = exit.write(AppExit::Success),
        WindowAction::ToggleFullScreen => settings.full_screen ^= true,
    }
}

fn close(mut commands: Commands) {
    commands.trigger(WindowAction::Quit);
}

fn give_up(_: On<RendererLost>, mut exit: MessageWriter<AppExit>) {
    merels_engine::cli::fail(
        "the graphics device keeps failing; your game is saved, so start again",
    );
    exit.write(AppExit::error());
}
