"""The rules, on small seas. A tile is 8 cells, and pictures show every second cell."""

import itertools

import pytest
from bots import Bot
from support import cues, make_world, picture, play

from game.modes import OpenSea, Playthrough, Voyage
from game.modes.medals import DRAINED, UNHARMED, WON
from game.rules.beavers.beaver import WEAR_AFTER
from game.rules.creatures.crab import BUBBLING
from game.rules.creatures.everyday import PIKE_WARNING
from game.rules.events import Cue
from game.rules.points import score
from game.rules.sea.coast import Coast
from game.rules.sea.tide import CYCLE
from game.rules.tuning import HURRY_AFTER, Pump, Tuning
from game.rules.units import LEFT, RIGHT, SECOND, UP, Command
from game.rules.world import DEATH_HOLD, State

BAY = """
    ############
    #.........E#
    #..........#
    #..........#
    #..........#
    #..........#
    #..........#
    #..........#
    ##P#########
"""  # Pip starts at 16,64
CORNER = 8, 56, 24, 64


def test_without_the_button_pip_stays_ashore():
    world = make_world(BAY)
    play(world, "U4 D4 R2", build=False)
    assert (world.pip.x, world.pip.y, world.pip.dike) == (18, 64, [])


def test_a_closed_dike_drains_the_side_with_no_fish():
    world = make_world(BAY)
    play(world, "U6 L4")
    assert picture(world, *CORNER) == [
        "+........",
        "+.P==....",
        "+...=....",
        "+...=....",
        "+++++++++",
    ]
    events = play(world, "L4", build=False)
    assert picture(world, *CORNER) == [
        "+........",
        "P++++....",
        "+rrr+....",
        "+rrr+....",
        "+++++++++",
    ]
    assert (world.land, world.purse.score) == (8 * 6, -(-7 * 5 // score.CELLS_A_POINT))
    assert cues(events)[-3:] == [Cue.DIKE_CLOSED, Cue.DRAINING, Cue.REEDS]


def test_a_step_always_ends_on_an_even_cell():
    world = make_world(BAY)
    play(world, "R1 W5")
    assert (world.pip.x, world.pip.y) == (18, 64)


def test_a_dike_cannot_cross_itself():
    world = make_world(BAY)
    play(world, "U8 R4 D4 L8")
    assert picture(world, *CORNER) == [
        "+...===..",
        "+...=.=..",
        "+...=P=..",
        "+...=....",
        "+++++++++",
    ]


def test_a_dike_cannot_close_on_its_own_root():
    world = make_world("###### #...E# #.P..# #....# ######")  # Pip is on an islet's corner
    play(world, "U2 L2 D2 R6")
    assert (world.pip.x, world.pip.y, len(world.pip.dike)) == (14, 16, 7)


def test_a_dike_to_an_islet_becomes_shore_and_drains_nothing():
    world = make_world("###### #...E# #.#..# #....# ##P###")
    play(world, "U8")
    assert (world.land, world.purse.score, world.pip.dike) == (7, 0, [])
    play(world, "D8", build=False)
    assert (world.pip.x, world.pip.y) == (16, 32)


def test_an_early_turn_is_taken_at_the_corner():
    world = make_world(BAY)
    play(world, "L4 U1 W8", build=False)
    assert (world.pip.x, world.pip.y) == (8, 62)


def test_on_a_diagonal_the_newer_way_wins_if_it_can():
    world = make_world(BAY)
    for _ in range(12):
        world.tick(Command(UP, other=LEFT))
    assert (world.pip.x, world.pip.y) == (8, 60)


def test_pip_takes_only_the_four_directions():
    world = make_world(BAY)
    play(world, "U4")
    for way in ((1, -1), (0, -2), (0, 0)):
        world.tick(Command(way, build=True))
    assert (world.pip.x, world.pip.y) == (16, 60)


def test_the_sea_wears_an_idle_dike_away():
    world = make_world(BAY)
    play(world, f"U20 W{WEAR_AFTER + 19}")
    assert (world.state, world.pip.worn) == (State.PLAYING, 19)
    play(world, "W1")
    assert (world.state, world.death[0], world.purse.lives) == (State.DYING, "sea", 2)
    play(world, f"W{DEATH_HOLD}")
    assert picture(world, *CORNER)[-2:] == ["+........", "++++P++++"]


@pytest.mark.parametrize("algorithm", ["simple", "regions"])
def test_parting_two_eels_ends_an_open_sea_with_no_fill(algorithm):
    tiles = "####### #E...E# #.....# ###P###"
    world = make_world(tiles, parting_wins=True, algorithm=algorithm)
    assert Cue.PARTED in cues(play(world, "U16"))
    assert (world.state, world.land) == (State.WON, 15)


def test_on_a_coast_parted_fish_each_hold_their_water():
    world = make_world("####### #E...U# #.....# ###P###", tuning=Tuning(Pump(algorithm="simple")))
    play(world, "U16")
    assert (world.state, world.land, len(world.swimmers)) == (State.PLAYING, 15, 2)


def test_jellyfish_are_stranded_for_no_points():
    world = make_world("######### #JJ....E# #.......# ####P####")
    stranded = [event.points for event in play(world, "U16") if event.cue is Cue.STRANDED]
    assert (stranded, [swimmer.kind for swimmer in world.swimmers]) == ([0, 0], ["eel"])


@pytest.mark.parametrize(("mark", "cue"), [("G", Cue.GUST), ("F", Cue.FROST), ("B", Cue.BELL)])
def test_a_mill_gives_its_gift_once_no_sea_touches_it(mark, cue):
    world = make_world(f"############ #.........E# #.{mark}........# #..........# ##P#########")
    assert cue not in cues(play(world, "U8 R8 D8 R8"))  # linked up, but still wet
    world.tide.clock = CYCLE * 3 // 4
    assert cue in cues(play(world, "U24"))
    play(world, "D8", build=False)
    assert (world.pip.y, world.gifts.frost < 5 * SECOND, world.tide.flooding) == {
        Cue.GUST: (20, False, True),
        Cue.FROST: (16, True, True),
        Cue.BELL: (16, False, False),
    }[cue]


def test_a_pike_warns_before_it_dashes():
    world = make_world(BAY.replace("E", "K"), frozen=False)
    assert Cue.PIKE_WARNS in cues(play(world, "U14"))
    place = world.swimmers[0].x, world.swimmers[0].y
    play(world, f"W{PIKE_WARNING - 1}")
    assert (world.swimmers[0].x, world.swimmers[0].y) == place
    play(world, "W70")
    assert world.death[0] == "pike"


def test_a_puffer_swells_at_flood():
    world = make_world(BAY.replace("E", "U"), frozen=False)
    play(world, f"W{CYCLE // 2 - 1}")
    assert world.swimmers[0].radius == 3
    assert Cue.PUFFER_SWELLS in cues(play(world, "W40"))
    assert world.swimmers[0].radius == 5


def test_a_puffer_in_a_narrow_channel_has_no_room_to_swell():
    world = make_world("######## #U.....# ####P###", frozen=False)
    events = play(world, f"W{CYCLE // 2 + 40}")
    assert (world.tide.flooding, Cue.PUFFER_SWELLS in cues(events)) == (True, False)
    assert world.swimmers[0].radius == 3


def test_the_nth_flood_lands_n_crabs_and_deaths_do_not_reset_it():
    world = Playthrough(OpenSea(), 1, Tuning(lives=9)).world
    landed = []
    while len(landed) < 8:
        world.tick(Command())
        if Cue.FLOOD in cues(world.events):
            landed.append(len(world.shore.crabs))
            assert all(
                abs(c.x - 128) + abs(c.y - 200) >= 40 and c.bubbling for c in world.shore.crabs
            )
    assert landed == [1, 2, 3, 4, 5, 6, 6, 6]
    assert world.deaths > 3


def test_crabs_leave_at_ebb():
    world = make_world(BAY)
    play(world, f"W{CYCLE // 2 + BUBBLING}")
    assert len(world.shore.crabs) == 1
    world.tide.ebb_now()
    assert cues(play(world, "W1")) == [Cue.EBB, Cue.CRAB_LEAVES]
    assert world.shore.crabs == []


def test_a_held_button_hurries_only_a_slow_claim():
    def frames(hurry, fill_speed):
        world = make_world(BAY, tuning=Tuning(fill_speed=fill_speed))
        play(world, "U55")
        world.tick(Command(UP))
        return next(
            n for n in itertools.count() if world.tick(Command(hurry=hurry)) or not world.claim
        )

    assert frames(True, 100) == frames(False, 100) < HURRY_AFTER
    assert HURRY_AFTER < frames(True, 5) < frames(False, 5)


def test_no_fill_setting_changes_a_seeded_game():
    def outcome(**tuning):
        game, bot = Playthrough(OpenSea(), 4, Tuning(**tuning)), Bot("bold", 4)
        world = game.world
        while not world.over:
            world.tick(bot.command(world))
        return world.ticks, game.purse, world.field.cells, world.chance.state

    usual = outcome()
    assert usual == outcome(pump=Pump(2, "pixel"), fill_speed=1000)
    assert usual == outcome(pump=Pump(paint="wipe"), fill_speed=30)


def test_open_sea_gets_harder():
    coasts = [Playthrough(OpenSea(), 1, Tuning(), number).world for number in (1, 2, 3, 4)]
    assert [(len(w.swimmers), w.coast.pace) for w in coasts] == [(1, 85), (1, 95), (2, 85), (2, 95)]


def test_medals():
    coast = Coast("Test", tuple(BAY.split()))
    for moves, deaths, medals in (("r60", 0, WON | UNHARMED), ("r64", 1, WON | DRAINED)):
        game = Playthrough(Voyage([coast]), 1, Tuning())
        game.world.gifts.frost, game.world.deaths = 1000, deaths
        assert game.medals == 0
        play(game.world, f"{moves} U56")
        assert game.medals == medals


def test_extra_lives_come_at_set_scores():
    purse = score.Purse(3)
    assert [purse.earn(points) for points in (99_999, 1, 499_999, 1)] == [False, True, False, True]
    assert purse.lives == 5


def test_input_acts_on_the_next_tick():
    world = make_world(BAY)
    world.tick(Command(RIGHT))
    assert world.pip.x == 17


def test_swimmers_are_faster_at_high_water():
    def swum(clock):
        world = make_world(BAY.replace("E", "U"), frozen=False)
        puffer, world.tide.clock = world.swimmers[0], clock
        puffer.x, puffer.y, puffer.angle = 20, 30, 0
        play(world, "W60")
        return puffer.x - 20

    assert (swum(CYCLE // 4 - 30), swum(CYCLE * 3 // 4 - 30)) == (22, 43)


@pytest.mark.parametrize(("target", "state"), [(86, State.WON), (87, State.PLAYING)])
def test_exactly_reaching_the_target_wins(target, state):
    world = make_world(BAY, target=target)
    play(world, "r60 U56")
    assert (world.percent, world.state) == (86, state)


def test_a_gust_ends():
    world = make_world(BAY)
    world.gifts.gust = 4
    play(world, "U10")
    assert (world.gifts.gust, world.pip.y) == (0, 64 - 12)


def test_an_eel_grows_curious_about_a_dike_and_comes_for_it():
    curious = bitten = 0
    for seed in range(20):
        world = Playthrough(OpenSea(), seed, Tuning()).world
        assert Cue.EEL_CURIOUS not in cues(play(world, "W100"))
        curious += Cue.EEL_CURIOUS in cues(play(world, "U30" + " D2 U2" * 200))
        bitten += world.death[0] == "eel"
    assert (curious, bitten > 15) == (20, True)


def test_a_storm_lands_two_more_crabs():
    world = make_world(BAY, storm=True)
    play(world, f"W{CYCLE // 2}")
    assert len(world.shore.crabs) == 3


@pytest.mark.parametrize(("coasts", "left", "lives"), [(2, 1, 3), (2, 5, 5), (0, 1, 1)])
def test_lives_are_topped_up_at_each_coast(coasts, left, lives):
    mode = Voyage([Coast("Test", tuple(BAY.split()))] * coasts) if coasts else OpenSea()
    game = Playthrough(mode, 1, Tuning())
    game.purse.lives = left
    game.sail_on()
    assert game.purse.lives == lives
