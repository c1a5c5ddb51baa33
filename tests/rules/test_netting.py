"""Netting the fish in a small pool."""

import pytest
from seas import FAR_EEL, route, sea
from support import cues, paid

from game.fill import Claim, Stack, format_map, parse_map
from game.rules.events import Cue
from game.rules.sea.field import SEA
from game.rules.world import State


@pytest.mark.parametrize(
    ("fish", "side", "netted"), [(1, 38, 1), (1, 40, 0), (2, 52, 2), (2, 54, 0)]
)
def test_a_small_pool_is_netted_and_drained(fish, side, netted):
    world = sea(FAR_EEL, *[("U", 2 + number, 22) for number in range(fish)])
    events = route(world, (8 + side, 200), (8 + side, 200 - side), (8, 200 - side))
    assert (len(paid(events, Cue.NETTED)), len(world.swimmers)) == (netted, 1 + fish - netted)
    assert (world.field.at(12, 196) != SEA) == bool(netted)
    assert sum(pool.nearly_netted for pool in world.pools.by_id.values()) == (not netted)


def test_netting_the_last_fish_drains_the_whole_sea():
    world = sea(("U", 2, 22), ("J", 20, 10))
    events = route(world, (40, 200), (40, 168), (8, 168))
    assert (world.state, world.percent, world.swimmers) == (State.WON, 100, [])
    assert cues(events).index(Cue.NET_CAST) < cues(events).index(Cue.NETTED)
    assert not world.may_stay


def test_a_pool_that_the_dike_does_not_border_is_not_netted():
    world = sea(FAR_EEL, ("U", 28, 22))
    world.field.add_footpath((216, 168, 216, 200))
    world.field.add_footpath((216, 168, 248, 168))
    assert Cue.NETTED not in cues(route(world, (16, 190), (8, 190)))


def test_open_sea_has_no_netting_and_no_staying():
    world = sea(("E", 2, 22), parting_wins=True)
    events = route(world, (40, 200), (40, 168), (8, 168))
    assert (Cue.NETTED in cues(events), world.percent, world.may_stay) == (False, 97, False)


def test_a_claim_nets_only_when_asked():
    for net, result in (({}, "K.#KK.#o"), ({"net": lambda *pool: pool == (3, 2)}, "K.#ooo#o")):
        grid = parse_map("K.#KK.#.")
        Claim(grid, Stack(), **net).finish()
        assert format_map(grid) == [result]
