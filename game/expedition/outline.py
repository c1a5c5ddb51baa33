"""The outline of a generated coast, as a set of sea tiles."""

from collections.abc import Callable, Iterator
from itertools import compress, product

from ..rules.chance import Chance
from ..rules.units import COLUMNS, ROWS, Point

Tiles = set[Point]

LEAST_SEA = 400  # tiles
NARROWEST = 3  # tiles of channel
ISLET_ROOM = 3  # tiles of open water all round


def block(left: int, top: int, width: int, height: int) -> Tiles:
    return set(product(range(left, left + width), range(top, top + height)))


WHOLE = block(1, 1, COLUMNS - 2, ROWS - 2)


def make_outline(kind: str, chance: Chance) -> Tiles:
    """One body of water, with no narrow channel."""
    while True:
        land = _shores(chance) | OUTLINES[kind](chance)
        if chance.below(2):
            land = {(COLUMNS - 1 - x, y) for x, y in land}
        if chance.below(2):
            land = {(x, ROWS - 1 - y) for x, y in land}
        sea = max(_bodies(_widened(_bits(WHOLE - land))), key=int.bit_count, default=0)
        if sea.bit_count() >= LEAST_SEA:
            return set(_tiles(sea))


def find_room(sea: Tiles, width: int, height: int, margin: int, chance: Chance) -> Point | None:
    """The top left of a block that has so much open water all round."""
    spots = _tiles(_fits(_bits(sea), width + 2 * margin, height + 2 * margin))
    if not spots:
        return None
    x, y = chance.pick(spots)
    return x + margin, y + margin


def _shores(chance: Chance) -> Tiles:
    """Each corner is cut off in steps, and each side has a low headland or two."""
    land: Tiles = set()
    for right in (False, True):
        for bottom in (False, True):
            across, down = chance.between(4, 10), chance.between(3, 7)
            for width, height in ((across, chance.between(1, 2)), (chance.between(1, 3), down)):
                x, y = COLUMNS - 1 - width if right else 1, ROWS - 1 - height if bottom else 1
                land |= block(x, y, width, height)
    for _ in range(chance.between(1, 2)):
        land |= block(chance.between(8, 18), chance.pick((0, ROWS - 3)), chance.between(4, 7), 3)
        land |= block(chance.pick((0, COLUMNS - 3)), chance.between(7, 14), 3, chance.between(3, 6))
    return land


def _cape(chance: Chance, x: int, length: int, width: int, from_top: bool) -> Tiles:
    """A headland that narrows and leans as it reaches out."""
    land: Tiles = set()
    reached = 0
    while reached < length:
        step = min(chance.between(3, 5), length - reached + 1)
        land |= block(x, reached if from_top else ROWS - reached - step - 1, width, step + 1)
        reached += step
        x, width = x + chance.between(0, 1), max(2, width - chance.between(1, 2))
    return land


def _bay(chance: Chance) -> Tiles:
    wide, deep = chance.between(9, 13), chance.between(7, 10)
    return block(0, 0, wide, deep - 3) | block(0, 0, wide - 4, deep) | block(0, 0, wide + 3, 3)


def _strait(chance: Chance) -> Tiles:
    x, reach = chance.between(10, 14), chance.between(6, 11)
    upper = _cape(chance, x, reach, 6, from_top=True)
    return upper | _cape(chance, x + chance.between(-1, 3), 17 - reach, 6, from_top=False)


def _lagoon(chance: Chance) -> Tiles:
    """A hooked spit shuts in a part of the sea, but for its mouth."""
    x, y, mouth = chance.between(15, 19), chance.between(12, 15), chance.between(5, 7)
    return (
        block(x, 0, 3, y)
        | block(x - 1, 0, 5, 5)
        | block(mouth + 1, y - 1, x + 1 - mouth, 2)
        | block(mouth + 1, y - 3, 3, 3)
    )


def _delta(chance: Chance) -> Tiles:
    first = chance.between(6, 8)
    arms = (first, first + chance.between(7, 8), first + chance.between(15, 16))
    return set().union(*(_cape(chance, x, chance.between(6, 13), 3, True) for x in arms))


# An archipelago is open water, and gets its islets later.
OUTLINES: dict[str, Callable[[Chance], Tiles]] = {
    "bay": _bay,
    "strait": _strait,
    "lagoon": _lagoon,
    "archipelago": lambda chance: set(),
    "delta": _delta,
}


# For speed, these hold a set of tiles as the bits of one integer, a column after a column.
_BIT = {(x, y): 1 << x * ROWS + y for x, y in product(range(COLUMNS), range(ROWS))}


def _bits(tiles: Tiles) -> int:
    return sum(map(_BIT.__getitem__, tiles))


def _tiles(bits: int) -> list[Point]:
    return [*compress(_BIT, map("1".__eq__, bin(bits)[:1:-1]))]


def _fits(bits: int, width: int, height: int) -> int:
    """Where the top left of a block can be. The ring of land keeps columns apart."""
    for shift in [ROWS] * (width - 1) + [1] * (height - 1):
        bits &= bits >> shift
    return bits


def _widened(sea: int) -> int:
    """The sea without any channel narrower than NARROWEST."""
    wide = _fits(sea, NARROWEST, NARROWEST)
    for shift in [ROWS, 1] * (NARROWEST - 1):
        wide |= wide << shift
    return wide


def _bodies(sea: int) -> Iterator[int]:
    while sea:
        body, before = sea & -sea, 0
        while body != before:
            before, body = body, (body | body << 1 | body >> 1 | body << ROWS | body >> ROWS) & sea
        sea ^= body
        yield body
