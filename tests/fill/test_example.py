"""The manual's small game is played, from a folder and from its package, away from Polder."""

import json
import shutil

import pytest
from support import ROOT

PLAYER = """
import json, sys
import pyxel, pyxel.cli

def run(update, draw):
    game, seen = update.__self__, []
    def hold(key, frames):
        pyxel.set_btn(key, True)
        for _ in range(frames):
            update()
            pyxel.flip()
        pyxel.set_btn(key, False)
    def look():
        hold(pyxel.KEY_X, 60)
        draw()
        seen.append([game.ending, game.grid.cells.count(254), pyxel.pget(20, 100)])
    hold(pyxel.KEY_DOWN, 40)
    hold(pyxel.KEY_X, 100)
    look()
    hold(pyxel.KEY_R, 1)
    hold(pyxel.KEY_LEFT, 22)
    hold(pyxel.KEY_DOWN, 47)
    look()
    for column in (20, 30, 40, 48):  # each strip as the ball sets off to the right of it
        hold(pyxel.KEY_RIGHT, column - game.player % 64)
        for _ in range(999):
            if not (game.heading[0] > 0 and game.ball % 64 == column + 1):
                hold(pyxel.KEY_X, 1)
        hold(pyxel.KEY_UP if game.player > 64 else pyxel.KEY_DOWN, 47)
        hold(pyxel.KEY_X, 40)
    look()
    print(json.dumps([seen, sys.modules["fill"].__file__, "game" in sys.modules]))

init = pyxel.init
pyxel.init = lambda *size, **rest: init(*size, **rest, headless=True, fps=1000)
pyxel.run = run
if sys.argv[1].endswith(".pyxapp"):
    pyxel.cli.play_pyxel_app(sys.argv[1])
else:
    pyxel.cli.run_python_script(sys.argv[1])
"""
SEA, LAND = 1, 3


@pytest.mark.slow
@pytest.mark.parametrize("app", ["fences/example.py", "fences.pyxapp"])
def test_the_example_is_lost_and_won(python, tmp_path, app):
    shutil.copytree(ROOT / "game" / "fill", tmp_path / "fences" / "fill")
    shutil.copy(ROOT / "docs" / "example.py", tmp_path / "fences")
    if app.endswith(".pyxapp"):
        python("-m", "pyxel", "package", "fences", "fences/example.py", cwd=tmp_path)
        shutil.rmtree(tmp_path / "fences")
    printed = python("-c", PLAYER, app, cwd=tmp_path, PYTHONPATH="")
    (hit, first, last), fill, uses_polder = json.loads(printed.splitlines()[-1])
    assert hit == ["Hit! R plays again", 0, SEA]
    assert first == ["", 9 * 46, LAND]
    assert last[0] == "You win! R plays again"
    assert ("fences" in fill, uses_polder) == (True, False)
