"""The Harbour's three tiny seas, and one try at one of them. It has no score and no lives."""

from dataclasses import dataclass
from itertools import product

from ..rules.chance import Chance
from ..rules.events import Cue
from ..rules.points.daring import TULIPS_FROM
from ..rules.points.score import MOST_LIVES, Purse
from ..rules.points.scoring import CROP_CUES
from ..rules.sea.coast import LAND_TILE, SEA_TILE, START_TILE, Coast
from ..rules.tuning import Tuning
from ..rules.units import COLUMNS, LEFT, ROWS, SECOND, TILE, UP, Command, Direction, Point, distance
from ..rules.world import World

SHORE_ROW = 20  # where Pip starts, in the middle
EEL_PACE, LEASH, HOMING = 60, 12, 4  # percent; cells from home; angle a tick
UNCOILING = 2 * SECOND  # before the eel is seen


@dataclass(frozen=True)
class Basin:
    name: str
    task: str
    moral: str  # once it is done
    teaches: tuple[str, ...]
    columns: range  # of tiles
    depth: int  # in tiles
    route: tuple[tuple[Direction, int], ...]  # the dotted line, in cells from Pip's start
    eel: Point | None = None  # its tile
    number: int = 1  # the least at which the dike must close
    too_low: str = ""

    @property
    def dares(self) -> bool:
        return self.number > 1

    @property
    def water(self) -> tuple[int, int, int, int]:
        """Its x, y, width and height, in cells."""
        left, top = self.columns.start, SHORE_ROW - self.depth
        return left * TILE, top * TILE, len(self.columns) * TILE, self.depth * TILE

    @property
    def coast(self) -> Coast:
        rows = [[LAND_TILE] * COLUMNS for _ in range(ROWS)]
        for row, column in product(range(SHORE_ROW - self.depth, SHORE_ROW), self.columns):
            rows[row][column] = SEA_TILE
        rows[SHORE_ROW][COLUMNS // 2] = START_TILE
        if self.eel:
            rows[self.eel[1]][self.eel[0]] = "E"
        return Coast(self.name, tuple(map("".join, rows)), target=99, pace=EEL_PACE)


BASINS = (
    Basin(
        "Close a dike",
        "Follow the dots to the far shore",
        "A closed dike drains the water",
        ("building", "draining"),
        columns=range(10, 22),
        depth=7,
        route=((UP, 56),),
    ),
    Basin(
        "Mind the eel",
        "At sea, its touch on an open dike costs a life",
        "The eel's side stays wet",
        ("eel", "care"),
        columns=range(12, 27),
        depth=8,
        route=((UP, 36), (LEFT, 32)),
        eel=(22, 16),
    ),
    Basin(
        "Dare for tulips",
        f"Build far out, in the eel's sight, to reach ×{TULIPS_FROM}",
        "Tulips! Daring multiplies your points",
        ("daring", "tulips"),
        columns=range(7, 27),
        depth=13,
        route=((UP, 104),),
        eel=(22, 13),
        number=TULIPS_FROM,
        too_low=f"Tulips need ×{TULIPS_FROM}. Try again, along the dots",
    ),
)


class Attempt:
    """One try at a lesson, which ends with the first dike or death. The tide stands still."""

    def __init__(self, basin: Basin) -> None:
        self.basin = basin
        self.world = World(basin.coast, Tuning(), Purse(MOST_LIVES), Chance(1))
        self.start = self.world.pip.place
        self.passed = False
        self._homes = [(eel, eel.place) for eel in self.world.swimmers]
        for _ in range(UNCOILING):
            self.tick(Command())

    @property
    def over(self) -> bool:
        world = self.world
        return bool(world.deaths or (world.dikes and not world.work))

    def tick(self, command: Command) -> None:
        """Once it is over, only the eel moves."""
        world = self.world
        world.tide.clock = 0
        for eel, home in self._homes:
            if distance(eel.place, home) > LEASH:  # so that the dotted line is always safe
                eel.turn(HOMING * eel.bend_to(home))
        world.tick(Command() if self.over else command)
        world.daring.end_chain()
        harvests = (event for event in world.events if event.cue in CROP_CUES.values())
        self.passed |= any(harvest.number >= self.basin.number for harvest in harvests)
        world.events[:] = [event for event in world.events if event.cue is not Cue.WON]
