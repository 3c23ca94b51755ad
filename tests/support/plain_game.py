"""The whole program with plain scenery, which starts and closes sooner: python -m tests.support.plain_game"""

import sys

from tienlen.__main__ import main
from tienlen.ui.art.scenery.backdrops import SCENERIES

PLAIN_SCENERIES = {name: (lambda: "", ground) for name, (_, ground) in SCENERIES.items()}

if __name__ == "__main__":
    SCENERIES.update(PLAIN_SCENERIES)
    sys.exit(main())
