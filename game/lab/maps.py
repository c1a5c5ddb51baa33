"""A Lab map from a file or from a link. A map's code holds its text."""

from pathlib import Path

from ..fill import Grid, format_map, parse_map
from ..system.files import read_map
from ..system.share_codes import ShareCodes

_CODES = ShareCodes("map", longest=16_000, most_unpacked=257 * 256)

find_map_code = _CODES.find


def to_map_code(grid: Grid) -> str:
    return _CODES.pack("\n".join(format_map(grid)))


def load_map(choice: str) -> Grid:
    code = find_map_code(choice)
    return _CODES.unpack(code, parse_map) if code else read_map(Path(choice))
