//! The operator's commands. Each works whether or not the server is running.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use merels_live::PlayerNumber;

use super::Done;
use crate::hub::Hub;
use crate::limits::Limits;
use crate::records::Decree;
use crate::store::{Archive, Store, StoreError};

/// A server looks for decrees every second.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the players, or those whose names contain TEXT: number, name and ratings
    Players { text: Option<String> },
    /// Take a player's name away, in old games too. Nobody can take it again
    RemoveName { number: PlayerNumber },
    /// Remove a player, with their name and ratings. They lose their open games
    RemovePlayer { number: PlayerNumber },
    /// Copy the database, as it stands, to a file
    Backup { file: PathBuf },
}

impl Command {
    pub fn run(self, data: &Path) -> Done {
        let archive = Archive::open(data)?;
        match self {
            Command::Players { text } => list(&archive, &text.unwrap_or_default().to_lowercase()),
            Command::RemoveName { number } => decree(&archive, data, number, Decree::RemoveName),
            Command::RemovePlayer { number } => {
                decree(&archive, data, number, Decree::RemovePlayer)
            }
            Command::Backup { file } => back_up(&archive, data, &file)
                .map_err(|why| format!("cannot write {}: {why}", file.display()).into()),
        }
    }
}

fn list(archive: &Archive, text: &str) -> Done {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for (number, record) in archive.players()? {
        if !record.is_removed && record.name.to_lowercase().contains(text) {
            let ratings =
                record.ratings.iter().map(|(preset, it)| format!("{preset} {:.0}", it.rating));
            let about =
                Vec::from_iter(record.is_bot.then(|| "bot".to_owned()).into_iter().chain(ratings));
            if writeln!(out, "{number}\t{}\t{}", record.name, about.join(", ")).is_err() {
                break;
            }
        }
    }
    Ok(())
}

fn decree(
    archive: &Archive,
    data: &Path,
    number: PlayerNumber,
    kind: fn(PlayerNumber) -> Decree,
) -> Done {
    if !archive.players()?.iter().any(|(other, _)| *other == number) {
        return Err(
            format!("there is no player {number}; `merels-server players` lists them").into()
        );
    }
    archive.issue(kind(number))?;
    let asked = Instant::now();
    while !archive.decrees()?.is_empty() {
        match Store::open(data) {
            Ok(store) => stand_in_for_the_server(store)?,
            Err(StoreError::InUse(_)) if asked.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(50))
            }
            Err(StoreError::InUse(_)) => {
                return Err("the server has not done it yet, but will".into());
            }
            Err(why) => return Err(why.into()),
        }
    }
    Ok(())
}

fn stand_in_for_the_server(mut store: Store) -> Done {
    let date = jiff::Timestamp::now().as_second();
    let mut hub = Hub::restore(store.archive()?, Limits::USUAL, rand::make_rng(), date)?;
    hub.tick(date);
    Ok(hub.take_batch().commit.map_or(Ok(()), |commit| store.commit(&commit))?)
}

fn back_up(archive: &Archive, data: &Path, file: &Path) -> Done {
    let folder = std::path::absolute(file)?.parent().unwrap_or(file).canonicalize()?;
    let is_its_own =
        |name: &std::ffi::OsStr| name.to_string_lossy().starts_with(crate::store::FILE);
    if folder == data.canonicalize()? && file.file_name().is_some_and(is_its_own) {
        return Err("that is the database itself".into());
    }
    let copy = tempfile::NamedTempFile::new_in(folder)?;
    archive.copy_to(copy.path())?;
    copy.as_file().sync_all()?;
    Ok(copy.persist(file).map(drop)?)
}
