"""Checking that an authored level can be played to its end."""

from ..fill import FRESH, OPEN, WALL, Claim, Grid, SpanFlood, Stack
from .field import PATH, SEA, Field
from .kinds import BY_MARK
from .level import START_TILE, Level
from .units import TILE, Point

_PATHS_OPEN = bytes(OPEN if cell == PATH else WALL for cell in range(256))


def coast_fault(level: Level) -> str | None:
    """What is wrong with a level, as the end of a sentence, or None."""
    field = Field(level)
    starts = len(level.find(START_TILE))
    if starts != 1:
        return "has no start for Pip" if starts == 0 else f"has {starts} starts for Pip"
    if not field.first_sea:
        return "has no water"
    start = field.start(level)
    if start is None:
        return "has Pip's start away from the shore"

    keepers = []
    for mark, column, row in level.find("".join(BY_MARK)):
        if not level.is_sea(column, row):
            return f"has a creature in the outer ring of land, at column {column}, row {row}"
        if BY_MARK[mark].keeper:
            keepers.append((column * TILE + TILE // 2, row * TILE + TILE // 2))
    if place := _water_without(field, keepers):
        return f"has water with no keeper at {place}"
    if place := water_out_of_reach(field, start):
        return f"has a lagoon with no footpath to it at {place}"
    return None


def water_out_of_reach(field: Field, start: Point) -> str | None:
    """The place of some water that no walk from `start` leads to."""
    paths = Grid(field.width, field.height, field.cells.translate(_PATHS_OPEN))
    flood = SpanFlood(paths, Stack())
    flood.start(start[1] * field.width + start[0])
    while not flood.done:
        flood.run(len(paths.cells))
    beside = [
        (x + dx, y + dy)
        for left, top, right, bottom in field.footpaths
        if paths.cells[top * field.width + left] == FRESH
        for y in range(top, bottom + 1, 2)
        for x in range(left, right + 1, 2)
        for dx in (-1, 1)
        for dy in (-1, 1)
        if field.at(x + dx, y + dy) == SEA
    ]
    return _water_without(field, beside)


def _water_without(field: Field, anchors: list[Point]) -> str | None:
    """The place of some water that holds none of these cells: just what a claim would drain."""
    grid = field.grid(anchors).copy()
    Claim(grid, Stack()).finish()
    y, x = divmod(grid.cells.find(FRESH), field.width)
    return f"column {x // TILE}, row {y // TILE}" if y >= 0 else None
