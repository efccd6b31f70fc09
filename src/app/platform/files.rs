//! The player's own files, outside the data folder: named, dropped or chosen in a dialog.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use rfd::AsyncFileDialog;

pub use crate::files::{name, write_whole as write};

/// At most `limit` bytes and one more, by which the caller can tell that there are too many.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A kind of file that a dialog offers: its name, and its endings.
pub type Filter = (String, &'static [&'static str]);

fn dialog(filters: Vec<Filter>) -> AsyncFileDialog {
    let add = |dialog: AsyncFileDialog, (name, endings): Filter| dialog.add_filter(name, endings);
    filters.into_iter().fold(AsyncFileDialog::new(), add)
}

/// The name and contents of the file that the player chooses, if they choose one.
pub fn choose_and_read(
    filters: Vec<Filter>,
    limit: usize,
) -> impl Future<Output = Option<(String, io::Result<Vec<u8>>)>> + Send {
    let choice = dialog(filters).pick_file();
    async move { choice.await.map(|file| (file.file_name(), read(file.path(), limit))) }
}

/// The name of the file that the player chooses, if they choose one, and how its writing went.
pub fn choose_and_write(
    filter: Filter,
    name: &str,
    bytes: Vec<u8>,
) -> impl Future<Output = Option<(String, io::Result<()>)>> + Send + use<> {
    let choice = dialog(vec![filter]).set_file_name(name).save_file();
    async move { choice.await.map(|file| (file.file_name(), write(file.path(), &bytes))) }
}
