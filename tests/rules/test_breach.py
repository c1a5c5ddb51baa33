"""The muskrat, and the sea that it lets in."""

import pytest
import soak
from seas import FAR_EEL, flood, route, sea
from support import cues, make_world, play

from game.rules.creatures.crab import Crab
from game.rules.creatures.digger import DIGGING
from game.rules.events import Cue
from game.rules.masks import where
from game.rules.sea.field import PATH, SEA, TULIPS, Field
from game.rules.sea.tide import CYCLE
from game.rules.sea.weak_spot import WIDEST_GAP
from game.rules.tuning import Pump, Tuning
from game.rules.units import Command
from game.rules.world import State


def polder(*creatures, **more):
    """A field from 8 to 60 across, with Pip in its top left corner."""
    world = sea(FAR_EEL, *creatures, muskrats=True, **more)
    route(world, (60, 200), (60, 8), (8, 8))
    return world


@pytest.mark.parametrize(("muskrats", "number", "comes"), [(1, 1, 0), (1, 2, 1), (0, 2, 0)])
def test_it_comes_from_the_second_flood(muskrats, number, comes):
    world = sea(FAR_EEL, muskrats=muskrats)
    route(world, (60, 200), (60, 8))
    assert cues(flood(world, number)).count(Cue.MUSKRAT_DIGS) == comes


@pytest.mark.parametrize("pump", [Pump(), Pump(2, "span"), Pump(2, "pixel", paint="wipe")])
def test_after_eight_seconds_the_sea_pours_back_a_little_in_each_tick(pump):
    world = polder(tuning=Tuning(pump))
    flood(world, 2)
    assert cues(play(world, f"W{DIGGING - 2}")).count(Cue.MUSKRAT_DIGS) == 7
    world.tick(Command())
    assert Cue.BREACH in cues(world.events)
    seas = {world.field.cells.count(SEA)}
    while world.work:
        world.tick(Command())
        seas.add(world.field.cells.count(SEA))
    assert len(seas) > 30
    assert (world.land, world.deaths, world.stack.peak <= pump.stack_bytes) == (191 - 11, 0, True)
    assert list(soak.faults_after_claim(world)) == []


def test_land_won_twice_pays_once():
    world = polder()
    flood(world, 2)
    _, top, _, bottom = world.shore.digger.spot.gap
    play(world, f"W{DIGGING}")
    before, world.tide.tick = world.purse.score, lambda: False
    route(world, (60, 8), (60, top - 1), (60, bottom + 1))
    assert (world.land, world.purse.score) == (52 * 191, before)


def test_land_won_twice_grows_the_crop_of_its_dike():
    world = polder()
    flood(world, 2)
    _, top, _, bottom = world.shore.digger.spot.gap
    play(world, f"W{DIGGING}")
    assert world.field.at(12, 100) == SEA
    world.tide.tick, before = lambda: False, world.purse.score
    eel = world.swimmers[0]
    eel.x, eel.y = 50, (top + bottom) // 2
    route(world, (24, 8), (24, 200))
    assert (world.field.at(12, 100), world.purse.score) == (TULIPS, before)


def test_pip_drives_it_off_for_no_points():
    world = polder()
    route(world, (60, 8))
    before = world.purse.score
    flood(world, 2)
    assert Cue.MUSKRAT_FLEES in cues(route(world, (60, 200)))
    assert (world.land, world.purse.score, world.shore.digger) == (52 * 191, before, None)


def test_it_leaves_when_its_water_is_drained():
    world = polder()
    flood(world, 2)
    events = route(world, (80, 8), (80, 200))
    assert (cues(events).count(Cue.MUSKRAT_FLEES), world.shore.digger) == (1, None)


@pytest.mark.parametrize("seed", range(5))
def test_a_thin_wall_goes_first_and_its_pools_become_one(seed):
    world = polder(("U", 12, 12), seed=seed)
    route(world, (160, 8), (160, 200), (248, 200))
    flood(world, 2)
    assert (world.shore.digger.place[0], len(world.pools.by_id)) == (160, 2)
    land = world.land
    play(world, f"W{DIGGING}")
    assert (world.land, len(world.pools.by_id)) == (land - WIDEST_GAP, 1)


def test_it_never_digs_at_the_only_way_to_an_islet():
    tiles = "####### #....E# #.#...# #.....# #.....# #.....# ##P####"
    world = make_world(tiles, muskrats=True)
    play(world, "U24")
    flood(world, 2)
    assert world.shore.digger is None


def test_a_breach_does_not_harm_a_dike_that_is_being_laid():
    world = polder()
    flood(world, 2)
    play(world, f"W{DIGGING - 100}")
    route(world, (100, 8), (100, 100))
    assert (world.state, world.land, len(world.pip.dike)) == (State.PLAYING, 180, 93)
    assert list(soak.faults_after_claim(world)) == []


def test_crabs_follow_a_coasts_own_dry_path():
    world = make_world("########## #..#....E# #.E++....# #..#.....# #P########")
    world.pip.x, world.pip.y = 32, 20
    assert (world.field.at(32, 20), world.field.is_wet(32, 20)) == (PATH, False)
    world.shore.crabs.append(Crab(8, 20))
    play(world, "W400")
    assert world.death[0] == "crab"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("corner", [(248, 160), (60, 8)], ids=["across", "down"])
def test_a_gap_is_cut_out_of_the_dike_and_of_the_list_of_footpaths(corner, seed):
    world = sea(FAR_EEL, muskrats=True, seed=seed)
    route(world, *([(8, 200), (8, 160)] if corner[0] > 60 else [(60, 200)]), corner)
    flood(world, 2)
    play(world, f"W{DIGGING}")
    listed = Field(world.coast)
    for box in world.field.footpaths:
        listed.fill(box, PATH)
    assert world.land == (239 if corner[0] > 60 else 191) - WIDEST_GAP
    assert where(listed.cells, PATH) == where(world.field.cells, PATH)


@pytest.mark.parametrize(("muskrats", "lives"), [(True, 0), (False, 3)])
def test_an_idler_inland_loses_its_lives_where_there_are_muskrats(muskrats, lives):
    world = sea(FAR_EEL, muskrats=muskrats)
    route(world, (30, 200), (30, 8))
    for x in range(34, 80, 8):  # more fields than the muskrats can get through
        route(world, (x, 8), (x, 200), (x + 4, 200), (x + 4, 8))
    route(world, (8, 8), (8, 100))
    del world.tide.tick
    play(world, f"W{2 * CYCLE}")
    assert world.deaths == 0
    play(world, f"W{4 * CYCLE}")
    assert world.purse.lives == lives
