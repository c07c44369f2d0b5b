-- Times are milliseconds since 1970.
CREATE TABLE games (
  id text COLLATE "C" PRIMARY KEY,
  version bigint NOT NULL,
  -- JSON: `LiveGame` in src/game/mod.rs.
  game text NOT NULL,
  -- When the flag of the player to move falls, if a clock is running.
  deadline bigint,
  -- It has no index, which every move would have to update. Only the hourly sweep searches it.
  updated_at bigint NOT NULL
) WITH (fillfactor = 80);

CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

-- Each running server's heartbeat.
CREATE TABLE servers (
  id bigint PRIMARY KEY,
  seen_at bigint NOT NULL
);

-- PostgreSQL delivers a notification only if its transaction commits.
CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('game_changed', NEW.id || ' ' || NEW.version);
  RETURN NULL;
END
$$;

CREATE TRIGGER announce_change AFTER UPDATE ON games FOR EACH ROW EXECUTE FUNCTION announce_change();
