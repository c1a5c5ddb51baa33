"""The focus list, on a small screen of its own, and the guard against double presses."""

from functools import partial

import pytest
import pyxel

from game.scenes.stage import FocusScene
from game.ui.focus import Target, page_turner
from game.ui.layout import SCREEN, Box

BOXES = {  # a b c, and under them d and a wide e
    "a": Box(20, 20, 20, 20),
    "b": Box(40, 20, 20, 20),
    "c": Box(60, 20, 20, 20),
    "d": Box(20, 40, 20, 20),
    "e": Box(40, 40, 40, 20),
}


class Grid(FocusScene):
    def __init__(self, stage, pages=False, deaf=False, **manner):
        super().__init__(stage)
        self.pages, self.opens_deaf, self.manner, self.done = pages, deaf, manner, []

    def targets(self):
        targets = [
            Target(id, choose=partial(self.done.append, id), box=box, **self.manner)
            for id, box in BOXES.items()
        ]
        return targets + ([page_turner(SCREEN, self.done.append)] if self.pages else [])

    def draw(self):
        pyxel.cls(0)


def grid(start, **how):
    driver = start()
    driver.stage.open(Grid(driver.stage, **how))
    return driver, driver.scene.done


@pytest.mark.parametrize(
    ("keys", "visited"),
    [
        ("RIGHT RIGHT RIGHT", "bca"),
        ("LEFT DOWN LEFT UP", "ceda"),
        ("UP UP", "da"),
        ("RIGHT DOWN RIGHT", "bed"),
    ],
)
def test_the_focus_moves_to_the_nearest_box_and_comes_round(start, keys, visited):
    driver, done = grid(start)
    for key in keys.split():
        driver.tap(getattr(pyxel, f"KEY_{key}"), pyxel.KEY_RETURN)
    assert "".join(done) == visited


def test_a_page_turner_takes_left_and_right_and_the_clicks_that_miss_smaller_targets(start):
    driver, done = grid(start, pages=True)
    driver.tap(pyxel.KEY_RIGHT, pyxel.KEY_LEFT, pyxel.KEY_UP)
    driver.click(200, 100)
    driver.click(10, 100)
    assert driver.focus.target.id == "d"
    driver.click_on("b")
    assert done == [1, -1, 1, -1, "b"]


def test_a_target_that_is_looked_at_first_takes_two_clicks(start):
    driver, done = grid(start, look_first=True)
    driver.click_on("e")
    assert (driver.focus.target.id, done) == ("e", [])
    driver.click_on("e")
    assert done == ["e"]


def test_a_screen_that_opens_deaf_can_be_moved_in_but_takes_no_choice_at_first(start):
    driver, done = grid(start, deaf=True)
    driver.click(*BOXES["a"].middle)
    driver.tap(pyxel.KEY_RIGHT, pyxel.KEY_RETURN)
    driver.run(40, pyxel.KEY_SPACE)  # held from before the guard lifts
    driver.run(1)
    assert done == []
    driver.tap(pyxel.KEY_SPACE)
    assert done == ["b"]
