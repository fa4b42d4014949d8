"""The decks to choose from, each with a preview: ours, those installed, and the player's own folder."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPointF, QSize, Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cardgames.core.cards import parse_card
from cardgames.ui.i18n import tr
from cardgames.ui.play.preferences import Preferences
from cardgames.ui.table.art.pixmaps import Art
from cardgames.ui.table.art.vectors import blank_pixmap, painting
from cardgames.ui.table.decks import deck_files
from cardgames.ui.table.decks.deck_faces import DeckFaces
from cardgames.ui.table.decks.deck_loader import DeckLoader, Order
from cardgames.ui.widgets.dialog import choose_file
from cardgames.ui.widgets.theme import look_of, rem

_FOLDER = Qt.ItemDataRole.UserRole
_PREVIEW, _CARD_WIDTH, _ICON = ("KS", "QH"), 36, QSize(82, 56)


class DeckList(QListWidget):
    """Shows the "deck" setting, and changes it as a row is chosen. The previews arrive one by one."""

    def __init__(self, preferences: Preferences, decks: DeckLoader) -> None:
        super().__init__()
        self._preferences, self._decks = preferences, decks
        self._icons: dict[str, QIcon] = {}
        self.setAccessibleName(tr("Deck"))
        self.setIconSize(_ICON)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self._fill()
        self.currentRowChanged.connect(self._chosen)
        preferences.changed.connect(self._setting_changed)

    def sizeHint(self) -> QSize:
        return QSize(_ICON.width() + rem(11), _ICON.height() * 4)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), _ICON.height() * 2)

    def choose_folder(self) -> None:
        choose_file(self, tr("Choose a deck folder"), self.use_folder, folder=True)

    def use_folder(self, folder: Path) -> None:
        self._preferences.set("deck_folder", str(folder))
        self._preferences.set("deck", str(folder))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._order_previews()
        self.scrollToItem(self.currentItem())

    def _chosen(self, row: int) -> None:
        if row >= 0:
            self._preferences.set("deck", self.item(row).data(_FOLDER))

    def _setting_changed(self, name: str) -> None:
        if name in ("deck", "deck_folder"):
            if self._preferences.get(name) not in self._items():
                self._fill()
                self._order_previews()
            self.setCurrentItem(self._items()[self._preferences.now.deck])

    def _items(self) -> dict[str, QListWidgetItem]:
        return {item.data(_FOLDER): item for item in map(self.item, range(self.count()))}

    def _fill(self) -> None:
        settings = self._preferences.now
        folders = filter(None, {*deck_files.installed(), settings.deck_folder, settings.deck})
        named = sorted(
            ((deck_files.name_of(each), each) for each in folders), key=lambda pair: pair[0].casefold()
        )
        blank = QIcon(blank_pixmap(_ICON.width(), _ICON.height(), 1))
        self.blockSignals(True)
        self.clear()
        for name, folder in (("Cardgames", ""), *named):
            QListWidgetItem(self._icons.get(folder, blank), name, self).setData(_FOLDER, folder)
        self.setCurrentItem(self._items()[settings.deck])
        self.blockSignals(False)

    def _order_previews(self) -> None:
        self._show_preview("", None)
        for folder in reversed(self._items()):  # the last order is served first
            if folder not in self._icons:
                order = Order(folder, _CARD_WIDTH * self.devicePixelRatioF(), _PREVIEW)
                client = QObject(self)  # one for each, since a client's new order replaces its last
                self._decks.ask(client, order, partial(self._show_preview, folder))

    def _show_preview(self, folder: str, faces: DeckFaces | None) -> None:
        ratio = self.devicePixelRatioF()
        art = Art(_CARD_WIDTH, ratio, look_of(self._preferences.now)._replace(deck=folder), faces)
        preview = blank_pixmap(_ICON.width(), _ICON.height(), ratio)
        with painting(preview) as painter:
            for at, name in enumerate(_PREVIEW):
                painter.drawPixmap(QPointF(at * (_CARD_WIDTH + 3) + 1, 1), art.face(parse_card(name)))
        self._icons[folder] = icon = QIcon(preview)
        icon.addPixmap(preview, QIcon.Mode.Selected)  # or Qt would tint it
        if item := self._items().get(folder):
            item.setIcon(icon)
