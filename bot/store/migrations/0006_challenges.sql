-- The weekly challenge's deal, which is the same for every server.
CREATE TABLE weeks (
    week  TEXT PRIMARY KEY, -- the date of its Monday
    pack  TEXT    NOT NULL REFERENCES packs,
    lobby TEXT    NOT NULL,
    seed  INTEGER NOT NULL  -- of its shuffle and dice, and so a secret
);

-- The missions that are games of a week's deal.
CREATE TABLE challenges (
    mission_id INTEGER PRIMARY KEY REFERENCES missions ON DELETE CASCADE,
    week       TEXT    NOT NULL REFERENCES weeks,
    practice   INTEGER NOT NULL
);

-- Everyone who has had a seat in one since its cards were dealt, even if they have left it.
CREATE TABLE attempts (
    user_id    INTEGER NOT NULL,
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    PRIMARY KEY (user_id, mission_id)
);
CREATE INDEX attempts_by_mission ON attempts (mission_id);

-- The channels in which a moderator has had each new week announced.
CREATE TABLE announcements (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    due_at     REAL, -- in Unix time. None while they are turned off
    week       TEXT  -- the last that was announced
);
CREATE INDEX announcements_due ON announcements (due_at) WHERE due_at IS NOT NULL;
