"""The editors keep pictures of their still parts, which must never go stale."""

from random import Random

import pytest
import pyxel

from game.resources.in_use import art_changed
from game.ui.sheets import pixels

KEYS = pyxel.KEY_LEFT, pyxel.KEY_RIGHT, pyxel.KEY_UP, pyxel.KEY_DOWN, pyxel.KEY_TAB


@pytest.mark.parametrize("way_in", [("new-coast", "stepping-stones"), ("your-palette",)])
def test_a_kept_picture_is_what_would_be_drawn_afresh(start, way_in):
    driver, chance = start(mode="workshop", reduced_flashing=True), Random(1)
    for id in way_in:
        driver.choose(id)
    editor = driver.scene
    leaving = {
        "play",
        "rules",
        "share",
        "delete",
        "type-a-colour",
        "start-from",
        "swap-share",
    }
    for _ in range(40):
        if chance.random() < 0.5:
            driver.tap(chance.choice(KEYS))
        else:
            driver.click_on(chance.choice([id for id in driver.ids if id not in leaving]))
        editor.draw()
        kept = bytes(pixels(pyxel.screen))
        art_changed()
        editor.draw()
        assert (driver.scene, bytes(pixels(pyxel.screen)) == kept) == (editor, True)
