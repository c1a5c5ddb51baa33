"""Where the pump stands."""

from collections.abc import Sequence

from ...fill import Flood
from ...rules.sea.field import SEA, Field
from ...rules.units import Point, distance
from ...ui.layout import Box
from ..readouts.clearing import count_under

BEAVER = 16  # the side of its picture
REACH = (-2, -1, 0, 1, 2)  # steps from the dike's end at which a site is tried
# What a site costs, for each cell of water that it hides and each pixel from the dike's end.
WATER_COST, DRAINING_COST, DISTANCE_COST = 1, 3, 24
SAMPLE = 4  # it looks at one row in this many


def site_for(
    size: Point, end: Point, field: Field, beavers: Sequence[Point], draining: Flood | None
) -> Box:
    """On the screen and off the beavers, near the dike's end, and on as little water as can be.

    The water that is `draining` counts for most.
    """
    width, height = size
    taken = [Box(x - BEAVER // 2, y - BEAVER // 2, BEAVER, BEAVER) for x, y in beavers]

    def starts(middle: int, length: int, room: int) -> list[int]:
        stride = (length + BEAVER + 1) // 2
        offsets = [step * stride for step in REACH] + [-stride // 2, stride // 2]
        return sorted({max(0, min(middle - length // 2 + by, room - length)) for by in offsets})

    def cost(site: Box) -> tuple[bool, int]:
        water = count_under(site, field.cells, SEA, SAMPLE)
        doomed = count_under(site, draining.grid.cells, draining.target, SAMPLE) if draining else 0
        hidden = SAMPLE * (WATER_COST * water + DRAINING_COST * doomed)
        return any(map(site.meets, taken)), hidden + DISTANCE_COST * distance(site.middle, end)

    lefts, tops = starts(end[0], width, field.width), starts(end[1], height, field.height)
    return min((Box(x, y, width, height) for x in lefts for y in tops), key=cost)
