"""The shelves in Pip's lodge, and the editor's and the campaign's guards against slips."""

from dataclasses import replace
from itertools import product

import pytest
import pyxel
from steps.coast_editing import BAY, coast, edit, islets, saved
from steps.swipes import stroke, touch
from steps.workshop import drag, press

from game.palette.roles import GRASS
from game.rules.units import TILE
from game.scenes.menus.campaign_title import CampaignTitle
from game.scenes.play.play import Play
from game.storage.own_coasts import keep_coast
from game.system.host import TouchPhase
from game.ui.layout import Box
from game.view.scenery.still import still_picture
from game.workshop.draft import ONE_AT_A_TIME
from game.workshop.screens.editor_view import MARK_NAMES, middle_of


def shelved(start, names, drawn=BAY):
    store = start().stage.store
    for name in names:
        keep_coast(store, replace(drawn, name=name))
    driver = start(mode="workshop")
    driver.run(20)
    return driver


def test_a_coast_is_played_from_its_shelf(start):
    driver = shelved(start, "AB")
    driver.choose("play-a")
    assert (type(driver.scene), driver.world.coast.name) == (Play, "A")


def test_an_unfinished_coast_says_why_it_cannot_be_played(start):
    driver = shelved(start, "A", coast())
    driver.choose("play-a")
    driver.run(2)
    assert "no fish" in driver.stage.notices.waiting[0]


def test_a_double_click_makes_one_duplicate_which_is_edited_apart(start):
    driver = shelved(start, "A")
    place = driver.focus["duplicate-a"].box.middle
    for _ in range(2):
        driver.click(*place)
    driver.choose("a-copy")
    driver.run(20)
    drag(driver, (3, 3))
    assert [(c.name, islets(c)) for c in saved(start)] == [("A (copy)", [(3, 3)]), ("A", [])]


def test_a_tap_on_a_name_shows_the_buttons_and_presses_neither(phone, screen):
    driver = shelved(phone, "AB")
    stroke(driver, driver.focus["duplicate-a"].box.middle)
    assert (len(saved(phone)), driver.focus.target.id) == (2, "duplicate-a")
    assert "B Play Duplicate" in screen.words


@pytest.mark.parametrize("pen", ["brush", "box", "fill"])
def test_a_creature_or_a_mill_goes_down_one_at_a_time_where_the_stroke_ends(start, pen):
    driver, editor = edit(start, coast())
    press(driver, pen)
    for row, mark in enumerate(sorted(ONE_AT_A_TIME), 2):
        press(driver, mark)
        drag(driver, (3, 1), (6, 20), (10, row))
        assert editor.draft.committed.find(mark) == [(mark, 10, row)]
    assert editor.draft.committed.find("E")


@pytest.mark.parametrize("pen", ["brush", "box", "fill"])
@pytest.mark.parametrize("late", [0, 6])
def test_a_pinch_paints_nothing_and_the_next_finger_does(phone, pen, late):
    driver, editor = edit(phone)
    editor.pen, host = pen, driver.stage.host

    def finger(phase, tile, number, frames):
        host.waiting = [*host.waiting, touch(phase, *middle_of(tile), number)]
        pyxel.set_mouse_pos(*middle_of(tile))
        driver.run(frames, pyxel.MOUSE_BUTTON_LEFT)

    finger(TouchPhase.DOWN, (10, 10), 0, late)
    finger(TouchPhase.DOWN, (14, 14), 1, 3)
    finger(TouchPhase.UP, (20, 20), 1, 9)
    finger(TouchPhase.MOVE, (6, 6), 0, 3)
    finger(TouchPhase.UP, (5, 5), 0, 1)
    driver.run(5)
    assert (editor.draft.now, saved(phone)) == (BAY, [])
    stroke(driver, middle_of((3, 3)))
    assert (3, 3) in islets(editor.draft.committed)


def test_the_editor_names_each_tile_and_the_region(start, screen):
    driver, _ = edit(start, replace(BAY, region=2))
    assert len(set(MARK_NAMES.values())) == len(MARK_NAMES)
    for mark, name in MARK_NAMES.items():
        press(driver, mark)
        assert screen.words.count(name.split(",")[0]) >= 2  # on its card, and under the map
    assert "The Dunes" in screen.words
    press(driver, "rules")
    driver.choose("more")
    assert "<The Dunes>" in screen.words


def test_a_campaigns_rows_count_up_after_a_move_and_its_title_can_be_seen(start):
    driver = shelved(start, "ABC")
    for id in ("your-campaign", "coasts", "a", "b", "c", "3-c", "earlier", "earlier", "done"):
        driver.choose(id)
    assert [target.label for target in driver.focus.targets] == ["1. C", "2. A", "3. B"]
    assert driver.focus.target.label == "1. C"
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("see-its-title")
    assert isinstance(driver.scene, CampaignTitle)
    assert [coast.name for coast in driver.scene.campaign.coasts] == ["C", "A", "B"]


@pytest.mark.parametrize("region", range(4))
def test_the_close_view_is_plays_own_picture_enlarged_and_follows_a_stroke(start, region):
    driver, editor = edit(start, replace(BAY, region=region))
    drag(driver, (12, 11), (13, 11))
    press(driver, "zoom")
    picture = still_picture(editor.draft.now)
    x, y, *_ = editor.view.box_of(Box(12, 11, 1, 1))
    for across, down in product(range(-6, 6), range(1, 7)):
        seen = pyxel.pget(x + 2 * across + 1, y + 2 * down + 1)
        assert seen == picture.pget(12 * TILE + across, 11 * TILE + down)


def test_a_stroke_shows_before_it_is_let_go(start):
    driver, editor = edit(start)
    for tile in ((5, 9), (12, 9)):
        pyxel.set_mouse_pos(*middle_of(tile))
        driver.run(1, pyxel.MOUSE_BUTTON_LEFT)
    assert islets(editor.draft.committed) == []
    assert {pyxel.pget(*middle_of((x, 9))) for x in range(5, 11)} == {GRASS}
