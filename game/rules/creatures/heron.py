"""The heron of the Moor, which stands in the way of a long dike."""

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..events import Cue, Event
from ..sea.field import DIKE, SEA, Field
from ..units import SECOND, Direction, Point, ahead
from .sight import has_room
from .swimmer import Swimmer, Waters

STRAIGHT = 24  # cells that a dike gains in one direction, after each of which a heron may take off
FLIGHT = SECOND * 3 // 4


class Heron(Swimmer):
    """Stands still until a dike has gone far one way, and then flies to land in its way.

    Its place is the landing place from the moment that it takes off. It counts as stunned, and so
    does no harm, until it is down. It is not a fish, so draining its water drives it off for good.
    """

    kind, mark, column = "heron", "H", 20
    speed = 0
    size = 7
    is_fish = is_daring = False

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.came_from = x, y
        self._marks: dict[Beaver, Point] = {}  # where it last took notice of each one's dike

    def drift(self, field: Field, way: Direction) -> None:
        """It stands on the bottom, so no current moves it."""

    def _behave(self, waters: Waters, pace: int) -> None:
        if self.stunned:
            self._marks = {beaver: beaver.place for beaver in waters.beavers if beaver.dike}
            self.stunned -= 1
            if not self.stunned:
                self.bite = self._find_dike(waters.field)
            return
        for beaver in waters.beavers:
            if self._has_gone_far(beaver) and not self._one_took_off(waters):
                self._head_off(beaver, waters)

    def _has_gone_far(self, beaver: Beaver) -> bool:
        """Since it last took notice or landed. Only the way made counts, whatever the kinks."""
        if not beaver.dike:
            self._marks.pop(beaver, None)
            return False
        x, y = self._marks.setdefault(beaver, beaver.dike[0])
        if max(abs(beaver.x - x), abs(beaver.y - y)) < STRAIGHT:
            return False
        self._marks[beaver] = beaver.place
        return len(beaver.dike) > 1 and (x, y) in beaver.dike  # or else it is backing up

    def _one_took_off(self, waters: Waters) -> bool:
        """Whether a heron has in this tick. Two would land in the same place."""
        return any(e.cue is Cue.PIKE_WARNS and e.kind == self.kind for e in waters.events)

    def _head_off(self, beaver: Beaver, waters: Waters) -> None:
        """Take off for a place that the beaver cannot reach before the flight is over."""
        (x, y), (last_x, last_y) = beaver.place, beaver.dike[-2]
        way, lead = (x - last_x, y - last_y), beaver.reach(FLIGHT) + self.radius + 1
        course = [ahead(beaver.place, way, cells) for cells in range(1, lead + 1)]
        if any(self.covers(*cell) or waters.field.at(*cell) != SEA for cell in course):
            return
        if has_room(waters.field, course[-1], self.radius):
            self.came_from, (self.x, self.y) = self.place, course[-1]
            self.stunned = FLIGHT
            waters.events.append(Event(Cue.PIKE_WARNS, *self.place, kind=self.kind))

    def _find_dike(self, field: Field) -> Point | None:
        span = range(-self.radius, self.radius + 1)
        under = ((self.x + dx, self.y + dy) for dy in span for dx in span)
        return next((cell for cell in under if field.at(*cell) == DIKE), None)
