"""A beaver: walking and running the footpaths, and laying and lifting a dike."""

from ..events import Cue, Event
from ..sea.field import DIKE, PATH, SEA, CellBox, Field, straight_pieces
from ..units import SECOND, UP, Command, Direction, Point, ahead, opposite
from .turns import KEY_GAP, Turns

WEAR_AFTER = 2 * SECOND
RUN_AFTER = SECOND // 4
# Ticks for which a beaver counts as fast after a double step; a gust gives one only in some ticks.
SWIFT_FOR = KEY_GAP + 3


class Beaver:
    def __init__(self, field: Field, start: Point) -> None:
        self.field = field
        self.x, self.y = self.berth = start  # the berth is then where its first dike began
        self.heading = UP
        self.moving = False
        self.running = False
        self.dike: list[Point] = []  # its root on the shore, then every cell laid
        self.closed = False  # the dike has just reached a shore, or the partner's dike
        self.worn = 0  # cells that the sea has eaten from the root
        self.sitting_out = 0  # ticks left, after a bite that the partner plays on through
        self._pieces: list[CellBox] | None = None
        self._idle = 0
        self._walked = 0  # cells in one direction on a footpath
        self._stride = 0  # cells in this tick
        self._swift = 0  # ticks left
        self._turns = Turns(self)

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def between_cells(self) -> bool:
        """Whether it is on an odd cell. A beaver can turn or stop only on even cells."""
        return bool((self.x | self.y) & 1)

    @property
    def fallen_in(self) -> bool:
        return 0 < len(self.dike) <= self.worn + 1

    @property
    def pieces(self) -> list[CellBox]:
        """The open dike, as straight pieces."""
        if self._pieces is None:
            self._pieces = straight_pieces(self.dike) if self.dike else []
        return self._pieces

    def reach(self, ticks: int) -> int:
        """The most cells that so many ticks would cover, going straight on."""
        if self._swift or self.running:
            return 2 * ticks
        until_run = ticks if self.dike else max(0, RUN_AFTER + 1 - self._turns.straight)
        return ticks + max(0, ticks - until_run)

    def step(self, command: Command, events: list[Event]) -> None:
        """Move one cell, or stand."""
        way, before = self._turns.choose(command), self.heading
        self.moving = way is not None
        if way:
            self.heading = way
            self._idle = 0
            self._stride += 1
            self._go(way, events)
        self._keep_pace(before, events)

    def end_tick(self, events: list[Event]) -> None:
        """While the beaver neither lays nor lifts, the sea eats along the dike."""
        self._turns.end_tick(moved=self.moving or self._stride > 0)
        self._swift = SWIFT_FOR if self._stride > 1 else max(0, self._swift - 1)
        self._stride = 0
        if self.dike and not self.moving:
            self._idle += 1
            if self._idle > WEAR_AFTER:
                self.worn += 1
                events.append(Event(Cue.DIKE_WORN, *self.dike[self.worn]))

    def take_dike(self) -> list[Point]:
        """Remove the open dike and return its cells. An unfinished half step is dropped."""
        if self.between_cells and self.dike:
            onward = ahead(self.place, (self.x - self.dike[-2][0], self.y - self.dike[-2][1]))
            if (beyond := self.field.at(*onward)) not in (PATH, DIKE):
                self.field.put(*self.dike.pop(), beyond)
                self.x, self.y = self.dike[-1]
        dike, self.dike, self._pieces = self.dike, [], None
        self.closed = self.moving = self.running = False
        self.worn = self._idle = self._walked = self._stride = self._swift = 0
        self._turns = Turns(self)
        return dike

    def wash_away(self) -> None:
        dike = self.take_dike()
        for x, y in dike[1:]:
            self.field.put(x, y, SEA)
        if dike:
            self.x, self.y = dike[0]

    def _keep_pace(self, before: Direction, events: list[Event]) -> None:
        """Start or stop running.

        A run continues round corners, and back to a turning just missed.
        """
        turned_back = self.heading == opposite(before) and not self._turns.helping
        if not self.moving or self.dike or turned_back:
            self.running, self._walked = False, 0
            return
        self._walked = self._walked + 1 if self.heading == before else 1
        if self._walked > RUN_AFTER and not self.running:
            self.running = True
            events.append(Event(Cue.RUNNING, self.x, self.y))

    def _go(self, way: Direction, events: list[Event]) -> None:
        here = self.place
        self.x, self.y = there = ahead(here, way)
        pieces, self._pieces = self._pieces, None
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
            if pieces and ahead(here, way, -1) == self.dike[-3]:  # so a long dike costs no more
                left, top, right, bottom = pieces[-1]
                (x, y) = there
                longer = min(left, x), min(top, y), max(right, x), max(bottom, y)
                self._pieces = [*pieces[:-1], longer]
        elif self.dike:
            self.dike.append(there)
            self.closed = True
