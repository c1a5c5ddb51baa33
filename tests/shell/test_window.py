"""The game in a real window under Xvfb, with real key presses."""

import json
import os
import re
import subprocess
import sys
from functools import partial

import pytest
from windows import share_of, wait_for

from game.modes import Table
from game.palette import roles
from game.settings.table import Settings
from game.shell.export import export
from game.storage import Store
from game.system.save_places import SaveFile, data_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these need X11's ways")


@pytest.mark.slow
def test_real_keys_drain_land_and_save_a_score(display):
    variables = os.environ | {"DISPLAY": display}

    def scores():
        return Store(SaveFile(data_folder()), pytest.fail).save.table(Table("open-sea"))

    def keys(*actions):
        subprocess.run(["xdotool", *" ".join(actions).split()], env=variables, check=True)

    share = partial(share_of, display)
    with subprocess.Popen([sys.executable, "-m", "game", "--seed", "1"], env=variables) as game:
        try:
            wait_for(lambda: share(roles.SEA) > 0.1, "the title")
            keys("mousemove 400 40 sleep 1 key Down sleep 0.3 key Return sleep 1")  # Ways to play
            keys(*["key Down sleep 0.3"] * 4, "key Return")
            wait_for(lambda: share(roles.SEA) > 0.4, "the open sea")
            keys("sleep 1 key z sleep 0.3")  # the eel's card
            at_first = share(roles.REED) + share(roles.LEAF)
            keys("keydown z keydown Up sleep 0.4 keyup Up keydown Left")
            wait_for(lambda: share(roles.REED) + share(roles.LEAF) > at_first + 0.01, "a crop")
            keys("keyup Left keyup z")
            wait_for(scores, "the score")
            assert game.poll() is None
        finally:
            game.kill()
    (score,) = scores()
    assert (score.seed, score.points > 0) == (1, True)


@pytest.mark.slow
def test_closing_the_window_keeps_the_last_moves(display):
    script = """
import pyxel, game.cli
real_run = pyxel.run
def run(update, draw):
    app = update.__self__.app  # without its clock, which would skip ticks on a busy machine
    stage = app.stage
    def frame():
        stage.scene.coach.begin()
        for key in (pyxel.KEY_UP, pyxel.KEY_SPACE) if stage.frame == 5 else ():
            pyxel.set_btn(key, True)
        app.update()
        if stage.scene.game.world.ticks == 20:
            pyxel.quit()
    real_run(frame, app.draw)
pyxel.run = run
game.cli.main(["--mode", "open-sea"])
"""
    variables = os.environ | {"DISPLAY": display}
    subprocess.run([sys.executable, "-c", script], env=variables, check=True, timeout=60)
    (run,) = json.loads((data_folder() / "save.json").read_text("utf-8"))["runs"].values()
    assert sum(map(int, re.findall("[0-9]+", run["sea"]["inputs"]))) == 20


@pytest.mark.parametrize("dead", [{}, {"DISPLAY": "unix:4242"}])
@pytest.mark.parametrize("packaged", [False, True])
@pytest.mark.slow
def test_with_no_display_it_says_so(dead, packaged, tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    variables = {name: value for name, value in os.environ.items() if name not in unset} | dead
    module = ["pyxel", "play", export(Settings(), tmp_path)[0]] if packaged else ["game"]
    command = [sys.executable, "-m", *module]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("polder: no display")
    assert "SDL_VIDEODRIVER" in done.stderr
