"""Choosing a day's challenge, of any game."""

from PySide6.QtWidgets import QWidget

from cardgames.storage import statistics
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, day_text, tr
from cardgames.ui.widgets.builders import Choice, card, column, label
from cardgames.ui.widgets.calendar import DailyCalendar
from cardgames.ui.widgets.dialog import Dialog


def ask(parent: QWidget, games: GameUis, services: Services, preferred: str) -> None:
    dialog, today = Dialog(parent, tr("Daily challenge")), services.today()
    done = {game_id: statistics.days_done(services.store.query, game_id) for game_id in games}
    marked = (
        {day for each, ui in games.items() if ui.daily_mark == mark for day in done[each]} for mark in "●✦"
    )
    calendar = DailyCalendar(today, *marked)
    chosen, lines = label("", "heading"), {game_id: label("") for game_id in games}

    def describe() -> None:
        chosen.setText(day_text(calendar.day))
        for game_id, ui in games.items():
            parts = [f"{ui.daily_mark} {ui.game.name}: {ui.daily_text(calendar.day in done[game_id])}"]
            if streak := statistics.daily_streak(done[game_id], today):
                parts.append(tr("streak of %Ln day(s)", streak))
            lines[game_id].setText(SEPARATOR.join(parts))

    def choice(game_id: str) -> Choice:
        text = tr("Play {game}", game=games[game_id].game.name)
        return Choice(text, lambda: services.play_daily(game_id, calendar.day))

    calendar.selectionChanged.connect(describe)
    describe()
    ids = list(games)[::-1]  # buttons are laid from the right
    dialog.add_buttons(*map(choice, ids), Choice(tr("Cancel")), default=ids.index(preferred))
    calendar.activated.connect(dialog.buttons[ids.index(preferred)].click)
    intro = label(tr("The same cards for everyone. Past days can be played too."), "muted")
    dialog.open_with(
        column(intro, card(calendar.with_heading(), 10), chosen, *lines.values(), spacing=6), focus=calendar
    )
