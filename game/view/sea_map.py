"""One sheet of the chart: a channel with bays on both shores. A bay that is won is a polder."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random

import pyxel

from ..palette import roles
from ..resources.in_use import from_art
from ..rules.units import Point
from ..screen import WIDTH
from ..ui.layout import Box
from ..ui.sprites import CLEAR
from . import chart_art as art

AREA = Box(0, 15, WIDTH, 134)
MOST_BAYS = 9
BAY = 48, 44  # the size of a bay's box, which is what a finger taps
MARGIN, WIDEST_PITCH = 28, 60  # across, from the sheet's edge to a bay and from bay to bay
INLAND = 34  # from the middle of the channel to the middle of a bay
CHANNEL = 15  # half its width
SWING = 6  # of the route, towards each bay
CROPS = (roles.GRASS, roles.REED, roles.GRASS, roles.LEAF, roles.GRASS, roles.CRAB)
DRY = roles.SAND, roles.REED
LANDMARKS = (art.TREE, art.DUNE, art.HOUSE, art.TREE, art.MARRAM, art.PINE, art.CHURCH, art.DUNE)

Circle = tuple[int, int, int]


@cache
def sheets_for(count: int) -> list[range]:
    """The coasts on each sheet, shared out evenly."""
    sheets = -(-count // MOST_BAYS)
    return [range(count * n // sheets, count * (n + 1) // sheets) for n in range(sheets)]


def is_north(sheet: range, index: int) -> bool:
    return (index - sheet.start) % 2 == 0


def bay(sheet: range, index: int) -> Box:
    x = round(_first_x(sheet) + _pitch(sheet) * (index - sheet.start))
    y = round(_channel_y(sheet, x)) + (-INLAND if is_north(sheet, index) else INLAND)
    return Box(x, y, 0, 0).centre(*BAY)


def on_route(sheet: range, x: float) -> Point:
    swing = SWING * cos(pi * (x - _first_x(sheet)) / _pitch(sheet))
    return round(x), round(_channel_y(sheet, x) - swing)


@from_art(2)
def picture(sheet: range, won: frozenset[int], reached: int, last: int) -> pyxel.Image:
    """For the top of the screen. The route is bright up to `reached`, and ends at `last`."""
    image, chance = pyxel.Image(WIDTH, AREA.bottom), Random(sheet.start)
    bays = {index: _outline(bay(sheet, index), index) for index in sheet}
    channel = [
        (x, round(_channel_y(sheet, x)), CHANNEL + chance.randrange(4) + _flare(sheet, x))
        for x in range(-4, WIDTH + 8, 6)
    ]
    water = [*channel, *(circle for outline in bays.values() for circle in outline)]
    for index in sheet:  # the mouths
        x, y = bay(sheet, index).middle
        water.append((x, y + (15 if is_north(sheet, index) else -15), 12))
    image.cls(roles.SAND)
    _fill(image, water, 6, roles.REED, 0.25)
    _fill(image, [(x - 1, y - 1, r) for x, y, r in water], 2, roles.EARTH)
    _fill(image, water, 1, roles.INK)
    _fill(image, water, 0, roles.FOAM)
    _fill(image, water, -1, roles.SEA)
    _fill(image, water, -1, roles.FOAM, 0.25)
    _fill(image, water, -4, roles.SEA)
    _fill(image, channel, -7, roles.DEEP, 0.5)
    _fill(image, channel, -11, roles.DEEP)
    for index in won:
        _draw_polder(image, bays[index], bay(sheet, index).inset(-4), Random(index))
    _draw_landmarks(image, sheet, chance)
    _draw_route(image, sheet, reached, last)
    _draw_border(image)
    return image


def _pitch(sheet: range) -> float:
    return min(WIDEST_PITCH, (WIDTH - 2 * MARGIN) / max(1, len(sheet) - 1))


def _first_x(sheet: range) -> float:
    return (WIDTH - _pitch(sheet) * (len(sheet) - 1)) / 2


def _channel_y(sheet: range, x: float) -> float:
    return AREA.middle[1] + 3 * sin(x / 34 + sheet.start + 1)


def _flare(sheet: range, x: int) -> int:
    """Beyond the first and last bays of a short route, the channel widens into open sea."""
    return max(0, round(abs(x - WIDTH / 2) - (WIDTH / 2 - _first_x(sheet)) - MARGIN) // 5)


def _outline(box: Box, index: int) -> list[Circle]:
    (x, y), chance = box.middle, Random(index)
    lobes = [(n + chance.random()) * pi / 3 for n in range(6)]
    return [(x, y, 14)] + [
        (x + round(11 * cos(turn)), y + round(7 * sin(turn)), chance.randrange(8, 12))
        for turn in lobes
    ]


def _fill(
    image: pyxel.Image, circles: Sequence[Circle], grown: int, colour: int, cover: float = 1
) -> None:
    image.dither(cover)
    for x, y, radius in circles:
        image.circ(x, y, radius + grown, colour)
    image.dither(1)


def _draw_polder(image: pyxel.Image, outline: Sequence[Circle], box: Box, chance: Random) -> None:
    """Strips of crops, cut to the bay's shape, inside a dike."""
    for grown, colour in ((3, roles.INK), (2, roles.EARTH), (0, roles.LEAF)):
        _fill(image, outline, grown, colour)
    fields, stencil = pyxel.Image(box.width, box.height), pyxel.Image(box.width, box.height)
    fields.cls(roles.LEAF)
    for y in range(0, box.height, 7):
        for x in range(-chance.randrange(12), box.width, 12):
            crop = chance.choice(CROPS)
            fields.rect(x, y, 11, 6, roles.GRASS)
            for furrow in range(1, 6, 2):
                fields.rect(x, y + furrow, 11, 1, crop)
    stencil.cls(CLEAR)
    _fill(stencil, [(x - box.x, y - box.y, r) for x, y, r in outline], -1, roles.INK)
    fields.blt(0, 0, stencil, 0, 0, box.width, box.height, roles.INK)
    image.blt(box.x, box.y, fields, 0, 0, box.width, box.height, CLEAR)


