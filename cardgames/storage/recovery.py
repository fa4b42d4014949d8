"""After damage: the offer of the last automatic backup, and putting the record together again.

The offer is a file's name, so it stands through a kill or a full disk until the player has answered it.
"""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from cardgames.storage import backups, database
from cardgames.storage.database import FAILURES

_ON_CONFLICT = {
    "settings": "REPLACE",
    "in_progress": "REPLACE",
    "records": "IGNORE",
    "rounds": "IGNORE",
    "results": "IGNORE",
}
_HAS_MOVES = "record LIKE '% move %'"


def offered_backup(store: Path) -> Path:
    return store.with_name(f"offered{backups.SUFFIX}")


def make_offer(store: Path) -> None:
    """Move the last automatic backup out of reach of the next one."""
    automatic, offered = backups.automatic_path(store), offered_backup(store)
    if automatic.exists():
        automatic.rename(backups.unused_path(store.parent, "before-damage") if offered.exists() else offered)


def close_offer(store: Path) -> None:
    with suppress(OSError):  # then it is made again next time
        offered_backup(store).rename(backups.unused_path(store.parent, "before-damage"))


def set_aside(store: Path) -> None:
    make_offer(store)
    aside = backups.unused_path(store.parent, "damaged", store.suffix)
    for suffix in (*database.SIDECARS, ""):
        if Path(f"{store}{suffix}").exists():
            Path(f"{store}{suffix}").rename(f"{aside}{suffix}")


def last_damaged(store: Path) -> Path | None:
    """The file set aside since the last offer was answered; none if the store was simply gone."""

    def stamp(path: Path) -> list[int]:
        return [int(digits) for digits in re.findall(r"[0-9]+", path.stem)]

    answered = max(map(stamp, store.parent.glob("before-damage-*")), default=[])[:2]
    damaged = (path for path in store.parent.glob(f"damaged-*{store.suffix}") if stamp(path) >= answered)
    return max(damaged, key=stamp, default=None)


def pieced_together(store: Path, since: sqlite3.Connection) -> sqlite3.Connection:
    """The offered backup, then whatever can still be read of the damaged file, then what was played `since`."""
    whole = backups.read_backup(offered_backup(store))
    if damaged := last_damaged(store):
        with suppress(*FAILURES), closing(database.open_for_reading(damaged)) as remains:
            _add(remains, whole)
    _add(since, whole)
    whole.executescript(f"""
        DELETE FROM rounds WHERE id NOT IN (SELECT id FROM results);
        DELETE FROM in_progress WHERE id IN (SELECT id FROM results UNION SELECT id FROM records);
        DELETE FROM in_progress AS game_row WHERE rowid != (
            SELECT rowid FROM in_progress WHERE game = game_row.game ORDER BY {_HAS_MOVES} DESC, rowid DESC
        );
    """)
    return whole


def _add(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table, on_conflict in _ON_CONFLICT.items():
        with suppress(*FAILURES):  # the rows before a bad page are kept
            for row in source.execute(f"SELECT * FROM {table}"):
                values = (None, *row[1:]) if table == "results" else row  # a result takes the next position
                target.execute(
                    f"INSERT OR {on_conflict} INTO {table} VALUES ({', '.join('?' * len(row))})", values
                )
    target.commit()
