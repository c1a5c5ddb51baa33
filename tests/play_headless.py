"""Runs a packaged app, or the installed `polder`, on headless Pyxel, and closes one dike.

It imports nothing of ours, so the game has to come from the thing under test.
"""

import json
import sys
from importlib.metadata import entry_points

import pyxel
import pyxel.cli

real_init = pyxel.init


def init(width, height, **options):
    real_init(width, height, **options | {"headless": True, "fps": 1000, "capture_sec": 0})


def run(update, draw):
    app = update.__self__.app  # without its clock
    stage, update, draw = app.stage, app.update, app.draw
    while stage.scene.coach.opening:
        pyxel.set_btn(pyxel.KEY_Z, not pyxel.btn(pyxel.KEY_Z))
        update()
        pyxel.flip()
    pyxel.set_btn(pyxel.KEY_Z, True)
    for key, frames in ((pyxel.KEY_UP, 10), (pyxel.KEY_LEFT, 10), (pyxel.KEY_DOWN, 200)):
        pyxel.set_btn(key, True)
        for _ in range(frames):
            update()
            draw()
            pyxel.flip()
        pyxel.set_btn(key, False)
    report = {
        "land": stage.scene.game.world.land,
        "settings": vars(stage.settings),
        "colours": list(pyxel.colors),
        "coast": stage.coasts[0].name,
        "code": sys.modules["game"].__file__,
    }
    print(json.dumps(report))


if __name__ == "__main__":
    pyxel.init, pyxel.run = init, run
    if sys.argv[1].endswith(".pyxapp"):
        pyxel.cli.play_pyxel_app(sys.argv[1])
    else:
        sys.exit(entry_points(group="console_scripts")["polder"].load()())
