"""The course, as a reader works it."""

import pytest
import pyxel
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_DPAD_UP as UP
from steps.course import SOLUTIONS
from steps.course_screens import middle_of, press

from game.fill import OPEN, WALL
from game.lab.course import COURSE
from game.lab.screens import course
from game.lab.screens.course import NAMES, Course
from game.lab.views.signs import Sign
from game.ui import text


def drag(driver, *places):
    """A quick one: it reaches its last place in the frame in which it lets go."""
    for place in places[:-1] or places:
        pyxel.set_mouse_pos(*place)
        driver.run(2, pyxel.MOUSE_BUTTON_LEFT)
    pyxel.set_mouse_pos(*places[-1])
    driver.run(1)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_page_fits_and_its_key_has_the_maps_colours(at, screen, name):
    driver, scene = at(name)
    page = scene.page
    assert page.words in screen.words
    if question := page.question:
        assert Sign.SPILT not in scene.key
        press(driver, question.choices[question.answer - 1].lower())
        wrong = question.choices[question.answer - 1]
        assert f'{page.words} Not "{wrong}". {question.why}' in screen.words
    scene.film.running = False
    for position in {shot.act: n for n, shot in enumerate(scene.film.shots)}.values():
        scene.film.seek(position)
        driver.run(1)
        assert len(text.lines(scene.caption, course.CAPTION.width)) <= 2
        cells = [(x, y) for x in range(scene.grid.width) for y in range(scene.grid.height)]
        seen = {pyxel.pget(*middle_of(scene, *cell)) for cell in cells if page.start}
        seen -= {Sign.HERE.colour}  # the flag's pole
        assert seen & {sign.colour for sign in Sign} <= {s.colour for s in scene.key}
    targets = [target.box for target in scene.targets()]
    assert min(side for box in targets for side in box[2:]) >= 16


@pytest.mark.slow
def test_a_pad_pages_back_through_every_question(at):
    driver, scene = at(NAMES[-1])
    driver.select("previous")
    for index in reversed(range(len(COURSE) - 1)):
        driver.tap(A)
        assert scene.index == index
    driver.tap(A)
    assert (scene.index, scene.guesses) == (0, {})


def test_a_question_waits_and_its_answer_outlasts_a_double_press_and_a_turn(at, screen):
    driver, scene = at("depth")
    driver.run(150)
    assert scene.film.position == 0
    driver.tap(RIGHT, RIGHT, A, A)
    assert "Right! The path" in screen.words
    driver.settle()
    driver.tap(A)
    press(driver, "previous")
    assert "Right! The path" in screen.words


def test_the_diamond_waits_to_be_looked_at(at):
    driver, scene = at("queue")
    press(driver, "square")
    driver.run(330)
    assert (scene.film.running, scene.page.pauses(scene.film.shot)) == (False, True)
    press(driver, "run")
    driver.run(10)
    assert scene.film.position > scene.film.pause_at


def test_the_timeline_is_dragged_past_its_ends_and_stepped_by_pad(at):
    driver, scene = at("stack")
    x, y = course.TIMELINE.middle
    drag(driver, (x, y + 7))
    assert (abs(2 * scene.film.position - scene.film.length) <= 1, scene.film.running) == (
        True,
        False,
    )
    drag(driver, (x, y), (300, course.NEXT.middle[1]))
    assert scene.film.over
    drag(driver, (x, y), (-20, 0))
    driver.tap(RIGHT, RIGHT, RIGHT, LEFT)
    driver.run(10, RIGHT)
    assert (scene.page.name, scene.film.position) == ("stack", 3)
    press(driver, "step-back")
    assert scene.film.position == 2


def test_the_page_is_remembered_until_the_course_is_finished(at, start):
    def reopened():
        driver = start(mode="lab")
        driver.choose("course")
        return driver.scene.page.name

    press(at("rows")[0], "next")
    assert reopened() == "drop"
    driver, _ = at(NAMES[-1])
    press(driver, "next")
    assert reopened() == "flood"
    driver.stage.store.change(lambda save: setattr(save, "course_page", "no such page"))
    assert reopened() == "flood"


def test_a_page_past_the_end_is_told(at):
    driver, _ = at("rows")
    assert Course(driver.stage, 99).page.name == "rows"
    assert driver.stage.notices.waiting[0] == "The course has no page 99: its last is 28"


def test_a_pad_or_a_click_gives_the_link(at, capsys):
    driver, _ = at("loop")
    driver.choose("link")
    driver.click(*course.LINK.middle)
    assert capsys.readouterr().out.count("--page 5") == 2


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_puzzle_is_solved_by_mouse_and_stays_solved(at, screen, name):
    driver, scene = at(name)
    assert scene.window.zoom >= 16
    driver.click(course.TIMELINE.right - 1, course.TIMELINE.middle[1])
    assert ("Not yet" in screen.words, driver.stage.store.save.puzzles) == (True, [])
    for y, row in enumerate(SOLUTIONS[name].split()):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            driver.click(*middle_of(scene, x, y))
    while scene.film.playing:
        driver.run(1)
    assert "Solved!" in screen.words
    assert at(name)[0].stage.store.save.puzzles == [name]
    assert "Solved." in screen.words


def test_a_stroke_spares_the_start_and_the_keeper_and_can_be_rubbed_out(at):
    driver, scene = at("leak")
    drag(driver, middle_of(scene, 7, 0), (-30, middle_of(scene, 0, 0)[1]))
    assert [*scene.grid.cells[:9]] == [OPEN, *[WALL] * 7, OPEN]
    drag(driver, middle_of(scene, 7, 0), middle_of(scene, 3, 0))
    press(driver, "next")
    drag(driver, middle_of(scene, 0, 2), middle_of(scene, 7, 2))
    assert (scene.grid.cells.count(WALL), scene.grid.cells[19]) == (7, OPEN)
    press(driver, "previous")
    assert scene.grid.cells.count(WALL) == 2
    press(driver, "reset")
    assert WALL not in scene.grid.cells


def test_a_puzzle_is_solved_by_pad(at):
    driver, scene = at("fool")
    driver.run(10, A)
    driver.tap(UP, A, LEFT, DOWN, A, DOWN, DOWN, A, DOWN, RIGHT, A, B)
    driver.run(200)
    assert (driver.scene, driver.stage.store.save.puzzles) == (scene, ["fool"])


def test_a_step_is_typed_on_the_timeline(at, screen):
    driver, scene = at("stack")
    driver.select("time")
    pyxel.set_input_text("12")
    driver.run(1)
    assert "Go to step 12_" in screen.words
    driver.tap(A)
    assert (scene.film.position, scene.film.running) == (12, False)
