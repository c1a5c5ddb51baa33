"""The land round a sea: a church, farms, trees and animals, and the birds over them.

Things take free spots from fixed random sets, so a coast always looks the same.
Free land is one big integer, with a bit for every second cell and a margin beyond the screen.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import pyxel

from ...palette.roles import PAPER, PIKE
from ...rules.sea.coast import MILL_TILES, Coast
from ...rules.sea.field import Field
from ...rules.units import SECOND, TILE
from ...screen import FIELD_HEIGHT, WIDTH
from .depths import ACROSS, COASTS_KEPT, DOWN, land_of
from .regions import LOOKS
from .scatter import scatter

MARGIN = 12  # bits
STRIDE = ACROSS + 2 * MARGIN
SIEVES = (40, 130, 450)  # spots
ROUND_A_MILL = 20  # pixels that are left bare
PUFFS, PUFF_FRAMES = 3, 90  # of a farm's smoke
GRAZING = 3 * SECOND // 2  # frames in one pose


class Kind(NamedTuple):
    art: tuple[int, int, int, int]
    most: int
    overhang: int  # pixels that may lie off the screen
    apart: int = 0  # pixels between two of them, at least


class Thing(NamedTuple):
    y: int
    x: int
    kind: Kind


CHURCH = Kind((96, 0, 24, 28), 1, 0)
FARM = Kind((120, 0, 26, 20), 2, 0, 90)
ANIMAL = Kind((96, 32, 12, 10), 4, 0, 20)
HOUSE = Kind((148, 0, 14, 16), 4, 0, 14)
TREE = Kind((164, 0, 14, 16), 14, 4, 4)
SLIM_TREE = Kind((180, 0, 8, 16), 16, 2, 6)
BUSH = Kind((188, 0, 8, 6), 30, 2, 10)
# The first have the pick of the land.
KINDS = (CHURCH, FARM, ANIMAL, HOUSE, TREE, SLIM_TREE, BUSH)
PLANTS = (TREE, SLIM_TREE, BUSH)  # on an island, anything else would look like a mill or a castaway
BIRD = (148, 32, 8, 4)

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_ROW_STARTS = sum(1 << row * STRIDE for row in range(DOWN + 4 * MARGIN))


class Countryside:
    def __init__(self, coast: Coast, field: Field, ground: pyxel.Image) -> None:
        """All that stands still is painted on `ground`."""
        look = LOOKS[coast.region]
        self._animal, self._bird = look.art(*ANIMAL.art), look.art(*BIRD)
        self.things = settle(coast, land_of(field))
        self._lively = [thing for thing in self.things if thing.kind in (CHURCH, FARM, ANIMAL)]
        for y, x, kind in self.things:
            if kind is not ANIMAL:
                look.art(*kind.art).stamp(ground, x, y)

    def paint_life(self, image: pyxel.Image, frame: int) -> None:
        """Nothing leaves the plot that it stands on."""
        for y, x, kind in self._lively:
            time = frame + x * y
            if kind is ANIMAL:
                self._animal.stamp(image, x, y, time // GRAZING % 3 // 2)
            elif kind is FARM:
                for puff in range(PUFFS):
                    age = (time + puff * PUFF_FRAMES // PUFFS) % PUFF_FRAMES * 12 // PUFF_FRAMES
                    colour = PAPER if age < 7 else PIKE
                    image.rect(x + 8 + age, y + 1 - min(1, age // 3), 2 - age // 9, 1, colour)
            else:
                left, top = x + 12 + 4 * pyxel.cos(time * 2), y + 4 + 3 * pyxel.sin(time * 2)
                self._bird.stamp(image, round(left), round(top), time // 12 % 2)


@lru_cache(COASTS_KEPT)
def settle(coast: Coast, land: bytes) -> list[Thing]:
    """What stands on the land, from back to front."""
    side, beyond = b"1" * MARGIN, b"1" * STRIDE * MARGIN
    digits = land.translate(_DIGITS)
    rows = b"".join(side + digits[at : at + ACROSS] + side for at in range(0, len(land), ACROSS))
    free = int((beyond + rows + beyond)[::-1], 2)
    for _, column, row in coast.find("".join(MILL_TILES)):
        x, y = (tile * TILE + TILE // 2 - ROUND_A_MILL for tile in (column, row))
        free &= ~(_plot(2 * ROUND_A_MILL, 2 * ROUND_A_MILL) << _bit(x, y))
    things, mainland = [], _mainland(free)
    for kind in KINDS:
        (_, _, width, height), apart, most = kind.art, kind.apart, kind.most
        fits = _corners_of_room(
            free if kind in PLANTS else free & mainland, width, height
        ) & _on_screen(kind)
        for sieve in _sieves():
            while most and (spots := fits & sieve):
                bit = _pick(spots, most)
                row, column = divmod(bit, STRIDE)
                x, y, most = 2 * (column - MARGIN), 2 * (row - MARGIN), most - 1
                things.append(Thing(y, x, kind))
                free &= ~(_plot(width - 2, height - 2) << bit)
                left, top = max(-2 * MARGIN, x - width - apart), max(-MARGIN, y - height - apart)
                right = min(WIDTH, x + width + apart)
                fits &= ~(_plot(right - left, y + height + apart - top) << _bit(left, top))
    return sorted(things)


def _mainland(free: int) -> int:
    """The free land that is joined to the margin."""
    land, before = free & ~(_plot(WIDTH - 2, FIELD_HEIGHT - 2) << _bit(0, 0)), 0
    while land != before:
        before = land
        land = (land | land << 1 | land >> 1 | land << STRIDE | land >> STRIDE) & free
    return land


def _bit(x: int, y: int) -> int:
    return (y // 2 + MARGIN) * STRIDE + x // 2 + MARGIN


def _pick(spots: int, turn: int) -> int:
    """The first and the last spot take turns, so that both ends of the coast are settled."""
    return (spots if turn % 2 else spots & -spots).bit_length() - 1


def _plot(width: int, height: int) -> int:
    """The bits of a box at the first bit, with its far edges."""
    row, starts = (2 << width // 2) - 1, _ROW_STARTS & (2 << height // 2 * STRIDE) - 1
    return row * starts


def _corners_of_room(free: int, width: int, height: int) -> int:
    """The top left corners of all the free boxes of this size."""
    for _ in range(width // 2):
        free &= free >> 1
    for _ in range(height // 2):
        free &= free >> STRIDE
    return free


@cache
def _on_screen(kind: Kind) -> int:
    (_, _, width, height), over = kind.art, kind.overhang
    return _plot(WIDTH - width + 2 * over, FIELD_HEIGHT - height + 2 * over) << _bit(-over, -over)


@cache
def _sieves() -> list[int]:
    """Random sets of spots, from a few to all of them."""
    spots = [_bit(x, y) for x, y, _ in scatter(SIEVES[-1])]
    return [sum({1 << bit for bit in spots[:count]}) for count in SIEVES] + [-1]
