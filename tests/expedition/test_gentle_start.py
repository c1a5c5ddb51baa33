"""The first sea takes more than one blind line, and the gentlest run begins without crabs."""

import pytest

from game.modes import Expedition, Playthrough
from game.rules.sea.tide import CYCLE
from game.rules.tuning import Tuning
from game.rules.units import LEFT, RIGHT, SECOND, UP, Command

QUICK = Tuning(fill_speed=100_000)


def wins_blind(seed, cells):
    """Go so many cells toward the eel, and then hold Up."""
    world = Playthrough(Expedition(), seed, QUICK).world
    way, start = RIGHT if world.swimmers[0].x > world.pip.x else LEFT, world.pip.x
    while abs(world.pip.x - start) < cells and world.ticks < 3 * SECOND:
        world.tick(Command(way, build=bool(world.pip.dike) or not world.pip.moving))
    dikes = world.dikes
    while world.ticks < 8 * SECOND and not (world.over or world.deaths):
        if world.dikes > dikes and not world.work:
            break
        world.tick(Command(UP, build=True))
    return bool(world.won_at)


@pytest.mark.slow
@pytest.mark.parametrize("cells", [36, 60])
def test_a_blind_line_wins_at_most_one_first_sea_in_twenty(cells):
    assert sum(wins_blind(seed, cells) for seed in range(200, 280)) <= 4


@pytest.mark.parametrize(
    ("force", "number", "loses"), [(1, 1, False), (1, 2, False), (1, 3, True), (2, 1, True)]
)
def test_hiding_on_the_shore_loses_but_for_the_gentlest_two_seas(force, number, loses):
    world = Playthrough(Expedition(force), 1, QUICK, number).world
    while world.ticks < 3 * CYCLE and not world.deaths:
        world.tick()
    assert world.death[0] == ("crab" if loses else "")
