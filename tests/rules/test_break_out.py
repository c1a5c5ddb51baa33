"""A net takes one stage of a boss, and no pen holds it for the next."""

import pytest
import soak
from seas import route, sea, strips
from support import cues, make_world, play

from game.rules.creatures.digger import Muskrat
from game.rules.events import Cue
from game.rules.sea.drain import net_size
from game.rules.world import State


def box(world, left, right, top):
    """Three walls, from the bottom shore and back to it."""
    return route(world, (left, 200), (left, top), (right, top), (right, 200))


def faults(world):
    return [*soak.faults_now(world), *soak.faults_after_claim(world)]


def test_a_box_round_stunned_whiskers_takes_one_stage_and_he_breaks_out():
    world = sea(("W", 8, 22))
    whiskers, world.gifts.frost, world.swimmers[0].stunned = world.swimmers[0], 0, 999
    events = cues(box(world, 50, 86, 160))
    assert [cue for cue in events if cue in (Cue.BOSS_STRUCK, Cue.BREACH)] == [
        Cue.BOSS_STRUCK,
        Cue.BREACH,
    ]
    assert (world.state, world.progress.done, world.percent) == (State.PLAYING, 1, 0)
    assert (whiskers.x > 110, whiskers.leapt_from, faults(world)) == (True, None, [])


def test_mending_the_burst_box_takes_no_second_stage():
    world = sea(("W", 8, 22))
    box(world, 50, 86, 160)
    route(world, (30, 200), (30, 140), (100, 140), (100, 200))
    assert (world.progress.done, world.state, faults(world)) == (1, State.PLAYING, [])


def test_the_sea_that_pours_back_is_paid_for_once():
    world = sea(("W", 8, 22))
    box(world, 50, 86, 160)
    first = world.scoring.dikes
    route(world, (100, 200), (100, 8))
    assert world.scoring.dikes - first < first // 20


@pytest.mark.parametrize(("right", "top", "bursts"), [(76, 176, True), (130, 120, False)])
def test_one_box_only_splits_the_queen_and_she_leaves_a_tight_one(right, top, bursts):
    world = sea(("Q", 8, 23))
    events = cues(box(world, 56, right, top))
    assert ([piece.stage for piece in world.swimmers], Cue.BREACH in events) == ([1, 1], bursts)
    inside = [56 < piece.x < right and piece.y > top for piece in world.swimmers]
    assert (inside, faults(world)) == ([not bursts] * 2, [])


def test_whiskers_in_a_pool_of_seven_tiles_by_seven_can_be_landed():
    rows = [["#"] * 32 for _ in range(26)]
    for row in rows[18:25]:
        row[1:8] = "." * 7
    rows[21][4], rows[25][1] = "W", "P"
    world = make_world(" ".join(map("".join, rows)))
    whiskers = world.swimmers[0]
    whiskers.stage, whiskers.x, whiskers.y = 3, 22, 186
    assert net_size([whiskers], world.field.first_sea, world.perks) > 2 * 21 * 21
    box(world, 10, 38, 170)
    assert (world.state, world.death[0]) == (State.WON, "")


def test_a_muskrat_leaves_when_whiskers_breaks_out():
    world = sea(("W", 29, 12))
    strips(world, 40, 1)
    world.tide.floods = 9
    world.shore.turn_tide(world.tide, Muskrat)
    assert world.shore.digger
    world.shore.digger.age = -9999
    assert Cue.BREACH in cues(strips(world, 72, 1))
    play(world, "W1")
    assert (world.shore.digger, faults(world)) == (None, [])


def test_a_box_round_the_frozen_waterwolf_starts_one_mill_and_it_breaks_out():
    world = sea(("O", 8, 22), ("G", 20, 5), ("B", 20, 15))
    assert Cue.BREACH in cues(box(world, 40, 100, 150))
    assert (world.state, world.progress.done, faults(world)) == (State.PLAYING, 1, [])


def test_the_waterwolf_is_netted_once_small_fields_have_left_no_room_for_a_mills():
    world = sea(("O", 29, 12), ("G", 4, 5), ("B", 7, 15))
    world.swimmers[0].tick = lambda waters, pace: None
    strips(world, 12, 1)
    strips(world, 24, 8)
    assert (world.state, world.swimmers) == (State.WON, [])
