"""Our own icons, in the colours in use, and buttons that show only an icon."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QToolButton

from cardgames.system.paths import RESOURCES
from cardgames.ui.table.art.vectors import blank_pixmap, draw_shape, painting
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.theme import colours, rem


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "art" / "icon.svg"))


def icon_size() -> QSize:
    return QSize(20, 20) * max(1, rem(1) / 15)


def icon(name: str) -> QIcon:
    drawn, size = QIcon(), icon_size().width()
    for mode, colour in ((QIcon.Mode.Normal, colours().text), (QIcon.Mode.Disabled, colours().disabled)):
        for ratio in {1.0, *(screen.devicePixelRatio() for screen in QGuiApplication.screens())}:
            pixmap = blank_pixmap(size, size, ratio)
            with painting(pixmap) as painter:
                draw_shape(painter, "icons", name, colour, scale=size / 24)
            drawn.addPixmap(pixmap, mode)
    return drawn


def icon_button(name: str, choice: Choice) -> QToolButton:
    made = QToolButton()
    name_button(made, choice.text)
    made.setIcon(icon(name))
    made.setIconSize(icon_size() * 0.8)
    made.clicked.connect(lambda: choice.act())
    return made


def name_button(tool: QToolButton, text: str) -> None:
    tool.setText(text)
    tool.setToolTip(text)
    tool.setAccessibleName(text)
