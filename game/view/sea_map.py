"""One sheet of the chart: a channel with bays on both shores. A bay that is won is a polder."""

from functools import cache
from math import cos, pi, sin
from random import Random

import pyxel

from ..palette import roles
from ..resources.in_use import from_art
from ..rules.units import Point
from ..screen import WIDTH
from ..ui.layout import Box
from ..ui.sprites import Sprite
from . import chart_art as art

AREA = Box(0, 15, WIDTH, 134)
MOST_BAYS = 9
BAY = 48, 44  # the size of a bay's box, which is what a finger taps
MARGIN, WIDEST_PITCH = 28, 60  # across, from the sheet's edge to a bay and from bay to bay
INLAND = 34  # from the middle of the channel to the middle of a bay
SWING = 6  # of the route, towards each bay
DRY = roles.SAND, roles.REED
LANDMARKS = (art.TREE, art.DUNE, art.HOUSE, art.TREE, art.MARRAM, art.PINE, art.CHURCH, art.DUNE)

CHART = Sprite(0, 0, AREA.width, AREA.height, "bays")
# Each has a frame for every shape of bay. In the two that hold water, sand is transparent.
NORTH_BAY, SOUTH_BAY, POLDER = (Sprite(0, v, 51, 56, ("bays", 1)) for v in (0, 56, 112))
SHAPES = 5


@cache
def sheets_for(count: int) -> list[range]:
    """The coasts on each sheet, shared out evenly."""
    sheets = -(-count // MOST_BAYS)
    return [range(count * n // sheets, count * (n + 1) // sheets) for n in range(sheets)]


def is_north(sheet: range, index: int) -> bool:
    return (index - sheet.start) % 2 == 0


def bay(sheet: range, index: int) -> Box:
    x = round(_first_x(sheet) + _pitch(sheet) * (index - sheet.start))
    y = round(_channel_y(x)) + (-INLAND if is_north(sheet, index) else INLAND)
    return Box(x, y, 0, 0).centre(*BAY)


def on_route(sheet: range, x: float) -> Point:
    swing = SWING * cos(pi * (x - _first_x(sheet)) / _pitch(sheet))
    return round(x), round(_channel_y(x) - swing)


@from_art(2)
def picture(sheet: range, won: frozenset[int], reached: int, last: int) -> pyxel.Image:
    """For the top of the screen. The route is bright up to `reached`, and ends at `last`."""
    image = pyxel.Image(WIDTH, AREA.bottom)
    image.cls(roles.SEA)
    CHART.stamp(image, AREA.x, AREA.y)
    for index in sheet:
        x, y, *_ = bay(sheet, index).centre(POLDER.width, POLDER.height)
        water = NORTH_BAY if is_north(sheet, index) else SOUTH_BAY
        water.stamp(image, x, y, index % SHAPES, clear=roles.SAND)
        if index in won:
            POLDER.stamp(image, x, y, index % SHAPES)
    _draw_landmarks(image, sheet, Random(sheet.start))
    _draw_route(image, sheet, reached, last)
    return image


def _pitch(sheet: range) -> float:
    return min(WIDEST_PITCH, (WIDTH - 2 * MARGIN) / max(1, len(sheet) - 1))


def _first_x(sheet: range) -> float:
    return (WIDTH - _pitch(sheet) * (len(sheet) - 1)) / 2


def _channel_y(x: float) -> float:
    """The middle of the channel, as the chart's picture has it."""
    return AREA.middle[1] + 3 * sin(x / 34 + 1)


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
