"""Prices, rests and pairs through the world, and the crossing through its screen."""

import pytest
import pyxel
from bots import Bot
from runs import SETS
from seas import FAR_EEL, harvests, route, sea, strips
from support import cues, play

from game.modes import Expedition, Playthrough
from game.modes.offers import points_for_leaving
from game.modes.playback import Playback
from game.rules.creatures.crab import Crab
from game.rules.events import Cue
from game.rules.sea.tide import CYCLE
from game.rules.tools import PAIRS, Tool
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.scenes.play.crossing import PLACES, Crossing
from game.view.cast.tool_looks import PAIR_WORDS, TOOL_WORDS

FULL = [Tool.NET, Tool.KITE, Tool.CLOGS, Tool.BULBS]


def nibble(world):
    """One more tiny field along the bottom shore."""
    x = world.pip.x + 4
    return route(world, (x, 200), (x, 198), (x + 2, 198), (x + 2, 200))


def tidal(tools):
    world = sea(FAR_EEL, tools=tools)
    del world.tide.tick
    world.shore._land_crabs = lambda count: None
    return world


def test_floods_still_come_and_worsen_for_one_who_rings_whenever_possible():
    world, flooded = tidal([Tool.HANDBELL, Tool.BULBS]), 0
    while world.ticks < 120 * SECOND:
        if world.tide.flooding and world.tide.clock % (3 * SECOND) < 10:
            world.daring.carry(8)
            before = world.ticks
            nibble(world)
            flooded += world.ticks - before if world.tide.flooding else 0
        play(world, "W1")
        flooded += world.tide.flooding
    assert 20 <= 100 * flooded // world.ticks < 35
    assert world.tide.floods >= 5


def test_the_terrier_slows_the_fish():
    assert sea(FAR_EEL, tools=[Tool.TERRIER]).pace == sea(FAR_EEL).pace * 80 // 100


def test_clogs_lower_the_target():
    assert sea(FAR_EEL, tools=[Tool.CLOGS]).target == sea(FAR_EEL).target - 8


def test_gloves_double_the_daring_near_a_fish_and_no_other():
    def daring(eel, tools):
        world = sea(eel, tools=tools)
        route(world, (40, 200), (40, 188))
        return 100 * (world.daring.number(world.pip) - 1) + world.daring.toward_next(world.pip)

    near = "U", 7, 23
    assert daring(near, [Tool.GLOVES]) // 2 == daring(near, []) > 0
    assert daring(FAR_EEL, [Tool.GLOVES]) == daring(FAR_EEL, []) > 0


def test_clogs_do_not_kick_a_second_crab_at_once():
    world = sea(FAR_EEL, tools=[Tool.CLOGS])
    world.shore.crabs += [Crab(170, 200), Crab(220, 200)]
    assert (Cue.TOOL in cues(play(world, "R120")), world.deaths) == (True, 1)


def test_gloves_help_at_flood_too():
    world = sea(FAR_EEL, ("J", 2, 20), tools=[Tool.GLOVES])
    world.tide.clock = CYCLE // 2 + 1
    play(world, "R2 U50")
    assert world.deaths == 0


def test_the_decoy_is_gone_half_the_time_however_often_dikes_close():
    world = sea(FAR_EEL, tools=[Tool.DECOY])
    out = []
    for _ in range(24):
        nibble(world)
        play(world, "W20")
        out.append(bool(world.gifts.decoy))
    assert 0.3 < sum(out) / len(out) < 0.6


def test_the_icebox_does_not_freeze_twice_running():
    world, frosts = sea(FAR_EEL, ("U", 2, 22), ("U", 8, 22), tools=[Tool.ICEBOX]), []
    for path in ([(40, 200), (40, 168), (10, 168)], [(8, 200), (84, 200), (84, 168), (42, 168)]):
        world.gifts.frost = 999
        route(world, *path)
        world.gifts.frost = 0
        frosts.append((Cue.NETTED in cues(play(world, "L2")), world.gifts.frost))
    assert frosts == [(True, 3 * SECOND), (True, 0)]


def test_the_strongest_have_a_price():
    bare, laden = sea(FAR_EEL), sea(FAR_EEL, tools=[Tool.STAKES, Tool.BARROW])
    assert (laden.target - bare.target, laden.pace - bare.pace) == (3, 5)


def test_a_freed_mill_starts_dikes_higher():
    world = sea(FAR_EEL, ("F", 4, 10), tools=[Tool.MILLSTONE])
    play(world, "W1")
    assert world.daring.next_start == 2
    strips(world, 40, 1)
    play(world, f"W{5 * SECOND}")
    assert world.daring.next_start == 3


def ice_fishing(world):
    return Cue.NETTED in cues(route(world, (64, 200), (64, 144), (8, 144)))


