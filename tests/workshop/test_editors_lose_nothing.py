"""No paste, shortcut or way out of an editor throws work away, and a look saves nothing."""

import pytest
import pyxel
from inputs import COASTS
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import KEY_LCTRL, KEY_LGUI, KEY_RCTRL, KEY_X, KEY_Z
from steps.coast_editing import chord, saved, with_dabs
from steps.course_screens import middle_of, press
from steps.lab_drawings import HERE, LINKED, go_to, picture
from steps.workshop import drag

from game.fill import parse_map
from game.input.controls import Button
from game.input.keys import DEFAULT, LAYOUTS
from game.lab.course import COURSE
from game.lab.screens.course import LEAVING, Course
from game.lab.screens.lab import Lab
from game.rules.units import UP
from game.scenes.confirm import Confirm
from game.settings.maps import to_map_code
from game.ui.focus import id_of
from game.workshop.screens.coast_editor import CoastEditor

PUZZLES = [page.name for page in COURSE if page.goal]
GAME = "?mode=open-sea&seed=3"


def paste(driver, words):
    driver.scene.paste(words)
    driver.run(1)


@pytest.mark.parametrize("build", [pyxel.KEY_SPACE, KEY_LCTRL])
@pytest.mark.parametrize("command", [KEY_LCTRL, KEY_RCTRL, KEY_LGUI])
def test_ctrl_x_stays_in_the_coast_editor_and_x_leaves(start, command, build):
    driver, dabs = with_dabs(start)
    driver.stage.controls.bind(DEFAULT | {"pip build": build})
    chord(driver, command, KEY_X)
    before = dabs()
    chord(driver, command, KEY_Z)
    assert (type(driver.scene), dabs()) == (CoastEditor, before - 1)
    chord(driver, KEY_X)
    assert not isinstance(driver.scene, CoastEditor)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("command", [KEY_LCTRL, KEY_LGUI])
def test_no_shortcut_is_a_button_a_move_or_an_initial(start, layout, command):
    driver = start(mode="open-sea")
    controls, beavers = driver.stage.controls, driver.world.beavers
    controls.bind(LAYOUTS[layout])
    for letter in (key for key in LAYOUTS[layout].values() if key < 0xFFFF and chr(key).isalpha()):
        for keys in ([command], [command, letter], [letter], []):
            driver.hold(*keys)
            controls.poll()
            [order] = controls.commands(beavers, auto_build=False)
            assert controls.held.keys() <= {Button.UNDO, Button.REDO}
            assert (order.move, order.build, controls.typed()) == (None, False, "")
            pyxel.flip()


def test_someone_who_builds_with_ctrl_still_steers_by_letters(start):
    driver = start(mode="open-sea")
    driver.read_cards()
    driver.stage.controls.bind(DEFAULT | {"pip build": KEY_LCTRL})
    driver.run(2, KEY_LCTRL)
    driver.run(10, KEY_LCTRL, pyxel.KEY_W)
    assert (driver.world.pip.heading, bool(driver.world.pip.dike)) == (UP, True)
    assert Button.UP in driver.stage.controls.held


@pytest.mark.parametrize("source", ["Nothing", "A generated coast", COASTS[0].name])
def test_a_new_coast_is_saved_at_its_first_change(start, source):
    driver = start(mode="workshop")
    for changed in (False, True):
        driver.choose("new-coast")
        driver.choose(id_of(source))
        driver.run(30)
        if changed:
            driver.scene.mark = "E"
            drag(driver, (3, 3))
            drag(driver, (9, 9))
        coast = driver.scene.draft.now
        driver.tap(B)
        driver.stage.store.refresh()
        assert len(driver.stage.store.save.coasts) == changed
    assert saved(start) == [coast]


@pytest.mark.parametrize("form", ["text", "code", "link"])
def test_a_pasted_map_joins_the_drawings(artist, form):
    driver = artist()
    driver.click(*HERE)
    sketch, theirs = picture(driver), LINKED.replace(".", "#", 3)
    code = to_map_code(parse_map(theirs))
    paste(driver, {"text": theirs, "code": code, "link": f"?mode=lab&flood=queue&map={code}"}[form])
    assert (picture(driver), driver.scene.pump.flood == "queue") == (theirs, form == "link")
    go_to(driver, "your own 2")
    assert picture(driver) == sketch


def test_a_pasted_game_starts_at_once_and_the_drawing_is_kept(artist):
    driver = artist()
    driver.click(*HERE)
    drawing = picture(driver)
    paste(driver, GAME)
    assert driver.play.game.seed == 3
    assert drawing in driver.stage.store.save.drawings.texts().values()


def drawn_on(open_page, name):
    driver, scene = open_page(name)
    driver.click(*middle_of(scene, 1, 1))
    driver.click(*middle_of(scene, 2, 2))
    assert scene.grid.cells != scene.page.grid().cells
    return driver, scene, bytes(scene.grid.cells)


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("way", ["back", "finish"])
def test_leaving_a_puzzles_walls_asks_first(at, screen, name, way):
    driver, scene, walls = drawn_on(at, name)
    grid = scene.grid
    paste(driver, f"?page={len(COURSE)}")
    for answer, then in (("No", Course), ("Yes", Lab)):
        driver.run(40)
        driver.tap(B) if way == "back" else press(driver, "next")
        assert (type(driver.scene), LEAVING in screen.words) == (Confirm, True)
        driver.choose(id_of(answer))
        assert (type(driver.scene), grid.cells) == (then, walls)


def test_a_pasted_game_leaves_a_puzzles_walls(at):
    driver, scene, walls = drawn_on(at, PUZZLES[0])
    paste(driver, GAME)
    assert (driver.scene, scene.grid.cells) == (scene, walls)


def test_a_cleared_puzzle_is_left_at_once(at):
    driver, _, _ = drawn_on(at, PUZZLES[0])
    press(driver, "reset")
    driver.tap(B)
    assert isinstance(driver.scene, Lab)
