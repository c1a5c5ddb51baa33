"""What a drain and a breach look like, on the real Pyxel."""

import numpy as np
import pytest
import pyxel
from drain_sheets import LOOKS, SCENES, frames, make_world
from driver import start_pyxel

from game.palette import roles
from game.rules.sea.field import CROPS, PATH, SEA
from game.rules.world import State
from game.screen import FIELD_HEIGHT, WIDTH
from game.ui.sheets import pixels
from game.view.scenery.ground import IN_FLOWER, Ground
from game.view.world_view import WorldView

BLANK = 16  # no colour of the game's
LEFT_HALF = np.arange(WIDTH * FIELD_HEIGHT) % WIDTH < WIDTH // 2


def begin(scene, look="span", region=0):
    start_pyxel()
    return WorldView(make_world(scene, look, region))


def drawn(draw, *arguments):
    pixels(pyxel.screen)[:] = bytes([BLANK]) * len(pixels(pyxel.screen))
    draw(*arguments)
    return np.array(pixels(pyxel.screen))[: WIDTH * FIELD_HEIGHT]


def cells(view):
    return np.array(view.world.field.cells)


def at_a_quarter(look):
    view = begin("half", look)
    next(_ for _ in frames("half", view) if view.world.percent >= 25)
    return view


@pytest.mark.parametrize("look", LOOKS)
def test_water_shallows_ahead_of_the_flood_and_mud_lies_only_behind_it(look):
    view = at_a_quarter(look)
    shown, field = drawn(view.floods.draw, False), cells(view)
    assert (shown[(field == SEA) & LEFT_HALF] == roles.FOAM).sum() > 500
    assert (shown[np.isin(field, CROPS)] == roles.EARTH).sum() > 1000
    assert set(shown[field == SEA]) <= {BLANK, roles.SEA, roles.FOAM, roles.PAPER}
    assert set(shown[~LEFT_HALF | (field == PATH)]) == {BLANK}


def test_the_edge_of_a_span_flood_is_ragged():
    mud = drawn(at_a_quarter("span").floods.draw, False).reshape(-1, WIDTH) == roles.EARTH
    lowest = [np.flatnonzero(column)[-1] for column in mud.T[12:124]]
    assert len(set(lowest)) > 10


def test_each_flood_leaves_its_own_mud():
    muds = []
    for look in LOOKS:
        view = begin("tenth", look)
        list(frames("tenth", view, after=12))
        muds.append(drawn(view.floods.draw, True) == roles.SAND)
    for number, mud in enumerate(muds):
        assert all((mud & other).sum() < mud.sum() / 2 for other in muds[:number])


def test_the_crop_never_shows_before_its_mud():
    view, lain = begin("half"), 0
    for _ in frames("half", view, after=1):
        shown = drawn(view.floods.draw, False).reshape(-1, WIDTH)[12:196, 12:124]
        land = (drawn(view._ground.draw) != BLANK).reshape(-1, WIDTH)[12:196, 12:124]
        lain += land  # frames
        assert BLANK not in shown[land & (lain < 120)]


def test_soon_after_the_world_moves_no_foam_is_left_on_the_land():
    view = begin("tenth")
    list(frames("tenth", view, after=9))
    shown = drawn(view.floods.draw, True)[np.isin(cells(view), CROPS)]
    assert np.isin(shown, (roles.FOAM, roles.SEA, roles.PAPER)).mean() < 0.25


def test_a_larger_drain_plays_on_for_longer():
    lengths = []
    for scene in ("sliver", "tenth", "half"):
        view = begin(scene)
        lengths.append(sum(view.floods.busy and not view.world.work for _ in frames(scene, view)))
    assert 30 < lengths[0] < lengths[1] < lengths[2] > 2 * lengths[0]


def test_even_a_sliver_leaves_a_sprat():
    view = begin("sliver")
    list(frames("sliver", view, after=12))
    assert roles.PIKE in drawn(view.floods.draw_life, False)


@pytest.mark.parametrize("scene", ["tenth", "breach"])
def test_reduced_flashing_has_no_white_foam_and_no_glints(scene):
    view, white = begin(scene), {False: 0, True: 0}
    for _ in frames(scene, view, after=120):
        white[True] += (drawn(view.floods.draw, True) == roles.PAPER).sum()
    view = begin(scene)
    for _ in frames(scene, view, after=120):
        white[False] += (drawn(view.floods.draw, False) == roles.PAPER).sum()
    assert white[True] < white[False] / 10


@pytest.mark.parametrize(("region", "scene"), [(n % 4, scene) for n, scene in enumerate(SCENES)])
def test_every_flood_ends_and_leaves_the_ground_as_a_resumed_game_draws_it(region, scene):
    view = begin(scene, region=region)
    list(frames(scene, view, after=220))
    assert not view.floods.busy
    land = np.isin(cells(view), CROPS)
    fresh = Ground(view.world.field, region)
    assert (drawn(view._ground.draw)[land] == drawn(fresh.draw)[land]).all()


def test_water_that_waits_for_a_search_has_a_lip_of_foam():
    view = begin("comb")
    rims = []
    for _ in frames("comb", view, after=1):
        shown, field = drawn(view.floods.draw, False), cells(view)
        rim = (field == SEA) & np.roll(shown == roles.EARTH, WIDTH) & (shown != BLANK)
        rims += list(shown[rim])
    assert len(rims) > 100
    assert np.isin(rims, (roles.FOAM, roles.PAPER)).mean() > 0.97


@pytest.mark.parametrize("region", range(4))
def test_an_old_field_goes_green_and_flowers_again_at_the_win(region):
    view = begin("half", region=region)
    list(frames("half", view, after=4))
    field = np.isin(cells(view), CROPS) & np.roll(np.isin(cells(view), CROPS), 2 * WIDTH + 2)
    field &= np.roll(field, -4 * WIDTH - 4)  # off the kerbs
    in_flower = drawn(view._ground.draw)[field]
    for _ in range(2 * IN_FLOWER + 60):
        view.update()
    assert set(drawn(view._ground.draw)[field]) == {roles.LEAF, roles.GRASS} != set(in_flower)
    view.world.state = State.WON
    for _ in range(30):
        view.update()
    assert (drawn(view._ground.draw)[field] == in_flower).all()
