"""The water round a mill, and the dikes that would cut it off."""

from collections.abc import Iterator
from itertools import pairwise, product

from game.rules.sea.field import PATH, SEA, Field
from game.rules.sea.mill import Mill
from game.rules.units import TILE, Point, line

from .plans import Plan

MOAT_CELLS = 4  # the most prizes that one mill counts as
BERTHS = (20, 32, 48)  # cells from a mill's land to a dike round it


def moat(field: Field, mill: Mill) -> list[Point]:
    """A few cells, spread over the water that still touches a mill's land."""
    rim = {
        (column * TILE + dx, row * TILE + dy)
        for column, row in mill.islet
        for dx, dy in product((-1, TILE + 1), repeat=2)
    }
    wet = sorted(cell for cell in rim if field.at(*cell) == SEA)
    return wet[:: len(wet) // MOAT_CELLS + 1]


def dikes_round(field: Field, mill: Mill) -> Iterator[Plan]:
    """Each stretch of water on some rectangles round a mill's land, from either end."""
    columns, rows = zip(*mill.islet, strict=True)
    for berth in BERTHS:
        left, right = min(columns) * TILE - berth, (max(columns) + 1) * TILE + berth
        top, bottom = min(rows) * TILE - berth, (max(rows) + 1) * TILE + berth
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        ring = [cell for side in pairwise(corners) for cell in line(*side)[1:]]
        shores = [n for n, cell in enumerate(ring) if field.at(*cell) == PATH]
        for start, end in pairwise(shores + [n + len(ring) for n in shores[:1]]):
            root, *water, last = (ring * 2)[start : end + 1]
            if water and root != last and field.at(*water[0]) == SEA:
                way = [root, *(cell for cell in water if cell in corners), last]
                yield from (Plan(way), Plan(way[::-1]))
