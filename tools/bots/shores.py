"""The outline of the water, from which the two sides of any dike can be worked out at once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from game.rules.sea.field import PATH, Field
from game.rules.units import Direction, Point, ahead, opposite

Edge = tuple[Point, Direction]  # two cells of shore, with water on the right


def way_to(a: Point, b: Point) -> Direction:
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


@dataclass
class Loop:
    """`swept[n]` is the signed area under the first n edges. `uprights` are by odd row."""

    swept: list[int] = field(default_factory=lambda: [0])
    uprights: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))


class Shores:
    """Traces each loop of shore on demand. It is valid until the land changes."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._edges: dict[Edge, tuple[Loop, int]] = {}

    def cut(
        self, corners: Sequence[Point], points: Sequence[Point]
    ) -> tuple[int, list[bool]] | None:
        """The area of the lesser side of a dike, and which points lie in it.

        None if it joins two loops of shore, and so cuts nothing off.
        """
        loop, first = self._find(corners[0], way_to(corners[0], corners[1]))
        other, last = self._find(corners[-1], way_to(corners[-1], corners[-2]))
        if other is not loop:
            return None
        legs = list(pairwise(corners))
        low, high = sorted((first, last))
        under_dike = sum(a[0] * (b[1] - a[1]) for a, b in legs)
        area = loop.swept[high] - loop.swept[low] + (-under_dike if first < last else under_dike)
        rest = loop.swept[-1] - area
        between = abs(area) <= abs(rest)

        def inside(x: int, row: int) -> bool:
            """Test a point by counting the edges that a ray to its left crosses."""
            shore = sum(at < x and (low <= n < high) == between for at, n in loop.uprights[row])
            dike = sum(a[0] < x and (a[1] < row) != (b[1] < row) for a, b in legs)
            return (shore + dike) % 2 == 1

        return min(abs(area), abs(rest)), [inside(x, y | 1) for x, y in points]

    def _find(self, point: Point, out: Direction) -> tuple[Loop, int]:
        edge = point, self._turn_left_to_path(point, out)
        if edge not in self._edges:
            self._trace(edge)
        return self._edges[edge]

    def _turn_left_to_path(self, point: Point, way: Direction) -> Direction:
        for _ in range(4):
            way = way[1], -way[0]
            if self._field.at(point[0] + way[0], point[1] + way[1]) == PATH:
                break
        return way

    def _trace(self, edge: Edge) -> None:
        loop = Loop()
        while edge not in self._edges:
            (x, y), way = edge
            number = len(loop.swept) - 1
            self._edges[edge] = loop, number
            loop.swept.append(loop.swept[-1] + 2 * x * way[1])
            if way[1]:
                loop.uprights[y + way[1]].append((x, number))
            point = ahead((x, y), way, 2)
            edge = point, self._turn_left_to_path(point, opposite(way))
