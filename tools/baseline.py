"""Time the frames of a game that ships with Pyxel, while it is being played.

    python tools/baseline.py [laser-jetman|vortexion]

Prints a JSON list of seconds, one a frame. bench.py runs it as a process of its own, since Pyxel
starts only once in a process.
"""

import json
import os
import random
import runpy
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyxel

FRAMES = 6000
KEYS = (pyxel.KEY_W, pyxel.KEY_A, pyxel.KEY_S, pyxel.KEY_D, pyxel.KEY_J, pyxel.KEY_K, pyxel.KEY_U)
GAME = sys.argv[1] if len(sys.argv) > 1 else "laser-jetman"
IS_PLAYING: dict[str, Callable[[Any], bool]] = {
    "laser-jetman": lambda app: app.gameplay is not None and app.gameplay.state == "PLAY",
    "vortexion": lambda app: getattr(getattr(app.game.state, "state", None), "name", "") == "PLAY",
}
real_init = pyxel.init


def init_headless(width: int, height: int, **_: object) -> None:
    real_init(width, height, headless=True, fps=1000, capture_sec=0)
    pyxel.rseed(1)
    random.seed(1)
    os.chdir(sys.path[0])  # as Pyxel would, for the game's own call


def run_timed(update: Any, draw: Callable[[], None]) -> None:
    """Fly and fire at random. Menus and waits between lives are cheap, so they are left out."""
    app, chance = update.__self__, random.Random(1)
    times: list[float] = []
    while len(times) < FRAMES:
        playing = IS_PLAYING[GAME](app)
        if pyxel.frame_count % 20 == 0:
            for key in KEYS:
                pyxel.set_btn(key, chance.random() < 0.5)
        pyxel.set_btn(pyxel.KEY_RETURN, not playing and pyxel.frame_count % 50 == 0)
        start = time.perf_counter()
        update()
        draw()
        if playing:
            times.append(time.perf_counter() - start)
        pyxel.flip()
    print(json.dumps(times))


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    vars(pyxel).update(init=init_headless, run=run_timed)
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(Path(pyxel.__file__).parent / f"examples/apps/{GAME}.pyxapp") as z:
            z.extractall(folder)
        script = Path(folder, GAME, "src/main.py")
        sys.path.insert(0, str(script.parent))
        runpy.run_path(str(script), run_name="__main__")


if __name__ == "__main__":
    main()
