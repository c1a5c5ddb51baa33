"""Which way a beaver goes, given keys that a person presses a little early or late."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..sea.field import DIKE, PATH, SEA, Field
from ..units import DIRECTIONS, Command, Direction, Point, ahead, distance, opposite

if TYPE_CHECKING:
    from .beaver import Beaver


class Window(NamedTuple):
    """Ticks before and after the exact one, in which a press still takes a turning."""

    early: int
    late: int


TURN_WINDOW = Window(early=8, late=3)
BUILD_WINDOW = Window(early=3, late=2)  # where the same press could lay a dike
KEY_GAP = 5  # a pause of up to this many ticks counts as changing keys, not as stopping
JUST_PRESSED = 6  # ticks after a key press in which the dike does not snap to a wall
SNAP, SWIFT_SNAP = 4, 8  # cells by which a dike may miss a wall's tip
WIDEST_TIP = 4  # cells; anything broader is a headland
OWN_WALL = 12  # cells from a dike's root, within which a tip is the one that it left


class Turns:
    """Forgives early and late turns. A press made while standing still is obeyed on the spot."""

    def __init__(self, beaver: "Beaver") -> None:
        self.helping = False  # the route leads to a side path or a tip
        self.straight = 0  # cells since the last turn or stop
        self._beaver = beaver
        self._keys = Command()  # at the last step
        self._route: list[Direction] = []  # the way to go from each of the next even cells
        self._back_keys: set[Direction] = set()  # held, and meaning "back along the dike"
        self._lifting = False
        self._since_press = 0  # ticks
        self._still = KEY_GAP + 1  # ticks without moving
        self._snap = 0  # cells by which this straight piece may miss a tip

    def choose(self, command: Command) -> Direction | None:
        """The way of the next step."""
        if command != self._keys:
            self._listen(command)
        beaver = self._beaver
        way = beaver.heading if beaver.between_cells else self._way_on(command)
        if way:
            self._note(way)
        return way

    def end_tick(self, moved: bool) -> None:
        self._since_press += 1
        self._still = 0 if moved else self._still + 1

    def _listen(self, command: Command) -> None:
        before, self._keys, move = self._keys, command, command.move
        self._back_keys &= {move, command.other}
        if move not in DIRECTIONS or move in self._back_keys:
            return
        snapping = self.helping and bool(self._beaver.dike) and not self._lifting
        if move != before.move and not snapping and self._means_back(move):
            self._back_keys.add(move)
            self._follow([] if self._lifting and not self._still else [move])
        elif move not in (before.move, before.other) or (command.build and not before.build):
            self._since_press = 0
            self._back_keys.clear()
            self._press(move, command.build)

    def _means_back(self, move: Direction) -> bool:
        """Whether this key means backing along the dike, including round its next corner."""
        beaver, lifting = self._beaver, self._lifting and not self._still
        if lifting and move == opposite(beaver.heading):
            return False
        cells = beaver.reach(TURN_WINDOW.early) if lifting else 0
        return any(ahead(cell, move) == last for last, cell in pairwise(beaver.dike[-cells - 2 :]))

    def _press(self, move: Direction, build: bool) -> None:
        beaver = self._beaver
        if move == beaver.heading:
            self._follow([])
            return
        even = ahead(beaver.place, beaver.heading) if beaver.between_cells else beaver.place
        cell = beaver.field.at(*ahead(even, move))
        lays = cell == SEA and (build or bool(beaver.dike))
        exact = cell == PATH or self._still > (0 if lays else KEY_GAP)
        if exact or not self._find_side_path(move, BUILD_WINDOW if lays else TURN_WINDOW):
            self._follow([move])

    def _way_on(self, command: Command) -> Direction | None:
        beaver, move = self._beaver, command.move
        backing = move in self._back_keys
        if not self._route:
            self.helping = False
            if backing and beaver.dike:
                (x, y), (back_x, back_y) = beaver.place, beaver.dike[-2]
                return back_x - x, back_y - y
            if beaver.dike and move == beaver.heading:
                self._find_tip()
        build = command.build and not backing
        if self._route:
            way = self._route.pop(0)
            if self._can_go(way, build and not self.helping):
                return way
            self._follow([])
        for key in (move, command.other):
            if key in DIRECTIONS and self._can_go(key, build):
                return key
        waiting = move in DIRECTIONS and not (self._still or backing or beaver.dike)
        if move and waiting and self._find_side_path(move, Window(TURN_WINDOW.early, late=0)):
            return self._route.pop(0)
        return None

    def _can_go(self, way: Direction, build: bool) -> bool:
        place, dike = self._beaver.place, self._beaver.dike
        if not dike:
            cell = self._beaver.field.at(*ahead(place, way))
            return cell == PATH or (cell == SEA and build)
        return ahead(place, way) == dike[-2] or ahead(place, way, 2) not in dike

    def _note(self, way: Direction) -> None:
        beaver, stopped = self._beaver, self._still > KEY_GAP
        if stopped or way != beaver.heading:
            self.straight = 0
            self._snap = 0 if stopped else SNAP if beaver.reach(1) == 1 else SWIFT_SNAP
        self.straight += 1
        self._still = 0
        self._lifting = bool(beaver.dike) and ahead(beaver.place, way) == beaver.dike[-2]

    def _follow(self, route: list[Direction], helping: bool = False) -> None:
        self._route, self.helping = route, helping

    def _find_side_path(self, turn: Direction, window: Window) -> bool:
        """Steer to the nearest side path, ahead or just passed. Returns whether there is one."""
        beaver = self._beaver
        on, back = beaver.heading, opposite(beaver.heading)
        if turn in (on, back) or self._lifting:
            return False
        early = 0 if beaver.dike else beaver.reach(window.early)
        late = min(beaver.reach(window.late), self.straight - 1)
        coming = side_path(beaver.field, beaver.place, on, turn, early)
        passed = side_path(beaver.field, beaver.place, back, turn, late)
        if passed and (not coming or passed < coming):
            self._follow([back] * ((passed + 1) // 2) + [turn], helping=True)
        elif coming:
            self._follow([on] * (coming // 2) + [turn], helping=True)
        return bool(coming or passed)

    def _find_tip(self) -> None:
        """Turn in to a wall's tip as the dike comes alongside it."""
        if self._lifting or self._since_press < JUST_PRESSED:
            return
        field, dike, (dx, dy) = self._beaver.field, self._beaver.dike, self._beaver.heading
        for cells in range(2, self._snap + 1, 2):
            for side in ((dy, dx), (-dy, -dx)):
                if is_tip(field, dike, (dx, dy), side, cells):
                    self._follow([side] * (cells // 2), helping=True)
                    return


def side_path(field: Field, start: Point, way: Direction, turn: Direction, most: int) -> int:
    """Cells to the first footpath that leads off to one side, or 0 if none is so near."""
    for cells in range(1, most + 1):
        place = ahead(start, way, cells)
        if field.at(*place) not in (PATH, DIKE):
            break
        if field.at(*ahead(place, turn)) == PATH:
            return cells
    return 0


def is_tip(field: Field, dike: Sequence[Point], way: Direction, side: Direction, gap: int) -> bool:
    """Whether the tip of a thin wall lies `gap` cells to one side.

    The wall that the dike started from does not count.
    """
    end, root = dike[-1], dike[0]
    tip = ahead(end, side, gap)
    if field.at(*tip) != PATH or field.at(*ahead(tip, way)) != PATH:
        return False
    across = range(WIDEST_TIP + 2)
    width = next((n for n in across if field.at(*ahead(tip, side, n)) != PATH), 0)
    before = ahead(end, way, -1)
    around = [ahead(end, side, n) for n in (*range(1, gap), gap + width)]
    around += [ahead(before, side, n) for n in range(1, gap + width + 1)]
    if any(field.at(*cell) != SEA for cell in around) or distance(tip, root) <= OWN_WALL:
        return False
    return not any(_leads_to(field, ahead(tip, side, n), way, root) for n in range(width))


def _leads_to(field: Field, place: Point, way: Direction, goal: Point) -> bool:
    while place != goal and field.at(*place) == PATH:
        place = ahead(place, way)
    return place == goal
