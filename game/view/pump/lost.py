"""Where a leaky pump's seeds fell. Each keeps a marker for as long as its water stays."""

import re
from collections.abc import Iterator

from ...fill import Deed, Flood, Step
from ...rules.masks import grow, where
from ...rules.sea.field import CROPS, PUDDLE, SEA, Field
from ...rules.units import DIRECTIONS, Point
from .pictures import MARKER

APART = 8  # a square of this side has one marker at most


class LostSeeds:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._by_square: dict[Point, Point] = {}
        self._draining = False
        self._mark_puddles()  # of a game that has been gone on with

    @property
    def places(self) -> list[Point]:
        return list(self._by_square.values())

    def follow_tick(self, flood: Flood | None, steps: list[Step]) -> None:
        """`flood` is the drain's, if there is one. Its water is sea until it is done."""
        if flood and not flood.recover:
            for deed, x, y, _ in steps:
                # A flood of cells loses seeds all along an edge, and only its left end is marked.
                if deed is Deed.SPILL and self._is_edge(x, y) and not self._is_edge(x - 1, y):
                    self._mark(x, y)
        wet = (SEA, PUDDLE) if flood else (PUDDLE,)
        self._by_square = {
            square: place
            for square, place in self._by_square.items()
            if self._field.at(*place) in wet
        }
        if self._draining and not flood:
            self._mark_puddles()
        self._draining = bool(flood)

    def draw(self, but: list[Point]) -> None:
        for place in self._by_square.values():
            if place not in but:
                MARKER.draw(*place)

    def _is_edge(self, x: int, y: int) -> bool:
        at = self._field.at
        return at(x, y) in (SEA, PUDDLE) and any(
            at(x + dx, y + dy) in CROPS for dx, dy in DIRECTIONS
        )

    def _mark_puddles(self) -> None:
        for place in _puddle_edges(self._field):
            self._mark(*place)

    def _mark(self, x: int, y: int) -> None:
        self._by_square.setdefault((x // APART, y // APART), (x, y))


def _puddle_edges(field: Field) -> Iterator[Point]:
    """Where each run of puddle first touches a crop. Only a lost seed stops a flood there."""
    if PUDDLE not in field.cells:
        return
    edges = where(field.cells, PUDDLE) & grow(where(field.cells, *CROPS), field.width)
    for run in re.finditer(b"\1+", edges.to_bytes(len(field.cells))):
        y, x = divmod(run.start(), field.width)
        yield x, y
