"""The record survives damage, full disks, other versions and its own upgrades."""

import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from cardgames.core.playthrough import Playthrough
from cardgames.games import GAMES
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.storage import backups, database, records, recovery, schema, statistics
from cardgames.storage.database import BadFile, FileFault
from cardgames.storage.settings import Settings, load_settings, save_setting
from cardgames.storage.store import Store, Trouble
from cardgames.ui.games.eight_off.options import EightOffSettings
from tests.storage.disks import full_disk
from tests.storage.histories import eight_off_game, new_game, wild_game

SAMPLES = Path(__file__).parent / "samples"


def deals(store):
    return [result.deal for result in statistics.results(store.query)]


def resumed(store, game):
    return records.load_in_progress(store, game.id, partial(Playthrough, game))


def edit(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def overwrite(path, offset, length):
    with path.open("rb+") as file:
        file.seek(offset)
        file.write(b"\xff" * length)


def overwrite_table(path, name):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    overwrite(path, (page - 1) * 4096, 4096)


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_text("not a store\n" * 99),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "schema": lambda path: overwrite(path, 100, 3000),
    "results": lambda path: overwrite_table(path, "results"),
    "dropped table": lambda path: edit(path, "DROP TABLE rounds"),
    "another program's": lambda path: edit(path, "PRAGMA application_id = 7"),
}


@pytest.fixture
def store(open_store):
    store = open_store()
    records.save(store, eight_off_game(1))
    return store


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_offered(store, open_store, notices, damage):
    damaged = []
    store = open_store(lambda: (DAMAGE[damage](store.path), damaged.append(store.path.read_bytes())))
    assert deals(store) == []
    (notice,) = notices
    assert notice.trouble is Trouble.DAMAGED
    assert recovery.last_damaged(store.path).read_bytes() == damaged[0]
    records.save(store, eight_off_game(2))
    store = open_store()
    assert notices == [notice] * 2
    store.recover()
    assert (deals(open_store()), notices) == ([1, 2], [notice] * 2)


def test_damage_found_on_quitting_is_offered_next_time_and_later_games_are_salvaged(
    store, open_store, notices
):
    records.save(store, eight_off_game(2, moves=3, id="second"))
    store = open_store(lambda: overwrite_table(store.path, "unreadable"))
    records.save(store, eight_off_game(2, id="second"))
    store = open_store(notices.clear)
    assert ([notice.trouble for notice in notices], deals(store)) == ([Trouble.DAMAGED], [])
    store.recover()
    assert (deals(store), resumed(store, EIGHT_OFF)) == ([1, 2], None)


@pytest.mark.parametrize(("moves", "kept"), [(0, 2), (1, 3)])
def test_recovery_leaves_one_game_in_progress(store, open_store, moves, kept):
    records.save(store, eight_off_game(2, moves=3))
    store = open_store(lambda: DAMAGE["empty"](store.path))
    records.save(store, eight_off_game(3, moves=1) if moves else new_game(EIGHT_OFF, 3))
    store.recover()
    assert (resumed(store, EIGHT_OFF).record.deal, store.query("SELECT count(*) FROM in_progress")) == (
        kept,
        [(1,)],
    )


def test_a_missing_store_does_not_cost_its_backup(store, open_store, notices):
    store = open_store(store.path.unlink)
    records.save(store, eight_off_game(2))
    store = open_store()
    assert recovery.last_damaged(store.path) is None
    store.recover()
    assert deals(store) == [1, 2]


def test_a_good_backup_can_replace_a_damaged_store(store, open_store, tmp_path):
    store.back_up(tmp_path / "good")
    store = open_store(lambda: overwrite_table(store.path, "unreadable"))
    with closing(backups.read_backup(tmp_path / "good")) as backup:
        assert store.restore(backup).name.startswith("damaged-")
    assert deals(store) == [1]


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE results SET grade = 1",
        "UPDATE results SET nonesuch = 1",
        "UPDATE results SET grade = ?",
        "UPDAT",
    ],
)
def test_a_mistake_in_our_sql_is_raised_not_blamed_on_the_disk_and_holds_up_no_save(
    store, open_store, notices, sql
):
    with pytest.raises(sqlite3.Error):
        store.write("mistake", [(sql, ())])
    with pytest.raises(sqlite3.Error):
        store.query("SELECT nonesuch FROM results")
    assert notices == []
    records.save(store, eight_off_game(2))
    assert deals(open_store()) == [1, 2]


