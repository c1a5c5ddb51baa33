"""A Lab map from a file or from a link.

A map's code holds its text. A race's code has one more line, such as "race queue 60".
"""

import re
from pathlib import Path
from typing import NamedTuple

from ..fill import OPEN, Grid, format_map, parse_map
from ..fill.claim import FLOODS
from ..system.files import read_map
from ..system.share_codes import ShareCodes

CODES = ShareCodes("map", "m", longest=16_000, most_unpacked=257 * 257)
_RACE = re.compile(rf"race ({'|'.join(FLOODS)}) ([1-9][0-9]{{0,4}})")

find_map_code = CODES.find


class Rival(NamedTuple):
    """What a race adds to a map and a pump."""

    flood: str  # of the right lane
    speed: int  # steps a second


def to_map_code(grid: Grid, rival: Rival | None = None) -> str:
    race = [f"race {rival.flood} {rival.speed}"] if rival else []
    return CODES.pack("\n".join([*format_map(grid), *race]))


def load_map(choice: str) -> Grid:
    return load_map_and_rival(choice)[0]


def load_map_and_rival(choice: str) -> tuple[Grid, Rival | None]:
    code = find_map_code(choice)
    return CODES.unpack(code, _parse) if code else (read_map(Path(choice)), None)


def _parse(text: str) -> tuple[Grid, Rival | None]:
    rows, _, last = text.rpartition("\n")
    if not (race := _RACE.fullmatch(last)):
        return parse_map(text), None
    grid = parse_map(rows)
    if OPEN not in grid.cells:
        raise ValueError("a race needs an open cell")
    return grid, Rival(race[1], int(race[2]))
