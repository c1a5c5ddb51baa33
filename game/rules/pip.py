"""Pip: walking the footpaths, and laying and lifting a dike."""

from .events import Cue, Event
from .field import DIKE, PATH, SEA, Field
from .units import DIRECTIONS, SECOND, UP, Command, Direction, Point, opposite

EARLY_TURN = 6  # cells before a corner at which a turn may be pressed
WEAR_AFTER = 2 * SECOND


class Pip:
    def __init__(self, field: Field, start: Point) -> None:
        self.field = field
        self.x, self.y = start
        self.heading = UP
        self.moving = False
        self.dike: list[Point] = []  # its root on the shore, then every cell laid
        self.closed = False  # the dike has just reached a shore
        self.worn = 0  # cells that the sea has eaten from the root
        self._idle = 0
        self._wish: Direction | None = None  # a turn that has not been possible yet
        self._wish_left = 0

    @property
    def fallen_in(self) -> bool:
        return 0 < len(self.dike) <= self.worn + 1

    def step(self, command: Command, events: list[Event]) -> None:
        """Move one cell, or stand. Between two even cells Pip can only go on."""
        self._wish_left -= 1
        if command.move and command.move != self.heading:
            self._wish, self._wish_left = command.move, EARLY_TURN + 1
        elif self._wish_left <= 0:
            self._wish = None
        way = self.heading if (self.x | self.y) & 1 else self._choose(command)
        self.moving = way is not None
        if way:
            if way == self._wish:
                self._wish = None
            self.heading = way
            self._idle = 0
            self._go(way, events)

    def wear(self, events: list[Event]) -> None:
        """While Pip neither lays nor lifts, the sea eats along the dike."""
        if self.dike and not self.moving:
            self._idle += 1
            if self._idle > WEAR_AFTER:
                self.worn += 1
                events.append(Event(Cue.DIKE_WORN, *self.dike[self.worn]))

    def take_dike(self) -> list[Point]:
        """Hand over the dike, leaving Pip without one."""
        dike, self.dike = self.dike, []
        self.closed = self.moving = False
        self.worn = self._idle = 0
        self._wish = None
        return dike

    def wash_away(self) -> None:
        dike = self.take_dike()
        for x, y in dike[1:]:
            self.field.put(x, y, SEA)
        if dike:
            self.x, self.y = dike[0]

    def _choose(self, command: Command) -> Direction | None:
        for way in (self._wish, command.move, command.other):
            if way in DIRECTIONS and self._can_go(way, command.build):
                return way
        if self._wish and self.moving and not self.dike and self._corner_ahead(self._wish):
            return self.heading
        return None

    def _can_go(self, way: Direction, build: bool) -> bool:
        near = self.x + way[0], self.y + way[1]
        far = near[0] + way[0], near[1] + way[1]
        cell = self.field.at(*near)
        if not self.dike:
            return cell == PATH or (cell == SEA and build)
        if near == self.dike[-2]:
            return True
        return cell == SEA and self.field.at(*far) != DIKE and far != self.dike[0]

    def _corner_ahead(self, turn: Direction) -> bool:
        if turn == opposite(self.heading):
            return False
        for ahead in range(1, EARLY_TURN + 1):
            x, y = self.x + self.heading[0] * ahead, self.y + self.heading[1] * ahead
            if self.field.at(x, y) != PATH:
                return False
            if self.field.at(x + turn[0], y + turn[1]) == PATH:
                return True
        return False

    def _go(self, way: Direction, events: list[Event]) -> None:
        here = self.x, self.y
        self.x, self.y = there = self.x + way[0], self.y + way[1]
        if self.dike and there == self.dike[-2]:
            self.field.put(*self.dike.pop(), SEA)
            self.worn = min(self.worn, max(0, len(self.dike) - 2))
            if len(self.dike) == 1:
                self.dike.clear()
            events.append(Event(Cue.DIKE_LIFTED, *here))
        elif self.field.at(*there) == SEA:
            events.append(Event(Cue.DIKE_LAID if self.dike else Cue.DIKE_BEGUN, *there))
            self.dike += [there] if self.dike else [here, there]
            self.field.put(*there, DIKE)
        elif self.dike:
            self.dike.append(there)
            self.closed = True
