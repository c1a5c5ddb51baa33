"""Checking that an authored coast can be played to its end."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from ..fill import FRESH, OPEN, WALL, Grid, SpanFlood, Stack
from ..fill.grid import walls_but
from ..rules.creatures.kinds import BY_MARK, goal_of
from ..rules.creatures.swimmer import RADIUS, Swimmer
from ..rules.sea.coast import START_TILE, Coast
from ..rules.sea.field import PATH, Field
from ..rules.sea.pools import NET_PERCENT
from ..rules.tuning import Tuning
from ..rules.units import TILE, Point

LEAST_POOL = 81  # cells for each fish: no dike can be laid in less
MOST_FISH, MOST_SWIMMERS = 12, 24  # beyond which an author is warned
PLACE_PIP = "Put his hat on land beside the water"
GOAL_MENDS = {"sheep": "Add a sheep, or change the goal", "boss": "Put a mill out in the water"}
_CORNERS = [*product((0, TILE), repeat=2)]  # of a tile
_SEA_OPEN = walls_but(1, OPEN)  # for a coast's `sea_rows`
_PATHS_OPEN = walls_but(PATH, OPEN)


class Fault(NamedTuple):
    words: str  # the end of a sentence
    mend: str  # a sentence, in which "here" is the tile
    tile: Point | None = None

    def __str__(self) -> str:
        place = f" at column {self.tile[0]}, row {self.tile[1]}" if self.tile else ""
        return self.words + place


class Pond(NamedTuple):
    tiles: list[Point]
    swimmers: list[type[Swimmer]]


@lru_cache(1)
def field_of(coast: Coast) -> Field:
    """The editor checks a coast and then draws it. It is shared, so it must not be changed."""
    return Field(coast)


def find_fault(coast: Coast) -> Fault | None:
    return next(_faults(coast), None)


def find_flaw(coast: Coast) -> Fault | None:
    """Something that makes a playable coast a poor one. Its author is only warned."""
    return next(_flaws(coast), None)


def _flaws(coast: Coast) -> Iterator[Fault]:
    found = [(BY_MARK[mark], (column, row)) for mark, column, row in coast.find("".join(BY_MARK))]
    bosses = [tile for kind, tile in found if kind.boss]
    if len(bosses) > 1:
        yield Fault(f"has {len(bosses)} of one boss", "Paint sea over all but one", bosses[-1])
    ponds, fish = _ponds(coast), [tile for kind, tile in found if kind.is_fish]
    fewer = f"Keep {MOST_FISH} at most"
    sea = sum(len(pond.tiles) for pond in ponds)
    for pond in ponds:
        net = sum(kind.nets[0] for kind in pond.swimmers if kind.is_fish)  # percent of the sea
        if net * sea >= len(pond.tiles) * 100 > sea * 50:
            mend = fewer if len(fish) > MOST_FISH else "Take some out, or widen their pool"
            tile = next(tile for tile in reversed(fish) if tile in pond.tiles)
            yield Fault("has fish that one tiny dike would net all at once", mend, tile)
    if len(fish) > MOST_FISH:
        yield Fault(f"has {len(fish)} fish, which one net takes too easily", fewer, fish[-1])
    if len(found) > MOST_SWIMMERS:
        yield Fault(f"has {len(found)} creatures", f"Keep {MOST_SWIMMERS} at most", found[-1][1])


def _faults(coast: Coast) -> Iterator[Fault]:
    """Each check may count on those before it."""
    starts = [(column, row) for _, column, row in coast.find(START_TILE)]
    if len(starts) != 1:
        words = f"has {len(starts)} starts for Pip" if starts else "has no start for Pip"
        yield Fault(words, PLACE_PIP)
    field = field_of(coast)
    if not field.first_sea:
        yield Fault("has no water", "Paint some sea")
    if (start := field.start(coast)) is None:
        yield Fault("has Pip's start away from the shore", PLACE_PIP, starts[0])
        return
    for mark, column, row in coast.find("".join(BY_MARK)):
        tile, room = (column, row), range(-1, 2) if BY_MARK[mark].size > RADIUS else range(1)
        if not coast.is_sea(*tile):
            yield Fault("has a creature in the outer ring of land,", "Paint land over it", tile)
        if not all(coast.is_sea(column + dx, row + dy) for dx in room for dy in room):
            mend = "Paint sea round it, or move it"
            yield Fault("has a boss without open water all round it", mend, tile)
    ponds, walked = _ponds(coast), _walked(field, start)
    for pond in ponds:
        if not any(kind.is_fish for kind in pond.swimmers):
            others = pond.swimmers
            lack = f"only a {others[0].kind}, which is not a fish," if others else "no fish"
            yield Fault(f"has water with {lack}", "Add an eel, pike or puffer here", pond.tiles[0])
        shores = ((x * TILE + dx, y * TILE + dy) for x, y in pond.tiles for dx, dy in _CORNERS)
        if not any(walked.cells[y // 2 * walked.width + x // 2] == FRESH for x, y in shores):
            mend = "Lay a footpath to it from his shore, or fill it in"
            yield Fault("has water that Pip cannot walk to from the start,", mend, pond.tiles[0])
    yield from _goal_faults(coast, field, ponds)


def _goal_faults(coast: Coast, field: Field, ponds: list[Pond]) -> Iterator[Fault]:
    if len({kind for pond in ponds for kind in pond.swimmers if kind.boss}) > 1:
        yield Fault("has more than one kind of boss", "Paint sea over all but one")
    goal = goal_of(coast)
    if words := goal.fault():
        yield Fault(words, GOAL_MENDS.get(goal.name, "Change the goal"))
    stuck = {
        pond.tiles[0]: cells for pond in ponds if (cells := _undrainable(pond, field.first_sea))
    }
    may_stay_wet = 100 - coast.target if goal.by_land else 0  # percent
    if sum(stuck.values()) * 100 > may_stay_wet * field.first_sea:
        mend = "Widen it, or fill it in"
        yield Fault("has a pond too small to drain enough of,", mend, next(iter(stuck)))
    if (timber := goal.timber_left(0)) is not None:
        loads = 1 if goal.free_tries else Tuning().lives  # each further load costs a life
        if (dikes := _fewest_dikes(coast, ponds, field.first_sea)) > timber * loads:
            words = f"needs {dikes} dikes, one for each pond, but has timber for {timber}"
            yield Fault(words, "Add timber, or join some ponds")


def _fewest_dikes(coast: Coast, ponds: list[Pond], sea: int) -> int:
    """A dike drains one pond at most, so this is how many ponds make up the target."""

    def cells(x: int, y: int) -> int:
        right, below = coast.is_sea(x + 1, y), coast.is_sea(x, y + 1)
        corner = right and below and coast.is_sea(x + 1, y + 1)
        return (TILE - 1) * (TILE - 1 + right + below) + corner

    areas = sorted((sum(cells(*tile) for tile in pond.tiles) for pond in ponds), reverse=True)
    return 1 + sum(won * 100 < coast.target * sea for won in accumulate(areas))


def _undrainable(pond: Pond, sea: int) -> int:
    """The cells that will stay wet, however well it is played."""
    if len(pond.tiles) <= len(pond.swimmers):
        return len(pond.tiles) * (TILE - 1) ** 2
    nettable = sea * NET_PERCENT >= LEAST_POOL * 100
    return 0 if nettable else LEAST_POOL * sum(kind.is_fish for kind in pond.swimmers)


@lru_cache(1)  # faults and flaws both need them
def _ponds(coast: Coast) -> list[Pond]:
    width, height = len(coast.tiles[0]), len(coast.tiles)
    cells = bytearray().join(coast.sea_rows()).translate(_SEA_OPEN)
    marks, flood = "".join(coast.tiles), SpanFlood(Grid(width, height, cells), Stack())
    ponds = []
    while (start := cells.find(OPEN)) >= 0:
        flood.start(start, walled=True)
        flood.finish()
        found = [index for index in range(start, cells.rfind(FRESH) + 1) if cells[index] == FRESH]
        cells[:] = cells.replace(bytes([FRESH]), bytes([WALL]))
        swimmers = [BY_MARK[marks[index]] for index in found if marks[index] in BY_MARK]
        ponds.append(Pond([(index % width, index // width) for index in found], swimmers))
    return ponds


def _walked(field: Field, start: Point) -> Grid:
    """The even cells, with FRESH on those that can be walked to. A coast's paths are well apart."""
    rows = (
        field.cells[y * field.width : (y + 1) * field.width : 2] for y in range(0, field.height, 2)
    )
    paths = Grid(field.width // 2, field.height // 2, bytearray().join(rows).translate(_PATHS_OPEN))
    flood = SpanFlood(paths, Stack())
    flood.start(start[1] // 2 * paths.width + start[0] // 2)
    flood.finish()
    return paths
