"""Restoring merges, and only Reset removes."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cardgames.core.playthrough import Playthrough
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.storage import records, statistics
from cardgames.storage.file.faults import BadFile
from cardgames.storage.notices import Trouble
from cardgames.storage.records import Known
from cardgames.storage.settings import Settings, load_settings, save_setting
from cardgames.storage.store import Store
from tests.storage.file.test_store_file import deals, held_by, resumed, troubles
from tests.storage.histories import eight_off_game, new_game, wild_game


@pytest.fixture
def laptop(tmp_path):
    with closing(Store(tmp_path / "laptop", print)) as store:
        yield store


@pytest.fixture
def desktop(open_store):
    return open_store()


@pytest.fixture
def backup_of(tmp_path):
    def back_up(store):
        store.back_up(tmp_path / "carried").result()
        return tmp_path / "carried"

    return back_up


def lose(store, *days):
    """The deal of each game is the number of its day."""
    for day in days:
        records.save(store, eight_off_game(day, won=False, day=day))


def test_two_histories_become_one_in_the_order_of_their_dates(laptop, desktop, backup_of):
    lose(laptop, 1, 3, 4, 7)
    lose(desktop, 2, 5, 6)
    foreseen = desktop.gain_from(backup_of(laptop)).result()
    assert (foreseen.held, foreseen.added, deals(desktop)) == (4, 4, [2, 5, 6])
    assert desktop.restore(backup_of(laptop)).result() == foreseen
    assert deals(desktop) == [1, 2, 3, 4, 5, 6, 7]
    assert desktop.restore(backup_of(laptop)).result().added == 0
    assert laptop.restore(backup_of(desktop)).result().added == 3
    assert deals(laptop) == deals(desktop) == [1, 2, 3, 4, 5, 6, 7]


def test_a_game_that_waited_keeps_its_place_in_the_order_of_ending(laptop, desktop, backup_of):
    lose(desktop, 3, 1, 5)
    lose(laptop, 4)
    desktop.restore(backup_of(laptop)).result()
    assert deals(desktop) == [3, 1, 4, 5]


def test_merged_results_keep_their_standing_and_their_moves(laptop, desktop, backup_of):
    for store in (laptop, desktop):
        game = eight_off_game(1)
        records.save(store, game)
        records.add_par(store, game.record.id, 31, True, 31, "gold")
    desktop.restore(backup_of(laptop)).result()
    results = statistics.results(desktop.query)
    assert [(result.first_try, result.medal) for result in results] == [(1, "gold")] * 2
    assert all(
        Playthrough(EIGHT_OFF, records.fetch_finished(desktop, each.id).result()).closed for each in results
    )


def test_a_backup_that_was_reset_takes_nothing_away_then_or_by_a_later_sync(
    laptop, desktop, backup_of, open_store
):
    lose(desktop, 1, 2)
    laptop.restore(backup_of(desktop)).result()
    laptop.reset().result()
    lose(laptop, 3)
    desktop.restore(backup_of(laptop)).result()
    assert deals(desktop) == [1, 2, 3]
    assert deals(open_store(lambda: shutil.copyfile(backup_of(laptop), desktop.path))) == [1, 2, 3]


def test_reset_and_then_restore_replaces(laptop, desktop, backup_of, open_store, notices):
    lose(laptop, 1, 2)
    lose(desktop, 3)
    desktop.reset().result()
    desktop.restore(backup_of(laptop)).result()
    assert (deals(open_store()), notices) == ([1, 2], [])


@pytest.mark.parametrize("is_open", [False, True])
def test_a_reset_that_comes_by_sync_is_told_and_can_be_undone(
    laptop, desktop, backup_of, open_store, notices, is_open
):
    lose(desktop, 1, 2, 3)
    laptop.restore(backup_of(desktop)).result()
    laptop.reset().result()
    lose(laptop, 4)
    if is_open:
        desktop.wait_until_idle()
        shutil.copyfile(backup_of(laptop), desktop.path)
    else:
        desktop = open_store(lambda: shutil.copyfile(backup_of(laptop), desktop.path))
    desktop.check().result()
    (notice,) = notices
    assert (deals(desktop), notice.trouble, notice.games) == ([4], Trouble.RESET_ELSEWHERE, 3)
    desktop = open_store()
    assert (held_by(Path(notice.detail)), troubles(notices)) == ([1, 2, 3, 4], [Trouble.RESET_ELSEWHERE])
    desktop.restore(Path(notice.detail)).result()
    assert deals(open_store()) == [1, 2, 3, 4]


def test_a_setting_that_was_changed_here_stays(laptop, desktop, backup_of):
    save_setting(laptop, "table", "wine")
    save_setting(laptop, "back", "plum")
    save_setting(desktop, "table", "teal")
    desktop.restore(backup_of(laptop)).result()
    assert load_settings(desktop, Settings) == Settings(table="teal", back="plum")


def test_a_game_under_way_here_stays_and_the_backups_is_taken_where_there_is_none(laptop, desktop, backup_of):
    for game in (eight_off_game(1, moves=3), wild_game(2, moves=3)):
        records.save(laptop, game)
    for game in (eight_off_game(3, moves=3), new_game(EIGHTS_WILD, 4)):
        records.save(desktop, game)
    gain = desktop.restore(backup_of(laptop)).result()
    assert ([each.deal for each in gain.taken], [each.deal for each in gain.left]) == ([2], [1])
    assert [
        [each.record.deal for each in records.under_way(desktop, game)] for game in (EIGHT_OFF, EIGHTS_WILD)
    ] == [[3], [2]]


def test_an_earlier_moment_of_our_own_game_is_not_reported_as_left(desktop, backup_of):
    records.save(desktop, eight_off_game(1, moves=2, id="ours"))
    backup, later = backup_of(desktop), eight_off_game(1, moves=9, id="ours")
    records.save(desktop, later)
    gain = desktop.restore(backup).result()
    assert (gain.taken, gain.left, resumed(desktop, EIGHT_OFF).record) == ([], [], later.record)


@pytest.mark.parametrize("resets", [False, True])
def test_a_restore_gives_no_second_first_try(desktop, backup_of, resets):
    records.save(desktop, wild_game(1, moves=2, id="first"))
    backup, finished = backup_of(desktop), wild_game(1, id="first")
    records.save(desktop, finished)
    records.note_known(desktop, finished.record, Known.LOOKED_BACK)
    if resets:
        desktop.reset().result()
    desktop.restore(backup).result()
    assert resumed(desktop, EIGHTS_WILD) is None
    records.save(desktop, wild_game(1))
    again = statistics.results(desktop.query)[-1]
    assert (again.first_try, again.ranked) == (0, 0)


@pytest.mark.parametrize("text", ["[" * 5000, '"\\ud800"', '"a\\u0000b"', "9" * 5000])
def test_a_backup_with_a_senseless_setting_costs_only_that_setting(laptop, desktop, backup_of, text):
    laptop.write("edit", [("INSERT INTO settings VALUES ('deck', ?), ('back', '\"plum\"')", (text,))])
    desktop.restore(backup_of(laptop)).result()
    assert load_settings(desktop, Settings) == Settings(back="plum")


def test_a_backup_with_a_senseless_record_costs_only_that_record(laptop, desktop, backup_of):
    lose(laptop, 1)
    laptop.write(
        "edit",
        [
            (f"{sql} ?", ("[" * 5000,))
            for sql in ("UPDATE records SET record =", "INSERT INTO in_progress SELECT 'a', 'eight-off',")
        ],
    )
    desktop.restore(backup_of(laptop)).result()
    assert (deals(desktop), resumed(desktop, EIGHT_OFF)) == ([1], None)


def test_a_backup_with_text_for_a_figure_is_refused(laptop, desktop, backup_of):
    lose(laptop, 1)
    laptop.write("edit", [("UPDATE results SET par = 'few'", ())])
    with pytest.raises(BadFile):
        desktop.restore(backup_of(laptop)).result()
    assert deals(desktop) == []


def test_training_and_friends_results_are_merged_and_training_is_reset(laptop, desktop, backup_of):
    records.save(laptop, eight_off_game(1, won=False, id="game"))
    rows = {
        "mistakes": "'m', 'game', 'kind', 1, '', ''",
        "training_answers": "'a', '2027-01-05', 'm', NULL, 1",
        "friend_results": "'f', 'eight-off', 1, '2027-01-04', 31, NULL, NULL, 0",
    }

    def counts():
        return [desktop.query(f"SELECT count(*) FROM {table}")[0][0] for table in rows]

    laptop.write(
        "rows", [(f"INSERT OR IGNORE INTO {table} VALUES ({row})", ()) for table, row in rows.items()]
    )
    desktop.restore(backup_of(laptop)).result()
    assert counts() == [1, 1, 1]
    kept = desktop.reset().result()
    assert counts() == [0, 0, 1]
    desktop.restore(kept).result()
    assert counts() == [1, 1, 1]
