"""What every swimmer shares: its body, its senses, and how it moves.

Each has a square body that is wholly in water. It moves one cell at a time, however fast it is,
and looks at the whole edge it moves into, so it cannot pass through anything.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..beavers.beaver import Beaver
from ..chance import Chance
from ..events import Event
from ..sea.field import DIKE, SEA, Field
from ..sea.mill import Mill
from ..sea.pools import NET_PERCENT, Pools
from ..sea.tide import Tide
from ..sea.weak_spot import WeakSpot
from ..units import COSINES, ONE, SECOND, SINES, TURN, Direction, Point, cosine, distance, sine
from .digger import Digger

RADIUS = 3
CURRENT_SPEED = 70


@dataclass
class Waters:
    """What a swimmer can sense."""

    field: Field
    beavers: Sequence[Beaver]
    tide: Tide
    chance: Chance
    events: list[Event]
    thin_walls: Callable[[], list[WeakSpot]]  # where a dike could be rammed through
    decoy: Point | None = None

    def lure(self, prey: Beaver) -> Point:
        """Where a swimmer that is after this beaver goes."""
        return self.decoy or prey.place

    def prey(self, place: Point) -> Beaver:
        """The nearest beaver on a dike, or else the nearest."""
        if len(self.beavers) == 1:
            return self.beavers[0]
        return min(
            self.beavers, key=lambda beaver: (not beaver.dike, distance(place, beaver.place))
        )


class Swimmer(ABC):
    kind: ClassVar[str]
    mark: ClassVar[str]  # its letter among a coast's tiles
    column: ClassVar[int]  # of its tile, in the top row of the resources' image 0
    speed: int  # 256ths of a cell in a tick
    is_fish: ClassVar[bool] = True
    boss: ClassVar[bool] = False
    bites: ClassVar[bool] = True
    stings: ClassVar[bool] = False  # gloves protect against it
    is_daring: ClassVar[bool] = True  # to build near it
    size: ClassVar[int] = RADIUS
    solitary: ClassVar[bool] = False  # two of its kind in one pool cannot be netted
    nets: ClassVar[tuple[int, ...]] = (NET_PERCENT,)  # of the sea, at each stage
    least_net: ClassVar[int] = 0  # cells, however small the sea

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        self.x, self.y = x, y
        self.radius = self.size
        self.stage = 0
        self.stunned = 0  # ticks left in which it lies still, and does no harm
        self.angle = chance.below(TURN)
        self.age = chance.below(2 * SECOND)
        self.bite: Point | None = None  # where it has just touched the dike
        self.rammed: WeakSpot | None = None  # where it has just broken through a finished one
        self.leapt_from: Point | None = None  # while it is in the air
        self._part_x = self._part_y = 0  # of a cell, travelled but not yet shown

    @classmethod
    def name(cls) -> str:
        """Its name, capitalised for a heading."""
        return cls.kind.capitalize()

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def on_last_net(self) -> bool:
        return self.nets[self.stage] == self.nets[-1]

    def tick(self, waters: Waters, pace: int) -> None:
        """`pace` is the percent of its usual speed."""
        self.age += 1
        self._behave(waters, pace)

    def drift(self, field: Field, way: Direction) -> None:
        self._swim(field, way[0] * CURRENT_SPEED, way[1] * CURRENT_SPEED)

    def bend_to(self, place: Point) -> int:
        """The sign of the turn that would bring it round towards a place."""
        side = cosine(self.angle) * (place[1] - self.y) - sine(self.angle) * (place[0] - self.x)
        return 1 if side > 0 else -1

    def turn(self, bend: int) -> None:
        self.angle = (self.angle + bend) % TURN

    def at_tide(self, waters: Waters) -> type[Digger] | None:
        """Called as the tide turns. Returns what it sends against a dike, in a muskrat's place."""
        return None

    def break_free(self, chance: Chance) -> list["Swimmer"]:
        """Escape a net and enter the next stage.

        Returns the swimmers that take this one's place.
        """
        self.stage += 1
        return [self]

    def breaks_out(self, area: int) -> bool:
        """Whether, having escaped a net in a pool of so many cells, it bursts the dike too."""
        return False

    def leap_to(self, place: Point) -> None:
        self.leapt_from = self.place
        self.x, self.y = place

    def make_way(self, field: Field, cell: Point) -> None:  # noqa: B027 - most would bite
        """Called as a dike reaches this cell."""

    def before_drain(self, field: Field, pools: Pools) -> None:  # noqa: B027 - most do not care
        """Called as a dike closes, with the pools as they were until then."""

    def pumped(self, mills: Sequence[Mill]) -> None:  # noqa: B027 - only water feels it
        """Called after each drain, with the sea's mills."""

    def covers(self, x: int, y: int) -> bool:
        return abs(x - self.x) <= self.radius and abs(y - self.y) <= self.radius

    @abstractmethod
    def _behave(self, waters: Waters, pace: int) -> None: ...

    def _moved(self) -> None:  # noqa: B027 - only the eel leaves a trail
        """Called after each cell travelled."""

    def _cruise(self, field: Field, speed: int, wiggle: int = 0) -> None:
        """Swim along `angle`, and bounce off the land."""
        angle = (self.angle + wiggle) % TURN
        vx, vy = COSINES[angle] * speed // ONE, SINES[angle] * speed // ONE
        stopped_x, stopped_y = self._swim(field, vx, vy)
        if stopped_x and cosine(self.angle) * vx > 0:
            self.angle = (TURN // 2 - self.angle) % TURN
        if stopped_y and sine(self.angle) * vy > 0:
            self.angle = -self.angle % TURN

    def _swim(self, field: Field, vx: int, vy: int) -> tuple[bool, bool]:
        """Travel, and tell whether the way was barred across and down."""
        self._part_x += vx
        self._part_y += vy
        stopped_x = stopped_y = False
        while not (-ONE < self._part_x < ONE and -ONE < self._part_y < ONE):
            if abs(self._part_x) >= abs(self._part_y):
                sign = 1 if self._part_x > 0 else -1
                self._part_x -= sign * ONE
                stopped_x |= not self._step(field, sign, 0)
            else:
                sign = 1 if self._part_y > 0 else -1
                self._part_y -= sign * ONE
                stopped_y |= not self._step(field, 0, sign)
        return stopped_x, stopped_y

    def _step(self, field: Field, dx: int, dy: int) -> bool:
        reach = self.radius + 1
        if not self._clear(field, self.x + dx * reach, self.y + dy * reach, self.radius, dy != 0):
            return False
        self.x += dx
        self.y += dy
        self._moved()
        return True

    def _clear(self, field: Field, x: int, y: int, reach: int, across: bool) -> bool:
        """Whether a line of cells is all water. Finding the dike there is a bite."""
        middle, stride = y * field.width + x, 1 if across else field.width
        edge = field.cells[middle - reach * stride : middle + reach * stride + 1 : stride]
        if edge.count(SEA) == 2 * reach + 1:
            return True
        if DIKE in edge:
            along = edge.index(DIKE) - reach
            self.bite = (x + along, y) if across else (x, y + along)
        return False
