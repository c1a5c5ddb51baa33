"""How eels, puffers and crabs move."""

import pytest
from seas import FAR_EEL, sea
from support import cues, play

from game.modes import OpenSea, Playthrough
from game.rules.creatures.crab import Crab
from game.rules.creatures.everyday import EEL_WARNING
from game.rules.events import Cue
from game.rules.tuning import Tuning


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
