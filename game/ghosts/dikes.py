"""A ghost's dikes, worked out from its path: away from every footpath, it must be building."""

from ..rules.sea.coast import Coast
from ..rules.sea.field import PATH, SEA, CellBox, Field
from ..rules.units import Point
from .ghost import Ghost

SLACK = 2  # cells by which a simplified path may stray from a footpath
APART = 3  # cells from one stake to the next
LOOK_BACK = 4  # stakes
LEAP = 6  # cells in one tick: nobody walks so fast, so it has lost a life


class GhostDikes:
    """It keeps its own map of where the ghost can walk, since the player's dikes are not there."""

    def __init__(self, ghost: Ghost, coast: Coast) -> None:
        self._ghost, self._field = ghost, Field(coast)
        for footpath in self._field.footpaths:
            self._make_firm(footpath)
        self._tick, self._place = 0, ghost.place_at(0)
        self.open: list[Point] = []  # its stakes, from the shore
        self.closed: list[Point] = []  # those of the last dike that it finished
        self.closed_at = 0

    def follow(self, tick: int) -> None:
        """On to this tick."""
        while self._tick < min(tick, self._ghost.ticks):
            self._tick += 1
            self._step(self._ghost.place_at(self._tick))

    def _step(self, place: Point) -> None:
        was, self._place, stakes = self._place, place, self.open
        if _distance(was, place) > LEAP:
            self.open = []
        elif self._field.at(*place) != SEA:
            if stakes and _distance(stakes[0], place) > APART:
                self._close([*stakes, place])
            self.open = []
        elif not stakes:
            self.open = [was]
        elif any(_distance(stake, place) < APART for stake in stakes[-LOOK_BACK:-1]):
            stakes.pop()  # it is backing up, and lifts its dike
        elif _distance(stakes[-1], place) >= APART:
            stakes.append(place)

    def _close(self, stakes: list[Point]) -> None:
        self.closed, self.closed_at = stakes, self._tick
        for x, y in stakes:
            self._make_firm((x, y, x, y))

    def _make_firm(self, box: CellBox) -> None:
        left, top, right, bottom = box
        wider = max(0, left - SLACK), max(0, top - SLACK), right + SLACK, bottom + SLACK
        self._field.fill(wider, PATH)


def _distance(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
