"""Where the bundled app starts."""

import os
import sys

from cardgames.cli.main import main
from cardgames.system import search_process

if sys.argv[1:] == [search_process.BUNDLE_FLAG]:
    search_process.main()

if sys.platform == "linux" and "DBUS_SESSION_BUS_ADDRESS" in os.environ:
    # A desktop's own Qt theme is built for the system's Qt. The portal gives us its dark mode and dialogs.
    os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")

sys.exit(main())
