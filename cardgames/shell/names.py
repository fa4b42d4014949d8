"""What the window calls games, grades and deals."""

from cardgames.core.durations import clock_face
from cardgames.core.record import Act, Mode, Record
from cardgames.games import EIGHT_OFF
from cardgames.i18n import day_text, number, tr
from cardgames.storage.statistics import Best

SEPARATOR = "  ·  "
NOTHING = "–"


def game_name(game: str) -> str:
    return "Eight Off" if game == EIGHT_OFF else "8s Wild"


def grade_names() -> dict[int, str]:
    return {4: tr("Gentle"), 5: tr("Easy"), 6: tr("Medium"), 7: tr("Hard"), 8: tr("Fiendish")}


def grade_choices() -> dict[int, str]:
    return {0: tr("Any grade")} | grade_names()


def deal_name(record: Record) -> str:
    # A deal's number is a name that people type, so it has no thousands separators.
    parts = [tr("Deal {number}", number=record.deal) if record.deal else tr("Your own board")]
    if record.daily:
        parts = [tr("Daily, {day}", day=day_text(record.daily)), *parts]
    if record.grade in grade_names():
        parts.append(grade_names()[record.grade])
    if record.mode is not Mode.COUNTED:
        # First, because a narrow status line drops the last parts.
        parts.insert(0, tr("Practice") if record.mode is Mode.PRACTICE else tr("Not counted"))
    return SEPARATOR.join(parts)


def best_text(best: Best) -> str:
    if best.score is not None:
        return tr("Your best: {score}", score=number(best.score))
    if best.milliseconds is not None and best.moves is not None:
        return tr("Your best: {time}, %Ln move(s)", best.moves, time=clock_face(best.milliseconds))
    return ""


def point_sources() -> dict[str, str]:
    return {
        "cards": tr("Cards"),
        "speed": tr("Speed"),
        "matches": tr("Rank matches"),
        "clear": tr("Clear bonus"),
        "time": tr("Time left"),
        "eights": tr("8s held"),
    }


def undo_names() -> dict[Act, str]:
    return {Act.UNDO: tr("Undone"), Act.REDO: tr("Redone"), Act.RESTART: tr("Restarted")}
