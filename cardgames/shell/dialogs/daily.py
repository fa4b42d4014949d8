"""Choosing a day's challenge, of either game."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QWidget

from cardgames.games import EIGHT_OFF, EIGHTS_WILD, GAMES
from cardgames.i18n import day_text, tr
from cardgames.shell.calendar import DailyCalendar
from cardgames.shell.dialogs.ask import Dialog
from cardgames.shell.names import SEPARATOR, game_name
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice, card, column, label
from cardgames.storage import statistics


def ask_daily(parent: QWidget, services: Services, preferred: str, play: Callable[[str, date], None]) -> None:
    dialog, today = Dialog(parent, tr("Daily challenge")), services.today()
    done = {game: statistics.days_done(services.store.query, game) for game in GAMES}
    calendar = DailyCalendar(today, done[EIGHT_OFF], done[EIGHTS_WILD])
    chosen, lines = label("", "heading"), {game: label("") for game in GAMES}

    def describe() -> None:
        chosen.setText(day_text(calendar.day))
        for game, mark, success, to_do in (
            (EIGHT_OFF, "●", tr("won"), tr("not won yet")),
            (EIGHTS_WILD, "✦", tr("played"), tr("not played yet")),
        ):
            parts = [f"{mark} {game_name(game)}: {success if calendar.day in done[game] else to_do}"]
            if streak := statistics.daily_streak(done[game], today):
                parts.append(tr("streak of %Ln day(s)", streak))
            lines[game].setText(SEPARATOR.join(parts))

    def choice(game: str) -> Choice:
        return Choice(tr("Play {game}", game=game_name(game)), lambda: play(game, calendar.day))

    calendar.selectionChanged.connect(describe)
    describe()
    games = GAMES[::-1]  # buttons are laid from the right
    dialog.add_buttons(*map(choice, games), Choice(tr("Cancel")), default=games.index(preferred))
    calendar.activated.connect(dialog.buttons[games.index(preferred)].click)
    intro = label(tr("The same cards for everyone. Past days can be played too."), "muted")
    dialog.open_with(
        column(intro, card(calendar.with_heading(), 10), chosen, *lines.values(), spacing=6), focus=calendar
    )
