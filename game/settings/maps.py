"""A Lab map from a file or from a link. A map's code holds its text."""

from pathlib import Path

from ..fill import Grid, format_map, parse_map
from ..system.files import read_map
from ..system.share_codes import ShareCodes

CODES = ShareCodes("map", longest=16_000, most_unpacked=257 * 256)

find_map_code = CODES.find


def to_map_code(grid: Grid) -> str:
    return CODES.pack("\n".join(format_map(grid)))


def load_map(choice: str) -> Grid:
    code = find_map_code(choice)
    return CODES.unpack(code, parse_map) if code else read_map(Path(choice))
