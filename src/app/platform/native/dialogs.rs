//! The ways in which a player names a file: in a dialog, or by dropping it on the window.

use std::io;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rfd::AsyncFileDialog;

use crate::app::platform::files::{Filter, Given, name, read, write};

fn dialog(filters: Vec<Filter>) -> AsyncFileDialog {
    let add = |dialog: AsyncFileDialog, (name, endings): Filter| dialog.add_filter(name, endings);
    filters.into_iter().fold(AsyncFileDialog::new(), add)
}

pub fn choose_and_read(
    filters: Vec<Filter>,
    limit: usize,
) -> impl Future<Output = Option<Given>> + Send {
    let choice = dialog(filters).pick_file();
    async move { choice.await.map(|file| given(file.path(), limit)) }
}

pub fn choose_and_write(
    filter: Filter,
    name: &str,
    bytes: Vec<u8>,
) -> impl Future<Output = Option<(String, io::Result<()>)>> + Send + use<> {
    let choice = dialog(vec![filter]).set_file_name(name).save_file();
    async move { choice.await.map(|file| (file.file_name(), write(file.path(), &bytes))) }
}

fn given(path: &std::path::Path, limit: usize) -> Given {
    Given { name: Some(name(path)), contents: read(path, limit) }
}

#[derive(SystemParam)]
pub struct Dropped<'w, 's>(MessageReader<'w, 's, FileDragAndDrop>);

impl Dropped<'_, '_> {
    /// The last file that has been dropped since the last call.
    pub fn take(&mut self, limit: usize) -> Option<impl Future<Output = Given> + use<>> {
        let paths = self.0.read().filter_map(|drop| match drop {
            FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
            _ => None,
        });
        paths.last().map(|path| async move { given(&path, limit) })
    }
}
