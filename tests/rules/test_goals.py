"""Winning a sea by sheep, by netting and with limited timber."""

import pytest
import soak
from seas import FAR_EEL, route, sea, strips
from support import cues

from game.rules.events import Cue
from game.rules.world import State


def test_sheep_do_no_harm_and_rescuing_them_all_wins():
    world = sea(FAR_EEL, ("S", 3, 10), ("S", 10, 10), goal="sheep", target=1)
    assert cues(route(world, (40, 200), (40, 8))).count(Cue.RESCUED) == 1
    assert (world.state, world.progress) == (State.PLAYING, (1, 2, "sheep"))
    route(world, (86, 8), (86, 84), (100, 84), (100, 8))  # through the raft, not round it
    assert (world.state, world.deaths, list(soak.faults_now(world))) == (State.WON, 0, [])


def test_a_hunt_is_won_by_the_last_netting_and_not_by_land():
    world = sea(("U", 29, 2), ("U", 2, 22), goal="net", target=1)
    route(world, (40, 200), (40, 168), (8, 168))
    assert (world.state, world.progress) == (State.PLAYING, (1, 2, "fish"))
    route(world, (8, 8), (216, 8), (216, 40), (248, 40))
    assert world.state is State.WON


@pytest.mark.parametrize(("target", "lives", "state"), [(20, 3, State.WON), (75, 2, State.DYING)])
def test_the_last_dike_of_timber_may_win_and_otherwise_costs_a_life(target, lives, state):
    world = sea(FAR_EEL, goal="timber", timber=2, target=target)
    strips(world, 24, 1)
    assert world.timber_left == 1
    strips(world, 24, 1)
    assert (world.purse.lives, world.state) == (lives, state)
