"""All text that a player reads goes through `tr`, and every figure through `number`."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTranslator

from cardgames.core.languages import LANGUAGES
from cardgames.system.paths import RESOURCES

CONTEXT = "cardgames"
SEPARATOR = "  ·  "
NOTHING = "–"

_translator: QTranslator | None = None


def tr(source: str, count: int = -1, /, **fields: object) -> str:
    """Translate, then fill in `{fields}`. `count` chooses the plural form and fills in `%Ln`."""
    text = QCoreApplication.translate(CONTEXT, source, None, count)
    return text.format(**fields) if fields else text


def number(value: float) -> str:
    return QLocale().toString(float(value), "f", 0 if value == int(value) else 1)


def percent(share: float) -> str:
    return tr("{number}%", number=number(round(share * 100)))


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMM yyyy"))


def system_language(system: QLocale) -> str:
    for name in system.uiLanguages():
        code = name.split("-")[0]
        code = "nb" if code in ("no", "nn") else code
        if code in LANGUAGES:
            return code
    return "en"


def use_language(choice: str) -> None:
    """Switch texts, numbers and dates to a language's code, or to "system"."""
    global _translator
    system = QLocale.system()
    code = system_language(system) if choice == "system" else choice
    # The system's own regional habits are kept where they are for the same language.
    QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
    if _translator:
        QCoreApplication.removeTranslator(_translator)
    _translator = QTranslator()
    _translator.load(str(RESOURCES / "translations" / f"{code}.qm"))
    QCoreApplication.installTranslator(_translator)


def started_day(started: str) -> str:
    """The day of a record's ISO timestamp. One that cannot be read is shown as it is."""
    try:
        return day_text(date.fromisoformat(started[:10]))
    except ValueError:
        return started


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
