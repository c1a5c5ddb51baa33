"""Currents, goals, bosses and tools, each through the world."""

import pytest
import soak
from seas import FAR_EEL, flood, harvests, route, sea, strips
from support import cues, play

from game.rules.creatures.crab import Crab
from game.rules.creatures.digger import DIGGING
from game.rules.creatures.everyday import PIKE_DASH
from game.rules.events import Cue
from game.rules.points import score
from game.rules.points.daring import CHAIN_TICKS
from game.rules.sea.field import PATH
from game.rules.sea.mill import FROST_TICKS
from game.rules.sea.tide import CYCLE
from game.rules.tools import Tool
from game.rules.units import TURN
from game.rules.world import DEATH_HOLD, State


@pytest.mark.parametrize(("mark", "cells"), [(".", 24), ("^", 36), ("V", 16), (">", 24)])
def test_a_dike_is_faster_with_a_current_and_slower_against_it(mark, cells):
    world = sea(FAR_EEL, *[(mark, 2, row) for row in range(10, 25)])
    play(world, "u8")
    play(world, "U24")
    assert world.pip.y == 192 - cells


@pytest.mark.parametrize(
    ("mark", "gust", "bare", "wheeled"),
    [
        (".", 0, 24, 28),
        ("V", 0, 16, 20),
        ("^", 0, 36, 40),
        (".", 99, 36, 40),
        ("V", 99, 24, 28),
        ("^", 99, 36, 40),
    ],
)
def test_the_wheelbarrow_adds_a_sixth_in_any_current_or_gust(mark, gust, bare, wheeled):
    def cells(tools):
        world = sea(FAR_EEL, *[(mark, 2, row) for row in range(10, 25)], tools=tools)
        play(world, "U12")
        world.gifts.gust, start = gust, world.pip.y
        play(world, "U24")
        return start - world.pip.y

    assert (cells([]), cells([Tool.BARROW])) == (bare, wheeled)


def test_a_current_carries_swimmers():
    def drift(mark):
        world = sea(("U", 10, 10), *[(mark, x, y) for x in range(1, 31) for y in range(11, 20)])
        world.swimmers[0].y, world.swimmers[0].angle, world.gifts.frost = 100, 64, 0
        play(world, "W60")
        return world.swimmers[0].x - 84

    assert [drift(mark) for mark in "<.>"] == [-16, 0, 16]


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


def test_whiskers_is_beaten_by_shrinking_his_pool_three_times():
    world, stages = sea(("W", 29, 12), target=1), []
    for width in (40, 72, 52, 44):
        strips(world, width, 1)
        stages.append(world.progress.done)
    assert (stages, world.state, world.swimmers) == ([0, 1, 2, 3], State.WON, [])


def test_whiskers_warns_and_then_rams_a_thin_wall_but_no_thick_one():
    def breaches(width):
        world = sea(("W", 12, 12))
        route(world, (8 + width, 200), (8 + width, 8), (8, 8))
        world.gifts.frost = 0
        return [cue for cue in cues(play(world, "W400")) if cue in (Cue.BOSS_WARNS, Cue.BREACH)][:2]

    assert (breaches(10), breaches(30)) == ([Cue.BOSS_WARNS, Cue.BREACH], [])


def test_a_crab_on_the_wall_that_whiskers_rams_is_washed_away():
    world = sea(("W", 12, 12))
    route(world, (18, 200), (18, 8), (8, 8))
    world.gifts.frost = 0
    whiskers = world.swimmers[0]
    while not whiskers.dashing:
        play(world, "W1")
    crab, spot = Crab(0, 0), whiskers.wall
    crab.x, crab.y = spot.place
    world.shore.crabs.append(crab)  # it bubbles, and so stays put, for as long as a dash lasts
    assert Cue.BREACH in cues(play(world, f"W{PIKE_DASH}"))
    assert (world.shore.crabs, list(soak.faults_now(world))) == ([], [])


def test_whiskers_swims_a_third_faster_after_a_stage():
    def cells_in_a_second(*widths):
        world = sea(("W", 29, 12))
        for width in widths:
            strips(world, width, 1)
        whiskers = world.swimmers[0]
        whiskers.angle, world.gifts.frost, start = TURN // 2, 0, whiskers.x
        play(world, "W60")
        return whiskers.stage, start - whiskers.x

    assert (cells_in_a_second(40), cells_in_a_second(40, 72)) == ((0, 21), (1, 28))


@pytest.mark.parametrize(("guarded", "breaches"), [(False, 1), (True, 0)])
def test_whiskers_cannot_ram_the_wall_under_a_beaver(guarded, breaches):
    world = sea(("W", 12, 12))
    route(world, (18, 200), (18, 8), (8, 8))
    world.gifts.frost = 0
    whiskers = world.swimmers[0]
    while not whiskers.dashing:
        play(world, "W1")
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


def netted(world):
    return Cue.NETTED in cues(route(world, (54, 200), (54, 154), (8, 154)))


def bitten_twice(world):
    play(world, "R1 W1 U10")
    lives = world.purse.lives
    play(world, "W90 U10")
    return [lives, world.purse.lives]


def pike_aim(world):
    route(world, (16, 190), (8, 190), (8, 200), (60, 200))
    world.gifts.frost = 0
    play(world, "U20")
    return world.swimmers[0].aim[0] < 20


def pinched(world):
    world.shore.crabs.append(Crab(200, 200))
    play(world, "R110")
    return world.deaths


def muskrats(world):
    route(world, (60, 200), (60, 8), (8, 8))
    flood(world, 2)
    play(world, "W1")
    world.shore.send_chaser(world.pip.place)
    return world.shore.digger is not None


def frost_after(moves):
    def act(world):
        moves(world)
        return world.gifts.frost

    return act


