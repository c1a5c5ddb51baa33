"""Looking at the field: where one can walk, where a dike would go, and how risky it is."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.rules.creatures.everyday import PIKE_SIGHT
from game.rules.points.daring import CELLS_A_STEP, OFFSHORE, TOP_NUMBER
from game.rules.sea.field import DIKE, PATH, SEA, Field, box_between, gap_to
from game.rules.units import ONE, Direction, Point, ahead, distance, opposite
from game.rules.world import World

from .eyes import Eyes, Sighting
from .shores import way_to

CRAB_BERTH = 18
SWIMMER_BERTH = 7
OUT_OF_MIND = 70  # cells beyond a swimmer's reach
FORESIGHT = 30  # ticks for which it expects a swimmer to hold its course

FULL_COIL = TOP_NUMBER * CELLS_A_STEP

Walks = dict[Point, tuple[Point, int]]


@dataclass
class Plan:
    corners: list[Point]  # the dike's root, each turn, and its end
    worth: int = 0  # in cells of reeds
    extends_wall: bool = False
    can_bail: bool = False  # it is never far from a shore

    @cached_property
    def length(self) -> int:
        return sum(distance(a, b) for a, b in pairwise(self.corners))


def reach(field: Field, point: Point, way: Direction) -> int:
    """How far it is to the first cell that is not water."""
    stride = way[1] * field.width + way[0]
    start = point[1] * field.width + point[0] + stride
    end = start + stride * field.width
    line = field.cells[start : end if end >= 0 else None : stride]
    return len(line) - len(line.lstrip(bytes([SEA]))) + 1


def walks(field: Field, eyes: Eyes, start: Point, limit: int, kicks: bool) -> Walks:
    """For each even cell within `limit` steps that no crab bars: the cell before, and how far."""
    berth, crabs = min(CRAB_BERTH, eyes.crab_distance(start)), [] if kicks else eyes.seen.crabs
    found = {start: (start, 0)}
    queue = deque([start])
    while queue:
        x, y = here = queue.popleft()
        far = found[here][1] + 2
        for dx, dy in field.ways(x, y) if far <= limit else ():
            to_x, to_y = there = x + 2 * dx, y + 2 * dy
            if there in found:
                continue
            for crab_x, crab_y in crabs:
                if abs(to_x - crab_x) + abs(to_y - crab_y) < berth:
                    break
            else:
                found[there] = here, far
                queue.append(there)
    return found


def trace(field: Field, root: Point, out: Direction, side: Direction, legs: Point) -> Plan | None:
    """Go out, along and back, stopping at the first shore."""
    corners = [root]
    for way, leg in ((out, legs[0]), (side, legs[1]), (opposite(out), field.width)):
        room = reach(field, corners[-1], way)
        corners.append(ahead(corners[-1], way, min(room, leg)))
        if room <= leg:
            break
    return Plan(corners) if field.at(*corners[-1]) == PATH else None


def coil(field: Field, root: Point, out: Direction, side: Direction, width: int) -> Plan | None:
    """A dike across a gap that zigzags in the middle, to raise its multiplier."""
    gap = reach(field, root, out)
    corners = [root, ahead(root, out, min(OFFSHORE, gap))]
    for _ in range(OFFSHORE, gap - OFFSHORE + 1, 2):
        room = (reach(field, corners[-1], side) - OFFSHORE) & ~1
        corners.append(ahead(corners[-1], side, max(2, min(width, room))))
        side = opposite(side)
        if Plan(corners).length > FULL_COIL or reach(field, corners[-1], out) <= OFFSHORE:
            break
        corners.append(ahead(corners[-1], out, 2))
    if field.at(*corners[-1]) != SEA:
        return None
    corners.append(ahead(corners[-1], out, reach(field, corners[-1], out)))
    return Plan(corners, can_bail=True) if field.at(*corners[-1]) == PATH else None


def pool_at(world: World, point: Point) -> int:
    return world.pools.regions[point[1] * world.field.width + point[0]]


def neighbours(world: World, eyes: Eyes, corners: Sequence[Point]) -> list[Sighting]:
    """The swimmers in the pool that a dike sets out into."""
    first = ahead(corners[0], way_to(corners[0], corners[1]))
    if world.field.at(*first) not in (SEA, DIKE):
        return []
    pool = pool_at(world, first)
    return [
        sighting
        for sighting in eyes.seen.swimmers
        if world.coast.parting_wins or pool_at(world, sighting.place) == pool
    ]


def spare(world: World, eyes: Eyes, corners: Sequence[Point], ticks: int, caution: int) -> int:
    """Cells to spare if, for this many ticks, every swimmer made for the dike.

    They are taken to do so at `caution` percent of their speed.
    """
    moving = max(0, ticks - world.gifts.frost)
    boxes = [box_between(a, b) for a, b in pairwise(corners)]
    least = OUT_OF_MIND
    for sighting in neighbours(world, eyes, corners):
        swimmer, pace = sighting.swimmer, world.pace
        if not ((world.is_harmful(swimmer) or swimmer.stunned) and eyes.minds(swimmer)):
            continue
        for hazard in sighting.hazards:
            if hazard.due <= moving + eyes.late:
                least = min(least, *(gap_to(box, hazard.place) - hazard.radius for box in boxes))
        travel = (
            max(0, moving - sighting.stunned) * swimmer.speed * pace * caution // (10_000 * ONE)
        )
        if sighting.dash_in is not None:
            dash = (
                2 * (moving + eyes.late - sighting.dash_in) * pace * min(100, 2 * caution) // 10_000
            )
            travel = max(travel, min(dash, PIKE_SIGHT))
        if min(gap_to(box, sighting.place) for box in boxes) > travel + OUT_OF_MIND:
            continue
        late = 0 if world.gifts.frost else eyes.late
        threats = [
            (sighting.drift(late), travel),
            (sighting.drift(late + min(moving, FORESIGHT)), travel // 2),
            *((joint, 0) for joint in sighting.body),
        ]
        for (x, y), can_swim in threats:
            for left, top, right, bottom in boxes:
                dx, dy = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
                least = min(least, max(dx, dy) + min(dx, dy) // 2 - can_swim - swimmer.radius)
    return least - SWIMMER_BERTH
