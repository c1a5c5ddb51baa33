# title: Polder
# author: The Polder developers
# desc: Lay dikes into the sea, and watch a flood fill drain them.
# license: MIT
"""For `python -m game`, and for Pyxel's `run`, `watch` and `package`, which take it as a script."""

import sys
from pathlib import Path

if __name__ == "__main__":
    by_pyxel = "pyxel.cli" in sys.modules  # the arguments are then Pyxel's
    if not __package__:
        sys.path[0] = str(Path(__file__).absolute().parents[1])
    if by_pyxel:
        sys.dont_write_bytecode = True  # `watch` would take it for an edit, and start again

        from game.shell.launch import launch_packaged

        launch_packaged()
    else:
        from game.cli import main

        sys.exit(main())
