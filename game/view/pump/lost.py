"""Where a leaky pump's seeds fell."""

import re

from ...rules.masks import grow, where
from ...rules.sea.field import CROPS, PUDDLE, Field
from ...rules.units import Point

APART = 8  # a square of this side has one marker at most


def lost_seeds(field: Field) -> list[Point]:
    """Where each run of puddle first touches a crop. Only a lost seed stops a flood there."""
    if PUDDLE not in field.cells:
        return []
    edges = where(field.cells, PUDDLE) & grow(where(field.cells, *CROPS), field.width)
    by_square: dict[Point, Point] = {}
    for run in re.finditer(b"\1+", edges.to_bytes(len(field.cells))):
        y, x = divmod(run.start(), field.width)
        by_square.setdefault((x // APART, y // APART), (x, y))
    return [*by_square.values()]
