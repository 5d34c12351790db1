-- People whom a mission knows apart from a seat: invited, waiting, kept out, or named in its story.
CREATE TABLE guests (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    position   INTEGER NOT NULL, -- in the order that they took their roles
    number     INTEGER NOT NULL,
    user_id    INTEGER NOT NULL, -- 0 once they have deleted their data
    name       TEXT    NOT NULL,
    role       TEXT    NOT NULL,
    seat       INTEGER,
    soldier    INTEGER,
    called     INTEGER NOT NULL,
    asked      INTEGER NOT NULL,
    PRIMARY KEY (mission_id, position)
);
CREATE INDEX guests_by_user ON guests (user_id);

-- What /mission new does in a server when an option is left out.
CREATE TABLE server_defaults (
    guild_id INTEGER PRIMARY KEY,
    body     TEXT NOT NULL
);

-- Each live mission is looked at once, which starts the clock on a briefing or a silent seat.
UPDATE missions SET due_at = 1 WHERE status IN ('lobby', 'playing') AND due_at IS NULL;
