"""Looking at the field: where one can walk, what a dike would enclose, and how risky it is."""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from ..rules.field import PATH, SEA, Field, box_between
from ..rules.swimmers import EEL_SPEED, PIKE_SIGHT, Eel, Pike, Swimmer
from ..rules.units import ONE, Direction, Point, opposite
from ..rules.world import World

CRAB_BERTH = 14
SWIMMER_BERTH = 8
NO_CRAB = 1000

Walks = dict[Point, tuple[Point, int]]


@dataclass
class Plan:
    corners: list[Point]  # the dike's root, each turn, and its end
    area: int
    extends_wall: bool = False

    @property
    def length(self) -> int:
        return sum(distance(a, b) for a, b in pairwise(self.corners))


def distance(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def ahead(point: Point, way: Direction, cells: int) -> Point:
    return point[0] + way[0] * cells, point[1] + way[1] * cells


def way_to(a: Point, b: Point) -> Direction:
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def crab_distance(world: World, point: Point) -> int:
    return min((distance(point, (crab.x, crab.y)) for crab in world.crabs), default=NO_CRAB)


def reach(field: Field, point: Point, way: Direction) -> int:
    """How far it is to the first cell that is not water."""
    stride = way[1] * field.width + way[0]
    line = field.cells[point[1] * field.width + point[0] + stride :: stride][: field.width]
    return len(line) - len(line.lstrip(bytes([SEA]))) + 1


def walks(world: World, limit: int) -> Walks:
    """For each even cell within `limit` steps that no crab bars: the cell before, and how far."""
    start = world.pip.x, world.pip.y
    berth = min(CRAB_BERTH, crab_distance(world, start))
    found = {start: (start, 0)}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        far = found[here][1] + 2
        for way in world.field.ways(*here) if far <= limit else ():
            there = ahead(here, way, 2)
            if there not in found and (not world.crabs or crab_distance(world, there) >= berth):
                found[there] = here, far
                queue.append(there)
    return found


def trace(world: World, root: Point, out: Direction, side: Direction, legs: Point) -> Plan | None:
    """Go out, along and back, stopping at the first shore. The area is a rough guess."""
    field = world.field
    corners = [root]
    for way, leg in ((out, legs[0]), (side, legs[1]), (opposite(out), field.width)):
        room = reach(field, corners[-1], way)
        corners.append(ahead(corners[-1], way, min(room, leg)))
        if room <= leg:
            break
    if field.at(*corners[-1]) != PATH:
        return None
    if len(corners) == 2:
        return Plan(corners, _area_cut_off(world, root, corners[1]))
    left, top, right, bottom = box_between(root, corners[2])
    keeps = any(s.keeper and left < s.x < right and top < s.y < bottom for s in world.swimmers)
    return Plan(corners, 0 if keeps else (right - left) * (bottom - top))


def _area_cut_off(world: World, root: Point, end: Point) -> int:
    """A straight dike wins the side that seems to have no keeper."""
    out, length = way_to(root, end), distance(root, end)
    middle = ahead(root, out, length // 2)
    for side in ((out[1], out[0]), (-out[1], -out[0])):
        if not any(
            swimmer.keeper and (swimmer.x - root[0]) * side[0] + (swimmer.y - root[1]) * side[1] > 0
            for swimmer in world.swimmers
        ):
            return length * reach(world.field, middle, side)
    return length


def spare(world: World, corners: list[Point], ticks: int, caution: int) -> int:
    """Cells to spare if every swimmer made straight for the dike for this many ticks."""
    speed = EEL_SPEED * world.level.pace * world.tide.speed * caution // 1_000_000
    travel = max(0, ticks - world.frost) * speed // ONE
    boxes = [box_between(a, b) for a, b in pairwise(corners)]
    least = world.field.width
    for swimmer in world.swimmers:
        for (x, y), can_swim in _threats(swimmer, travel, ticks):
            for left, top, right, bottom in boxes:
                dx, dy = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
                least = min(least, max(dx, dy) + min(dx, dy) // 2 - can_swim - SWIMMER_BERTH)
    return least


def _threats(swimmer: Swimmer, travel: int, ticks: int) -> list[tuple[Point, int]]:
    head = swimmer.x, swimmer.y
    if isinstance(swimmer, Eel):
        return [(head, travel), (swimmer.joints[8], 0), (swimmer.joints[-1], 0)]
    if isinstance(swimmer, Pike):
        dash = 2 * (ticks - (swimmer.warning or (0 if swimmer.dashing else 60 + swimmer.resting)))
        return [(head, max(travel // 3, min(dash, PIKE_SIGHT)))]
    return [(head, travel * 2 // 3 if swimmer.keeper else travel // 3)]
