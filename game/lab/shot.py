"""How a fill stood at one moment. The course, the Lab and the race all draw their maps from it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..fill import Flood, Grid, RecursiveFlood
from ..rules.units import Point
from .scripts import Act, Moment

MOST_SEEDS = 4000  # that are drawn


class Shot(NamedTuple):
    act: Act = Moment.READY  # what was just done
    a: bytes = b""
    b: bytes = b""  # as far as it has been copied
    at: Point | None = None
    seeds: Sequence[Point] = ()  # oldest first
    peak: int = 0  # the most seeds so far
    spilt: tuple[Point, ...] = ()
    marks: Sequence[int] = ()  # rows
    region: int = 0
    calls: bool = False  # whether its seeds are a recursion's calls
    wrong: bytes = b""  # 1 for each cell that ended wrong, if any did


def at_work(flood: Flood) -> Shot:
    """What a running flood shows over its map."""
    return Shot(
        at=flood.at,
        seeds=flood.stack.seeds(MOST_SEEDS),
        marks=flood.marked_rows(),
        calls=isinstance(flood, RecursiveFlood),
    )


def point_of(grid: Grid, index: int) -> Point:
    return index % grid.width, index // grid.width
