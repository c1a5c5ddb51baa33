"""What each tool changes in play."""

import pytest
from seas import FAR_EEL, flood, harvests, route, sea, strips
from support import cues, play

from game.rules.creatures.crab import Crab
from game.rules.creatures.digger import DIGGING
from game.rules.events import Cue
from game.rules.points import score
from game.rules.points.daring import CHAIN_TICKS
from game.rules.sea.field import PATH
from game.rules.sea.mill import FROST_TICKS
from game.rules.sea.tide import CYCLE
from game.rules.tools import Tool
from game.rules.world import DEATH_HOLD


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
    assert Cue.BREACH in cues(play(world, f"W{DIGGING}"))
