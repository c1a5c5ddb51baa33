"""The Harbour's three tiny seas, and one try at one of them. It has no score and no lives."""

from dataclasses import dataclass

from ..rules.chance import Chance
from ..rules.daring import TULIPS_FROM
from ..rules.events import Cue
from ..rules.level import LAND_TILE, SEA_TILE, START_TILE, Level
from ..rules.score import MOST_LIVES, Purse
from ..rules.scoring import CROP_CUES
from ..rules.swimmer import Swimmer
from ..rules.tuning import Tuning
from ..rules.units import (
    COLUMNS,
    LEFT,
    ROWS,
    TURN,
    UP,
    Command,
    Direction,
    Point,
    cosine,
    distance,
    sine,
)
from ..rules.world import World

SHORE_ROW = 20  # where Pip starts, in the middle
EEL_PACE, LEASH, HOMING = 40, 6, 6  # percent; cells from home; angle a tick


@dataclass(frozen=True)
class Basin:
    name: str
    task: str
    moral: str  # once it is done
    teaches: tuple[str, ...]
    size: Point  # in tiles
    route: tuple[tuple[Direction, int], ...]  # the dotted line, in cells from Pip's start
    eel: Point | None = None  # its tile
    number: int = 1  # the least at which the dike must close
    too_low: str = ""

    @property
    def level(self) -> Level:
        (width, height), rows = self.size, [[LAND_TILE] * COLUMNS for _ in range(ROWS)]
        left = (COLUMNS - width) // 2
        for row in rows[SHORE_ROW - height : SHORE_ROW]:
            row[left : left + width] = SEA_TILE * width
        rows[SHORE_ROW][COLUMNS // 2] = START_TILE
        if self.eel:
            rows[self.eel[1]][self.eel[0]] = "E"
        return Level(self.name, tuple(map("".join, rows)), target=99, pace=EEL_PACE)


BASINS = (
    Basin(
        "Close a dike",
        "Follow the dots to the far shore",
        "A closed dike drains the water",
        ("building", "draining"),
        size=(12, 7),
        route=((UP, 56),),
    ),
    Basin(
        "Mind the eel",
        "At sea, its touch on an open dike costs a life",
        "The eel's side stays wet",
        ("eel", "care"),
        size=(18, 10),
        route=((UP, 56), (LEFT, 72)),
        eel=(21, 14),
    ),
    Basin(
        "Dare for tulips",
        f"Build far out, in the eel's sight, to reach ×{TULIPS_FROM}",
        "Tulips! Daring multiplies your points",
        ("daring", "tulips"),
        size=(20, 13),
        route=((UP, 104),),
        eel=(21, 13),
        number=TULIPS_FROM,
        too_low=f"Tulips need ×{TULIPS_FROM}. Try again, along the dots",
    ),
)


class Attempt:
    """It ends with the first dike or the first mishap. The tide stands still."""

    def __init__(self, basin: Basin) -> None:
        self.basin = basin
        self.world = World(basin.level, Tuning(), Purse(MOST_LIVES), Chance(1))
        self.start = self.world.pip.place
        self.passed = False
        self._homes = [(eel, eel.place) for eel in self.world.swimmers]

    @property
    def over(self) -> bool:
        world = self.world
        return bool(world.deaths or (world.dikes and not world.work))

    def tick(self, command: Command) -> None:
        """Once it is over, only the eel moves."""
        world = self.world
        world.tide.clock = 0
        for eel, home in self._homes:
            _keep_near(eel, home)
        world.tick(Command() if self.over else command)
        harvests = (event for event in world.events if event.cue in CROP_CUES.values())
        self.passed |= any(harvest.number >= self.basin.number for harvest in harvests)
        world.events[:] = [event for event in world.events if event.cue is not Cue.WON]


def _keep_near(eel: Swimmer, home: Point) -> None:
    """So the dotted line is safe, however long the player takes."""
    if distance(eel.place, home) > LEASH:
        side = cosine(eel.angle) * (home[1] - eel.y) - sine(eel.angle) * (home[0] - eel.x)
        eel.angle = (eel.angle + (HOMING if side > 0 else -HOMING)) % TURN
