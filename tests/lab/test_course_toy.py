"""A reader changes the course's pages."""

from contextlib import suppress
from random import Random

import pytest
import pyxel
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from steps.course_screens import middle_of, press

from game.fill import FRESH, OPEN, WALL, Stack, StackOverflowError
from game.fill.claim import FLOODS
from game.fill.record import Deed
from game.lab.course import COURSE
from game.lab.film import FLOODED
from game.lab.page import Shows
from game.lab.screens import course
from game.lab.screens.course import CHANGED, NAMES
from game.lab.toy import Toy
from game.lab.views import course_view
from game.palette import roles
from game.ui import text

PAGES = {page.name: page for page in COURSE}


def test_links_and_saves_keep_their_pages():
    released = (
        "flood neighbours corners seeds loop stack bytes overflow recursion depth crash queue runs "
        "rows drop marks keepers map-b claim rest buried missed ids 6502 leak fool shallow"
    )
    assert NAMES[:27] == released.split()


@pytest.mark.parametrize("page", COURSE, ids=NAMES)
def test_the_lesson_fits_with_all_that_can_stand_under_it(page):
    remarks = [page.hint, CHANGED * bool(page.map)]
    if question := page.question:
        remarks += [question.asks, *map(question.reply, range(len(question.choices)))]
    _, _, width, height = course.WORDS
    assert text.height(page.words, width) + max(text.height(r, width) for r in remarks) <= height


def overflows(toy):
    flood = (toy.page.kind or FLOODS[toy.page.pump.flood])(toy.grid.copy(), Stack(toy.stack_bytes))
    flood.start(toy.pieces[0])
    with suppress(StackOverflowError):
        while not flood.done:
            flood.run(1)
    return flood.stack.overflows > 0


@pytest.mark.parametrize("name", [page.name for page in COURSE if page.map and not page.goal])
def test_any_change_gives_a_film_that_explains_itself(name):
    toy, chance = Toy(PAGES[name]), Random(name)
    for _ in range(12):
        toy.reset()
        cells, walls = toy.grid.cells, chance.choice((0, 0.2, 0.4, 1))
        cells[:] = bytes(WALL * (chance.random() < walls) for _ in cells)
        toy.pieces[:] = chance.sample(range(len(cells)), len(toy.pieces))
        for piece in toy.pieces:
            cells[piece] = OPEN
        if Shows.GAUGE in toy.page.shows:
            toy.resize_stack(chance.choice((-99, -11, -1, 99)))
        film = toy.film()
        assert all(film.caption(shot) for shot in film.shots[1:])
        if toy.page.start and not toy.page.ends:
            assert any(shot.act is Deed.SPILL for shot in film.shots) == overflows(toy)
        if name in ("marks", "ids", "keepers", "runs", "rows", "queue"):
            assert not film.shots[-1].wrong
        if name == "seeds":
            assert film.shots[-1].a.count(FLOODED) == 1


def test_a_click_toggles_a_wall_and_one_press_puts_the_page_back(at, screen):
    driver, scene = at("flood")
    page, before = scene.page, scene.film.shots
    pyxel.set_mouse_pos(*middle_of(scene, 3, 2))
    driver.run(10, pyxel.MOUSE_BUTTON_LEFT)
    driver.run(200)
    assert (scene.film.over, scene.film.shot.a.count(FLOODED)) == (True, 9)
    assert (f"{page.words} {CHANGED}" in screen.words, page.hint in screen.words) == (True, False)
    press(driver, "reset")
    assert (scene.film.shots, page.hint in screen.words) == (before, True)


