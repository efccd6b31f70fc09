//! The player's own files, outside the data folder: named, dropped or chosen in a dialog.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::tasks::ConditionalSend;
pub use merels_engine::files::{name, write_whole as write};

use super::host;
pub use super::host::{Dropped, fetch, names_in};

/// At most `limit` bytes and one more, by which the caller can tell that there are too many.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// One that can be opened, which the mount point of a stick that has gone cannot.
pub fn is_a_folder(path: &Path) -> bool {
    path.read_dir().is_ok()
}

/// A kind of file that a dialog offers: its name, and its endings.
pub type Filter = (String, &'static [&'static str]);

/// A file that the player has chosen or dropped, or text that they have pasted, which has no name.
pub struct Given {
    pub name: Option<String>,
    pub contents: io::Result<Vec<u8>>,
}

/// Opens file dialogs. It keeps its system on the main thread, since macOS deadlocks on any other.
#[derive(SystemParam)]
pub struct Chooser(NonSendMarker);

impl Chooser {
    /// The file that the player chooses, if they choose one.
    pub fn read(
        &self,
        filters: Vec<Filter>,
        limit: usize,
    ) -> impl Future<Output = Option<Given>> + ConditionalSend + use<> {
        host::choose_and_read(filters, limit)
    }

    /// The name of the file that the player chooses, if they choose one, and how its writing went.
    pub fn write(
        &self,
        filter: Filter,
        name: &str,
        bytes: Vec<u8>,
    ) -> impl Future<Output = Option<(String, io::Result<()>)>> + ConditionalSend + use<> {
        host::choose_and_write(filter, name, bytes)
    }
}
