"""A coast, which is the drawn plan of a sea, and the generated coasts of Open Sea."""

import re
from dataclasses import dataclass
from typing import Literal

from ...fill import FRESH, Algorithm, FloodKind, Grid, SpanFlood, Stack
from ..chance import Chance
from ..units import COLUMNS, DIRECTIONS, ROWS, TILE, Direction, Point

SEA_TILE, LAND_TILE, FOOTPATH_TILE, START_TILE = ".", "#", "+", "P"
MILL_TILES = {"G": "gust", "F": "frost", "B": "bell"}
DRY_TILES = (LAND_TILE, FOOTPATH_TILE, START_TILE, *MILL_TILES)  # a swimmer's tile is sea
CURRENT_TILES = dict(zip("^V<>", DIRECTIONS, strict=True))
USUAL_TARGET = 75
USUAL_PAR = 60
OPEN_SEA_PAR = 40

GoalName = Literal["drain", "net", "sheep", "timber"]  # a boss brings its own goal instead
USUAL_TIMBER = 8
REGIONS = 3
TARGETS = range(1, 100)

TWO_EELS_FROM = 3
FIRST_PACE, PACE_A_SEA, TOP_PACE = 85, 10, 250

_IS_SEA = bytes(chr(mark) not in DRY_TILES for mark in range(256))


@dataclass(frozen=True)
class Coast:
    """`tiles` has one character a tile. The outer ring counts as land, whatever it holds."""

    name: str
    tiles: tuple[str, ...]
    hint: str = ""
    target: int = USUAL_TARGET
    pace: int = 100  # percent of the swimmers' usual speed
    algorithm: Algorithm | None = "regions"  # None leaves it to the player's setting
    # Open Sea's rule: separating the eels wins, and there is no netting or staying on.
    parting_wins: bool = False
    storm: bool = False  # rain, and more crabs from the first flood
    muskrats: bool = False
    crabs: bool = True  # only a generated coast goes without
    par: int = USUAL_PAR  # seconds
    goal: GoalName = "drain"
    timber: int = USUAL_TIMBER  # dikes, if that is the goal
    region: int = 0  # its scenery and music, from 1. With 0 it has those of the first coasts
    stack: int = 0  # bytes, of its own leaky pump. With 0 it uses the player's pump
    flood: FloodKind = "span"  # of its own pump
    clue: str = ""  # a puzzle's second hint

    @property
    def is_puzzle(self) -> bool:
        """With its own pump and little timber, puddles stay, no crab comes and a try is free."""
        return bool(self.stack) and self.goal == "timber"

    @property
    def has_currents(self) -> bool:
        return bool(self.find("".join(CURRENT_TILES)))

    def find(self, marks: str) -> list[tuple[str, int, int]]:
        """Each of these marks, with its column and row."""
        width, tiles = len(self.tiles[0]), "".join(self.tiles)
        found = re.finditer(f"[{re.escape(marks)}]", tiles)
        return [(mark[0], mark.start() % width, mark.start() // width) for mark in found]

    def current_at(self, place: Point) -> Direction | None:
        return CURRENT_TILES.get(self.tiles[place[1] // TILE][place[0] // TILE])

    def sea_rows(self) -> list[bytes]:
        """`is_sea` for every tile, as a 1 or a 0."""
        land = bytes(len(self.tiles[0]))
        inner = (b"\0%b\0" % row[1:-1].encode().translate(_IS_SEA) for row in self.tiles[1:-1])
        return [land, *inner, land]

    def is_sea(self, column: int, row: int) -> bool:
        inside = 0 < column < len(self.tiles[0]) - 1 and 0 < row < len(self.tiles) - 1
        return inside and self.tiles[row][column] not in DRY_TILES


def joined(rows: list[bytes], tile: Point) -> set[Point]:
    """The tiles that are joined to this one by others of the same value."""
    width, cells = len(rows[0]), bytearray().join(rows)
    flood = SpanFlood(Grid(width, len(rows), cells), Stack())
    flood.start(tile[1] * width + tile[0])
    flood.finish()
    return {(index % width, index // width) for index, cell in enumerate(cells) if cell == FRESH}


def open_sea(number: int, chance: Chance) -> Coast:
    """An empty rectangle. The eels start anywhere in its upper half, so no opening is safe."""
    rows = [[SEA_TILE] * COLUMNS for _ in range(ROWS)]
    rows[-1][COLUMNS // 2] = START_TILE
    eels = 2 if number >= TWO_EELS_FROM else 1
    for eel in range(eels):
        rows[chance.between(3, 7) + 5 * eel][chance.between(4, COLUMNS - 5)] = "E"
    # The second eel is a step up by itself, so the pace starts over when it comes.
    steps = number - (TWO_EELS_FROM if eels == 2 else 1)
    return Coast(
        name=f"Sea {number}",
        tiles=tuple("".join(row) for row in rows),
        hint="Part the eels with a daring dike to win at once" if eels == 2 else "",
        pace=min(FIRST_PACE + PACE_A_SEA * steps, TOP_PACE),
        algorithm=None,
        parting_wins=True,
        par=OPEN_SEA_PAR,
    )
