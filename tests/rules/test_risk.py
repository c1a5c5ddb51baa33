"""Running, netting and how the creatures move, all through the world."""

import pytest
from seas import FAR_EEL, go, route, sea
from support import cues, paid, play

from game.bot import Bot
from game.fill import Claim, Stack, format_map, parse_map
from game.modes import OpenSea, Playthrough
from game.rules.creatures.crab import Crab
from game.rules.creatures.everyday import EEL_WARNING
from game.rules.events import Cue
from game.rules.sea.field import SEA
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.rules.world import State
from game.sound.audio import SOUNDS


def test_pip_runs_after_a_quarter_second_and_round_corners_but_never_on_a_dike():
    world = sea(FAR_EEL)
    assert Cue.RUNNING not in cues(play(world, "R15"))
    assert world.pip.x == 16 + 15
    assert Cue.RUNNING in cues(play(world, "R11"))
    assert world.pip.x == 16 + 16 + 2 * 10
    go(world, 248, 200)
    play(world, "U5")
    assert world.pip.y == 190
    play(world, "L6")
    assert world.pip.x == 242


def test_a_tap_after_a_run_is_one_step():
    world = sea(FAR_EEL)
    play(world, "R26 W1 R1 W9")
    assert world.pip.x == 54


@pytest.mark.parametrize(
    ("keepers", "side", "netted"), [(1, 38, 1), (1, 40, 0), (2, 52, 2), (2, 54, 0)]
)
def test_a_small_pool_is_netted_and_drained(keepers, side, netted):
    world = sea(FAR_EEL, *[("U", 2 + number, 22) for number in range(keepers)])
    events = route(world, (8 + side, 200), (8 + side, 200 - side), (8, 200 - side))
    assert (len(paid(events, Cue.NETTED)), len(world.swimmers)) == (netted, 1 + keepers - netted)
    assert (world.field.at(12, 196) != SEA) == bool(netted)
    assert sum(pool.nearly_netted for pool in world.pools.by_id.values()) == (not netted)


def test_netting_the_last_keeper_drains_the_whole_sea():
    world = sea(("U", 2, 22), ("J", 20, 10))
    events = route(world, (40, 200), (40, 168), (8, 168))
    assert (world.state, world.percent, world.swimmers) == (State.WON, 100, [])
    assert cues(events).index(Cue.NET_CAST) < cues(events).index(Cue.NETTED)
    assert world.next_target is None


def test_a_pool_that_the_dike_does_not_border_is_not_netted():
    world = sea(FAR_EEL, ("U", 28, 22))
    world.field.add_footpath((216, 168, 216, 200))
    world.field.add_footpath((216, 168, 248, 168))
    assert Cue.NETTED not in cues(route(world, (16, 190), (8, 190)))


def test_open_sea_has_no_netting_and_no_staying():
    world = sea(("E", 2, 22), parting_wins=True)
    events = route(world, (40, 200), (40, 168), (8, 168))
    assert (Cue.NETTED in cues(events), world.percent, world.next_target) == (False, 97, None)


def test_a_claim_nets_only_when_asked():
    for net, result in (({}, "K.#KK.#o"), ({"net": lambda *pool: pool == (3, 2)}, "K.#ooo#o")):
        grid = parse_map("K.#KK.#.")
        Claim(grid, Stack(), **net).finish()
        assert format_map(grid) == [result]


def test_no_eel_kills_without_half_a_seconds_warning():
    kills = 0
    for seed in range(60):
        world = Playthrough(OpenSea(), seed, Tuning(lives=1), 10).world
        play(world, "U192")
        if world.death[0] == "eel":
            kills += 1
            x, y = world.death[1]
            biter = min(world.swimmers, key=lambda eel: abs(eel.x - x) + abs(eel.y - y))
            assert biter.warned > EEL_WARNING
    assert kills > 30


def test_an_eel_that_has_not_warned_cannot_bite():
    world = sea(("E", 3, 20))
    play(world, "U60")
    eel = world.swimmers[0]
    eel.x, eel.angle, world.gifts.frost = 20, 128, 0
    play(world, "U10")
    assert (world.deaths, eel.x > 19, eel.warned) == (0, True, 10)


def test_a_curious_eel_turns_to_pip_and_loses_interest_once_the_dike_has_closed():
    world = sea(("E", 20, 8))
    eel, world.gifts.frost = world.swimmers[0], 0
    eel.angle, eel.curious, eel.warned = 0, 1, EEL_WARNING  # facing away
    play(world, "U100 D50")
    assert eel.x < 150
    assert (Cue.DIKE_CLOSED in cues(play(world, "L8")), eel.curious > 100) == (True, True)
    play(world, "W120")
    assert eel.curious == 0


@pytest.mark.parametrize(("angle", "after"), [(20, 108), (76, 180), (140, 244), (200, 56)])
def test_a_swimmer_bounces_off_a_shore_as_light_does(angle, after):
    world = sea(("U", 16, 13))
    world.swimmers[0].angle, world.gifts.frost = angle, 0
    while world.swimmers[0].angle == angle:
        play(world, "W1")
    assert world.swimmers[0].angle == after


@pytest.mark.parametrize("start", [(100, 200), (8, 120)])
def test_a_crab_walks_toward_pip(start):
    world = sea(FAR_EEL)
    world.shore.crabs.append(Crab(*start))
    play(world, "W240")
    assert world.death[0] == "crab"


def test_a_turn_pressed_far_from_any_corner_stops_pip():
    world = sea(FAR_EEL)
    play(world, "R10 D8", build=False)
    assert world.pip.x == 26


def test_a_mill_needs_all_of_its_islet_dry():
    world = sea(FAR_EEL, ("G", 4, 10), *[("#", column, 10) for column in (5, 6, 7)])
    assert Cue.GUST not in cues(
        route(world, (56, 200), (56, 88), (32, 88), (32, 80), (56, 80), (56, 8))
    )
    assert Cue.GUST in cues(route(world, (80, 8), (80, 200)))


def test_every_event_has_a_sound_and_a_place_on_the_field():
    world = sea(("K", 12, 20), ("U", 6, 22), ("J", 20, 9), FAR_EEL, tools=list(Tool), muskrats=True)
    del world.tide.tick
    world.gifts.frost, world.purse.lives = 0, 9
    bot, events = Bot("hunter"), []
    while not world.over:
        world.tick(bot.command(world))
        events += world.events
    placed = [event for event in events if event.cue not in (Cue.FLOOD, Cue.EBB, Cue.LOST)]
    assert len({event.cue for event in events}) > 20
    assert set(cues(events)) - set(SOUNDS) == set()
    assert all(8 <= e.x <= 248 and 8 <= e.y <= 200 for e in placed)
    assert all(Tool(event.kind) for event in events if event.cue is Cue.TOOL)
