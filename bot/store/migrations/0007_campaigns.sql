-- A campaign keeps the pack it began with, as a mission does.
CREATE TABLE campaigns (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    pack       TEXT    NOT NULL REFERENCES packs,
    name       TEXT    NOT NULL,
    progress   TEXT    NOT NULL,
    played_at  REAL    NOT NULL, -- when it last moved on, in Unix time
    status     TEXT    NOT NULL CHECK (status IN ('live', 'ended', 'given_up')),
    summary    TEXT    NOT NULL  -- of its ending, for the service record
);
CREATE UNIQUE INDEX one_live_campaign ON campaigns (channel_id) WHERE status = 'live';
CREATE INDEX campaigns_by_server ON campaigns (guild_id);

ALTER TABLE missions ADD COLUMN campaign_id INTEGER REFERENCES campaigns;
CREATE INDEX missions_by_campaign ON missions (campaign_id) WHERE campaign_id IS NOT NULL;

CREATE TABLE campaign_players (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    soldiers    TEXT    NOT NULL, -- that they ran last, by card id
    callsigns   TEXT    NOT NULL, -- that they typed
    vote        TEXT,             -- for the next chapter
    voted_at    REAL,
    PRIMARY KEY (campaign_id, user_id)
);
CREATE INDEX campaign_players_by_user ON campaign_players (user_id);