def test_after_a_kill_and_on_a_full_disk_the_last_moves_are_read(open_store, tmp_path, notices):
    store = open_store()
    records.save(store, eight_off_game(2, moves=9))
    (tmp_path / "killed").mkdir()
    for name in (database.STORE_NAME, f"{database.STORE_NAME}-wal"):
        shutil.copyfile(store.path.with_name(name), tmp_path / "killed" / name)
    with full_disk(), closing(Store(tmp_path / "killed", notices.append)) as reopened:
        game = resumed(reopened, EIGHT_OFF)
    assert game.record.log == eight_off_game(2, moves=9).record.log
    assert [notice.trouble for notice in notices] == [Trouble.CANNOT_SAVE]


@pytest.mark.parametrize(
    "change",
    [
        "'{'",
        "'[]'",
        "x'ff00fe'",
        "CAST(x'ff00fe' AS TEXT)",
        "replace(record, 'cell', 'home')",
        "replace(record, 'JD KD', 'JD JD')",
        "json_set(record, '$.rules_version', 99)",
        "json_set(record, '$.milliseconds', 'soon')",
        "json_set(record, '$.grade', 1)",
        "json_set(record, '$.deal', NULL)",
        "json_set(record, '$.log', '5 redo')",
    ],
)
def test_one_unreadable_game_is_kept_aside_and_takes_nothing_with_it(store, notices, change):
    records.save(store, eight_off_game(1, moves=3))
    records.save(store, wild_game(1, moves=3))
    store.write("edit", [(f"UPDATE in_progress SET record = {change} WHERE game = 'eight-off'", ())])
    assert resumed(store, EIGHT_OFF) is resumed(store, EIGHT_OFF) is None
    assert [notice.trouble for notice in notices] == [Trouble.UNREADABLE_GAME]
    assert (resumed(store, EIGHTS_WILD).step.move_count, deals(store)) == (3, [1])
    assert store.query("SELECT game FROM unreadable") == [("eight-off",)]


def test_a_bad_setting_falls_back_alone(store):
    for name, value in {"table": "plaid", "volume": True, "muted": "yes", "gone": 1, "back": "plum"}.items():
        save_setting(store, name, value)
    store.write("edit", [("INSERT INTO settings VALUES ('scheme', '{')", ())])
    assert load_settings(store, Settings) == Settings(back="plum")


def test_a_newer_store_is_left_untouched(store, open_store, notices):
    before = []
    store = open_store(
        lambda: (edit(store.path, "PRAGMA user_version = 99"), before.append(store.path.read_bytes()))
    )
    records.save(store, eight_off_game(2))
    assert deals(store) == [2]
    with pytest.raises(OSError, match="cannot be written"):
        records.reset_statistics(store)
    open_store()
    assert {notice.trouble for notice in notices} == {Trouble.TOO_NEW}
    assert store.path.read_bytes() == before[0]


def test_a_full_disk_loses_nothing_and_saving_resumes(store, open_store, notices):
    store = open_store()
    played = [eight_off_game(2), eight_off_game(3), eight_off_game(4, moves=2)]
    with full_disk():
        for game in played:
            records.save(store, game)
        seen, unsaved = deals(store), store.has_unsaved
    assert (seen, unsaved) == ([1, 2, 3], True)
    store.flush()
    assert [notice.trouble for notice in notices] == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]
    store = open_store()
    assert (deals(store), resumed(store, EIGHT_OFF).record.deal) == ([1, 2, 3], 4)


def test_a_directory_that_cannot_be_made_until_later(data_directory, open_store, notices):
    data_directory.parent.mkdir(parents=True)
    data_directory.write_text("in the way")
    store = open_store()
    records.save(store, eight_off_game(2))
    data_directory.unlink()
    store.flush()
    assert [notice.trouble for notice in notices] == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]
    assert deals(open_store()) == [2]


