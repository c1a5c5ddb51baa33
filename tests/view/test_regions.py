"""Each region has its own look, and none of it gets in the way of play."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import pyxel
from drain_sheets import frames, make_world
from driver import start_pyxel

from game.modes import OneCoast, Playthrough
from game.palette import roles
from game.rules.chance import Chance
from game.rules.sea.coast import MILL_TILES, REGIONS, Coast
from game.rules.sea.field import CROPS, LAND, PATH, SEA, Field
from game.rules.tuning import Tuning
from game.rules.units import COLUMNS, ROWS, TILE
from game.screen import FIELD_HEIGHT, WIDTH
from game.ui.sheets import pixels
from game.view.scenery.countryside import CHURCH, FARM, PLANTS, TREE, Countryside, settle
from game.view.scenery.depths import depths_picture, land_of
from game.view.scenery.regions import LOOKS
from game.view.scenery.still import still_picture
from game.view.world_view import WorldView

ALL = range(REGIONS + 1)
BLANK = 16  # no colour of the game's


def array(image):
    return np.array(pixels(image)).reshape(-1, WIDTH)[:FIELD_HEIGHT]


def cells(field):
    return np.array(field.cells).reshape(-1, WIDTH)


def drawn(draw, *arguments):
    pixels(pyxel.screen)[:] = bytes([BLANK]) * len(pixels(pyxel.screen))
    draw(*arguments)
    return array(pyxel.screen)


def draw_countryside(coast, field, frame):
    Countryside(coast, field, pyxel.screen).paint_life(pyxel.screen, frame)


def scribble(seed):
    """Land, with random boxes of sea, footpaths and mills."""
    chance, rows = Chance(seed), [["#"] * COLUMNS for _ in range(ROWS)]
    for mark in "......++++GF":
        left, top = chance.below(COLUMNS), chance.below(ROWS)
        width, height = {".": (9, 7), "+": (6, 1)}.get(mark, (1, 1))
        for row in rows[top : top + height]:
            row[left : left + width] = mark * len(row[left : left + width])
    return Coast("Scribble", tuple(map("".join, rows)), region=seed % len(ALL))


def test_the_countryside_keeps_off_water_paths_kerbs_and_mills():
    for coast in [*start_pyxel(), *map(scribble, range(12))]:
        field = Field(coast)
        kept = cells(field) != LAND
        for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
            kept |= np.roll(cells(field) == PATH, shift, axis)
        for _, column, row in coast.find("".join(MILL_TILES)):
            x, y = column * TILE, row * TILE
            kept[max(0, y - 12) : y + 16, max(0, x - 12) : x + 16] = True
        for frame in range(0, 180, 45):
            shown = drawn(draw_countryside, coast, field, frame) != BLANK
            assert shown.any(), coast.name
            assert not (shown & kept).any(), coast.name


def test_a_roomy_coast_has_one_church_and_farms_and_trees():
    coast = start_pyxel()[0]
    kinds = [thing.kind for thing in settle(coast, land_of(Field(coast)))]
    assert kinds.count(CHURCH) == 1
    assert {FARM, TREE} <= set(kinds)


def test_only_plants_stand_on_islands():
    coast = next(coast for coast in start_pyxel() if coast.name == "Stepping Stones")
    things = settle(coast, land_of(Field(coast)))
    inside = {kind for y, x, kind in things if 16 < x < WIDTH - 24 and 16 < y < FIELD_HEIGHT - 24}
    assert inside
    assert inside <= set(PLANTS)


@pytest.mark.parametrize("ground", [LAND, SEA])
def test_regions_differ_both_on_land_and_in_the_water(ground):
    coast = start_pyxel()[0]
    where = cells(Field(coast)) == ground
    pictures = [array(still_picture(replace(coast, region=region)))[where] for region in ALL]
    for one, other in combinations(pictures, 2):
        assert (one != other).mean() > 0.2


@pytest.mark.parametrize("region", ALL)
def test_water_near_the_shore_is_unlike_the_deep(region):
    start_pyxel()
    water = array(depths_picture(land_of(make_world("half").field), LOOKS[region]))
    near, far = (np.bincount(water[y : y + 8].ravel(), minlength=16) for y in (12, 100))
    assert abs(near - far).sum() > 8 * WIDTH / 4


@pytest.mark.parametrize("region", ALL)
def test_a_drain_has_far_more_foam_than_the_shallows_under_it(region):
    start_pyxel()
    view = WorldView(make_world("half", region=region))
    next(_ for _ in frames("half", view) if view.world.percent >= 25)
    shallows = (drawn(view.floods.draw, True) == roles.FOAM) & (cells(view.world.field) == SEA)
    under = array(depths_picture(land_of(view.world.field), LOOKS[region]))[shallows]
    assert len(under) > 500
    assert (under == roles.FOAM).mean() < 0.1


def test_a_drain_moves_no_farm_and_shows_in_the_still_picture():
    start_pyxel()
    view = WorldView(make_world("half"))
    coast, field = view.world.coast, view.world.field
    list(frames("half", view, after=1))
    before, after = array(still_picture(coast)), array(still_picture(coast, field))
    assert land_of(field) == land_of(Field(coast))
    assert (before != after)[np.isin(cells(field), CROPS)].mean() > 0.9


@pytest.mark.parametrize("region", ALL)
def test_reduced_flashing_stills_the_land(region):
    coast = replace(start_pyxel()[0], region=region)  # it has a church and farms
    view = WorldView(Playthrough(OneCoast(coast), 1, Tuning()).world)
    land, seen = cells(view.world.field) == LAND, {True: set(), False: set()}
    for _ in range(12):
        for _ in range(40):
            view.update()
        for calm, pictures in seen.items():
            pictures.add(drawn(view.draw, calm)[land].tobytes())
    assert len(seen[True]) == 1 < len(seen[False])
