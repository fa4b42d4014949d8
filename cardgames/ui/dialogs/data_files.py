"""Export, back up, restore and reset, as the window offers them."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cardgames.games import GAMES
from cardgames.storage.export import as_text
from cardgames.storage.file import backups, database
from cardgames.storage.file.database import FAILURES, BadFile, FileFault
from cardgames.storage.store import Store, cause
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.dialog import choose_file, confirm, tell


def export(parent: QWidget, store: Store, form: str) -> None:
    def write(path: Path) -> None:
        with database.replacing(path) as draft:
            draft.write_text(as_text(form, store.query, GAMES.values()), encoding="utf-8")

    _save_as(parent, store, tr("Export"), f"cardgames-statistics.{form}", write)


def back_up(parent: QWidget, store: Store) -> None:
    _save_as(parent, store, tr("Back up everything"), _backup_name(), store.back_up)


def choose_and_restore(parent: QWidget, store: Store, reload: Callable[[], None]) -> None:
    def check_and_ask(path: Path) -> None:
        try:
            with closing(backups.read_backup(path)) as backup:
                count = backup.execute("SELECT count(*) FROM results").fetchone()[0]
        except FAILURES as error:
            tell(parent, tr("Nothing was changed"), f"{path.name}: {_problem(error)}")
            return
        text = tr(
            "It holds %Ln finished game(s). It replaces your statistics, settings and games in progress, "
            "of which a backup is kept.",
            count,
        )
        confirm(
            parent,
            tr("Restore this backup?"),
            text,
            Choice(tr("Restore"), lambda: _restore(parent, store, path, reload)),
        )

    choose_file(parent, tr("Restore a backup"), check_and_ask)


def _restore(parent: QWidget, store: Store, path: Path, reload: Callable[[], None]) -> None:
    def replace_all() -> str:
        with closing(backups.read_backup(path)) as backup:
            return _kept_text(store.restore(backup))

    _change(parent, tr("The backup is restored"), replace_all, reload)


def ask_before_quitting(parent: QWidget, store: Store, leave: Callable[[], None]) -> None:
    def saved(path: Path) -> None:
        text = tr("To get them back, restore {file} under Statistics → Your data.", file=path)
        tell(parent, tr("Your games are saved"), text, Choice(tr("Quit"), leave))

    elsewhere = partial(_save_as, parent, store, tr("Save elsewhere"), _backup_name(), store.back_up, saved)
    text = tr(
        "They cannot be written to {folder}, and are lost if you quit without saving them elsewhere.",
        folder=store.path.parent,
    )
    choices = (
        Choice(tr("Save elsewhere") + "…", elsewhere),
        Choice(tr("Quit anyway"), leave),
        Choice(tr("Cancel")),
    )
    tell(parent, tr("Some games are not saved"), text, *choices)


def reset(parent: QWidget, store: Store, reload: Callable[[], None]) -> None:
    def go_ahead() -> None:
        _change(
            parent,
            tr("The statistics are reset"),
            lambda: _kept_text(store.reset()),
            reload,
        )

    text = tr("Every finished game is taken out of your record. A backup is kept, which you can restore.")
    confirm(parent, tr("Reset your statistics?"), text, Choice(tr("Reset"), go_ahead))


def _change(parent: QWidget, title: str, change: Callable[[], str], reload: Callable[[], None]) -> None:
    try:
        text = change()
    except FAILURES as error:
        tell(parent, tr("Nothing was changed"), _problem(error))
        return
    reload()
    tell(parent, title, text)


def _save_as(
    parent: QWidget,
    store: Store,
    title: str,
    name: str,
    write: Callable[[Path], None],
    then: Callable[[Path], None] | None = None,
) -> None:
    def chosen(path: Path) -> None:
        if str(path.resolve()).startswith(str(store.path.resolve())):
            tell(
                parent,
                tr("The file was not saved"),
                tr("That is the file your games are kept in. Choose another name."),
            )
            return
        try:
            write(path)
        except FAILURES as error:
            tell(parent, tr("The file was not saved"), f"{path}\n{_problem(error)}")
            return
        if then:
            then(path)
        else:
            tell(parent, tr("The file is saved"), str(path))

    choose_file(parent, title, chosen, save_as=name)


def _backup_name() -> str:
    return f"backup-{date.today()}{backups.SUFFIX}"


def _kept_text(kept: Path) -> str:
    return tr("What was there before is kept in {file}", file=kept)


def _problem(error: Exception) -> str:
    if not isinstance(error, BadFile):
        return cause(error)
    return {
        FileFault.FOREIGN: tr("This is not a Cardgames backup."),
        FileFault.DAMAGED: tr("The file is damaged."),
        FileFault.TOO_NEW: tr("The file is from a newer version of Cardgames."),
        FileFault.TOO_LARGE: tr("The file is over 1 GiB, too large to be a Cardgames backup."),
    }[error.fault]
