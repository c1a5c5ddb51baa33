"""Double clicks, and targets for a finger, on any screen."""

import pytest
from hands import click_item
from pyxel import GAMEPAD1_BUTTON_START as START
from steps.coast_editing import edit, islets
from steps.swipes import stroke
from steps.workshop import press

from game.screen import HEIGHT
from game.ui.layout import FINGER
from game.workshop.screens.coast_editor import CoastEditor


@pytest.mark.parametrize("device", ["start", "phone"])
def test_a_double_click_does_not_paint_in_the_coast_that_it_opens(request, device):
    driver = request.getfixturevalue(device)(mode="workshop")
    driver.choose("new-coast")
    x, y = driver.scene.layout.row(0).middle
    for stray in (0, 3):
        stroke(driver, (x + stray, y))
    assert islets(driver.scene.draft.now) == []
    driver.run(30)
    stroke(driver, (x, y))
    assert len(islets(driver.scene.draft.now)) == 1


def test_a_double_click_changes_no_rule_but_quick_clicks_on_one_screen_all_count(start):
    driver, editor = edit(start)
    place = driver.focus["rules"].box.middle
    for _ in range(2):
        driver.click(*place)
    assert editor.draft.now == editor.draft.committed == edit(start)[1].draft.now
    for _ in range(3):
        click_item(driver, "target", -1)
    assert editor.draft.now.target == 78


def test_a_double_click_on_back_leaves_one_screen_and_its_target_is_a_finger_high(start):
    driver, _ = edit(start)
    press(driver, "rules")
    for _ in range(2):
        driver.click(FINGER, HEIGHT - FINGER)
    assert isinstance(driver.scene, CoastEditor)


def test_a_dialogs_rows_are_a_finger_high(start):
    driver = start(mode="open-sea")
    driver.tap(START)
    assert driver.scene.layout.pitch == FINGER
    driver.choose("end-game")
    assert driver.scene.layout.pitch == FINGER
