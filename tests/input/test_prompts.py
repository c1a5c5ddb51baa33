"""Whatever is bound, a prompt names a key that does the job."""

import pytest
import pyxel

from game.input.controls import Button
from game.input.keys import ARROWS, DEFAULT, rebound

KEYS = (*ARROWS, pyxel.KEY_SPACE, pyxel.KEY_Z, pyxel.KEY_X)


def test_a_swap_is_told_and_the_prompt_stays_true(start, screen):
    driver = start()
    for id in ("options", "pip-build"):
        driver.choose(id)
    driver.tap(pyxel.KEY_UP)
    assert driver.scene.help() == "Up was in use, so the two have swapped: Pip up is Space"
    assert ("swapped" in screen.words, "Z: choose" in screen.words) == (True, True)
    driver.tap(pyxel.KEY_Z, pyxel.KEY_Q)
    assert (driver.stage.controls.keys["pip build"], "swapped" in screen.words) == (ord("q"), False)


@pytest.mark.parametrize("wren_builds", [pyxel.KEY_Z, pyxel.KEY_LEFT])
def test_the_key_in_a_menus_prompt_chooses_and_draws(start, wren_builds):
    driver = start()
    controls = driver.stage.controls
    for job in DEFAULT:
        for key in KEYS:
            controls.bind(rebound(rebound(DEFAULT, "wren build", wren_builds), job, key))
            name = controls.prompts("{build}")
            assert controls.say("{build}: go on") == f"{name}: go on"
            assert controls.prompts("{move}: move") == "Arrows: move"
            driver.hold(getattr(pyxel, f"KEY_{name.upper()}"))
            controls.poll()
            assert controls.held.keys() == {Button.BUILD, Button.CONFIRM}, (job, key)
            driver.hold()
            pyxel.flip()
            pyxel.flip()
            controls.poll()


def test_a_prompt_in_play_names_the_arrow_that_builds(start):
    controls = start().stage.controls
    controls.bind(rebound(DEFAULT, "pip build", pyxel.KEY_UP))
    assert controls.say("{dike_keys}") == "Space Left Down Right + Up"
