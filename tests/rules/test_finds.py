"""What a sea hides, and when it is raised."""

from dataclasses import replace

import pytest
from seas import FAR_EEL, flood, harvests, route, sea
from support import RESOURCES, cues, make_world, play

from game.coasts import read_coasts
from game.expedition import SEAS, make_sea
from game.rules.chance import Chance
from game.rules.creatures.digger import DIGGING
from game.rules.events import Cue
from game.rules.points.score import FIND_POINTS
from game.rules.sea.coast import open_sea
from game.rules.sea.field import PUDDLE, SEA, Field
from game.rules.sea.find import KINDS, KINDS_BY_REGION, Find, find_of

FIRST_DIKE = (60, 200), (60, 8)


def hiding(left, **coast):
    world = sea(FAR_EEL, **coast)
    world.find = Find("bell", left, 90)
    return world


def test_it_adds_to_the_sum_that_the_dike_multiplies():
    plain, world = sea(FAR_EEL), hiding(18)
    [(points, number)] = harvests(route(plain, *FIRST_DIKE))
    events = route(world, *FIRST_DIKE)
    assert harvests(events) == [(points + FIND_POINTS, number)]
    assert number > 1
    assert world.purse.score == plain.purse.score + FIND_POINTS * number
    assert [event.kind for event in events if event.cue is Cue.FOUND] == ["bell"]


def test_with_a_dike_across_it_the_dike_that_drains_the_rest_raises_it():
    world = hiding(50)
    assert Cue.FOUND not in cues(route(world, *FIRST_DIKE))
    assert Cue.FOUND not in cues(route(world, (76, 8), (76, 200)))  # one column is still wet
    assert Cue.FOUND in cues(route(world, (80, 200), (80, 8)))


def test_a_puddle_on_it_keeps_it_down():
    world = hiding(50)
    route(world, *FIRST_DIKE)
    world.field.fill((50, 90, 50, 90), PUDDLE)
    world.field.fill((61, 90, 77, 117), world.field.at(20, 20))
    assert not world.find.is_dry(world.field)
    assert Cue.FOUND in cues(route(world, (100, 8), (100, 200)))  # which pumps the puddle


def test_it_pays_once_though_the_sea_covers_it_again():
    world = hiding(18, muskrats=True)
    route(world, *FIRST_DIKE, (8, 8))
    flood(world, 2)
    _, top, _, bottom = world.shore.digger.spot.gap
    play(world, f"W{DIGGING}")
    assert (set(world.find.cells(world.field)), world.find.raised) == ({SEA}, True)
    before, world.tide.tick = world.purse.score, lambda: False
    events = route(world, (60, 8), (60, top - 1), (60, bottom + 1))
    assert world.find.is_dry(world.field)
    assert (world.purse.score, Cue.FOUND in cues(events)) == (before, False)


def test_every_stock_and_generated_coast_hides_one_of_its_region_under_open_water():
    stock = read_coasts(RESOURCES)
    for coast in (*stock, *(make_sea(3, number, False) for number in range(1, SEAS + 1))):
        find = find_of(coast)
        assert set(find.cells(Field(coast))) == {SEA}
        assert find.kind in (KINDS_BY_REGION[coast.region - 1] if coast.region else KINDS)
        assert find == find_of(replace(coast, name="Renamed", pace=150))
    assert {find_of(coast).kind for coast in stock} == set(KINDS)


@pytest.mark.parametrize(
    "coast",
    [
        open_sea(1, Chance(1)),
        make_world("........ " * 7 + "..P.....").coast,
        make_world(("...#" * 8 + " ") * 25 + ".P" + "." * 30).coast,
    ],
    ids=["open sea", "small", "narrow"],
)
def test_some_seas_hide_nothing(coast):
    assert find_of(coast) is None
