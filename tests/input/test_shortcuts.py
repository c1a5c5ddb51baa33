"""M, F11 and the keypad."""

import pytest
import pyxel
from hands import end_game, nibble

from game.input.keys import DEFAULT, rebound


def is_silent():
    return not any(channel.gain for channel in list(pyxel.channels)[:4])


def test_m_mutes_in_play_until_it_is_pressed_again_or_a_volume_is_changed(start):
    driver = start(mode="open-sea")
    driver.run(10, pyxel.KEY_M)
    assert is_silent()
    driver.stage.live.choose({"palette": "dusk"})
    driver.run(1)
    assert is_silent()
    driver.tap(pyxel.KEY_M)
    assert not is_silent()
    driver.tap(pyxel.KEY_M)
    driver.stage.live.choose({"music_volume": 50})
    driver.run(1)
    assert not is_silent()


def test_m_does_not_mute_if_it_is_bound_typed_or_part_of_a_chord(start):
    driver = start()
    driver.run(1, pyxel.KEY_LCTRL, pyxel.KEY_M)
    assert not is_silent()
    driver.choose("seed-or-link")
    driver.tap(pyxel.KEY_M)
    assert not is_silent()
    driver = start(mode="open-sea", seed=1)
    nibble(driver)
    end_game(driver)
    driver.tap(pyxel.KEY_M)
    assert (driver.stage.store.save.initials, is_silent()) == ("M", False)
    driver = start()
    for id in ("options", "pip-build"):
        driver.choose(id)
    driver.tap(pyxel.KEY_M, pyxel.KEY_ESCAPE, pyxel.KEY_M)
    assert (driver.stage.controls.keys["pip build"], is_silent()) == (pyxel.KEY_M, False)


def test_f11_is_remembered(start):
    start().run(10, pyxel.KEY_F11)
    driver = start()
    assert driver.stage.settings.fullscreen
    driver.tap(pyxel.KEY_F11)
    assert not start().stage.settings.fullscreen


def test_the_keypad_moves_through_a_menu(start):
    driver = start()
    driver.tap(pyxel.KEY_KP_2, pyxel.KEY_KP_2, pyxel.KEY_KP_8)
    assert driver.focus.index == 1


@pytest.mark.parametrize("is_wrens", [False, True])
def test_the_keypad_steers_pip_unless_it_has_another_job(start, is_wrens):
    driver = start(mode="open-sea", players=2)
    if is_wrens:
        driver.stage.controls.rebind(rebound(DEFAULT, "wren left", pyxel.KEY_KP_4))
    driver.read_cards()
    before = [beaver.x for beaver in driver.world.beavers]
    driver.run(20, pyxel.KEY_KP_4)
    moved = [beaver.x < x for beaver, x in zip(driver.world.beavers, before, strict=True)]
    assert moved == [not is_wrens, is_wrens]