def test_the_start_is_dragged_or_moved_by_two_clicks_but_never_into_a_wall(at):
    driver, scene = at("flood")
    walls = bytes(scene.grid.cells)
    for cell in ((1, 1), (3, 1), (7, 4)):
        pyxel.set_mouse_pos(*middle_of(scene, *cell))
        driver.run(3, pyxel.MOUSE_BUTTON_LEFT)
    driver.run(2)
    assert (scene.film.shots[-1].a.count(FLOODED), scene.film.playing) == (6, True)
    for cell in ((7, 4), (3, 0), (0, 0)):
        driver.click(*middle_of(scene, *cell))
    assert (scene.film.shots[0].at, scene.grid.cells, scene.lit) == ((0, 0), walls, None)


def test_a_pad_carries_a_keeper(at):
    driver, scene = at("rest")
    driver.choose("draw")
    driver.tap(A, RIGHT, RIGHT, RIGHT, DOWN, A, B)
    last = scene.film.shots[-1].a
    assert (driver.scene, scene.grid.keepers, last[9], last[20]) == (scene, [20], FRESH, OPEN)


def test_a_bigger_stack_saves_recursion_and_a_tiny_one_stops_a_queue(at, screen):
    driver, scene = at("crash")
    driver.select("stack")
    driver.tap(*[RIGHT] * 5)
    scene.film.seek(scene.film.length)
    driver.run(1)
    assert (scene.film.failed, "0 deep, 255 made" in screen.words) == (False, True)
    toy = Toy(PAGES["queue"])
    toy.resize_stack(-99)
    assert toy.film().shots[-1].act is Deed.SPILL


def test_pointing_at_a_seed_in_the_stack_lights_its_cell(at):
    driver, scene = at("stack")
    scene.film.seek(4)
    _, *entries = course_view.stack_places(scene.page, scene.film.shot, course.PICTURE)
    assert len(entries) == 2
    for place, seed in entries:
        cell = scene.window.cell_box(scene.grid, seed)
        driver.run(1)
        assert pyxel.pget(cell.middle[0], cell.bottom) != roles.GOLD
        pyxel.set_mouse_pos(*place.middle)
        driver.run(1)
        assert pyxel.pget(cell.middle[0], cell.bottom) == roles.GOLD


@pytest.mark.parametrize(("name", "wrong"), [("missed", 10), ("ids", 0)])
def test_a_wrong_verdict_looks_wrong_and_marks_its_cells(at, name, wrong):
    driver, scene = at(name)
    scene.film.seek(scene.film.length)
    driver.run(1)
    cells = [middle_of(scene, x, y) for x in range(8) for y in range(9)]
    assert sum(pyxel.pget(x - 4, y - 4) == roles.CRAB for x, y in cells) == wrong
    assert (pyxel.pget(0, course.CAPTION.y) == roles.CRAB) == bool(wrong)


def test_the_contents_turn_to_a_page_and_a_change_outlasts_them(at):
    driver, scene = at("flood")
    driver.click(*middle_of(scene, 3, 2))
    for name in ("recap", "flood"):
        press(driver, "contents")
        assert driver.ids == NAMES
        driver.choose(name)
        assert (driver.scene, scene.page.name) == (scene, name)
    assert scene.toy.changed


def test_the_recaps_challenge_can_be_met():
    toy = Toy(PAGES["recap"])
    assert toy.peaks()["A queue"] > toy.peaks()["Runs"]
    toy.grid.cells[:] = bytes(
        WALL * ((y > 0 and x % 2) or y > 1) for y in range(7) for x in range(11)
    )
    assert toy.peaks()["A queue"] < toy.peaks()["Runs"]


def test_the_biggest_numbers_can_be_read(at, screen):
    driver, scene = at("crash")
    scene.toy.resize_stack(99)
    driver.run(1)
    scene.film.seek(2 * 255)
    driver.run(1)
    assert "255 deep, 255 made" in screen.words
    driver, scene = at("ids")
    scene.grid.cells[:] = bytes(
        WALL * (x % 3 == 2 or y % 2 == 1) for y in range(9) for x in range(8)
    )
    driver.run(1)
    scene.film.seek(scene.film.length)
    driver.run(1)
    assert "15 15" in screen.words
