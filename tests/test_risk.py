"""Running, daring, close shaves, the chain, par, netting and staying on, all through the world."""

import pytest
from seas import FAR_EEL, go, route, sea, strips
from support import FOREVER, cues, paid, play

from game.bot import Bot
from game.fill import Claim, Stack, format_map, parse_map
from game.modes import OpenSea, Playthrough, Voyage
from game.modes.medals import DRAINED, UNHARMED, WON
from game.rules import score
from game.rules.crab import Crab
from game.rules.creatures import EEL_WARNING
from game.rules.events import Cue
from game.rules.field import LAND, SEA
from game.rules.level import Level
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.rules.world import DEATH_HOLD, State
from game.view.audio import SOUNDS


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


def test_only_cells_laid_in_sight_are_daring_and_lifting_them_takes_it_back():
    world = sea(("E", 29, 22))
    world.field.fill((100, 150, 100, 199), LAND)  # which hides the eel until Pip is far out
    assert Cue.DIKE_DARING not in cues(play(world, "U40"))
    assert Cue.DIKE_DARING in cues(play(world, "U60"))
    assert 0 < len(world.pip.daring) < 40
    play(world, "D60")
    assert not world.pip.daring


def test_a_channel_too_narrow_for_a_swimmer_is_not_daring():
    world = sea(("U", 2, 3))
    world.swimmers[0].x = 16
    for x in (12, 19):
        world.field.fill((x, 100, x, 199), LAND)
    play(world, "U90")
    assert not world.pip.daring
    play(world, "U20")
    assert len(world.pip.daring) == 10


@pytest.mark.parametrize(("hidden", "crop"), [(False, Cue.TULIPS), (True, Cue.PASTURE)])
def test_tulips_need_daring_and_not_mere_length(hidden, crop):
    world = sea(FAR_EEL)
    world.field.fill((200, 9, 200, 180), LAND if hidden else SEA)
    assert paid(route(world, (60, 200), (60, 8)), crop) == [51 * 191 * (1 if hidden else 4) // 10]


def test_a_little_daring_does_not_make_tulips_of_half_the_sea():
    world = sea(("E", 29, 22))
    world.field.add_footpath((128, 8, 128, 140))
    events = route(world, (128, 200), (128, 140))
    area, full = 119 * 191, 58 * 58
    assert paid(events, Cue.TULIPS) == [(4 * full + area - full) // 10]


@pytest.mark.parametrize(("x", "depth", "shaves"), [(42, 40, 1), (40, 40, 0), (42, 20, 0)])
def test_a_close_shave_is_a_daring_dike_within_sixteen_cells(x, depth, shaves):
    world = sea(("U", 7, 23))  # its body begins at x = 57
    events = route(world, (x, 200), (x, 200 - depth), (x - 4, 200 - depth), (x - 4, 200))
    assert (
        paid(events, Cue.CLOSE_SHAVE) == [score.SHAVE_POINTS * 51 // 100] * shaves
    )  # 82 daring cells


def test_one_swimmer_cannot_be_shaved_for_ever():
    world, shaves = sea(("U", 7, 12)), 0
    for x in range(44, 54, 2):
        events = route(world, (x, 200), (x, 8)) if x % 4 == 0 else route(world, (x, 8), (x, 200))
        shaves += len(paid(events, Cue.CLOSE_SHAVE))
    assert (world.dikes, shaves) == (5, score.SHAVES_A_SWIMMER)


@pytest.mark.parametrize(("width", "chains"), [(32, [1, 2, 3, 4, 4]), (12, [1, 2, 2, 2, 2])])
def test_tulips_raise_the_chain_to_four_and_pasture_to_two(width, chains):
    assert strips(sea(FAR_EEL), width, 5) == chains


def test_the_chain_multiplies_and_ends_with_time_reeds_or_a_death():
    world = sea(FAR_EEL)
    strips(world, 32, 2)
    before = world.purse.score
    strips(world, 32, 1)
    assert world.purse.score - before == 3 * (31 * 191 * 4 // 10)
    assert strips(world, 4, 3) == [3, 3, 1]  # reeds, for ten seconds
    assert strips(world, 12, 2) == [1, 2]
    play(world, f"R4 {'U' if world.pip.y > 100 else 'D'}4 W125")
    assert (world.deaths, world.scoring.chain) == (1, 1)


def test_later_levels_multiply_points_and_time_under_par_pays():
    def points(number, wait):
        coast = Level("Test", sea(FAR_EEL).level.tiles, target=20, par=10)
        game = Playthrough(Voyage([coast] * 5), 1, Tuning(), number)
        game.world.gifts.frost = FOREVER
        events = play(game.world, f"W{wait}") + route(game.world, (60, 200), (60, 8))
        return paid(events, Cue.TULIPS), paid(events, Cue.UNDER_PAR)

    assert points(1, 0) == ([3896], [7 * score.POINTS_A_SECOND_UNDER])
    assert points(5, 0) == ([2 * 3896], [14 * score.POINTS_A_SECOND_UNDER])
    assert points(1, 7 * SECOND) == ([3896], [])


def test_the_prize_for_parting_grows_with_daring():
    def prize(wall_to):
        world = sea(("E", 4, 22), ("E", 29, 22), parting_wins=True)
        world.field.add_footpath((128, 8, 128, wall_to))
        return paid(route(world, (128, 200), (128, wall_to)), Cue.PARTED)

    assert [prize(y) for y in (196, 118, 10)] == [[800], [4000], [8000]]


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


def won_game():
    game = Playthrough(Voyage([sea(("E", 30, 2)).level]), 1, Tuning())
    game.world.gifts.frost = FOREVER
    route(game.world, (200, 200), (200, 8))
    assert (game.world.state, game.world.percent, game.medals) == (State.WON, 80, WON | UNHARMED)
    return game, game.world


def test_staying_pays_more_each_time_and_wins_the_medal():
    game, world = won_game()
    pace = world.pace
    world.stay()
    assert (world.state, world.target, world.pace > pace) == (State.PLAYING, 85, True)
    assert paid(route(world, (214, 8), (214, 200)), Cue.WON) == [6 * 200]
    world.stay()
    assert paid(route(world, (226, 200), (226, 8)), Cue.WON) == [5 * 300]
    assert game.medals == WON | UNHARMED | DRAINED


def test_a_bite_while_staying_costs_the_bonus_and_nothing_else():
    game, world = won_game()
    score_before, bonus = world.purse.score, world.scoring.bonus
    world.stay()
    play(world, f"R10 D4 W{130 + DEATH_HOLD}")
    assert (world.state, world.next_target, game.medals) == (State.WON, None, WON | UNHARMED)
    assert (world.purse.score, world.purse.lives, bonus > 0) == (score_before - bonus, 3, True)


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


def test_a_quick_win_by_a_short_plug_earns_only_part_of_the_par_bonus():
    world = sea(("E", 29, 22), target=40, par=12)
    world.field.add_footpath((128, 8, 128, 168))
    events = route(world, (128, 200), (128, 168))
    assert paid(events, Cue.UNDER_PAR) == [11 * score.POINTS_A_SECOND_UNDER // 4]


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