def thawed_net(world):
    route(world, (40, 200), (40, 168), (10, 168))
    world.gifts.frost = 0
    play(world, "L2")


def chained(world):
    number = harvests(strips(world, 60, 1))[0][1]
    return number - world.daring.next_start == 1, world.daring.chain_left == CHAIN_TICKS


def number_of_a_nibble(world):
    world.tide.clock = CYCLE // 2 + 1
    return harvests(route(world, (16, 190), (8, 190)))[0][1]


def number_of_a_straight_dike(world):
    world.field.fill((8, 140, 248, 140), PATH)
    return harvests(route(world, (40, 200), (40, 140)))[0][1]


def flooding_after_tulips(world):
    del world.tide.tick
    world.tide.clock = CYCLE // 2 + 1
    strips(world, 60, 1)
    play(world, "W1")
    return world.tide.flooding


def mill_frost(world):
    strips(world, 40, 1)
    return world.gifts.frost


# Each tool: the sea's creatures, what is done there, and the outcome without and with it.
TRIALS = {
    Tool.NET: ([FAR_EEL, ("U", 2, 22)], netted, False, True),
    Tool.STAKES: ([("U", 2, 23)], bitten_twice, [2, 1], [3, 2]),
    Tool.DECOY: ([("K", 12, 18)], pike_aim, False, True),
    Tool.SICKLE: ([FAR_EEL], chained, (False, True), (True, False)),
    Tool.MILLSTONE: ([FAR_EEL, ("F", 4, 10)], mill_frost, FROST_TICKS, 2 * FROST_TICKS),
    Tool.CLOGS: ([FAR_EEL], pinched, 1, 0),
    Tool.BARROW: ([FAR_EEL], lambda world: play(world, "U60") and world.pip.y, 140, 130),
    Tool.TERRIER: ([FAR_EEL], muskrats, True, False),
    Tool.ICEBOX: ([FAR_EEL, ("U", 2, 22)], frost_after(thawed_net), 0, 180),
    Tool.HANDBELL: ([FAR_EEL], flooding_after_tulips, True, False),
    Tool.KITE: ([FAR_EEL], lambda world: strips(world, 60, 1) and world.gifts.gust, 0, 300),
    Tool.BULBS: ([FAR_EEL], number_of_a_nibble, 1, 3),
    Tool.GLOVES: (
        [FAR_EEL, ("J", 2, 20)],
        lambda world: play(world, "R2 U50") and world.deaths,
        1,
        0,
    ),
    Tool.SPIRIT_LEVEL: ([FAR_EEL, ("U", 25, 22)], number_of_a_straight_dike, 2, 4),
}


@pytest.mark.parametrize("tool", [tool for tool in Tool if tool is not Tool.HAT])
def test_each_tool_changes_play(tool):
    creatures, act, without, with_it = TRIALS[tool]
    assert [act(sea(*creatures, muskrats=True, tools=tools)) for tools in ((), [tool])] == [
        without,
        with_it,
    ]


@pytest.mark.parametrize(("bites", "lives"), [(0, [3, 3]), (1, [3, 3]), (2, [2, 3])])
def test_each_mill_wins_back_only_a_life_that_was_lost_on_its_sea(bites, lives):
    world = sea(FAR_EEL, ("J", 2, 23), ("F", 4, 10), ("F", 9, 10), tools=[Tool.MILLSTONE, Tool.HAT])
    for _ in range(bites):
        play(world, f"R{world.pip.x == 16:d} W1 U10 W{DEATH_HOLD}")
    after = []
    for _ in range(2):
        strips(world, 40, 1)
        after.append(world.purse.lives)
    assert (world.deaths, after) == (bites, lives)


def test_a_mill_wins_back_no_life_beyond_the_most():
    world = sea(FAR_EEL, ("J", 2, 23), ("F", 4, 10), tools=[Tool.MILLSTONE, Tool.HAT])
    play(world, f"R1 W1 U10 W{DEATH_HOLD}")
    world.purse.lives = score.MOST_LIVES
    strips(world, 40, 1)
    assert (world.deaths, world.gifts.mills[0].turning) == (1, True)
    assert world.purse.lives == score.MOST_LIVES


def test_the_icebox_answers_a_close_shave():
    world = sea(("U", 7, 23), tools=[Tool.ICEBOX])
    route(world, (42, 200), (42, 160), (38, 160), (38, 198))
    world.gifts.frost = 0
    assert (Cue.CLOSE_SHAVE in cues(play(world, "D2")), world.gifts.frost) == (True, 180)


def test_the_kite_does_not_answer_a_short_dike():
    world = sea(FAR_EEL, tools=[Tool.KITE])
    events = play(world, "U10 L8")
    assert (world.dikes, world.gifts.gust, Cue.TOOL in cues(events)) == (1, 0, False)


def test_clogs_do_not_save_a_beaver_that_stands_still():
    world = sea(FAR_EEL, tools=[Tool.CLOGS])
    world.shore.crabs.append(Crab(40, 200))
    play(world, "W120")
    assert (world.deaths, world.death[0]) == (1, "crab")


def test_the_handbell_does_not_answer_a_short_dike():
    world = sea(FAR_EEL, tools=[Tool.HANDBELL])
    del world.tide.tick
    world.tide.clock = CYCLE // 2 + 1
    route(world, (16, 190), (8, 190), (8, 180))
    assert (world.dikes, world.tide.flooding) == (1, True)


def test_the_terrier_cannot_see_off_a_surge():
    world = sea(("O", 29, 2), ("B", 12, 10), tools=[Tool.TERRIER])
    route(world, (60, 200), (60, 8), (8, 8))
    flood(world, 1)
    world.shore.send_chaser(world.pip.place)
    assert Cue.BREACH in cues(play(world, f"W{DIGGING}"))
