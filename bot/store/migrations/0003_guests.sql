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
    PRIMARY KEY (mission_id, position)
);
CREATE INDEX guests_by_user ON guests (user_id);
