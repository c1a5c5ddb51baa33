"""F11, Alt+Enter, M and the keypad in a real window, under Xvfb."""

import os
import subprocess
import sys

import pytest
from windows import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these need X11's ways")

# Xvfb has no window manager to grant a full screen, so the game's requests are noted too.
WATCHED = """
import sys, pathlib, pyxel, game.cli
from game.shell.app import App
real_update, real_fullscreen, asked = App.update, pyxel.fullscreen, []
def update(app):
    real_update(app)
    state = asked, bool(pyxel.channels[0].gain), app.stage.scene.focus.index
    pathlib.Path(sys.argv[1]).write_text(repr(state))
App.update = update
pyxel.fullscreen = lambda on: (asked.append(on), real_fullscreen(on))
game.cli.main([])
"""


@pytest.mark.slow
def test_real_shortcuts_and_a_full_screen_that_is_remembered(display, tmp_path):
    variables, seen = os.environ | {"DISPLAY": display}, tmp_path / "state"

    def visit(*steps):
        seen.write_text("")
        with subprocess.Popen([sys.executable, "-c", WATCHED, seen], env=variables) as game:
            try:
                for keys, state in steps:
                    subprocess.run(["xdotool", *keys.split()], env=variables, check=True)
                    wait_for(lambda state=state: seen.read_text() == repr(state), f"{keys}")
            finally:
                game.kill()

    visit(
        ("mousemove 400 40", ([], True, 0)),
        ("sleep 0.5 key KP_Down", ([], True, 1)),
        ("key m", ([], False, 1)),
        ("key F11", ([True], False, 1)),
        (
            "sleep 0.5 keydown Alt_L sleep 0.2 key Return sleep 0.2 keyup Alt_L",
            ([True, False], False, 1),
        ),
        ("sleep 0.5 key F11", ([True, False, True], False, 1)),
    )
    visit(("sleep 0", ([True], True, 0)))
