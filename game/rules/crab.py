"""Crabs, which the flood lands on the wet shore."""

from .chance import Chance
from .field import SEA, Field
from .pip import Pip
from .units import ONE, SECOND, Direction, Point, opposite

MOST_CRABS = 6
STORM_CRABS = 2
BUBBLING = SECOND
SPEED = 128
REACH = 3
RETHINK = 3 * SECOND  # how often it may turn round
NEAREST_LANDING, GOOD_LANDING = 40, 90
LANDING_TRIES = 12


class Crab:
    def __init__(self, x: int, y: int) -> None:
        self.x, self.y = x, y
        self.age = 0
        self._heading: Direction | None = None
        self._part = 0
        self._rethink_at = 0

    @property
    def bubbling(self) -> bool:
        return self.age < BUBBLING

    def tick(self, field: Field, pip: Pip) -> None:
        self.age += 1
        if self.bubbling:
            return
        self._part += SPEED
        if self._part >= ONE:
            self._part -= ONE
            if not (self.x | self.y) & 1:
                self._heading = self._choose(field, pip)
            if self._heading:
                self.x += self._heading[0]
                self.y += self._heading[1]

    def pinches(self, pip: Pip) -> bool:
        return not self.bubbling and abs(pip.x - self.x) <= REACH and abs(pip.y - self.y) <= REACH

    def _choose(self, field: Field, pip: Pip) -> Direction | None:
        ways = [
            (dx, dy)
            for dx, dy in field.ways(self.x, self.y)
            if SEA in (field.at(self.x + dx + dy, self.y + dy + dx),
                       field.at(self.x + dx - dy, self.y + dy - dx))
        ]  # fmt: skip
        if self.age >= self._rethink_at:
            self._rethink_at = self.age + RETHINK
        elif self._heading:
            ways = [way for way in ways if way != opposite(self._heading)] or ways
        return max(
            ways,
            key=lambda way: way[0] * (pip.x - self.x) + way[1] * (pip.y - self.y),
            default=None,
        )


def find_landing(field: Field, pip: Pip, chance: Chance) -> Point | None:
    """A wet shore cell well away from Pip, if a few tries find one."""
    best, best_distance = None, NEAREST_LANDING - 1
    for _ in range(LANDING_TRIES):
        water = field.cells.find(SEA, chance.below(len(field.cells)))
        y, x = divmod(water if water >= 0 else field.cells.find(SEA), field.width)
        dx, dy = chance.pick(((-1, 0), (1, 0), (0, -1), (0, 1)))
        while field.at(x, y) == SEA:
            x, y = x + dx, y + dy
        x, y = x & ~1, y & ~1
        distance = abs(x - pip.x) + abs(y - pip.y)
        if distance > best_distance and (x, y) not in pip.dike:
            best, best_distance = (x, y), distance
            if distance >= GOOD_LANDING:
                break
    return best
