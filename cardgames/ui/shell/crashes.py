"""An unexpected exception is logged and shown. The game is safe: it was saved before anything was drawn."""

import traceback
from contextlib import closing, suppress
from datetime import datetime
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from cardgames import __version__
from cardgames.ui.i18n import tr
from cardgames.ui.shell.window import MainWindow
from cardgames.ui.widgets.dialog import tell

_MAX_LOG_BYTES = 1_000_000


class CrashReporter(QObject):
    """Its `excepthook` stands in for Python's own. One dialog shows at a time, but every exception is logged."""

    _failed = Signal(str)
    """Carries the summary to the event loop, so that the dialog opens after the failed call has unwound."""

    def __init__(self, window: MainWindow, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._showing = False
        self._failed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def excepthook(self, kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        self._write(error)
        self._failed.emit(f"{kind.__name__}: {error}"[:200])

    def _write(self, error: BaseException) -> None:
        report = "".join(traceback.format_exception(error))
        entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Cardgames {__version__}\n{report}"
        log = RotatingFileHandler(self._log, "a", _MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        log.namer = lambda _: str(self._log.with_suffix(".old.log"))
        with suppress(OSError), closing(log):
            log.emit(makeLogRecord({"msg": entry}))

    def _show(self, summary: str) -> None:
        if not self._showing:
            self._showing = True
            text = tr("Your game is still here. The details are in {file}", file=self._log)
            dialog = tell(self._window, tr("Something went wrong"), f"{text}\n\n{summary}")
            dialog.finished.connect(self._carry_on)

    def _carry_on(self) -> None:
        self._showing = False
        try:
            if self._window.stack.top:
                self._window.stack.top.redraw()
        except Exception as error:  # the fault is in the table itself, and would only bring the dialog back
            self._write(error)
            self._window.router.show_start()
