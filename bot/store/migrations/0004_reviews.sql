-- Each action that still counts, and what the players knew before it. It holds no secrets.
CREATE TABLE actions (
    mission_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
    entry      INTEGER NOT NULL, -- where its events begin in the log
    seat       INTEGER,          -- none for ending the turn, which the whole table does
    action     TEXT    NOT NULL, -- with its payment
    position   BLOB    NOT NULL, -- deflated, with the mission's first as the dictionary
    PRIMARY KEY (mission_id, entry)
);

-- Worked out when it is first asked for.
CREATE TABLE reviews (
    mission_id INTEGER PRIMARY KEY REFERENCES missions ON DELETE CASCADE,
    body       TEXT NOT NULL
);