def test_back_up_reset_and_restore_each_keep_what_they_replace(store, open_store, tmp_path):
    records.save(store, wild_game(5, moves=3))
    save_setting(store, "table", "wine")
    store.back_up(tmp_path / "all #1 %20.cardgames")
    records.save(store, eight_off_game(2))
    before_reset = records.reset_statistics(store)
    assert (deals(store), resumed(store, EIGHTS_WILD).record.deal) == ([], 5)
    store = open_store(lambda: store.path.unlink())
    for path, expected in ((tmp_path / "all #1 %20.cardgames", [1]), (before_reset, [1, 2])):
        with closing(backups.read_backup(path)) as backup:
            kept = store.restore(backup)
        assert (
            deals(store),
            load_settings(store, Settings).table,
            resumed(store, EIGHTS_WILD).record.deal,
        ) == (
            expected,
            "wine",
            5,
        )
    with closing(backups.read_backup(kept)) as backup:
        assert backup.execute("SELECT deal FROM results").fetchall() == [(1,)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my games"), "file:////server/share/my%20games?mode=ro"),
        (PureWindowsPath(r"C:\Users\Åse\#1"), "file:///C:/Users/%C3%85se/%231?mode=ro"),
        (PurePosixPath("/home/a/100%?"), "file:///home/a/100%25%3F?mode=ro"),
    ],
)
def test_any_path_makes_a_uri_with_no_host(path, uri):
    assert database.uri(path, "mode=ro") == uri


def oversize(path):
    with path.open("rb+") as file:
        file.truncate(backups.MAX_BACKUP_BYTES + 1)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (DAMAGE["text"], FileFault.FOREIGN),
        (DAMAGE["another program's"], FileFault.FOREIGN),
        (DAMAGE["empty"], FileFault.DAMAGED),
        (DAMAGE["cut short"], FileFault.DAMAGED),
        (DAMAGE["results"], FileFault.DAMAGED),
        (
            lambda path: edit(path, "PRAGMA ignore_check_constraints = 1; UPDATE results SET moves = 'x'"),
            FileFault.DAMAGED,
        ),
        (lambda path: edit(path, "PRAGMA user_version = 99"), FileFault.TOO_NEW),
        (oversize, FileFault.TOO_LARGE),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause(store, tmp_path, spoil, fault):
    store.back_up(tmp_path / "backup")
    spoil(tmp_path / "backup")
    with pytest.raises(BadFile) as refused:
        backups.read_backup(tmp_path / "backup")
    assert refused.value.fault is fault


def test_there_is_a_sample_of_every_format():
    assert {path.stem for path in SAMPLES.glob("*.sqlite")} == {
        f"format-{n + 1}" for n in range(schema.current_version())
    }


@pytest.mark.parametrize(
    "later_steps", [[], ["ALTER TABLE results ADD COLUMN note TEXT; CREATE TABLE notes (text);"]]
)
def test_format_1_opens_whole_also_through_a_migration(
    data_directory, open_store, notices, monkeypatch, later_steps
):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later_steps)
    data_directory.mkdir(parents=True)
    shutil.copyfile(SAMPLES / "format-1.sqlite", data_directory / database.STORE_NAME)
    store = open_store()
    results = statistics.results(store.query)
    assert [(each.deal, each.result, each.unaided) for each in results] == [
        (1, "won", True), (2, "lost", True), (2027010600, "won", False), (1, "finished", None), (7, "abandoned", None),
    ]  # fmt: skip
    for result in results:
        game = Playthrough(GAMES[result.game_id], records.load_finished(store, result.id))
        assert (*game.rules.outcome(game.state)[:2], game.step.move_count) == (
            result.result,
            result.score,
            result.moves,
        )
    assert (resumed(store, EIGHT_OFF).can_redo, resumed(store, EIGHTS_WILD).state.time_left) == (
        True,
        108_000,
    )
    assert load_settings(store, Settings) == Settings(table="wine", four_colours=True)
    assert load_settings(store, EightOffSettings) == EightOffSettings(grade=6)
    assert store.query("PRAGMA user_version") == [(schema.current_version(),)]
    assert (data_directory / "before-upgrade-1.cardgames").exists() == (schema.current_version() > 1)
    assert notices == []
