CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Each mission keeps the pack it began with, so editing a card never changes a game in progress.
CREATE TABLE packs (
    digest TEXT PRIMARY KEY,
    body   TEXT NOT NULL
);

-- A server's own packs: the file as it came, and what it resolved to then. `key` is the plain name.
CREATE TABLE server_packs (
    guild_id INTEGER NOT NULL,
    key      TEXT    NOT NULL,
    name     TEXT    NOT NULL,
    digest   TEXT    NOT NULL,
    upload   BLOB    NOT NULL,
    resolved TEXT    NOT NULL,
    PRIMARY KEY (guild_id, key)
);

-- Ids are never reused, because they are written into posted controls.
CREATE TABLE missions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    pack       TEXT    NOT NULL REFERENCES packs,
    status     TEXT    NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'abandoned')),
    lobby      TEXT    NOT NULL,
    floor      TEXT    NOT NULL,
    snapshot   TEXT,
    due_at     REAL -- its next reminder or deadline, in Unix time
);
CREATE INDEX missions_due ON missions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX missions_by_channel ON missions (channel_id);
CREATE INDEX missions_by_server ON missions (guild_id, pack);
CREATE UNIQUE INDEX one_live_mission ON missions (channel_id) WHERE status IN ('lobby', 'playing');

CREATE TABLE seats (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    soldiers   TEXT    NOT NULL,
    readiness  TEXT    NOT NULL,
    shares     INTEGER NOT NULL,
    PRIMARY KEY (mission_id, number)
);
CREATE INDEX seats_by_user ON seats (user_id, mission_id);
CREATE UNIQUE INDEX one_seat_each ON seats (mission_id, user_id) WHERE user_id != 0; -- 0 is vacant

-- A post is owed to its channel while shown < revision.
CREATE TABLE posts (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    turn       INTEGER NOT NULL,
    view       TEXT,
    revision   INTEGER NOT NULL,
    called     INTEGER NOT NULL,
    calling    TEXT    NOT NULL,
    shown      INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    PRIMARY KEY (mission_id, number)
);
CREATE INDEX owed_posts ON posts (mission_id) WHERE shown < revision;

-- The log only grows. An undo is a note that says which entries no longer count.
CREATE TABLE log (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    post       INTEGER NOT NULL,
    seat       INTEGER,
    at         TEXT    NOT NULL,
    events     TEXT,
    note       TEXT,
    PRIMARY KEY (mission_id, number)
);

-- The game as it stood before each entry, back to the last die or hidden card.
CREATE TABLE undo (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    entry      INTEGER NOT NULL,
    snapshot   TEXT    NOT NULL,
    PRIMARY KEY (mission_id, entry)
);

CREATE TABLE prefs (
    user_id INTEGER PRIMARY KEY,
    body    TEXT NOT NULL
);

-- What each control of a private panel does. Acting deletes the row, so it cannot act again.
CREATE TABLE panels (
    id         INTEGER PRIMARY KEY,
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    token      TEXT    NOT NULL UNIQUE,
    user_id    INTEGER NOT NULL,
    intents    TEXT    NOT NULL
);
CREATE INDEX panels_by_mission ON panels (mission_id, user_id);
CREATE INDEX panels_by_user ON panels (user_id);

-- Saved squads outlive missions. `key` is the name with its case folded.
CREATE TABLE squads (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    key      TEXT    NOT NULL,
    name     TEXT    NOT NULL,
    body     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, user_id, key)
);
CREATE INDEX squads_by_user ON squads (user_id);

-- Servers that have removed the bot, whose data is deleted unless they invite it back in time.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at  REAL NOT NULL -- in Unix time
);
