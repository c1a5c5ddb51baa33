"""What the tests of workshop share with others."""

import pyxel

from game.workshop.screens import editor_view


def new_coast(start):
    driver = start(mode="workshop")
    driver.choose("new-coast")
    driver.choose("nothing")
    return driver, driver.scene


def press(driver, id):
    driver.click(*driver.focus[id].box.middle)


def drag(driver, *tiles):
    for tile in tiles:
        pyxel.set_mouse_pos(*editor_view.middle_of(tile))
        driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
    driver.run(1)


def palette_editor(start):
    driver = start(mode="workshop")
    driver.choose("your-palette")
    return driver
