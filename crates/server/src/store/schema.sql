-- Version 1. Each `record` is a JSON document, as in records.rs.

-- How long the server has run, over all its starts, in milliseconds.
CREATE TABLE clock (time INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE players (number INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT;
CREATE TABLE keys (hash BLOB PRIMARY KEY, player INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE removed_names (hash BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE games (id TEXT PRIMARY KEY, is_open INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
CREATE INDEX open_games ON games (id) WHERE is_open;
-- The latest events of all games in one sequence, so that a commit of many moves writes few pages.
CREATE TABLE journal (number INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT;

CREATE TABLE invitations (code TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
CREATE TABLE tournaments (id TEXT PRIMARY KEY, is_open INTEGER NOT NULL, record TEXT NOT NULL) STRICT;

-- From the operator's commands, until the server has carried them out.
CREATE TABLE decrees (number INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL) STRICT;
