"""The beavers on a sea: moving each, and what one's dike does to the other's."""

from collections.abc import Sequence

from ..creatures.swimmer import Swimmer
from ..points.daring import Daring
from ..sea.coast import Coast
from ..sea.drain import Closing
from ..sea.field import DIKE, PATH, SEA, Field, straight_pieces
from ..tools import Perks
from ..units import Direction, Point, ahead, opposite
from .beaver import Beaver

APART = 16  # cells between the beavers at the start, if the shore allows
HELPED_EVERY, HELD_BACK_EVERY = 2, 3  # once in this many ticks, a beaver gains a cell or loses one
SIXTHS = 6


def place_beavers(field: Field, start: Point, count: int) -> list[Beaver]:
    beavers = [Beaver(field, start)]
    while len(beavers) < count:
        place, way = beavers[-1].place, field.ways(*beavers[-1].place)[-1]
        for _ in range(APART):
            place = ahead(place, way) if field.at(*ahead(place, way)) == PATH else place
        beavers.append(Beaver(field, place))
    return beavers


def steps_due(beaver: Beaver, tick: int, coast: Coast, gust: int, perks: Perks) -> int:
    """How many cells the beaver moves in this tick, given the current, a gust and its tools."""
    if not beaver.dike:
        return _carried(beaver.heading, None, tick, gust)
    sixths = perks.faster_dike
    if perks.faster_straight and len(beaver.pieces) == 1:
        sixths += perks.faster_straight
    faster = tick * sixths // SIXTHS - (tick - 1) * sixths // SIXTHS
    return _carried(beaver.heading, coast.current_at(beaver.place), tick, gust) + faster


def _carried(heading: Direction, current: Direction | None, tick: int, gust: int) -> int:
    """Half as fast again with a gust or a current behind, and a third slower against a current."""
    if current == opposite(heading) and tick % HELD_BACK_EVERY == 0:
        return 0
    return 2 if (gust or current == heading) and tick % HELPED_EVERY else 1


def close_dike(
    beaver: Beaver, beavers: Sequence[Beaver], daring: Daring, biters: Sequence[Swimmer]
) -> Closing:
    """Make footpath of a dike, and of a partner's that it has met.

    Any other open dike is taken off the map, so that the claim treats it as water.
    """
    field, end = beaver.field, beaver.place
    joined = [other for other in beavers if end in other.dike[1:]]
    number, shaved = daring.close(joined, biters)
    dikes = [other.take_dike() for other in joined]
    laid = list(dict.fromkeys(cell for dike in dikes for cell in dike if field.at(*cell) == DIKE))
    for dike in dikes:
        _make_footpath(field, dike)
    lift_open_dikes(beavers)
    return Closing(laid, number, shaved)


def lift_open_dikes(beavers: Sequence[Beaver]) -> None:
    for beaver in beavers:
        for x, y in beaver.dike[1:]:
            beaver.field.put(x, y, SEA)


def restore_open_dikes(beavers: Sequence[Beaver]) -> None:
    """Put open dikes back on the map after a claim.

    A dike in the drained region becomes footpath.
    """
    for beaver in beavers:
        if beaver.dike and beaver.field.at(*beaver.place) != SEA:
            _make_footpath(beaver.field, beaver.take_dike())
        for x, y in beaver.dike[1:]:
            beaver.field.put(x, y, DIKE)


def _make_footpath(field: Field, dike: Sequence[Point]) -> None:
    for box in straight_pieces(dike):
        field.add_footpath(box)
