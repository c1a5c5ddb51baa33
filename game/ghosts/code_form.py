"""A ghost as a share code, which is also how it is saved.

In version 1 its text is seven lines of whole numbers. The first has the coast's print, the seed,
the worth, 1 for easier rules, and the version of the scoring, which the first ghosts lack. The next
three have the ticks, x and y of the path, and the last three the ticks, percent and points of the
marks, each as a change from the number before it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, pairwise

from ..rules.units import COLUMNS, ROWS, TILE
from ..system.files import PolderError
from ..system.share_codes import ShareCodes
from .ghost import FIRST_GHOSTS, Footstep, Ghost, Mark

CODES = ShareCodes("ghost", "g", longest=1300, most_unpacked=20_000)
SLACKS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128)  # cells
STRAIGHT = COLUMNS * TILE  # a slack that leaves only the ends of any path
ANY = range(2**32)
HEAD = ANY, ANY, range(1, 10_000), range(2), range(FIRST_GHOSTS, 1000)
STEP = ANY, range(COLUMNS * TILE), range(ROWS * TILE)
MARK = ANY, range(101), range(10**9)


def to_ghost_code(ghost: Ghost) -> str:
    """The ghost's code. Its path is simplified only as much as is needed to fit."""
    for slack in SLACKS:
        with suppress(PolderError):
            return _pack(ghost.thinned(slack))
    return _pack(ghost.thinned(STRAIGHT))


@lru_cache(32)  # a win compares a few, and the title asks for each waiting race's in every frame
def from_ghost_code(code: str) -> Ghost:
    return CODES.unpack(code, _unpack)


def read_ghost(code: str) -> Ghost | None:
    """None if it cannot be read."""
    with suppress(PolderError):
        return from_ghost_code(code)
    return None


def _pack(ghost: Ghost) -> str:
    columns = [*zip(*ghost.path, strict=True), *zip(*ghost.marks, strict=True)]
    changes = [[b - a for a, b in pairwise((0, *column))] for column in columns]
    lines = [[ghost.coast, ghost.seed, ghost.worth, int(ghost.easier), ghost.rules], *changes]
    return CODES.pack("\n".join(" ".join(map(str, line)) for line in lines))


def _unpack(text: str) -> Ghost:
    head, *changes = ([*map(int, line.split(" "))] for line in text.split("\n"))
    if len(head) < len(HEAD):
        head.append(FIRST_GHOSTS)
    columns = [[*accumulate(line)] for line in changes]
    _check([[number] for number in head], HEAD)
    _check(columns, STEP + MARK)
    path = tuple(Footstep(*row) for row in zip(*columns[: len(STEP)], strict=True))
    marks = tuple(Mark(*row) for row in zip(*columns[len(STEP) :], strict=True))
    for rows in (path, marks):
        ticks = [row.tick for row in rows]
        if ticks[0] or ticks != sorted({*ticks}) or ticks[-1] > path[-1].tick:
            raise ValueError("its ticks are out of order")
    coast, seed, worth, easier, rules = head
    return Ghost(coast, seed, worth, bool(easier), path, marks, rules)


def _check(columns: Sequence[Sequence[int]], limits: Sequence[range]) -> None:
    for column, limit in zip(columns, limits, strict=True):
        if not all(number in limit for number in column):
            raise ValueError("a number is out of range")
