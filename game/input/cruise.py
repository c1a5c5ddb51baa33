"""Steering by swipes: a beaver keeps going until it is told otherwise."""

from ..rules.beavers.beaver import Beaver
from ..rules.sea.field import PATH, SEA, Field
from ..rules.units import Command, Direction, Point, ahead, distance, opposite
from .steering import DikeWatch

EARLY_SWIPE = 24  # cells before a turning at which it may be swiped for


class Cruise:
    def __init__(self) -> None:
        self._watch = DikeWatch()
        self._going = False
        self._wish: Direction | None = None  # a swipe that the beaver has not followed yet
        self._wished_at: Point = (0, 0)
        self._line: tuple[Direction, ...] = ()  # its heading then, and back to a missed turning

    def stop(self) -> None:
        self._going, self._wish = False, None

    def command(self, swipe: Direction | None, beaver: Beaver) -> Command:
        """Call it once a frame, also while the world is held still."""
        if self._watch.stopped(beaver):
            self.stop()
        if swipe and not beaver.sitting_out:
            self._wish, self._wished_at = swipe, beaver.place
            self._line = beaver.heading, opposite(beaver.heading)
        elif self._wish and (gone := distance(beaver.place, self._wished_at)):
            if beaver.heading == self._wish:
                self._going, self._wish = True, None
            elif beaver.heading not in self._line or gone > EARLY_SWIPE:
                self._wish = None
        if not beaver.dike:
            return self._ashore(beaver)
        onward = beaver.heading if self._going else None
        return Command(self._wish, True, onward) if self._wish else Command(onward, True)

    def _ashore(self, beaver: Beaver) -> Command:
        """Only a swipe can build, so the beaver never leaves the shore by itself."""
        place = ahead(beaver.place, beaver.heading) if beaver.between_cells else beaver.place
        if self._wish and (cell := beaver.field.at(*ahead(place, self._wish))) in (SEA, PATH):
            return Command(self._wish, build=cell == SEA)
        way = _onward(beaver.field, place, beaver.heading) if self._going else None
        if not way:
            self.stop()
        return Command(way)


def _onward(field: Field, place: Point, heading: Direction) -> Direction | None:
    """A shore is followed round its bends. There is no way on from a dead end or an even fork."""
    back = opposite(heading)
    ways = [way for way in field.ways(*place) if way != back]
    if _is_shore(field, place, back):
        ways = [way for way in ways if _is_shore(field, place, way)] or ways
    if heading in ways:
        return heading
    return ways[0] if len(ways) == 1 else None


def _is_shore(field: Field, place: Point, way: Direction) -> bool:
    (x, y), (dx, dy) = ahead(place, way), way
    return SEA in (field.at(x + dy, y + dx), field.at(x - dy, y - dx))
