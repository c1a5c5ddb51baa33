"""Finding a place for words in the field, clear of whatever the player must see."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from ...rules.creatures.everyday import Eel
from ...rules.creatures.swimmer import Swimmer
from ...rules.sea.field import SEA, Field
from ...rules.units import Point
from ...rules.world import World
from ...screen import WIDTH
from ...ui.layout import FIELD, GAP, Box
from ..cast.looks import LOOKS

REACH = 12  # from the middle of a beaver or a small creature, to just beyond its picture
REACHES = {
    kind: max(REACH, looks.reach, looks.portrait.width // 2 + 1) for kind, looks in LOOKS.items()
}


def round_about(place: Point, reach: int = REACH) -> Box:
    return Box(place[0] - reach, place[1] - reach, 2 * reach, 2 * reach)


def body_of(swimmer: Swimmer) -> Box:
    reach = REACHES[swimmer.kind]
    if not isinstance(swimmer, Eel):
        return round_about(swimmer.place, reach)
    xs, ys = zip(swimmer.place, *swimmer.joints, strict=True)
    left, top = min(xs) - reach, min(ys) - reach
    return Box(left, top, max(xs) + reach - left, max(ys) + reach - top)


def dangers(world: World) -> list[Box]:
    """Round every swimmer that bites, every crab, and whatever digs at a dike."""
    shore = world.shore
    boxes = [body_of(swimmer) for swimmer in world.swimmers if swimmer.bites]
    boxes += [round_about((crab.x, crab.y)) for crab in shore.crabs]
    return boxes + ([round_about(shore.digger.place, 2 * REACH)] if shore.digger else [])


def water_under(box: Box, field: Field) -> int:
    """How many cells of sea it would hide."""
    return count_under(box, field.cells, SEA)


def count_under(box: Box, cells: bytearray, value: int, every: int = 1) -> int:
    """The cells of a map of the field that have this value, in one row of `every`."""
    x, y, width, height = box
    first, stop, step = y * WIDTH + x, (y + height) * WIDTH, every * WIDTH
    starts, stops = range(first, stop, step), range(first + width, stop + step, step)
    return sum(map(cells.count, repeat(value), starts, stops))


def in_field(box: Box) -> Box:
    """Moved as little as it takes."""
    x, y, width, height = box
    if 0 <= x <= FIELD.width - width and 0 <= y <= FIELD.height - height:
        return box
    left, top = max(0, min(x, FIELD.width - width)), max(0, min(y, FIELD.height - height))
    return Box(left, top, width, height)


def places_near(point: Point, width: int, height: int, margin: int = 0) -> list[Box]:
    """Candidate boxes at every height in the field, nearest to `point` first."""
    left = max(0, min(point[0] - width // 2, FIELD.width - width))
    lowest = FIELD.height - height - margin
    tops = sorted(
        [*range(margin, lowest, GAP), lowest], key=lambda top: abs(top + height // 2 - point[1])
    )
    return [Box(left, top, width, height) for top in tops]


def covered(place: Box, boxes: Iterable[Box]) -> int:
    """How many of the boxes it meets. It is asked often, so it calls nothing."""
    x, y, width, height = place
    count = 0
    for left, top, wide, high in boxes:
        if left - width < x < left + wide and top - height < y < top + high:
            count += 1
    return count


def clearest(places: Iterable[Box], *kept: Sequence[Box]) -> Box:
    """The first place that covers the fewest boxes in `kept`. Earlier groups matter more."""
    best: tuple[list[int], Box] | None = None
    for place in places:
        counts = [covered(place, boxes) for boxes in kept]
        if not any(counts):
            return place
        if not best or counts < best[0]:
            best = counts, place
    assert best
    return best[1]
