"""On many keyboards AltGr and a digit type a mark, which must not work Pyxel's Alt shortcuts."""

import os
import subprocess
import sys

import pytest
from browser import browser_page, load, peek
from page_player import Player
from support import need
from windows import wait_for

from game.settings.table import Settings
from game.shell.export import export

WRITES_ITS_TEXT = """
import pathlib, pyxel, game.cli
from game.scenes.entry import Entry
real_run = pyxel.run
def run(update, draw):
    stage = update.__self__.app.stage
    stage.open(entry := Entry(stage, "Name", 20, print))
    def frame():
        update()
        pathlib.Path.home().joinpath("typed.txt").write_text(entry.words + ".")
    real_run(frame, draw)
pyxel.run = run
game.cli.main([])
"""
SEND = """([kind, more]) => document.body.dispatchEvent(
  new KeyboardEvent(kind, {bubbles: true, cancelable: true, ...more}))"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it needs X11's ways")
def test_a_french_hash_is_only_typed_and_the_left_alt_still_takes_a_picture(display, home):
    need("setxkbmap")
    variables, typed = os.environ | {"DISPLAY": display}, home / "typed.txt"

    def hold(modifier, key):
        keys = f"keydown {modifier} sleep 0.3 key {key} sleep 0.3 keyup {modifier} sleep 0.3"
        subprocess.run(["xdotool", "mousemove", "400", "300", *keys.split()], env=variables)

    subprocess.run(["setxkbmap", "fr"], env=variables, check=True)
    with subprocess.Popen([sys.executable, "-c", WRITES_ITS_TEXT], env=variables) as game:
        try:
            wait_for(typed.exists, "the window")
            hold("108", "12")  # the codes of AltGr, and of the key with 3 and #
            wait_for(lambda: typed.read_text() == "#.", "the mark")
            hold("64", "10")  # the left Alt and 1
            wait_for(lambda: [*home.rglob("*.png")], "a screenshot")
            assert not [*home.rglob("*.gif")]
        finally:
            game.kill()


@pytest.mark.slow
def test_a_browser_keeps_altgr_from_pyxel_and_still_types(runtime, tmp_path):
    altgr = {"key": "AltGraph", "code": "AltRight", "keyCode": 18, "location": 2}
    on_windows = {"ctrlKey": True, "altKey": True, "modifierAltGraph": True}
    with browser_page(runtime) as page:
        load(page, export(Settings(), tmp_path)[1])
        player = Player(page)
        entry = "from game.scenes.entry import Entry\nstage.open(Entry(stage, 'Name', 20, print))"
        peek(page, "0", entry)
        page.evaluate(SEND, ["keydown", altgr])
        player.frames(3)
        assert peek(page, "sys.modules['pyxel'].btn(sys.modules['pyxel'].KEY_ALT)") is False
        for mark, code in (("#", "Digit3"), ("ł", "KeyL")):
            key = {"key": mark, "code": code, "charCode": ord(mark), **on_windows}
            page.evaluate(SEND, ["keypress", key])
            player.frames(3)
        assert peek(page, "stage.scene.words") == "#ł"
