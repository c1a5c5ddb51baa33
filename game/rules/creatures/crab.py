"""Crabs, which the flood lands on the wet shore."""

from collections.abc import Sequence

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..sea.field import LAND, SEA, Field
from ..units import ONE, SECOND, UP, Direction, Point, ahead, distance, opposite

MOST_CRABS = 6
STORM_CRABS = 2
BUBBLING = SECOND
SPEED, INLAND_SPEED = 128, 256
REACH = 3
RETHINK = 3 * SECOND  # how often it may turn round
NEAREST_LANDING, GOOD_LANDING = 40, 90
LANDING_TRIES = 12
BURROW_STEPS, NEAREST_BURROW = 20, 16


class Crab:
    def __init__(self, x: int, y: int, inland: bool = False) -> None:
        self.x, self.y = x, y
        self.inland = inland  # it takes any path, stays over the ebb, and is faster
        self.age = 0
        self._heading: Direction | None = None
        self._part = 0
        self._rethink_at = 0

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def bubbling(self) -> bool:
        return self.age < BUBBLING

    def tick(self, field: Field, beavers: Sequence[Beaver]) -> None:
        self.age += 1
        if self.bubbling:
            return
        self._part += INLAND_SPEED if self.inland else SPEED
        if self._part >= ONE:
            self._part -= ONE
            if not (self.x | self.y) & 1:
                nearest = min(beavers, key=lambda beaver: distance(beaver.place, self.place))
                self._heading = self._choose(field, nearest)
            if self._heading:
                self.x, self.y = ahead(self.place, self._heading)

    def pinches(self, beaver: Beaver) -> bool:
        near = abs(beaver.x - self.x) <= REACH and abs(beaver.y - self.y) <= REACH
        return near and not self.bubbling

    def _choose(self, field: Field, beaver: Beaver) -> Direction | None:
        ways = [way for way in field.ways(self.x, self.y) if self._can_walk(field, way)]
        if self.age >= self._rethink_at:
            self._rethink_at = self.age + RETHINK
        elif self._heading:
            ways = [way for way in ways if way != opposite(self._heading)] or ways
        return max(
            ways,
            key=lambda way: way[0] * (beaver.x - self.x) + way[1] * (beaver.y - self.y),
            default=None,
        )

    def _can_walk(self, field: Field, way: Direction) -> bool:
        """Crabs walk beside water, and on the coast's own inland paths, which never touch water."""
        x, y = self.x + way[0], self.y + way[1]
        sides = field.at(x + way[1], y + way[0]), field.at(x - way[1], y - way[0])
        return self.inland or SEA in sides or sides == (LAND, LAND)


def find_landing(field: Field, beavers: Sequence[Beaver], chance: Chance) -> Point | None:
    """A wet shore cell well away from the beavers, if a few tries find one."""
    best, best_distance = None, NEAREST_LANDING - 1
    for _ in range(LANDING_TRIES):
        water = field.cells.find(SEA, chance.below(len(field.cells)))
        y, x = divmod(water if water >= 0 else field.cells.find(SEA), field.width)
        dx, dy = chance.pick(((-1, 0), (1, 0), (0, -1), (0, 1)))
        while field.at(x, y) == SEA:
            x, y = x + dx, y + dy
        x, y = x & ~1, y & ~1
        far = min(distance((x, y), beaver.place) for beaver in beavers)
        if far > best_distance and not any((x, y) in beaver.dike for beaver in beavers):
            best, best_distance = (x, y), far
            if far >= GOOD_LANDING:
                break
    return best


def find_burrow(field: Field, beaver: Beaver, chance: Chance) -> Point | None:
    """Where an inland crab comes up: a short walk from the beaver, so a maze is no shelter."""
    place, way = (beaver.x & ~1, beaver.y & ~1), UP
    for _ in range(BURROW_STEPS):
        onward = [other for other in field.ways(*place) if other != opposite(way)]
        if not onward:
            break
        way = chance.pick(onward)
        place = ahead(place, way, 2)
    return place if distance(place, beaver.place) >= NEAREST_BURROW else None
