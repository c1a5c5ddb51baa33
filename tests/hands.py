"""What a player does at the real app, in more than one test file."""

import pyxel
from pyxel import GAMEPAD1_BUTTON_START as START

from game.scenes.play.resume import Resume

PADS = [[getattr(pyxel, f"GAMEPAD{n}_BUTTON_{b}") for b in ("DPAD_UP", "A")] for n in (1, 2, 3, 4)]


def nibble(driver):
    """From the start of an Open Sea, close a small dike and let it drain."""
    driver.read_cards()
    driver.run(10, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(10, pyxel.KEY_LEFT)
    driver.run(10, pyxel.KEY_DOWN)
    while driver.world.claim:
        driver.run(1)


def end_game(driver):
    driver.tap(START)
    driver.choose("end-game")
    driver.choose("yes")
    driver.run(40)


def click_item(driver, id, across=8):
    box = driver.focus[id].box
    driver.click(box.x + across % box.width, box.y + 3)


def drop(driver, path):
    pyxel.set_dropped_files([str(path)])
    driver.run(1)


def keep_run(driver, run):
    driver.stage.store.change(lambda save: save.runs.update({run.played or "earlier": run}))


def start_anew(start, **flags):
    """An Open Sea, whether or not an earlier game of this test waits to be gone on with."""
    driver = start(mode="open-sea", **flags)
    if isinstance(driver.scene, Resume):
        driver.choose("start-a-new-one")
    return driver
