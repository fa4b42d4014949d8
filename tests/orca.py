"""A command on a virtual X screen with the real Orca. Keys go in, and what Orca says is read from its log.

It needs Xvfb, openbox, xdotool, at-spi2-core and orca, and a session bus of its own.
"""

import re
import time

from tests.desktop import Desktop, wait_for

# Orca runs this file as it starts. Without the first line it would write its log in large blocks.
_CUSTOMISATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
"""
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|\[|None)", re.DOTALL)
_QUIET_SECONDS = 0.3


class Orca(Desktop):
    def __init__(self, echo=False):
        super().__init__()
        self._echo, self._unread = echo, ""
        self.environment |= {
            "XDG_RUNTIME_DIR": str(self.home),
            "GSETTINGS_BACKEND": "memory",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "QT_LOGGING_RULES": "qt.accessibility.*=false",  # Orca asks after widgets that have gone
            "LANGUAGE": "en",
        }
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        wait_for(lambda: "AT_SPI_BUS(" in self.run("xprop -root AT_SPI_BUS"))
        (self.home / "orca").mkdir()
        (self.home / "orca" / "orca-customizations.py").write_text(_CUSTOMISATIONS)
        log = self.home / "orca.log"
        log.touch()
        self._log = self.enter_context(log.open())
        orca = self.start("orca", "--disable", "braille", "--debug-file", log)
        self.callback(orca.kill)  # it can hang as it shuts down
        self.hear("Screen reader on")

    def press(self, *keys, until="."):
        """Press the keys. Returns what was said, once it matches `until` and Orca has fallen silent."""
        if self._echo:
            print(f"[{' '.join(keys)}]")
        self.run(f"xdotool key {' '.join(keys)}")
        return self.hear(until)

    def hear(self, until="."):
        said, last_word = [], time.monotonic()

        def has_finished():
            nonlocal last_word
            if news := self._read():
                said.extend(news)
                last_word = time.monotonic()
            return re.search(until, " ".join(said)) and time.monotonic() > last_word + _QUIET_SECONDS

        wait_for(has_finished)
        return " ".join(said)

    def _read(self):
        lines, _, self._unread = (self._unread + self._log.read()).rpartition("\n")
        said = [" ".join(text.split()) for text in _SPOKEN.findall(lines)]
        if self._echo and said:
            print("   ", " | ".join(said), flush=True)
        return said
