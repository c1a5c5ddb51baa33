"""The heron lands in the way of a straight dike. Pip starts at 16,200."""

import pytest
from seas import FAR_EEL, go, harvests, sea
from support import play

from game.rules.events import Cue
from game.rules.tools import Tool
from game.rules.units import SECOND
from game.rules.world import State

HERON = "H", 20, 12  # at 164,100


def moor(*herons, **coast):
    """Pip is at 80,200, and the eel lies still in its corner."""
    world = sea(FAR_EEL, *(herons or [HERON]), frozen=False, **coast)
    world.swimmers[0].tick = lambda waters, pace: None
    go(world, 80, 200)
    play(world, "W10")
    return world


def flights(events):
    return [(event.x, event.y) for event in events if event.cue is Cue.PIKE_WARNS]


def test_a_straight_dike_meets_the_heron():
    world = moor()
    assert flights(play(world, "U100")) == [(80, 123)]
    assert (world.state, world.death) == (State.DYING, ("heron", (80, 130)))


@pytest.mark.parametrize("gust", [0, 1000])
@pytest.mark.parametrize("tools", [[], [Tool.BARROW, Tool.SPIRIT_LEVEL]])
def test_there_is_over_half_a_second_to_turn_at_any_speed(gust, tools):
    world = moor(tools=tools)
    world.gifts.gust = gust
    while not flights(play(world, "U1")):
        assert world.pip.dike
    play(world, f"U{SECOND * 2 // 3}")
    play(world, "R14")
    assert (world.state, world.deaths) == (State.PLAYING, 0)


@pytest.mark.parametrize("moves", ["u22 r2 u22 l2 ", "u22 r2 ", "u10 r4 u10 l4 "])
def test_a_kink_hides_nothing(moves):
    world = moor()
    assert flights(play(world, moves * 5))
    assert world.death[0] == "heron"


def test_it_leaves_a_small_dike_alone():
    world = moor()
    assert (flights(play(world, "u22 r22 d22")), world.dikes) == ([], 1)


def test_a_small_sidestep_is_not_enough_and_a_wide_one_is():
    narrow, wide = moor(), moor()
    play(narrow, "u60 r6 u20")
    play(wide, "u60 r8 u22")
    assert (narrow.deaths, wide.deaths) == (1, 0)


def test_it_heads_off_the_next_straight_too():
    assert flights(play(moor(), "u60 r12 u30")) == [(80, 123), (92, 63)]


def test_waiting_or_backing_up_does_not_move_it():
    world = moor()
    assert flights(play(world, "u60 W100 d50 u50")) == [(80, 123)]
    play(world, "u20")
    assert world.deaths == 1


def test_it_lands_on_a_dike_that_was_laid_under_it_in_a_frost():
    world = moor()
    play(world, "u26")
    world.gifts.frost = SECOND
    play(world, "u56")
    assert not world.deaths
    play(world, "W60")
    assert (world.state, world.death[0]) == (State.DYING, "heron")


def test_it_does_not_land_on_a_shore_or_beyond_one():
    assert flights(play(moor(), "U20 L72")) == []
    assert flights(play(moor(), "U4 R100")) == []


def test_two_take_turns():
    events = play(moor(HERON, ("H", 24, 12)), "u60")
    assert flights(events) == [(80, 123), (80, 99)]


def test_no_current_moves_it():
    world = moor(HERON, ("<", 10, 15))
    play(world, "u30 W100")
    assert world.swimmers[1].place == (80, 123)


def test_it_keeps_no_water_and_a_drain_drives_it_off():
    world = moor(("H", 8, 23))
    events = play(world, "u22 l22 d22")
    assert [event.kind for event in events if event.cue is Cue.STRANDED] == ["heron"]
    assert ([swimmer.kind for swimmer in world.swimmers], world.deaths) == (["eel"], 0)


def test_building_beside_it_is_not_daring():
    world = moor(("H", 13, 21))
    world.swimmers[0].stunned = 10**6  # so that the eel counts for nothing
    events = play(world, "u40 l20 d40")
    assert (world.dikes, [number for _, number in harvests(events)]) == (1, [1])
