"""The store's format and its migrations. docs/formats.md describes the tables."""

import sqlite3
from contextlib import closing
from functools import cache

APPLICATION_ID = 0x43415244  # "CARD"

# Entry N takes a store from format version N to N + 1. A released entry is never edited.
MIGRATIONS = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE in_progress (id TEXT PRIMARY KEY, game TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE unreadable (game TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE records (id TEXT PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE results (
        position INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        deal INTEGER NOT NULL CHECK (deal BETWEEN 1 AND 2147483647),
        daily TEXT CHECK (date(daily, '+0 days') IS daily),
        started TEXT NOT NULL CHECK (julianday(started) IS NOT NULL),
        result TEXT NOT NULL CHECK (result IN ('won', 'lost', 'finished', 'abandoned')),
        milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        score INTEGER CHECK (typeof(score) IN ('integer', 'null')),
        unaided INTEGER CHECK (unaided IN (0, 1)),
        grade INTEGER CHECK (grade IN (4, 5, 6, 7, 8))
    );
    CREATE TABLE rounds (
        id TEXT NOT NULL,
        number INTEGER NOT NULL,
        cards INTEGER NOT NULL,
        speed INTEGER NOT NULL,
        matches INTEGER NOT NULL,
        clear INTEGER NOT NULL,
        time INTEGER NOT NULL,
        eights INTEGER NOT NULL,
        longest_streak INTEGER NOT NULL,
        exchanges INTEGER NOT NULL,
        PRIMARY KEY (id, number)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_deal ON results (deal);
    CREATE INDEX dailies ON results (daily) WHERE daily IS NOT NULL;
    CREATE INDEX wins_by_time ON results (milliseconds) WHERE result = 'won';
    CREATE INDEX wins_by_moves ON results (moves) WHERE result = 'won';
    CREATE INDEX losses ON results (position) WHERE result = 'lost';
    CREATE INDEX scores ON results (score) WHERE result = 'finished';
    """,
    """
    ALTER TABLE results ADD first_try INTEGER CHECK (first_try IN (0, 1));
    ALTER TABLE results ADD ranked INTEGER NOT NULL DEFAULT 1 CHECK (ranked IN (0, 1));
    ALTER TABLE results ADD cells INTEGER CHECK (cells IN (4, 5, 6, 7));
    ALTER TABLE results ADD pace TEXT;
    ALTER TABLE results ADD par INTEGER;
    ALTER TABLE results ADD par_proven INTEGER;
    ALTER TABLE results ADD beside_par INTEGER;
    ALTER TABLE results ADD quality INTEGER;
    ALTER TABLE results ADD medal TEXT CHECK (medal IN ('gold', 'silver', 'bronze'));
    ALTER TABLE rounds ADD par INTEGER;
    ALTER TABLE rounds ADD choice INTEGER;
    ALTER TABLE rounds ADD luck INTEGER;
    ALTER TABLE rounds ADD unplayed INTEGER;
    CREATE TABLE removals (id TEXT PRIMARY KEY, times INTEGER NOT NULL CHECK (typeof(times) = 'integer'));
    CREATE TABLE known_deals (
        game TEXT NOT NULL,
        deal INTEGER NOT NULL,
        how TEXT NOT NULL CHECK (how IN ('played', 'helped', 'looked back')),
        id TEXT NOT NULL,
        UNIQUE (game, deal, how, id)
    );
    INSERT INTO known_deals SELECT game, deal, 'played', id FROM results ORDER BY position;
    INSERT INTO known_deals SELECT game, deal, 'helped', id FROM results WHERE unaided = 0;
    INSERT OR IGNORE INTO known_deals
        SELECT game, json_extract(record, '$.deal'), how, id
        FROM (SELECT * FROM in_progress WHERE typeof(record) = 'text' AND json_valid(record) LIMIT -1)
        JOIN (SELECT 'played' AS how, '% move %' AS act UNION ALL SELECT 'helped', '% hint%'
              UNION ALL SELECT 'helped', '% rewind%' UNION ALL SELECT 'helped', '% warned%')
        ON record LIKE act;
    """,
    "",  # The tables are the same, but records have a pace and acts that format 2 cannot replay.
    """
    CREATE TABLE last_write (stamp TEXT NOT NULL);
    INSERT INTO last_write VALUES (hex(randomblob(12)));
    CREATE TABLE friend_results (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        deal INTEGER NOT NULL,
        pasted TEXT NOT NULL CHECK (julianday(pasted) IS NOT NULL),
        figure INTEGER NOT NULL,
        cells INTEGER CHECK (cells IN (4, 5, 6, 7)),
        pace TEXT,
        helped INTEGER NOT NULL CHECK (helped IN (0, 1))
    );
    CREATE TABLE mistakes (
        id TEXT PRIMARY KEY,
        record_id TEXT NOT NULL,
        kind TEXT NOT NULL,
        weight INTEGER NOT NULL CHECK (weight BETWEEN 1 AND 5),
        position TEXT NOT NULL,
        played TEXT NOT NULL
    );
    CREATE TABLE searched_games (id TEXT PRIMARY KEY);
    CREATE TABLE training_answers (
        id TEXT PRIMARY KEY,
        answered TEXT NOT NULL CHECK (julianday(answered) IS NOT NULL),
        mistake_id TEXT,
        level INTEGER,
        solved INTEGER NOT NULL CHECK (solved IN (0, 1))
    );
    -- From this format on, quality is 100 less one for each 1,000 points that a round gave away on average.
    UPDATE results SET quality = (
        SELECT max(0, min(100, 100 + CAST(avg(choice + unplayed) / 1000 AS INTEGER)))
        FROM rounds WHERE rounds.id = results.id
    ) WHERE score NOTNULL AND par NOTNULL;
    -- Without the game and the pace in front, looking for a record that nobody has set would read every result.
    DROP INDEX wins_by_time;
    DROP INDEX wins_by_moves;
    DROP INDEX scores;
    CREATE INDEX wins_by_time ON results (game, pace, milliseconds) WHERE result = 'won';
    CREATE INDEX wins_by_moves ON results (game, pace, moves) WHERE result = 'won';
    CREATE INDEX scores ON results (game, pace, score) WHERE result = 'finished';
    """,
]


def current_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to_version: int | None = None) -> None:
    """Bring a store up to date, in one transaction."""
    scripts = MIGRATIONS[version_of(db) : to_version]
    if scripts:
        version = version_of(db) + len(scripts)
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
        db.executescript(f"BEGIN; {''.join(scripts)} {stamp} COMMIT;")


def tables_of(db: sqlite3.Connection) -> list[str]:
    """The tables that hold the player's data, in the order that they were made."""
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    return [name for (name,) in db.execute(listing) if name != "last_write"]


def has_tables_of(db: sqlite3.Connection, version: int) -> bool:
    """Whether its tables and indexes are exactly those that the migrations make."""
    return _definitions(db) == _definitions_after(tuple(MIGRATIONS[:version]))


@cache
def _definitions_after(scripts: tuple[str, ...]) -> list[tuple[str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(scripts))
        return _definitions(model)


def _definitions(db: sqlite3.Connection) -> list[tuple[str]]:
    return db.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name").fetchall()
