//! The database: one SQLite file, to which one server writes.

mod archive;
mod writing;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use archive::Archive;
use rusqlite::{Connection, ErrorCode};
pub use writing::{Commit, Write};

pub const FILE: &str = "merels.sqlite";
/// "Mrls", by which the file is known to be ours.
const APPLICATION: u32 = 0x4D72_6C73;
const VERSION: u32 = 1;
/// For the operator's commands, which write for a moment.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use {}: {why}", path.display())]
    File { path: PathBuf, why: io::Error },
    #[error("another server is using {}", .0.display())]
    InUse(PathBuf),
    #[error("there is no database in {}; name the server's folder with --data-dir", .0.display())]
    Missing(PathBuf),
    #[error("the database is from a later version of Merels (format {0}); upgrade this server")]
    Newer(u32),
    #[error(
        "the database is damaged ({0}). It is left as it is: move it away, or put a backup in its place"
    )]
    Damaged(String),
    #[error("the database cannot be used: {0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                StoreError::Damaged(error.to_string())
            }
            _ => StoreError::Sqlite(error),
        }
    }
}

/// The right to write, for as long as it lives.
pub struct Store {
    connection: Connection,
    folder: PathBuf,
    _lock: Lock,
}

struct Lock(File);

impl Drop for Lock {
    /// Closing it is not enough while a child process that is being started has a copy.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

impl Store {
    /// Makes the folder and the database if they are not there.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let fault = |why| StoreError::File { path: folder.to_owned(), why };
        make_private_folder(folder).map_err(fault)?;
        let lock = File::create(folder.join("lock")).map_err(fault)?;
        lock.try_lock().map_err(|why| match why {
            TryLockError::WouldBlock => StoreError::InUse(folder.to_owned()),
            TryLockError::Error(why) => fault(why),
        })?;
        let connection = Connection::open(folder.join(FILE))?;
        let tables: u32 =
            connection.query_one("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
        if tables == 0 {
            connection.execute_batch(&format!(
                "BEGIN; {} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}; COMMIT",
                include_str!("schema.sql")
            ))?;
        }
        check(&connection)?;
        // A commit returns only once it is on the disk, and a name that is removed leaves the file.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA secure_delete = FAST",
        )?;
        Ok(Store { connection, folder: folder.to_owned(), _lock: Lock(lock) })
    }

    pub fn archive(&self) -> Result<Archive, StoreError> {
        Archive::open(&self.folder)
    }
}

/// One that is there already stays as it is.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn check(connection: &Connection) -> Result<(), StoreError> {
    connection.busy_timeout(PATIENCE)?;
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION, VERSION) => Ok(()),
        (APPLICATION, later) if later > VERSION => Err(StoreError::Newer(later)),
        _ => Err(StoreError::Damaged("it is another program's".to_owned())),
    }
}
