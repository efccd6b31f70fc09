use std::path::Path;

use merels_live::{Code, Millis, PlayerNumber, TournamentId, to_text};
use merels_rules::GameId;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params};
use serde::de::DeserializeOwned;

use super::{FILE, StoreError, check};
use crate::records::{
    Decree, Entry, GameRecord, InvitationRecord, KeyHash, PlayerRecord, TournamentRecord,
};

type Rows<K, R> = Result<Vec<(K, R)>, StoreError>;

/// Reads what has been committed, whether or not a server is running.
pub struct Archive(Connection);

fn damaged(why: impl ToString) -> StoreError {
    StoreError::Damaged(why.to_string())
}

impl Archive {
    pub fn open(folder: &Path) -> Result<Archive, StoreError> {
        let path = folder.join(FILE);
        match path.try_exists() {
            Ok(true) => {}
            Ok(false) => return Err(StoreError::Missing(folder.to_owned())),
            Err(why) => return Err(StoreError::File { path, why }),
        }
        let connection = Connection::open(path)?;
        check(&connection)?;
        Ok(Archive(connection))
    }

    fn pairs<K: FromSql, V: FromSql>(&self, sql: &str, values: impl Params) -> Rows<K, V> {
        let mut query = self.0.prepare_cached(sql)?;
        let rows = query.query_map(values, |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// The query gives each row's name and its record.
    fn records<K, R>(&self, sql: &str, values: impl Params) -> Rows<K, R>
    where
        K: DeserializeOwned,
        R: DeserializeOwned,
    {
        let read = |(name, record): (String, String)| {
            let record =
                serde_json::from_str(&record).map_err(|why| damaged(format!("{name}: {why}")));
            Ok((serde_json::from_str(&name).map_err(damaged)?, record?))
        };
        self.pairs(sql, values)?.into_iter().map(read).collect()
    }

    pub fn time(&self) -> Result<Millis, StoreError> {
        Ok(self
            .0
            .query_one("SELECT time FROM clock", [], |row| row.get::<_, i64>(0))?
            .cast_unsigned())
    }

    pub fn players(&self) -> Rows<PlayerNumber, PlayerRecord> {
        self.records("SELECT json_quote(number), record FROM players ORDER BY number", [])
    }

    pub fn keys(&self) -> Rows<KeyHash, PlayerNumber> {
        let keys = self.pairs::<KeyHash, i64>("SELECT hash, player FROM keys", [])?;
        Ok(keys.into_iter().map(|(hash, player)| (hash, player.cast_unsigned())).collect())
    }

    pub fn removed_names(&self) -> Result<Vec<KeyHash>, StoreError> {
        let names = self.pairs::<KeyHash, bool>("SELECT hash, true FROM removed_names", [])?;
        Ok(names.into_iter().map(|(hash, _)| hash).collect())
    }

    pub fn open_games(&self) -> Rows<GameId, GameRecord> {
        self.records("SELECT json_quote(id), record FROM games WHERE is_open", [])
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRecord>, StoreError> {
        let sql = "SELECT json_quote(id), record FROM games WHERE id = ?";
        Ok(self.records::<GameId, _>(sql, [id.to_string()])?.pop().map(|(_, record)| record))
    }

    pub fn journal(&self) -> Rows<u64, Entry> {
        self.records("SELECT json_quote(number), record FROM journal ORDER BY number", [])
    }

    pub fn invitations(&self) -> Rows<Code, InvitationRecord> {
        self.records("SELECT json_quote(code), record FROM invitations", [])
    }

    pub fn open_tournaments(&self) -> Rows<TournamentId, TournamentRecord> {
        self.records("SELECT json_quote(id), record FROM tournaments WHERE is_open", [])
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<TournamentRecord>, StoreError> {
        let sql = "SELECT json_quote(id), record FROM tournaments WHERE id = ?";
        Ok(self.records::<TournamentId, _>(sql, [id.to_string()])?.pop().map(|(_, record)| record))
    }

    pub fn decrees(&self) -> Rows<u64, Decree> {
        self.records("SELECT json_quote(number), record FROM decrees ORDER BY number", [])
    }

    /// The one thing that it writes.
    pub fn issue(&self, decree: Decree) -> Result<(), StoreError> {
        Ok(self
            .0
            .execute("INSERT INTO decrees (record) VALUES (?)", [to_text(&decree)])
            .map(drop)?)
    }

    /// Into an empty file, as it stands at one moment.
    pub fn copy_to(&self, file: &Path) -> Result<(), StoreError> {
        Ok(self.0.execute("VACUUM INTO ?", [file.to_string_lossy()]).map(drop)?)
    }
}
