"""One game's daily on one day: waiting, under way or done, with links to play or review it."""

from datetime import date
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from cardgames.storage import records, statistics
from cardgames.ui.base.copy_button import copy_button
from cardgames.ui.base.game_ui import GameUi
from cardgames.ui.base.names import medal_text
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, day_text, tr
from cardgames.ui.widgets.builders import (
    STRETCH,
    Choice,
    column,
    discard,
    holding,
    label,
    link,
    row,
    with_role,
)


class DailyLine(QWidget):
    """A heading with links, over a line that says how the daily went. `show_day` fills it in."""

    def __init__(self, ui: GameUi[Any], services: Services, dialog: QDialog | None = None) -> None:
        """In a `dialog` it has no link to play, since the dialog has buttons for that, and Review closes it."""
        super().__init__()
        self._ui, self._services, self._dialog = ui, services, dialog
        self.days_done = statistics.days_done(services.store.query, ui.game.id)
        self._under_way = {
            each.record.daily for each in records.under_way(services.store, ui.game) if each.record.has_moves
        }
        self._frame, self._shown = column(), QWidget(self)
        holding(self, self._frame)

    def day_colours(self) -> dict[date, str]:
        """For the calendar: each day that is done, in the colour of its medal if it has one."""
        return {day: medal or "accent" for day, medal in self.days_done.items()}

    def show_day(self, day: date, heading: str) -> None:
        ui, services = self._ui, self._services
        result = statistics.result_on(services.store.query, ui.game.id, day)
        is_done, is_under_way = day in self.days_done, day in self._under_way
        links = []
        if not (is_done or self._dialog):
            text = tr("Resume") if is_under_way else tr("Play again") if result else tr("Play")
            links.append(link(Choice(text, lambda: services.play_daily(ui.game.id, day))))
        if result and (is_done or not is_under_way):
            news = [ui.result_text(result)]
            if result.medal:
                news.append(medal_text(result.medal))
            links.append(link(Choice(tr("Review"), lambda: self._review(result.id))))
            if is_done:
                links.append(with_role(copy_button(services, result.id), "link"))
        else:
            news = [tr("Under way") if is_under_way else tr("Waiting")]
        for each in links:
            each.setAccessibleDescription(f"{ui.game.name}, {day_text(day)}")
        streak = statistics.daily_streak(self.days_done, services.today())
        title = row(label(f"{ui.daily_mark} {heading}", "strong"), STRETCH, *links, spacing=12)
        if streak and day == services.today():
            news.append(tr("streak of %Ln day(s)", streak))
        discard(self._shown)
        outcome = label(SEPARATOR.join(news), (result and result.medal) or "muted", wrap=True)
        self._shown = holding(QWidget(), column(title, outcome, STRETCH, spacing=0))
        self._frame.addWidget(self._shown)

    def _review(self, record_id: str) -> None:
        if self._dialog:
            self._dialog.accept()
        self._services.navigator.review.emit(record_id)
