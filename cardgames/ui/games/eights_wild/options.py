"""8s Wild's own commands."""

from cardgames.ui.base.commands import Command, Menu
from cardgames.ui.i18n import tr

PRACTICE = Command(lambda: tr("New practice game"), Menu.GAME, 12, under_new=True)
