"""The Lab's race, its links and its timeline."""

from dataclasses import asdict
from urllib.parse import urlencode

import pytest
import pyxel
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from steps.swipes import stroke

from game.fill import parse_map
from game.lab.racing import Track
from game.lab.screens import bench, race
from game.lab.screens.course import Course
from game.lab.screens.lab import Lab
from game.lab.shapes import make_shape
from game.rules.tuning import Pump
from game.settings.maps import to_map_code
from game.settings.table import Settings
from game.ui import text

PILLARS = make_shape("pillars", *bench.SHAPE_SIZE)
ODD_PUMP = Pump(8, "recursive", "regions", "drop", "wipe")


def raced(grid, *pumps, speed=20000):
    """The result, and every lane that was ever called the winner."""
    track, called = Track(grid, pumps), set()
    while not track.over:
        track.run(speed)
        called.add(track.winner)
    return track.result, called - {None}


@pytest.mark.parametrize("speed", [60, 1000, 20000, 10**6])
def test_fewer_steps_win_on_either_side_at_any_speed(speed):
    span, queue = Pump(), Pump(flood="queue")
    words = "wins, in 745 steps against 917."
    assert raced(PILLARS, span, queue, speed=speed) == (f"Right {words}", {1})
    assert raced(PILLARS, queue, span, speed=speed) == (f"Left {words}", {0})
    assert raced(PILLARS, span, span, speed=speed) == ("A tie, at 917 steps each.", set())


def test_a_flood_that_leaks_or_crashes_cannot_win():
    leaks, crashes = Pump(2, overflow="drop"), Pump(16, "recursive")
    comb = parse_map(".....\n.#.#.\n.#.#.")  # of its three teeth, one fits the stack
    assert raced(comb, leaks, Pump()) == ("Right wins: Left filled only 7 of 11.", {1})
    assert raced(comb, leaks, crashes) == ("Neither wins: 7 and 4 cells of 11.", set())


@pytest.mark.parametrize("crashed", [(0,), (0, 1), ()])
def test_the_longest_result_fits(crashed):
    track = Track(make_shape("pillars", 256, 256), [Pump(65536)] * 2)
    while not track.over:
        track.run(10**7)
    for number, lane in enumerate(track.lanes):
        lane.crashed = number in crashed
        lane.steps = 8_888_888 - number
        lane.flood.area -= number in crashed
    assert text.width(track.result) <= race.RESULT.width


def test_the_race_shows_its_overflow_rule_and_its_pool(start, screen):
    driver = start(map=to_map_code(parse_map("..#...")), overflow="drop")
    driver.choose("race")
    driver.run(30)
    for words in ("drop", "First pool only: 2 of 5 cells"):
        assert words in screen.words
    driver.click(*driver.focus["overflow"].box[:2])
    assert [lane.pump.overflow for lane in driver.scene.track.lanes] == ["recover"] * 2


@pytest.mark.parametrize("way", ["pasted", "query", "flags"])
def test_a_links_settings_are_the_labs_alone_and_its_map_stays_listed(start, way):
    values = {"mode": "lab", **asdict(ODD_PUMP), "map": to_map_code(parse_map("..#K."))}
    driver = start(**{"pasted": {}, "query": {"address": urlencode(values)}, "flags": values}[way])
    if way == "pasted":
        driver.scene.paste("https://example.org/?" + urlencode(values))
    driver.choose("shape")
    driver.tap(LEFT)
    assert (driver.scene.pump, driver.scene.grid) == (ODD_PUMP, parse_map("..#K."))
    driver.tap(B)
    assert (driver.stage.settings.pump, driver.stage.store.save.options) == (Settings().pump, {})


def test_a_lab_that_is_opened_again_has_the_players_own_pump(start):
    driver = start(mode="lab", flood="rows", stack_bytes=8)
    driver.tap(B)
    driver.stage.live.choose({"flood": "pixel"})
    driver.choose("fill-lab")
    assert driver.scene.pump == Pump(flood="pixel")


@pytest.mark.parametrize("pasted", [False, True])
def test_a_page_opens_the_course_over_the_lab_once(start, pasted):
    driver = start() if pasted else start(page=3)
    if pasted:
        driver.scene.paste("https://example.org/?page=3")
    assert (type(driver.scene), driver.scene.index) == (Course, 2)
    driver.tap(B)
    assert isinstance(driver.scene, Lab)
    driver.tap(B)
    driver.choose("fill-lab")
    assert isinstance(driver.scene, Lab)


def test_the_timeline_is_dragged_by_a_finger_and_draws_nothing(phone):
    driver = phone(mode="lab")
    driver.run(5)
    lab, bar = driver.scene, bench.TIMELINE
    stroke(driver, (bar.x + 20, bar.y + 15), (200, -60))  # and on over the map and the menu
    assert (lab.experiment.over, lab.shape, lab.focus.target.id) == (True, "midgame", "time")
    stroke(driver, bar.middle)
    driver.run(30)
    assert lab.experiment.position == pytest.approx(lab.experiment.length / 2, abs=3)


def test_the_timeline_is_worked_by_a_pad(start):
    driver = start(mode="lab", flood="pixel")
    driver.select("time")
    experiment = driver.scene.experiment
    driver.run(200, RIGHT)
    assert experiment.over
    driver.run(100, LEFT)
    driver.run(1)
    middle = experiment.position
    driver.run(10, LEFT)
    assert (experiment.position, 0.3 < middle / experiment.length < 0.7) == (middle - 1, True)
    driver.tap(pyxel.GAMEPAD1_BUTTON_A)
    assert experiment.position == middle


def test_every_target_is_big_enough_for_a_finger(start):
    driver = start(mode="lab")
    lab = driver.scene
    targets = [target.box for target in lab.targets()]
    assert not lab.focus["time"].box.meets(bench.WINDOW)
    driver.choose("race")
    targets += [target.box for target in driver.scene.targets()]
    assert min(min(box.width, box.height) for box in targets) == 16


def test_a_pad_reaches_every_row_of_the_race(start):
    driver = start(mode="lab")
    driver.choose("race")
    for id in [*driver.ids, *driver.ids[::-1]]:
        driver.select(id)
        assert driver.focus.target.id == id