def fish_weir(world):
    world.kit.spare_bite((0, 0))
    route(world, (40, 200), (40, 168), (8, 168))
    return world.kit.spare_bite((0, 0)) and len(world.swimmers) == 1


def plank_run(world):
    play(world, "R2 U2")
    play(world, "U60")
    return world.pip.y < 115


def haymaking(world):
    strips(world, 60, 1)
    play(world, f"W{4 * SECOND + 10}")
    return world.daring.chain_left > 0


def bluebells(world):
    world.tide.clock = CYCLE // 2 + 1
    return harvests(strips(world, 60, 1))[0][1] == world.daring.next_start


def millers_hat(world):
    world.scoring.lose_life()
    strips(world, 60, 1)
    return world.purse.lives == 3


def walkies(world):
    return world.pace == sea(FAR_EEL).pace * 70 // 100


PAIR_TRIALS = [ice_fishing, fish_weir, plank_run, haymaking, bluebells, millers_hat, walkies]


@pytest.mark.parametrize(("name", "trial"), list(zip(PAIRS, PAIR_TRIALS, strict=True)))
def test_a_pair_does_what_neither_tool_does_alone(name, trial):
    one, other = PAIRS[name].tools
    things = FAR_EEL, ("U", 2, 22) if Tool.NET in (one, other) else ("F", 6, 10)
    found = [trial(sea(*things, tools=tools)) for tools in ([one], [other], [one, other])]
    assert (found, name in PAIR_WORDS) == ([False, False, True], True)


def game_at(number, tools, seed=3):
    return Playthrough(Expedition(), seed, Tuning(), number, tools=tools)


def test_any_tool_can_be_the_first_on_offer():
    assert {tool for seed in range(60) for tool in game_at(1, [], seed).tools_on_offer} == set(Tool)


@pytest.mark.parametrize("seed", range(6))
def test_going_on_from_a_crossing_gives_the_same_offer(seed):
    game = game_at(1, [], seed)
    game.world.tide.floods, game.world.won_at = 1, 1
    game.sail_on()
    again = Playback(game.mode, game.as_run(), Tuning()).game
    assert (again.crossing, again.tools_on_offer) == (True, game.tools_on_offer)


@pytest.mark.parametrize("held", [FULL, list(Tool)[:10]])
def test_a_full_boat_swaps_or_takes_points_and_never_grows(held):
    game = game_at(10, held)
    tool = game.tools_on_offer[0]
    with pytest.raises(ValueError, match="drop"):
        game.cross(False, tool)
    game.cross(False, tool, held[0])
    game.cross(False, None)
    assert (game.tools, game.purse.score) == ([*held[1:], tool], points_for_leaving(11))


def test_a_bot_packs_toward_a_set_on_the_coast_that_it_is_told():
    style, wanted = "hunter", SETS["netting"]
    game, bot, seen = game_at(1, []), Bot(style), set()
    while game.number < 8:
        seen.add(game.tools_on_offer[True])
        bot.cross(game, wanted, richer=True)
    assert all(game.route[1:])
    assert set(game.tools) >= seen & set(wanted) != set()


def crossing(driver, tools):
    chosen = []
    scene = Crossing(driver.stage, game_at(11, tools), lambda *c: chosen.append(c), print)
    driver.stage.open(scene)
    return scene, chosen


def test_a_double_press_chooses_nothing(start):
    driver = start()
    scene, chosen = crossing(driver, FULL)
    driver.run(3)
    driver.tap(pyxel.KEY_Z)
    assert scene.slot is None
    driver.settle()
    driver.tap(pyxel.KEY_RIGHT, pyxel.KEY_Z, pyxel.KEY_Z)
    driver.settle()
    assert chosen == []
    driver.tap(pyxel.KEY_LEFT, pyxel.KEY_Z)
    assert chosen == [(True, scene._tools[1], FULL[-1])]


def test_a_finger_looks_before_it_chooses(start):
    driver = start()
    scene, chosen = crossing(driver, FULL)
    for box in (PLACES[1], scene.slots[0]):
        driver.settle()
        driver.click(*box.middle)
        driver.click(*box.middle)
    assert chosen == []
    driver.settle()
    driver.click(*scene.slots[0].middle)
    assert chosen == [(True, scene._tools[1], FULL[0])]


def test_every_pair_and_every_swap_can_be_read_at_a_crossing(start, screen):
    driver = start()
    for name, pair in PAIRS.items():
        for tool in pair.tools:
            scene, _ = crossing(driver, [other for other in Tool if other is not tool][:10])
            scene._game.tools[0] = pair.tools[pair.tools[0] is tool]
            scene._tools = [tool, tool]
            driver.run(3)
            assert PAIR_WORDS[name] in screen.words
    for tool, (name, _) in TOOL_WORDS.items():
        scene._game.tools[0] = tool
        scene.focus.move_to("slot-0")
        driver.run(1)
        assert f"Give up {name}" in screen.words
