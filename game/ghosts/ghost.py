"""A ghost: Pip's path, and the percent and the points over time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import inf
from operator import itemgetter
from typing import NamedTuple

from ..coasts.stock import fingerprint
from ..rules.sea.coast import Coast
from ..rules.units import Point

FIRST_GHOSTS = 3  # the rules of scoring under which ghosts began
MOST_MARKS = 512  # that thinning leaves with a slack of one cell
ANY_VELOCITY = -inf, inf, -inf, inf  # the least and the most, across and then down


class Footstep(NamedTuple):
    """A point on Pip's path. Between two steps, Pip moves in a straight line at constant speed."""

    tick: int
    x: int
    y: int


class Mark(NamedTuple):
    """The percent and the points, from this tick until the next mark."""

    tick: int
    percent: int
    points: int


def coast_print(coast: Coast) -> int:
    """A checksum of the parts of a coast that affect play: not its name, hint or scenery."""
    return fingerprint(replace(coast, region=0))


@dataclass(frozen=True)
class Ghost:
    """Its path and its marks both begin at tick 0. Ticks are those in which the world moved."""

    coast: int  # its `coast_print`
    seed: int
    worth: int  # percent: what the coast's place in its game multiplied all points by
    easier: bool
    path: tuple[Footstep, ...]
    marks: tuple[Mark, ...]
    rules: int  # the version of the scoring that its points were won under

    @property
    def ticks(self) -> int:
        return self.path[-1].tick

    @property
    def merit(self) -> tuple[int, bool, Fraction, int]:
        """A sort key.

        Points count only within one version of the scoring, so the newest comes first. Next, a game
        on full rules beats one on easier rules; then points count, then speed.
        """
        return self.rules, not self.easier, Fraction(self.marks[-1].points, self.worth), -self.ticks

    def place_at(self, tick: int) -> Point:
        index = _last_by(self.path, tick)
        start, end = self.path[index], self.path[min(index + 1, len(self.path) - 1)]
        share = (tick - start.tick) / max(1, end.tick - start.tick)
        return (
            start.x + round((end.x - start.x) * share),
            start.y + round((end.y - start.y) * share),
        )

    def mark_at(self, tick: int, worth: int) -> Mark:
        """The mark in force at a tick, with its points rescaled to a game of this `worth`."""
        mark = self.marks[_last_by(self.marks, tick)]
        return mark._replace(points=mark.points * worth // self.worth)

    def thinned(self, slack: int) -> "Ghost":
        """A simpler ghost that strays at most `slack` cells from this path.

        Its final score and time are exact.
        """
        span = 1 + self.ticks * slack // MOST_MARKS
        last_in_span = {-(-mark.tick // span): mark for mark in self.marks}
        return replace(self, path=_straightened(self.path, slack), marks=(*last_in_span.values(),))


def _last_by(rows: Sequence[Footstep | Mark], tick: int) -> int:
    return max(0, bisect_right(rows, tick, key=itemgetter(0)) - 1)


def _straightened(path: Sequence[Footstep], slack: int) -> tuple[Footstep, ...]:
    """A stretch grows for as long as one velocity passes near enough to every step within it."""
    kept = [path[0]]
    left, right, up, down = ANY_VELOCITY
    for previous, (tick, x, y) in pairwise(path):
        time, across, along = tick - kept[-1].tick, x - kept[-1].x, y - kept[-1].y
        if not (left <= across / time <= right and up <= along / time <= down):
            kept.append(previous)
            time, across, along = tick - previous.tick, x - previous.x, y - previous.y
            left, right, up, down = ANY_VELOCITY
        left, right = max(left, (across - slack) / time), min(right, (across + slack) / time)
        up, down = max(up, (along - slack) / time), min(down, (along + slack) / time)
    return (*kept, path[-1]) if len(path) > 1 else (*kept,)
