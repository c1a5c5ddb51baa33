"""A beaver: walking and running the footpaths, and laying and lifting a dike."""

from .events import Cue, Event
from .field import DIKE, PATH, SEA, Box, Field, straight_pieces
from .units import DIRECTIONS, SECOND, UP, Command, Direction, Point, ahead, opposite

EARLY_TURN = 6  # cells before a corner at which a turn may be pressed
WEAR_AFTER = 2 * SECOND
RUN_AFTER = SECOND // 4


class Beaver:
    def __init__(self, field: Field, start: Point) -> None:
        self.field = field
        self.x, self.y = start
        self.heading = UP
        self.moving = False
        self.running = False
        self.dike: list[Point] = []  # its root on the shore, then every cell laid
        self.daring: set[Point] = set()  # those of its cells that were laid in a swimmer's sight
        self.closed = False  # the dike has just reached a shore, or the partner's dike
        self.worn = 0  # cells that the sea has eaten from the root
        self.sitting_out = 0  # ticks left, after a bite that the partner plays on through
        self._pieces: list[Box] | None = None
        self._idle = 0
        self._walked = 0  # cells in one direction on a footpath
        self._wish: Direction | None = None  # a turn that has not been possible yet
        self._wish_left = 0

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def between_cells(self) -> bool:
        """Between two even cells, where a beaver can only go on."""
        return bool((self.x | self.y) & 1)

    @property
    def fallen_in(self) -> bool:
        return 0 < len(self.dike) <= self.worn + 1

    @property
    def pieces(self) -> list[Box]:
        """The open dike, as straight pieces."""
        if self._pieces is None:
            self._pieces = straight_pieces(self.dike) if self.dike else []
        return self._pieces

    def step(self, command: Command, events: list[Event]) -> None:
        """Move one cell, or stand."""
        self._wish_left -= 1
        if command.move and command.move != self.heading:
            self._wish, self._wish_left = command.move, EARLY_TURN + 1
        elif self._wish_left <= 0:
            self._wish = None
        way, before = self.heading if self.between_cells else self._choose(command), self.heading
        self.moving = way is not None
        if way:
            if way == self._wish:
                self._wish = None
            self.heading = way
            self._idle = 0
            self._go(way, events)
        self._keep_pace(before, events)

    def wear(self, events: list[Event]) -> None:
        """While the beaver neither lays nor lifts, the sea eats along the dike."""
        if self.dike and not self.moving:
            self._idle += 1
            if self._idle > WEAR_AFTER:
                self.worn += 1
                events.append(Event(Cue.DIKE_WORN, *self.dike[self.worn]))

    def take_dike(self) -> list[Point]:
        """Hand over the dike, to be a footpath. One that ends in mid-step loses that half step."""
        if self.between_cells and self.dike:
            onward = ahead(self.place, (self.x - self.dike[-2][0], self.y - self.dike[-2][1]))
            if (beyond := self.field.at(*onward)) not in (PATH, DIKE):
                self.field.put(*self.dike.pop(), beyond)
                self.x, self.y = self.dike[-1]
        dike, self.dike, self.daring, self._pieces = self.dike, [], set(), None
        self.closed = self.moving = self.running = False
        self.worn = self._idle = self._walked = 0
        self._wish = None
        return dike

    def wash_away(self) -> None:
        dike = self.take_dike()
        for x, y in dike[1:]:
            self.field.put(x, y, SEA)
        if dike:
            self.x, self.y = dike[0]

    def _keep_pace(self, before: Direction, events: list[Event]) -> None:
        """A run, once begun, goes on round corners."""
        if not self.moving or self.dike or self.heading == opposite(before):
            self.running, self._walked = False, 0
            return
        self._walked = self._walked + 1 if self.heading == before else 1
        if self._walked > RUN_AFTER and not self.running:
            self.running = True
            events.append(Event(Cue.RUNNING, self.x, self.y))

    def _choose(self, command: Command) -> Direction | None:
        for way in (self._wish, command.move, command.other):
            if way in DIRECTIONS and self._can_go(way, command.build):
                return way
        if self._wish and self.moving and not self.dike and self._corner_ahead(self._wish):
            return self.heading
        return None

    def _can_go(self, way: Direction, build: bool) -> bool:
        near, far = ahead(self.place, way), ahead(self.place, way, 2)
        cell = self.field.at(*near)
        if not self.dike:
            return cell == PATH or (cell == SEA and build)
        return near == self.dike[-2] or far not in self.dike

    def _corner_ahead(self, turn: Direction) -> bool:
        if turn == opposite(self.heading):
            return False
        for cells in range(1, EARLY_TURN + 1):
            place = ahead(self.place, self.heading, cells)
            if self.field.at(*place) != PATH:
                return False
            if self.field.at(*ahead(place, turn)) == PATH:
                return True
        return False

    def _go(self, way: Direction, events: list[Event]) -> None:
        here = self.place
        self.x, self.y = there = ahead(here, way)
        self._pieces = None
        if self.dike and there == self.dike[-2]:
            self.field.put(*self.dike.pop(), SEA)
            self.daring.discard(here)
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
