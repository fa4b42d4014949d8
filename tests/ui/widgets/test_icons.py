import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from cardgames.ui.widgets.icons import icon


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 3])
def test_an_icon_has_every_pixel_of_a_screen_that_was_not_there_when_it_was_made(qapp, ratio):
    undo, size = icon("undo"), QSize(20, 20)
    pixmap = undo.pixmap(size, ratio)
    assert (pixmap.size(), pixmap.devicePixelRatio()) == (size * ratio, ratio)
    assert pixmap.toImage() != undo.pixmap(size, ratio, QIcon.Mode.Disabled).toImage()
