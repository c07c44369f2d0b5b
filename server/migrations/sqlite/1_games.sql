-- Times are milliseconds since 1970.
CREATE TABLE games (
  id TEXT PRIMARY KEY NOT NULL,
  version INTEGER NOT NULL,
  -- JSON: `LiveGame` in src/game/mod.rs.
  game TEXT NOT NULL,
  -- When the flag of the player to move falls, if a clock is running.
  deadline INTEGER,
  -- It has no index, which every move would have to update. Only the hourly sweep searches it.
  updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

-- Each running server's heartbeat.
CREATE TABLE servers (
  id INTEGER PRIMARY KEY NOT NULL,
  seen_at INTEGER NOT NULL
) STRICT;
