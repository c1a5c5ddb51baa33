"""Swipes and taps, with no browser."""

import pytest
from driver import Driver
from seas import FAR_EEL, route, sea, walled
from steps.swipes import Phone, stroke, touch

from game.input.cruise import Cruise
from game.input.fingers import Fingers
from game.rules.units import DOWN, LEFT, RIGHT, UP
from game.scenes.menus.title import Title
from game.scenes.play.force_picker import ForcePicker
from game.scenes.play.pause import Pause
from game.scenes.play.play import Play
from game.system.host import Host, TouchPhase

OUTSIDE = 128, 300


def swipes(*steps):
    """A finger lands, and goes so far in each frame."""
    fingers, x, y, found = Fingers(), 0, 0, []
    fingers.follow([touch(TouchPhase.DOWN, x, y)])
    for dx, dy in steps:
        x, y = x + dx, y + dy
        fingers.follow([touch(TouchPhase.MOVE, x, y)])
        found.append(fingers.swipe)
    fingers.follow([touch(TouchPhase.UP, x, y)])
    return list(filter(None, found)), bool(fingers.tap)


def test_a_finger_swipes_again_only_when_it_turns_or_has_rested():
    right = [(6, 2)] * 20
    assert swipes(*right) == ([RIGHT], False)
    assert swipes(*right, *[(1, -6)] * 9) == ([RIGHT, UP], False)
    assert swipes(*right, *[(0, 0)] * 15, *right) == ([RIGHT, RIGHT], False)
    assert swipes(*[(20, 17), (17, 20)] * 4) == ([RIGHT], False)
    assert swipes(*[(5, 4), (-4, -4)] * 5, *[(0, 0)] * 20) == ([], True)


def cruise(world, *steps):
    """Each step is a swipe, and the frames until the next."""
    steering = Cruise()
    for way, frames in steps:
        for frame in range(frames):
            world.tick(steering.command(None if frame else way, world.pip))
    return world.pip.place


def test_pip_goes_round_a_headland_and_never_into_the_sea():
    world = sea(FAR_EEL)
    route(world, (40, 200), (40, 180), (60, 180), (60, 200), (16, 200))
    steering, seen = Cruise(), set()
    for frame in range(600):
        world.tick(steering.command(None if frame else RIGHT, world.pip))
        seen.add(world.pip.place)
        assert not world.pip.dike
    assert {(50, 180), (248, 100), (100, 8), (8, 100)} <= seen
    assert (50, 200) not in seen


@pytest.mark.parametrize("late", [0, 1])
def test_swipes_lay_a_dike_and_pip_stops_where_it_closes(late):
    world = sea(FAR_EEL)
    assert cruise(world, (RIGHT, 8 + late), (UP, 20 + late), (LEFT, 300)) == (8, 180)
    assert world.dikes == 1


def test_a_swipe_toward_land_waits_for_a_turning_but_not_round_a_bend():
    world = sea(FAR_EEL)
    assert cruise(world, (LEFT, 2), (DOWN, 40))[1] < 170
    world = sea(FAR_EEL)
    route(world, (40, 200), (40, 180), (60, 180), (60, 200), (16, 200), (40, 200), (40, 180))
    route(world, (60, 180), (60, 200), (52, 200), (44, 200))
    x, y = cruise(world, (RIGHT, 2), (UP, 20))
    assert (x, y < 200, world.pip.dike) == (60, True, [])


@pytest.mark.parametrize("late", range(-3, 3))
def test_a_swipe_a_little_early_or_late_takes_a_path_between_two_pools(late):
    world = walled((100, 100, 100, 200))
    x, y = cruise(world, (RIGHT, 50 + late), (UP, 14))
    assert (x, y < 190, world.pip.dike) == (100, True, [])


def test_a_swipe_that_comes_too_late_to_save_pip_is_forgotten():
    world = sea(FAR_EEL, ("E", 2, 20))
    world.swimmers[1].x = 16
    assert (cruise(world, (UP, 60), (UP, 300)), world.deaths) == ((16, 200), 1)


def test_only_a_tap_chooses(phone):
    driver = phone()
    row = driver.scene.focus["expedition"].box.middle
    stroke(driver, row, (30, 0))
    stroke(driver, row, end=TouchPhase.CANCEL)
    assert isinstance(driver.scene, Title)
    stroke(driver, row)
    assert isinstance(driver.scene, ForcePicker)


RESUME = 128, 111


def test_a_tap_stops_pip_and_so_does_a_pause(phone):
    driver = phone(mode="open-sea", seed=1)
    for stop in ([OUTSIDE], [(10, 218), RESUME], [(128, 218), RESUME]):
        before = driver.world.pip.x
        stroke(driver, (128, 218), (-30, 0))
        assert isinstance(driver.scene, Play)
        for place in stop:
            stroke(driver, place)
            assert isinstance(driver.scene, Pause) == (place[1] == 218)
        driver.run(2)
        x = driver.world.pip.x
        driver.run(10)
        assert driver.world.pip.x == x < before


def test_two_fingers_show_the_stack(phone):
    driver = phone(mode="open-sea")
    for phase, finger in (
        (TouchPhase.DOWN, 0),
        (TouchPhase.DOWN, 1),
        (TouchPhase.UP, 0),
        (TouchPhase.UP, 1),
    ):
        driver.stage.host.waiting = [touch(phase, 100 + 50 * finger, 218, finger)]
        driver.run(3)
    assert (type(driver.scene), driver.play.show_stack) == (Play, True)


def test_where_a_scene_takes_strokes_a_finger_draws(phone):
    driver = phone(mode="lab")
    driver.scene.takes_strokes = True
    before = bytes(driver.scene.grid.cells)
    stroke(driver, (40, 60), (60, 0))
    assert driver.scene.grid.cells != before


def test_prompts_fit_the_way_of_touching(phone):
    words, said = "{move}: move    {build}: choose    {back}: back", []
    for way in ("swipe", "pad"):
        controls = phone(touch=way).stage.controls
        said.append((controls.swiping, controls.prompts(words)))
    assert said == [(True, "Tap: choose"), (False, "D-pad: move    (A): choose    (B): back")]


@pytest.mark.parametrize("host", [Host, Phone])
def test_the_option_is_offered_only_on_a_touch_screen(start, monkeypatch, host):
    monkeypatch.setattr(Driver, "host", host)
    driver = start()
    driver.choose("options")
    driver.choose("play")
    assert ("Touch" in [item.label for item in driver.scene.menu.targets]) == host.has_touch
