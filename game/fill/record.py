"""What a fill says of its work, if its stack has a `log`. The log alone can replay the fill."""

from enum import Enum, auto
from typing import NamedTuple


class Deed(Enum):
    PUSH = auto()  # a seed, or a recursive flood's call
    POP = auto()
    POP_OLDEST = auto()
    FLOOD = auto()  # a run of `count` cells
    SKIP = auto()  # a seed whose cell was already flooded
    SPILL = auto()  # a seed that did not fit
    FIND = auto()  # a search has found a seed, which is pushed next
    UNMARK = auto()  # a search has found none. `count` is the row's byte of marks, as it is left
    COPY = auto()  # a row, from map A to map B
    SURVEY = auto()  # the floods that follow write the ID `count` to B
    JUDGE = auto()  # the survey has met `count` keepers
    PAINT = auto()  # the floods that follow write the crop `count` to A, and FRESH to B


class Step(NamedTuple):
    deed: Deed
    x: int = 0
    y: int = 0
    count: int = 0  # type: ignore[assignment]
