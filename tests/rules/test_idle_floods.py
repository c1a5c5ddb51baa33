"""Crabs come inland from the third flood in which no dike has been closed."""

from seas import FAR_EEL, route, sea
from support import play

from game.rules.sea.tide import CYCLE, Tide


def crabs_come_inland(world):
    """Bring on a flood. It counts as the sea's first, so no muskrat comes."""
    world.shore.crabs.clear()
    world.tide = Tide()
    world.tide.clock = CYCLE // 2 - 1
    play(world, "W1")
    (crab,) = world.shore.crabs
    return crab.inland


def test_closing_a_dike_starts_the_count_of_idle_floods_again():
    world = sea(FAR_EEL, muskrats=True)
    assert [crabs_come_inland(world) for _ in range(3)] == [False, False, True]
    route(world, (16, 190), (8, 190))
    assert (world.dikes, world.deaths) == (1, 0)
    assert [crabs_come_inland(world) for _ in range(3)] == [False, False, True]
