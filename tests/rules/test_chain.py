"""The multiplier that one dike passes on to the next."""

import pytest
from seas import FAR_EEL, harvests, route, sea
from support import play

from game.rules.sea.field import LAND, SEA


@pytest.mark.parametrize(("closed_at", "next_start"), [(2, 1), (3, 1), (4, 2), (5, 2), (7, 3)])
def test_a_chain_halves_the_multiplier_and_rounds_down(closed_at, next_start):
    world = sea(FAR_EEL)
    route(world, (128, 200), (128, 198))
    while world.daring.number(world.pip) < closed_at:
        play(world, "u2")
    world.field.fill((140, 9, 140, 199), LAND)  # the eel cannot see the rest of the dike
    route(world, (128, 12))
    world.field.fill((140, 9, 140, 199), SEA)
    ((_, number),) = harvests(route(world, (128, 8)))
    play(world, "R4 W6 D2")
    assert world.pip.dike
    assert (number, world.daring.number(world.pip)) == (closed_at, next_start)
