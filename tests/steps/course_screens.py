"""What the tests of course screens share with others."""

import pytest

from game.lab.screens.course import NAMES, Course


@pytest.fixture
def at(start):
    def open_page(name):
        driver = start(mode="lab")
        driver.stage.open(Course(driver.stage, NAMES.index(name) + 1), wipe=False)
        driver.run(20)
        driver.settle()
        return driver, driver.scene

    return open_page


def press(driver, id):
    driver.click_on(id)


def middle_of(scene, x, y):
    return scene.window.cell_box(scene.grid, (x, y)).middle
