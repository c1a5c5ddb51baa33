"""How each boss behaves, and how it is beaten."""

import pytest
import soak
from seas import flood, route, sea, strips
from support import cues, play

from game.rules.creatures.crab import Crab
from game.rules.creatures.digger import DIGGING
from game.rules.creatures.everyday import PIKE_DASH
from game.rules.events import Cue
from game.rules.units import TURN
from game.rules.world import State


def test_baited_whiskers_is_stunned_and_a_dike_only_shoves_him():
    world = sea(("W", 8, 16))
    whiskers, world.gifts.frost = world.swimmers[0], 0
    play(world, "U10 D10 W130")
    assert (whiskers.stunned > 0, world.deaths) == (True, 0)
    whiskers.x, whiskers.y = 100, 100
    route(world, (100, 200), (100, 8))
    assert (world.deaths, world.swimmers, list(soak.faults_now(world))) == (0, [whiskers], [])


def test_the_queens_pieces_are_netted_only_apart():
    world = sea(("Q", 29, 12))
    for width in (112, 48, 32):
        strips(world, width, 1)
    assert ([piece.stage for piece in world.swimmers], world.state) == ([1, 1], State.PLAYING)
    world.swimmers[0].x = 210
    world.swimmers[0].joints.extend([world.swimmers[0].place] * 20)
    strips(world, 22, 1)
    assert [piece.stage for piece in world.swimmers] == [2] * 4
    for piece, y in zip(world.swimmers, (50, 150, 50, 150), strict=True):
        piece.leap_to((piece.x, y))
    route(world, (230, 100), (208, 100), (230, 100), (248, 100))
    assert (world.swimmers, world.state, world.may_stay) == ([], State.WON, False)


def test_each_mill_pumps_the_waterwolf_smaller():
    world, radii = sea(("O", 29, 2), ("G", 4, 10), ("B", 12, 10), ("F", 20, 10)), []
    for _ in range(2):
        strips(world, 60, 1)
        radii.append(world.swimmers[0].radius)
    assert radii == [8, 6]


def test_whiskers_is_beaten_by_shrinking_his_pool_four_times():
    world, stages = sea(("W", 29, 12), target=1), []
    whiskers = world.swimmers[0]
    for x in (48, 120, 168, 204, 226):
        whiskers.x, whiskers.y = 237, 100
        y = world.pip.y
        route(world, (x, y), (x, 208 - y))
        stages.append(world.progress.done)
    assert (stages, world.state, world.swimmers) == ([0, 1, 2, 3, 4], State.WON, [])


def test_whiskers_warns_and_then_rams_a_thin_wall_but_no_thick_one():
    def breaches(width):
        world = sea(("W", 12, 12))
        route(world, (8 + width, 200), (8 + width, 8), (8, 8))
        world.gifts.frost = 0
        return [cue for cue in cues(play(world, "W400")) if cue in (Cue.BOSS_WARNS, Cue.BREACH)][:2]

    assert (breaches(10), breaches(30)) == ([Cue.BOSS_WARNS, Cue.BREACH], [])


def charging_a_thin_wall():
    world = sea(("W", 12, 12))
    route(world, (18, 200), (18, 8), (8, 8))
    world.gifts.frost = 0
    whiskers = world.swimmers[0]
    while not whiskers.dashing:
        play(world, "W1")
    return world, whiskers


def test_a_crab_on_the_wall_that_whiskers_rams_is_washed_away():
    world, whiskers = charging_a_thin_wall()
    crab, spot = Crab(0, 0), whiskers.wall
    crab.x, crab.y = spot.place
    world.shore.crabs.append(crab)  # it bubbles, and so stays put, for as long as a dash lasts
    assert Cue.BREACH in cues(play(world, f"W{PIKE_DASH}"))
    assert (world.shore.crabs, list(soak.faults_now(world))) == ([], [])


def test_whiskers_swims_a_quarter_faster_after_a_stage():
    def cells_in_a_second(*widths):
        world = sea(("W", 29, 12))
        for width in widths:
            strips(world, width, 1)
        whiskers = world.swimmers[0]
        whiskers.angle, world.gifts.frost, start = TURN // 2, 0, whiskers.x
        play(world, "W60")
        return whiskers.stage, start - whiskers.x

    assert (cells_in_a_second(40), cells_in_a_second(40, 72)) == ((0, 21), (1, 26))


@pytest.mark.parametrize(("guarded", "breaches"), [(False, 1), (True, 0)])
def test_whiskers_cannot_ram_the_wall_under_a_beaver(guarded, breaches):
    world, whiskers = charging_a_thin_wall()
    if guarded:
        world.pip.x, world.pip.y = 18, whiskers.wall.place[1] & ~1
    assert cues(play(world, f"W{PIKE_DASH}")).count(Cue.BREACH) == breaches


def test_the_waterwolf_takes_fields_back_until_every_mill_is_free():
    world = sea(("O", 29, 2), ("G", 4, 10), ("B", 12, 10), target=1)
    route(world, (60, 200), (60, 8), (8, 8))
    assert (world.state, world.progress) == (State.PLAYING, (1, 2, "mills"))
    assert Cue.BOSS_WARNS in cues(flood(world, 1))
    assert Cue.BREACH in cues(play(world, f"W{DIGGING}"))
    route(world, (130, 8), (130, 200))
    assert world.state is State.WON
