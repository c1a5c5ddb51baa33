"""The course's puzzles. Each is judged by what the real fill did on the player's map."""

from ..fill import OPEN
from ..fill.pixel import FRAME_BYTES
from ..fill.stack import SEED_BYTES
from ..rules.tuning import Pump
from . import scripts
from .film import FLOODED, Film
from .page import CoursePage, PuzzleResult, Shows

BLANK = "........ ........ ........ ........ ........"
CORNER = 0, 0
SEEDS, CALLS, CELLS = 2, 12, 24


def _leaks(film: Film) -> PuzzleResult:
    last = film.shots[-1]
    if last.wrong:
        return PuzzleResult(True, "A dropped seed was the only way to that hole.")
    if last.spilt:
        return PuzzleResult(False, "a seed was dropped, but the flood got there another way.")
    if OPEN in last.a:
        return PuzzleResult(False, "walled-off cells are no hole. A seed must be dropped.")
    return PuzzleResult(False, f"every seed fitted. Make one run touch {SEEDS + 1} others.")


def _fools_simple(film: Film) -> PuzzleResult:
    if film.verdict.missed:
        return PuzzleResult(True, "It claimed the first pool, and never looked for another.")
    if film.shots[-1].b[film.grid.keepers[0]] != OPEN:
        return PuzzleResult(False, "the first pool had the keeper, so all the rest was claimed.")
    return PuzzleResult(False, "just one pool had no keeper, and simple claimed it.")


def _stays_shallow(film: Film) -> PuzzleResult:
    last = film.shots[-1]
    flooded = last.a.count(FLOODED)
    if last.spilt:
        return PuzzleResult(False, f"call {CALLS + 1} overflowed. Try short dead ends.")
    if flooded < CELLS:
        return PuzzleResult(False, f"no overflow, but it flooded only {flooded} of {CELLS}.")
    return PuzzleResult(True, f"{flooded} cells. The longest path fills a stack, not the area.")


_FLOOD = Shows.SEEDS | Shows.CODE | Shows.GAUGE
PUZZLES = (
    CoursePage(
        "leak",
        "Leave a hole",
        f"A puzzle. This stack holds {SEEDS} seeds, and drops any more. Draw walls so that the "
        "flood leaves a hole: an open cell that it could reach, but misses.",
        BLANK,
        scripts.DROP,
        _FLOOD,
        6,
        CORNER,
        Pump(SEEDS * SEED_BYTES, overflow="drop"),
        goal=_leaks,
    ),
    CoursePage(
        "fool",
        "Fool simple",
        "A puzzle. Draw walls so that simple fails to claim a pool that has no keeper.",
        "........ ........ ...K.... ........ ........",
        scripts.SIMPLE,
        Shows.CODE,
        6,
        pump=Pump(algorithm="simple", paint="wipe"),
        goal=_fools_simple,
    ),
    CoursePage(
        "shallow",
        "Tame the calls",
        f"A puzzle. This stack holds {CALLS} calls. Draw walls so that recursion floods {CELLS} "
        "cells or more, with no overflow.",
        BLANK,
        scripts.RECURSION,
        _FLOOD,
        15,
        CORNER,
        Pump(CALLS * FRAME_BYTES, "recursive"),
        goal=_stays_shallow,
    ),
)
