"""A boss that has torn a net bursts the dike, and leaps into the water that pours back."""

from collections.abc import Sequence

from ...fill import FRESH, OPEN, Grid, SpanFlood, Stack
from ...fill.grid import walls_but
from ..masks import shrink, where
from ..units import SECOND, Point, ahead
from .field import SEA, Field
from .pools import Pools
from .weak_spot import WeakSpot

LEAP = SECOND * 3 // 4  # for which the world stands still


def way_out(
    field: Field, pools: Pools, place: Point, spots: Sequence[WeakSpot], laid: Sequence[Point]
) -> WeakSpot | None:
    """The widest of the spots round the pool at `place`: in the dike just laid, if it has one."""

    def pool_at(x: int, y: int) -> int:
        return pools.regions[y * field.width + x]

    round_pool = (
        spot
        for spot in spots
        if pool_at(*place) in (pool_at(*ahead(spot.place, spot.inward, side)) for side in (-1, 1))
    )
    return max(round_pool, key=lambda spot: (spot.place in laid, spot.width), default=None)


def open_water(field: Field, place: Point) -> Point:
    """The cell that is farthest from any shore, in the pool at `place`."""
    width = field.width
    pool = Grid(width, field.height, field.cells.translate(walls_but(SEA, OPEN)))
    flood = SpanFlood(pool, Stack())
    flood.start(place[1] * width + place[0], walled=True)
    flood.finish()
    inner = water = where(pool.cells, FRESH)
    while inner:  # each round peels one cell off every shore
        water, inner = inner, shrink(inner, width)
    cells = water.to_bytes(len(field.cells))
    middle = [index for index in range(cells.find(1), cells.rfind(1) + 1) if cells[index]]
    y, x = divmod(middle[len(middle) // 2], width)
    return x, y
