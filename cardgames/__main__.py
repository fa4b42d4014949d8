import sys

from cardgames.cli.main import main

sys.exit(main())
