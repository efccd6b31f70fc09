//! Every game, setting, rating and lesson in one file, to keep or to take to another device.

mod file;
mod importing;
mod page;
#[cfg(test)]
mod tests;

use std::io;

use bevy::ecs::system::RunSystemOnce;
pub use file::export;
pub use importing::Import;

use crate::app::pages::SaveDialog;
use crate::app::pages::prelude::*;
use crate::app::platform::Waker;
use crate::app::platform::files::{Chooser, Filter};
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    app.add_plugins(importing::plugin)
        .add_to(preferences::FIELDS, 3, |_| {
            let ways = [("backup-export", Transfer::Export), ("backup-import", Transfer::Import)];
            Some(field(
                phrase!("settings-backup"),
                buttons(ways.map(|(key, way)| button(phrase!(key), way))),
            ))
        })
        .add_observer(export_or_import);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Export,
    Import,
}

impl Action for Transfer {}

fn filter() -> Filter {
    ("TOML".to_owned(), &["toml"])
}

fn export_or_import(
    transfer: On<Transfer>,
    mut import: ResMut<Import>,
    (chooser, waker): (Chooser, Waker),
    mut commands: Commands,
) {
    match *transfer {
        Transfer::Export => {
            commands.queue(|world: &mut World| _ = world.run_system_once(export.pipe(save)))
        }
        Transfer::Import if import.is_idle() => {
            import.begin(chooser.read(vec![filter()], file::MAX_MEBIBYTES << 20), &waker)
        }
        Transfer::Import => {}
    }
}

fn save(In(text): In<io::Result<String>>, mut dialog: SaveDialog, mut notices: ResMut<Notices>) {
    const NAME: &str = "merels-backup.toml";
    match text {
        Ok(text) => dialog.save(filter(), NAME, text.into_bytes()),
        Err(why) => notices.report(phrase!("cannot-save", file = NAME.to_owned(), why = &why)),
    }
}
