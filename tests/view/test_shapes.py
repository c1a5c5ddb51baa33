"""In every built-in palette, what is on the sea can be seen, and told apart without its colour."""

from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
import pyxel
from driver import to_picture
from seas import sea
from support import play

from game.palette import load_palette, roles
from game.palette.legibility import clashes
from game.rules.creatures.kinds import SWIMMERS
from game.rules.points.daring import TOP_NUMBER
from game.settings.table import TABLE
from game.view.cast import actors
from game.view.cast.looks import DIGGER_SPRITES
from game.view.scenery import dikes

PALETTES = TABLE["palette"].words
X, Y, REACH = 128, 104, 40
UNLIKE = 15  # pixels: about half of the smallest creature's body
SEEN = 40  # of 255, in one of red, green and blue


def drawn(draw):
    """The colours round the middle of a plain sea."""
    pyxel.cls(roles.SEA)
    draw()
    picture = to_picture(pyxel.screen).convert("RGB")
    return np.array(picture.crop((X - REACH, Y - REACH, X + REACH, Y + REACH)), int)


def visible(picture):
    return abs(picture - list(pyxel.colors[roles.SEA].to_bytes(3))).max(axis=2) > SEEN


def creatures():
    found = {}
    for kind in SWIMMERS:
        world = sea((kind.mark, 16, 13))
        world.gifts.frost = 0
        play(world, "W60")  # an eel uncoils
        swimmer = world.swimmers[0]
        pyxel.camera(swimmer.x - X, swimmer.y - Y)
        found[kind.kind] = drawn(lambda s=swimmer, w=world: actors.draw_swimmer(s, w))
        pyxel.camera()
    crab = SimpleNamespace(x=X, y=Y, age=0, bubbling=0)
    found["crab"] = drawn(lambda: actors.draw_crab(crab))
    for kind, sprite in DIGGER_SPRITES.items():
        found[kind] = drawn(lambda sprite=sprite: sprite.draw(X, Y))
    return found


def dike(number, frame=0):
    beaver = SimpleNamespace(dike=[(x, Y) for x in range(X - 24, X + 24)], worn=0)
    beaver.pieces = [(X - 24, Y, X + 23, Y)]
    return drawn(lambda: dikes.draw_dike(beaver, number, frame))


def dark(picture):
    """Its pattern, whatever its colour."""
    return (picture == list(pyxel.colors[roles.INK].to_bytes(3))).all(axis=2)


def shape(picture):
    """Sea, line or body at each pixel."""
    return visible(picture) * np.where(dark(picture), 1, 2)


@pytest.fixture(params=PALETTES)
def palette(request, start):
    start(palette=request.param).run(1)
    assert list(pyxel.colors)[: roles.ROLES] == load_palette(request.param)


def test_each_creature_can_be_seen_and_has_its_own_shape(palette):
    pictures = creatures()
    for name, picture in pictures.items():
        assert (visible(picture) & ~dark(picture)).sum() >= 20, name
    for a, b in combinations(pictures, 2):
        one, other = shape(pictures[a]), shape(pictures[b])
        shifts = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        unlike = min((one != np.roll(other, shift, (0, 1))).sum() for shift in shifts)
        assert unlike >= UNLIKE, (a, b)


def test_the_dike_can_be_seen_and_has_its_own_pattern_at_each_number(palette):
    """At no moment of their march do the stakes of one number stand as those of another."""
    numbers = range(1, TOP_NUMBER + 1)
    march = range(0, 4 * (TOP_NUMBER + dikes.GAP), 4)
    pictures = {number: [dike(number, frame) for frame in march] for number in numbers}
    for number in numbers:
        assert all((visible(one) & ~dark(one)).sum() >= 100 for one in pictures[number]), number
    patterns = {number: [*map(dark, pictures[number])] for number in numbers}
    for a, b in combinations(numbers, 2):
        assert min((one ^ other).sum() for one in patterns[a] for other in patterns[b]) >= 4, (a, b)


@pytest.mark.parametrize("name", PALETTES)
def test_no_built_in_palette_trips_the_warning(name):
    assert clashes(load_palette(name)) == []


def test_creatures_may_share_a_colour_only_when_there_are_too_few_to_go_round():
    full, peat = load_palette("polder"), load_palette("peat")
    full[roles.EEL] = full[roles.PIKE]
    assert clashes(full) == ["Eel and Pike look alike"]
    peat[roles.EEL] = peat[roles.SEA]
    assert clashes(peat) == ["Eel and Sea look alike"]
