-- What each finished mission came to. It names nobody: its players are those in its seats.
CREATE TABLE results (
    mission_id INTEGER PRIMARY KEY REFERENCES missions ON DELETE CASCADE,
    ended_at   REAL    NOT NULL, -- in Unix time
    title      TEXT    NOT NULL,
    scenario   TEXT,             -- the id of a ready mission
    counts     INTEGER NOT NULL, -- toward wins, streaks, scores, medals and levels
    assisted   INTEGER NOT NULL,
    body       TEXT    NOT NULL
);
