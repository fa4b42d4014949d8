"""What a game adds to the lesson screen: its script, its words, and how it rewards a move."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from cardgames.core.lesson import Lesson, Step
from cardgames.core.moves import Move
from cardgames.core.rules import StateT
from cardgames.ui.table.presenter import Presenter


class Instruction(NamedTuple):
    """The words of one step of a lesson."""

    rule: str
    """What there is to learn."""
    task: str
    """What to do now."""


class LessonUi(ABC, Generic[StateT]):
    """One game's part in the lesson screen. A new one is made each time that the lesson is taken."""

    lesson: Lesson[StateT]
    presenter: Presenter[StateT]

    @abstractmethod
    def instruction(self, step: Step) -> Instruction: ...

    @abstractmethod
    def closing(self, state: StateT) -> tuple[str, str]:
        """The title and the text of the panel that ends the lesson."""

    def moved(self, before: StateT, after: StateT, move: Move) -> None:
        """The table is showing the move that completed a step."""

    def celebrate(self) -> None:
        """The table is showing the lesson's last state."""
