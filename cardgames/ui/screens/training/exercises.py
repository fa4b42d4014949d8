"""Where exercises come from: the mistakes that are due, and puzzles that are found before they are wanted."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from cardgames.core.game import Game
from cardgames.storage.training import ladder, mistakes, queue
from cardgames.storage.training.mistakes import Mistake
from cardgames.system.search_process import Urgency
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.services import Services
from cardgames.ui.base.tutor import Tutor
from cardgames.ui.play.searches import Search

# The dailies of all dates lie above a million, and the deals that people pass around lie far below these.
PUZZLE_DEALS = range(100_000, 900_000)


class Exercise(NamedTuple):
    """A mistake's position, which one best move solves, or a puzzle, which is won in `level` moves."""

    game: Game[Any]
    tutor: Tutor[Any]
    deal: int
    state: Any
    mistake: Mistake | None = None
    level: int | None = None


def exercise_of(mistake: Mistake, games: GameUis) -> Exercise | None:
    """None if its position cannot be read."""
    ui = games.get(mistake.game_id)
    if ui is None or ui.tutor is None:
        return None
    try:
        return Exercise(ui.game, ui.tutor, mistake.deal, ui.tutor.state_of(mistake.position), mistake)
    except ValueError:
        return None


def _first_deals(pick_deal: Callable[[], int]) -> Iterator[int]:
    """Where each search for a puzzle begins. They are far enough apart for no two to reach the same deal."""
    for place in count(pick_deal(), step=200):
        yield PUZZLE_DEALS[place % len(PUZZLE_DEALS)]


class Exercises(QObject):
    """Lives as long as the window, so that a puzzle can be ready before training is opened."""

    puzzleFound = Signal()

    def __init__(self, games: GameUis, services: Services) -> None:
        super().__init__()
        self._games, self._services = games, services
        self._searches = {level: Search(services.searches, Urgency.ON_SCREEN) for level in ladder.LEVELS}
        self._ready: dict[int, Exercise] = {}
        self._first_deals = _first_deals(services.pick_deal)

    def next_mistake(self) -> Exercise | None:
        due = queue.due(self._services.store.query, self._services.today())
        return next(filter(None, (exercise_of(mistake, self._games) for mistake in due)), None)

    def next_puzzle(self) -> Exercise | None:
        """One of the player's level. If that gives None, ask again on `puzzleFound`."""
        query = self._services.store.query
        puzzle = self._ready.pop(ladder.rung(query).level, None)
        self.prepare()
        is_hidden = puzzle and (puzzle.game.id, puzzle.deal) in mistakes.deals_under_way(query)
        return None if is_hidden else puzzle

    def prepare(self) -> None:
        """Find a puzzle of the player's level, and of any that the next answer could lead to."""
        rung = ladder.rung(self._services.store.query)
        game, tutor = next(
            (ui.game, ui.tutor) for ui in self._games.values() if ui.tutor and ui.tutor.has_puzzles
        )
        for level in (rung.level, rung.after(solved=True).level, rung.after(solved=False).level):
            search = self._searches[level]
            if not (level in self._ready or search.busy):
                first_deal = next(self._first_deals)
                tutor.find_puzzle(search, first_deal, level, partial(self._found, game, tutor, level))

    def _found(self, game: Game[Any], tutor: Tutor[Any], level: int, deal: int, state: Any) -> None:
        self._ready[level] = Exercise(game, tutor, deal, state, level=level)
        self.puzzleFound.emit()
