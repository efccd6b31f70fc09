//! A venue's files, which on a desktop lie in a folder.

use std::io;
use std::path::Path;

use crate::app::platform::files;

/// As [`files::read`].
pub async fn fetch(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    files::read(path, limit)
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
