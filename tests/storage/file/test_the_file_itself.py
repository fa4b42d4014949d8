"""Journals, links, permissions and other programs around the store's file."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from cardgames.cli.main import main
from cardgames.storage import records
from cardgames.storage.file.database import STORE_NAME
from cardgames.storage.notices import Trouble
from cardgames.storage.store import Store
from tests.storage.disks import posix_only
from tests.storage.file.test_store_file import DAMAGE, deals, delete_backups, held_by, troubles
from tests.storage.histories import eight_off_game


def make_store(directory, deals_played):
    game, statements = eight_off_game(1, won=False), []
    for deal in deals_played:
        game.record.id, game.record.deal = f"game {deal}", deal
        statements += records.result_statements(game, records.Standing())
    with closing(Store(directory, print)) as store:
        store.write("all", statements)
    delete_backups(store)
    return store.path


def crash_while_emptying(path, into):
    """Copies the store and its journal as a kill would leave them, part of the way through a large change."""
    into.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM results WHERE 1; DELETE FROM records WHERE 1"
        )
        for ending in ("", "-journal"):
            shutil.copyfile(f"{path}{ending}", into / f"{STORE_NAME}{ending}")


def test_its_own_journal_is_played_without_a_word(tmp_path, data_directory, open_store, notices):
    crash_while_emptying(make_store(tmp_path / "ours", range(1, 121)), data_directory)
    assert (deals(open_store()), notices, list(data_directory.glob("*-journal"))) == (
        list(range(1, 121)),
        [],
        [],
    )


@pytest.mark.parametrize("is_open", [False, True])
def test_another_stores_journal_takes_nothing_from_it(tmp_path, data_directory, open_store, is_open):
    ours = make_store(tmp_path / "ours", range(1, 121))
    store = open_store() if is_open else None
    if store:
        store.wait_until_idle()
    crash_while_emptying(make_store(tmp_path / "other", range(201, 221)), data_directory)
    shutil.copyfile(ours, data_directory / STORE_NAME)
    records.save(store or open_store(), eight_off_game(500))
    assert {*range(1, 121), 500} <= set(deals(open_store()))


def test_the_command_line_neither_plays_nor_believes_another_stores_journal(tmp_path, data_directory, capsys):
    crash_while_emptying(make_store(tmp_path / "other", range(201, 221)), data_directory)
    shutil.copyfile(make_store(tmp_path / "ours", range(1, 121)), data_directory / STORE_NAME)
    before = {path: path.read_bytes() for path in data_directory.iterdir()}
    assert main(["stats", "--csv"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 121
    assert {path: path.read_bytes() for path in data_directory.iterdir()} == before


def refuse_to_replace(monkeypatch, names):
    replace = Path.replace

    def refusing(self, target):
        if names(Path(target).name):
            raise PermissionError(13, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", refusing)


def test_reset_and_restore_work_where_the_store_cannot_be_replaced(open_store, monkeypatch, notices):
    store = open_store()
    records.save(store, eight_off_game(1))
    refuse_to_replace(monkeypatch, lambda name: name == STORE_NAME)
    kept = store.reset().result()
    assert deals(store) == held_by(store.path) == []
    store.restore(kept).result()
    assert (deals(open_store()), notices) == ([1], [])


def test_a_reset_that_cannot_keep_its_backup_changes_nothing(open_store, monkeypatch):
    store = open_store()
    records.save(store, eight_off_game(1))
    refuse_to_replace(monkeypatch, lambda name: True)
    with pytest.raises(PermissionError):
        store.reset().result()
    assert deals(store) == deals(open_store()) == [1]


def test_a_rebuild_that_is_refused_goes_on_in_memory_and_is_tried_again(open_store, monkeypatch, notices):
    store = open_store()
    records.save(store, eight_off_game(1))
    with monkeypatch.context() as windows:
        store = open_store(
            lambda: (
                DAMAGE["results"](store.path),
                refuse_to_replace(windows, lambda name: name == STORE_NAME),
            )
        )
        records.save(store, eight_off_game(2))
        store.check().result()
        assert (deals(store), store.has_unsaved_games) == ([1, 2], True)
    store.check().result()
    assert troubles(notices) == [Trouble.CANNOT_SAVE, Trouble.DAMAGED, Trouble.SAVING_AGAIN]
    assert (held_by(store.path), len(list(store.path.parent.glob("damaged*")))) == ([1, 2], 1)


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_link_stays_a_link_and_no_copy_is_less_private_than_the_store(
    tmp_path, data_directory, open_store, mode
):
    real = make_store(tmp_path / "elsewhere", [1])
    real.chmod(mode)
    data_directory.mkdir(parents=True)
    (data_directory / STORE_NAME).symlink_to(real)
    store = open_store()
    store.restore(store.reset().result()).result()
    store = open_store(lambda: DAMAGE["results"](real))
    store.back_up(data_directory / "mine").result()
    store.wait_until_idle()
    assert (store.path.is_symlink(), held_by(real)) == (True, [1])
    assert {stat.S_IMODE(path.stat().st_mode) for path in data_directory.iterdir()} == {mode}


@pytest.mark.parametrize("how", ["touch", pytest.param("an identical copy", marks=posix_only)])
def test_a_store_that_was_only_touched_is_left_alone(open_store, notices, tmp_path, how):
    store = open_store()
    records.save(store, eight_off_game(1))
    store.wait_until_idle()
    if how == "touch":
        os.utime(store.path, (1, 1))
    else:
        shutil.copyfile(store.path, tmp_path / "twin").replace(store.path)
    records.save(store, eight_off_game(2))
    assert (deals(open_store()), notices) == ([1, 2], [])


def test_damage_is_mended_where_sqlite_cannot_serialize(open_store, monkeypatch, notices):
    class Plainer(sqlite3.Connection):
        serialize = deserialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *args, **options: connect(*args, **options, factory=Plainer)
    )
    store = open_store()
    records.save(store, eight_off_game(1))
    store = open_store(lambda: (delete_backups(store), DAMAGE["schema"](store.path)))
    assert (deals(store), troubles(notices)) == ([1], [Trouble.DAMAGED])
