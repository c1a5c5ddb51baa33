"""What a press means: taps, fresh presses, sticks, and whose pad is whose."""

import math

import pytest
import pyxel
from hands import PADS
from seas import FAR_EEL, route, sea

from game.input.buttons import Button
from game.input.pads import PadSeats, stick_way
from game.input.steering import Steering
from game.rules.tuning import Tuning
from game.rules.world import State

UP, DOWN, LEFT, RIGHT, BUILD = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.BUILD


class Keys:
    def __init__(self, world, auto_build=False):
        self.world, self.auto_build, self.steering, self.held = world, auto_build, Steering(), {}

    def hold(self, frames, *buttons):
        for _ in range(frames):
            self.held = {button: self.held.get(button, -1) + 1 for button in buttons}
            self.world.tick(self.steering.command(self.held, self.world.pip, self.auto_build))
        return self.world.pip.place


def below_a_thin_wall(auto_build=False):
    """The wall runs along y = 180, with an eel on each side."""
    world = sea(FAR_EEL, ("E", 29, 24), ("E", 3, 24))
    route(world, (8, 200), (8, 180), (248, 180), (248, 200), (100, 200))
    keys = Keys(world, auto_build)
    keys.hold(10)
    return keys


@pytest.mark.parametrize("buttons", [(UP, BUILD), (UP,)], ids=["by hand", "auto build"])
def test_held_keys_stop_on_a_thin_wall_until_a_fresh_press(buttons):
    keys = below_a_thin_wall(auto_build=BUILD not in buttons)
    assert keys.hold(300, *buttons) == (100, 180)
    keys.hold(1, *buttons[:-1])
    assert keys.hold(4, *buttons) == (100, 176)


def test_a_press_during_the_drain_counts():
    keys = below_a_thin_wall()
    keys.world.tuning = Tuning(fill_speed=20)  # or the survey is over before the press
    keys.hold(21, UP, BUILD)
    keys.hold(1, BUILD)
    keys.hold(1, UP, BUILD)
    assert keys.world.state is State.DRAINING
    while keys.world.work:
        keys.hold(1, UP, BUILD)
    assert keys.hold(4, UP, BUILD) == (100, 176)


def test_keys_held_through_a_death_do_not_build():
    keys = Keys(sea(FAR_EEL, ("E", 2, 20)))
    keys.world.swimmers[1].x = 16
    assert (keys.hold(400, UP, BUILD), keys.world.deaths) == ((16, 200), 1)
    keys.hold(1, UP)
    assert keys.hold(4, UP, BUILD) == (16, 196)


@pytest.mark.parametrize("auto_build", [False, True])
@pytest.mark.parametrize(("frames", "cells"), [(1, 2), (5, 2), (6, 2), (7, 4), (10, 6)])
def test_a_tap_is_one_step_and_so_is_the_next(frames, cells, auto_build):
    keys = Keys(sea(FAR_EEL), auto_build)
    for taps in (1, 2):
        keys.hold(frames, RIGHT)
        assert keys.hold(2 if cells == 2 else 10) == (16 + taps * cells, 200)


@pytest.mark.parametrize("gap", [0, 4])
def test_changing_keys_on_the_move_has_no_hitch(gap):
    keys = Keys(sea(FAR_EEL))
    keys.hold(14, RIGHT)
    x, _ = keys.hold(gap)
    assert keys.hold(6, LEFT) == (x - 6, 200)


def test_building_has_no_hitch():
    assert Keys(sea(FAR_EEL)).hold(6, RIGHT, BUILD) == (22, 200)
    keys = Keys(sea(FAR_EEL), auto_build=True)
    assert keys.hold(6, UP) == (16, 194)
    keys.hold(20)
    assert keys.hold(6, RIGHT) == (22, 194)


def test_a_stick_changes_way_only_well_past_the_diagonal():
    way, ways = None, []
    for degrees in (26, 44, 50, 55, 46, 40, 35):
        angle = math.radians(degrees)
        way = stick_way(int(32767 * math.cos(angle)), int(32767 * math.sin(angle)), way)
        ways.append(way)
    assert ways == [RIGHT, RIGHT, RIGHT, DOWN, DOWN, DOWN, RIGHT]
    assert [stick_way(13_000, 0, before) for before in (None, RIGHT, UP)] == [None, RIGHT, None]
    assert (stick_way(9000, 0, RIGHT), stick_way(-20_000, 0, RIGHT)) == (None, LEFT)


def test_pads_that_begin_alike_are_parted_when_they_differ():
    seats, found = PadSeats(), []
    for pads in ([{BUILD: 0}] * 2, [{}, {}], [{}, {UP: 0}], [{}, {}], [{UP: 0}] * 2):
        seats.follow(pads)
        found.append((seats.slots_of(0), seats.slots_of(1)))
    assert found == [([], [0, 1])] * 2 + [([1], [0])] * 3


def test_two_pads_pressed_in_one_frame_steer_a_beaver_each(start):
    driver = start(mode="open-sea", players=2)
    driver.run(10, PADS[0][1], PADS[1][1])
    driver.run(6, *PADS[1])
    assert [beaver.y for beaver in driver.world.beavers] == [194, 200]


def test_a_slanted_stick_lays_a_straight_dike(start):
    driver = start(mode="open-sea")
    x = driver.world.pip.x
    try:
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, -29_000)
        driver.run(4, PADS[0][1])
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, 15_000)
        driver.run(6, PADS[0][1])
    finally:
        for axis in (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY):
            pyxel.set_btnv(axis, 0)
    assert driver.world.pip.place == (x, 190)
