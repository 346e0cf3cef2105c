-- Version 1 of the class file. docs/live.md tells what it is for. Times are seconds since 1970.

-- One row. `revision` grows with each change that pupils' pages must hear of.
CREATE TABLE class (
    revision INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL,
    is_current INTEGER NOT NULL DEFAULT 1,
    is_paused INTEGER NOT NULL DEFAULT 0,
    is_door_closed INTEGER NOT NULL DEFAULT 0,
    has_set_groups INTEGER NOT NULL DEFAULT 0,
    -- What is set: a lesson, or else a game for free play.
    lesson TEXT REFERENCES lessons,
    free_game TEXT,
    is_short_game INTEGER NOT NULL DEFAULT 0,
    -- The teacher's last call to a step, and how many there have been.
    called_step TEXT,
    calls INTEGER NOT NULL DEFAULT 0,
    -- The lesson that the command last asked for, so that the same command after a crash changes nothing.
    asked_at_start TEXT
);

-- With its text, so that the answers can be marked after the lesson has changed. `steps` is a JSON list of ids.
CREATE TABLE lessons (fingerprint TEXT PRIMARY KEY, number INTEGER, text TEXT NOT NULL, steps TEXT NOT NULL);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'in' CHECK (status IN ('in', 'moving', 'removed', 'merged')),
    -- The one page that may write this pupil's work.
    page TEXT,
    table_id INTEGER REFERENCES tables,
    calls_heard INTEGER NOT NULL DEFAULT 0,
    has_hand_up INTEGER NOT NULL DEFAULT 0,
    seen REAL NOT NULL,
    worked REAL NOT NULL
);
CREATE TABLE devices (visitor TEXT PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils, owner INTEGER REFERENCES pupils);

-- `content` is JSON, as a lesson's kept work.
CREATE TABLE works (
    pupil INTEGER REFERENCES pupils, lesson TEXT REFERENCES lessons, content TEXT NOT NULL, PRIMARY KEY (pupil, lesson)
);

-- A table has a number, or else it is its owner's tablet.
CREATE TABLE tables (id INTEGER PRIMARY KEY, number INTEGER, owner INTEGER UNIQUE REFERENCES pupils);
-- `offer` names the step or the free play that it was dealt for. `opening` is a saved game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    offer TEXT NOT NULL,
    opening TEXT NOT NULL,
    sums INTEGER NOT NULL
);
-- A seat with a pupil and a bot is being played for that pupil. `name` is for a seat of a shared tablet.
-- `owner`, here and for a device, is the pupil that it had before any merge.
CREATE TABLE seats (
    game INTEGER REFERENCES games, seat TEXT, pupil INTEGER REFERENCES pupils, bot TEXT, name TEXT,
    owner INTEGER REFERENCES pupils, PRIMARY KEY (game, seat)
);
-- The key lets one move follow each step, whoever is quickest.
CREATE TABLE moves (game INTEGER REFERENCES games, step INTEGER, move TEXT NOT NULL, PRIMARY KEY (game, step));
-- A seat's last signal. One with no target is a chirp.
CREATE TABLE signals (
    game INTEGER REFERENCES games, seat TEXT, step INTEGER NOT NULL, target TEXT, hearers TEXT NOT NULL, sent REAL NOT NULL,
    PRIMARY KEY (game, seat)
);

-- `choices` is a JSON list. With none, pupils tap the board: that of `game` at `step`.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY, text TEXT NOT NULL, choices TEXT NOT NULL, game INTEGER REFERENCES games, step INTEGER,
    is_open INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE ballots (vote INTEGER REFERENCES votes, pupil INTEGER REFERENCES pupils, answer TEXT NOT NULL, PRIMARY KEY (vote, pupil));
