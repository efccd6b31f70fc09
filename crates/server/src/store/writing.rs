use merels_live::{Code, Millis, PlayerNumber, TournamentId, to_text};
use merels_rules::GameId;
use rusqlite::{Connection, Params, TransactionBehavior, params};

use super::{Store, StoreError};
use crate::records::{
    Entry, GameRecord, InvitationRecord, KeyHash, PlayerRecord, TournamentRecord,
};

/// It is written whole, or not at all.
#[derive(Default)]
pub struct Commit {
    pub time: Millis,
    pub writes: Vec<Write>,
}

pub enum Write {
    Player(PlayerNumber, PlayerRecord),
    Key(KeyHash, PlayerNumber),
    RemovedName(KeyHash),
    Game {
        id: GameId,
        is_open: bool,
        record: Box<GameRecord>,
    },
    Journal(u64, Entry),
    /// The entries before this one are in their games' records.
    CutJournal(u64),
    Invitation(Code, Option<InvitationRecord>),
    Tournament(TournamentId, Box<TournamentRecord>),
    Obeyed(u64),
}

impl Store {
    /// When it returns, the commit would outlast a power cut.
    pub fn commit(&mut self, commit: &Commit) -> Result<(), StoreError> {
        let change = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        run(&change, "UPDATE clock SET time = ?", [commit.time.cast_signed()])?;
        commit.writes.iter().try_for_each(|write| write.to(&change))?;
        Ok(change.commit()?)
    }
}

fn run(connection: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values).map(drop)
}

impl Write {
    fn to(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Write::Player(number, record) => run(
                db,
                "REPLACE INTO players VALUES (?, ?)",
                (number.cast_signed(), to_text(record)),
            ),
            Write::Key(hash, player) => {
                run(db, "REPLACE INTO keys VALUES (?, ?)", (hash, player.cast_signed()))
            }
            Write::RemovedName(hash) => run(db, "REPLACE INTO removed_names VALUES (?)", [hash]),
            Write::Game { id, is_open, record } => run(
                db,
                "INSERT INTO games VALUES (?1, ?2, ?3)
                 ON CONFLICT DO UPDATE SET is_open = ?2, record = ?3",
                (id.to_string(), is_open, to_text(record)),
            ),
            Write::Journal(number, entry) => {
                run(db, "INSERT INTO journal VALUES (?, ?)", (number.cast_signed(), to_text(entry)))
            }
            Write::CutJournal(number) => {
                run(db, "DELETE FROM journal WHERE number < ?", [number.cast_signed()])
            }
            Write::Invitation(code, Some(record)) => run(
                db,
                "REPLACE INTO invitations VALUES (?, ?)",
                (code.to_string(), to_text(record)),
            ),
            Write::Invitation(code, None) => {
                run(db, "DELETE FROM invitations WHERE code = ?", [code.to_string()])
            }
            Write::Tournament(id, record) => run(
                db,
                "REPLACE INTO tournaments VALUES (?, ?, ?)",
                params![id.to_string(), !record.is_over, to_text(record)],
            ),
            Write::Obeyed(number) => {
                run(db, "DELETE FROM decrees WHERE number = ?", [number.cast_signed()])
            }
        }
    }
}