def _draw_landmarks(image: pyxel.Image, sheet: range, chance: Random) -> None:
    """Wherever there is room on the land."""
    taken = [bay(sheet, index).inset(1, -2) for index in sheet]
    corners = (Box(x, AREA.bottom - 28, 23, 23) for x in (4, WIDTH - 27, WIDTH // 2 - 11))
    for box in corners:
        if not any(box.meets(other) for other in taken):
            art.COMPASS.stamp(image, box.x, box.y)
            taken.append(box)
            break
    for _ in range(400):
        mark = chance.choice(LANDMARKS)
        x, y = chance.randrange(3, WIDTH - 12), chance.randrange(AREA.y + 3, AREA.bottom - 11)
        if image.pget(x, y) not in DRY:
            continue
        box = Box(x, y, mark.width, mark.height)
        feet = (box.right, y), (x, box.bottom), (box.right, box.bottom)
        dry = all(image.pget(*foot) in DRY for foot in feet)
        if dry and not any(map(box.meets, taken)):
            mark.stamp(image, x, y)
            taken.append(box.inset(-2))


def _draw_route(image: pyxel.Image, sheet: range, reached: int, last: int) -> None:
    sailed = bay(sheet, reached).middle[0]
    for step in range(2, min(WIDTH, bay(sheet, last).middle[0]), 5):
        x, y = on_route(sheet, step)
        if x <= sailed:
            image.rect(x, y + 1, 3, 2, roles.INK)
            image.rect(x, y, 3, 2, roles.GOLD)
        else:
            image.rect(x, y, 2, 1, roles.FOAM)


def _draw_border(image: pyxel.Image) -> None:
    """A chart's scale of degrees."""
    image.rectb(*AREA, roles.PAPER)
    image.rectb(*AREA.inset(1), roles.PAPER)
    for at in range(0, WIDTH, 16):
        for y in (AREA.y, AREA.bottom - 2):
            image.rect(at, y, 8, 2, roles.EARTH)
        for x in (0, WIDTH - 2):
            image.rect(x, AREA.y + at, 2, 8, roles.EARTH)
    image.rectb(*AREA.inset(2), roles.INK)
