"""Notices, and the places that the menus stand in."""

import pytest
import pyxel
from steps.coast_editing import edit, islets

from game.modes import OpenSea, Table, Voyage
from game.scenes.menus.help import PAGES, Help
from game.scenes.menus.options import Options
from game.scenes.menus.scores import Scores
from game.screen import FIELD_HEIGHT
from game.storage import Score
from game.ui.layout import SCREEN
from game.ui.sheets import pixels
from game.view.notices import GLANCE
from game.view.places import LEAVES
from game.view.seascape import OUTLOOKS
from tests.legible import within

SAID = "The link is copied"


def in_options(start, *notices):
    driver = start()
    driver.stage.open(Options(driver.stage), wipe=False)
    for notice in notices:
        driver.stage.notices.add(notice)
    return driver


def test_in_play_a_short_notice_hides_no_water_and_a_long_one_no_hint(start, screen):
    driver = start(mode="voyage", level=1)
    driver.read_cards()
    notices = driver.stage.notices
    notices.add(SAID)
    driver.run(1)
    assert (SAID in screen.words, notices.box.y) == (True, FIELD_HEIGHT)
    notices.add("A long error. " * 9)
    driver.run(1)
    hints = driver.scene.view.labels.hint_boxes
    assert hints and not any(map(notices.box.meets, hints))


@pytest.mark.parametrize("key", [pyxel.KEY_DOWN, pyxel.GAMEPAD1_BUTTON_DPAD_DOWN])
def test_a_press_clears_a_notice_but_a_double_press_does_not(start, key):
    driver = in_options(start, SAID)
    driver.tap(key)
    assert driver.stage.notices.waiting == [SAID]
    driver.run(GLANCE)
    driver.tap(key)
    assert (driver.stage.notices.waiting, driver.focus.index) == ([], 2)


def test_steering_leaves_a_notice_to_be_read(start):
    driver = start(mode="open-sea")
    driver.read_cards()
    driver.stage.notices.add(SAID)
    driver.run(GLANCE)
    driver.tap(pyxel.KEY_LEFT)
    assert driver.stage.notices.waiting == [SAID]


def test_a_notice_stays_behind_unless_it_came_with_the_change_of_screen(start):
    driver = in_options(start, SAID)
    driver.run(GLANCE)
    driver.stage.notices.add("The save is merged")
    driver.stage.close()
    assert driver.stage.notices.waiting == ["The save is merged"]


def test_errors_that_come_together_are_read_in_full_however_little_room_there_is(start, screen):
    errors = [" ".join(f"word{n}{word}" for word in range(14)) for n in "ab"]
    driver, read = in_options(start, *errors), set()
    while driver.stage.notices.waiting:
        driver.run(1)
        read.update(screen.words.split())
    assert read >= set(" ".join(errors).split())


def test_a_click_on_a_notice_does_not_paint_the_map_under_it(start):
    driver, editor = edit(start)
    driver.stage.notices.add("A long error. " * 20)
    driver.run(GLANCE)
    hidden = driver.stage.notices.box.middle
    assert driver.focus["map"].box.holds(hidden)
    driver.click(*hidden)
    assert (islets(editor.draft.now), driver.stage.notices.waiting) == ([], [])


def test_the_click_that_clears_a_notice_also_presses_its_button(start):
    driver = in_options(start, "A long error. " * 20)
    driver.run(GLANCE)
    driver.click_on("reset-all")
    assert (driver.ids, driver.stage.notices.waiting) == (["no", "yes"], [])


def test_sharing_names_what_was_shared(start):
    driver = start()
    driver.scene.share({"seed": 3})
    assert driver.stage.notices.waiting == ["The command is printed in the terminal"]


def test_scores_open_on_the_table_just_played(start):
    stage = start().stage
    for mode, played in ((OpenSea, "2026-02"), (Voyage, "2026-01")):
        scores = {Table(mode.name): [Score(initials="PIP", points=9, played=played)]}
        stage.store.change(lambda save, scores=scores: save.scores.update(scores))
    assert Scores(stage).page[0] == Table(OpenSea.name)


def test_every_lesson_is_whole_and_on_a_leaf_of_the_logbook(start, screen):
    driver = start()
    driver.stage.open(Help(driver.stage), wipe=False)
    for cards in PAGES.values():
        driver.run(1)
        for card in cards:
            assert driver.stage.controls.say(card.words) in screen.words
        *lines, _footer = screen.written
        assert [s.words for s in lines if not any(within(s.box, leaf) for leaf in LEAVES)] == []
        driver.tap(pyxel.KEY_RIGHT)


@pytest.mark.parametrize("region", range(len(OUTLOOKS)))
def test_the_seascape_leaves_nothing_of_the_screen_before(start, screen, region):
    view, pictures = start().stage.backdrop, set()
    for colour in (0, 13):
        pyxel.rect(*SCREEN, colour)
        view.cover_screen(region)
        pictures.add(bytes(pixels(pyxel.screen)))
    assert len(pictures) == 1
