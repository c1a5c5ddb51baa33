"""What the tests of harbour share with others."""

import pytest
import pyxel
from driver import ARROWS

from game.rules.units import SECOND
from game.scenes.play.harbour import Departure


def by_keys(driver, way, cells):
    driver.run(cells, ARROWS[way], pyxel.KEY_SPACE)


def see_it_out(driver):
    harbour, attempt = driver.scene, driver.scene.attempt
    for _ in range(25 * SECOND):
        if isinstance(driver.scene, Departure):
            driver.choose("go-on")
        if driver.scene is not harbour or harbour.attempt is not attempt:
            return
        driver.run(1)
    pytest.fail("the try never ended")


def follow_the_dots(driver, move=by_keys):
    for way, cells in driver.scene.attempt.basin.route:
        move(driver, way, cells)
    see_it_out(driver)
