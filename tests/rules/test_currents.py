"""How currents carry beavers and swimmers."""

import pytest
from seas import FAR_EEL, sea
from support import play

from game.rules.tools import Tool


@pytest.mark.parametrize(("mark", "cells"), [(".", 24), ("^", 36), ("V", 16), (">", 24)])
def test_a_dike_is_faster_with_a_current_and_slower_against_it(mark, cells):
    world = sea(FAR_EEL, *[(mark, 2, row) for row in range(10, 25)])
    play(world, "u8")
    play(world, "U24")
    assert world.pip.y == 192 - cells


@pytest.mark.parametrize(
    ("mark", "gust", "bare", "wheeled"),
    [
        (".", 0, 24, 28),
        ("V", 0, 16, 20),
        ("^", 0, 36, 40),
        (".", 99, 36, 40),
        ("V", 99, 24, 28),
        ("^", 99, 36, 40),
    ],
)
def test_the_wheelbarrow_adds_a_sixth_in_any_current_or_gust(mark, gust, bare, wheeled):
    def cells(tools):
        world = sea(FAR_EEL, *[(mark, 2, row) for row in range(10, 25)], tools=tools)
        play(world, "U12")
        world.gifts.gust, start = gust, world.pip.y
        play(world, "U24")
        return start - world.pip.y

    assert (cells([]), cells([Tool.BARROW])) == (bare, wheeled)


def test_a_current_carries_swimmers():
    def drift(mark):
        world = sea(("U", 10, 10), *[(mark, x, y) for x in range(1, 31) for y in range(11, 20)])
        world.swimmers[0].y, world.swimmers[0].angle, world.gifts.frost = 100, 64, 0
        play(world, "W60")
        return world.swimmers[0].x - 84

    assert [drift(mark) for mark in "<.>"] == [-16, 0, 16]
