"""Each flood as a few lines of pseudocode, and what to say about a step of it."""

from enum import Enum, auto
from typing import NamedTuple

MARK, DROP, SEARCH = "  or mark its row", "  or drop it", "search marked rows"


class Did(Enum):
    """What a step came to."""

    SKIPPED = auto()  # a seed whose work was already done; in recursion, a return
    FLOODED = auto()  # and had nothing to push
    PUSHED = auto()
    SPILT = auto()
    SEARCHED = auto()


class Listing(NamedTuple):
    lines: tuple[str, ...]
    lit: dict[Did, int]  # the last line that does something in such a step
    words: dict[Did, str]


def _seeded(take: str, flood: str, each: str, push: str, words: tuple[str, str, str]) -> Listing:
    lines = (
        "while there are seeds:",
        f" {take}",
        f" {flood}",
        f" {each}",
        f"  {push}",
        MARK,
        SEARCH,
    )
    lit = {
        Did.SKIPPED: 1,
        Did.FLOODED: 2,
        Did.PUSHED: 4,
        Did.SPILT: 5,
        Did.SEARCHED: 6,
    }
    return Listing(
        lines, lit, dict(zip((Did.SKIPPED, Did.FLOODED, Did.PUSHED), words, strict=True))
    )


_SKIP = "pop a seed; its cell is already flooded, so skip it."
LISTINGS = {
    "pixel": _seeded(
        "pop the newest",
        "if open, flood its cell",
        "for each open neighbour:",
        "push it,",
        (
            _SKIP,
            "pop a seed and flood its cell. No neighbour is open.",
            "pop a seed, flood its cell, and push a seed for each open neighbour.",
        ),
    ),
    "span": _seeded(
        "pop the newest",
        "if open, flood its run",
        "for each run it touches:",
        "push one seed,",
        (
            _SKIP,
            "pop a seed and flood its whole run. It touches no other.",
            "pop a seed, flood its whole run, and push a seed for each run above and below.",
        ),
    ),
    "rows": _seeded(
        "pop the newest row",
        "flood each touched run",
        "for row above and below:",
        "if touched, push it,",
        (
            "pop a row; nothing in it is left to flood.",
            "pop a row and flood every run in it that the flood touches. That touches no more.",
            "pop a row, flood every run in it that the flood touches, and push the rows that "
            "now touch.",
        ),
    ),
    "queue": Listing(
        (
            "while there are seeds:",
            " take the oldest",
            " for each open neighbour:",
            "  flood it and queue it,",
            MARK,
            SEARCH,
        ),
        {
            Did.SKIPPED: 1,
            Did.FLOODED: 1,
            Did.PUSHED: 3,
            Did.SPILT: 4,
            Did.SEARCHED: 5,
        },
        dict.fromkeys((Did.SKIPPED, Did.FLOODED), "take the oldest seed. No neighbour is open.")
        | {
            Did.PUSHED: "take the oldest seed, flood each open neighbour, and put those at the "
            "back."
        },
    ),
    "recursive": Listing(
        (
            "fill(cell):",
            " flood the cell",
            " for left, right, up, down:",
            "  if that one is open:",
            "   fill(that one)",
            " return to the caller",
        ),
        {Did.SKIPPED: 5, Did.PUSHED: 1, Did.SPILT: 4},
        {
            Did.SKIPPED: "no neighbour is open, so this call returns, and its frame leaves the "
            "stack.",
            Did.PUSHED: "call fill on an open cell. The caller waits in a frame on the stack.",
        },
    ),
}


def listing_for(flood: str, drops: bool) -> Listing:
    """A flood that drops seeds marks no rows, and searches none."""
    listing = LISTINGS[flood]
    if not drops:
        return listing
    lines = (DROP if line == MARK else line for line in listing.lines if line != SEARCH)
    return listing._replace(lines=tuple(lines))
