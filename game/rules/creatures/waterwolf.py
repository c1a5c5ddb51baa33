"""The last boss, and the mills that beat it."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import isqrt

from ...fill import FRESH
from ..beavers.beaver import Beaver
from ..chance import Chance
from ..events import Cue, Event
from ..goal import Progress, Standing
from ..sea.coast import MILL_TILES, joined
from ..sea.drain import Drain
from ..sea.field import DIKE, SEA, Field
from ..sea.mill import Mill
from ..sea.pools import Pools
from ..units import ONE, SECOND, TURN, Direction, Point, cosine, distance, line, sine
from .bosses import BeatBoss, Boss
from .digger import Digger
from .everyday import EEL_WARNING, Eel
from .sight import has_room, in_sight
from .swimmer import Swimmer, Waters

MAINLAND = (0, 0)  # a tile of the outer ring
PROWLS_AT = 40  # cells from a beaver that is ashore
HUNTING_BEND, WIGGLE = 3, 18  # angles
WARNING = SECOND * 3 // 4  # for which it howls, or its whirlpool shows
REST = 2 * SECOND  # after an attack
STRUCK = SECOND * 5 // 4  # for which it lies still when a mill has begun to turn
NOTICES = 8  # cells of dike
BREAKER_SPEED, BREAKER_RADIUS, BREAKER_SPREAD = 560, 4, TURN // 14
RISES_AT = 28  # cells from the beaver
MILL_FIELD, CORNERED = 12, 28  # percent of the sea


class Attack(Enum):
    HOWL = auto()  # three breakers roll out
    DIVE = auto()  # it comes up beside the beaver


@dataclass(frozen=True)
class Shape:
    head: int  # its radius
    joints: int
    speed: int  # in a chase. It prowls at a third of this
    attacks: tuple[Attack, ...] = ()  # taken in turn


SHAPES = (  # at each stage
    Shape(10, 52, 170),
    Shape(8, 42, 185, (Attack.HOWL,)),
    Shape(6, 32, 200, (Attack.DIVE, Attack.HOWL)),
)


class FreeMills(BeatBoss):
    def progress(self, now: Standing) -> Progress:
        """To net the Waterwolf is to be done with its mills."""
        netted = not any(swimmer.boss for swimmer in now.swimmers)
        return Progress(sum(mill.turning or netted for mill in now.mills), len(now.mills), "mills")

    def fault(self) -> str | None:
        mills = self.coast.find("".join(MILL_TILES))
        if all(MAINLAND in joined(self.coast.sea_rows(), (x, y)) for _, x, y in mills):
            return f"has {self.foe.title}, but no mill on an islet to pump it down"
        return None

    def starts(self, idle: Sequence[Mill], drain: Drain, field: Field) -> list[Mill]:
        """A real field starts one islet's mills: one that it reaches, or one already dry."""
        if drain.won * 100 < MILL_FIELD * field.first_sea:
            return []
        reached = [mill for mill in idle if mill.touches(drain.pools.regions, field.width, FRESH)]
        reached += [mill for mill in idle if mill.is_dry(field)]
        return [mill for mill in idle if reached and mill.islet == reached[0].islet]

    def wants_drained(self, thing: Swimmer | Mill) -> bool:
        return isinstance(thing, Mill) and not thing.turning


class Surge(Digger):
    kind, cue = "surge", Cue.BOSS_WARNS


@dataclass
class Breaker:
    """A wave that rolls in a straight line until it meets land or an open dike."""

    start: Point
    velocity: Point  # 256ths of a cell in a tick
    age: int = 0

    @property
    def place(self) -> Point:
        return self.after(0)

    def after(self, ticks: int) -> Point:
        (x, y), (vx, vy), age = self.start, self.velocity, self.age + ticks
        return x + vx * age // ONE, y + vy * age // ONE


class Waterwolf(Boss, Eel):
    """It follows a beaver along the shore, and chases every open dike.

    Each mill pumps it smaller and teaches it an attack. It surges at a field as the tide turns.
    """

    kind, mark, column = "waterwolf", "O", 14
    title, goal = "the Waterwolf", FreeMills
    size = SHAPES[0].head
    nets = (16,) * len(SHAPES)  # in less water, there is no room for a mill's field
    least_net = 48 * 48  # in a smaller pool, there is no getting a dike past it

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.attack: Attack | None = None  # the one that it is warning of
        self.warning = 0  # ticks left
        self.aim = (x, y)
        self.resting = self.struck = 0  # ticks left
        self.struck_by = (x, y)  # the latest mill
        self._cornered = False
        self._pumping: list[Mill] = []
        self.breakers: list[Breaker] = []
        self.chasing = False
        self._attacks = 0  # at this stage
        self._take_shape()

    def pumped(self, mills: Sequence[Mill]) -> None:
        turning = [mill for mill in mills if mill.turning]
        for mill in turning:
            if mill not in self._pumping:
                self.struck, self.struck_by = STRUCK, (mill.x, mill.y)
        self._pumping = turning
        stage = min(-(-len(turning) * len(SHAPES) // max(len(mills), 1)), len(SHAPES) - 1)
        if stage != self.stage:
            self.stage, self._attacks = stage, 0
            self._take_shape()

    def drift(self, field: Field, way: Direction) -> None:
        """An attack has had its own warning, so its bite is not held back."""
        bite = self.bite
        super().drift(field, way)
        self.bite = self.bite or bite

    def at_tide(self, waters: Waters) -> type[Digger]:
        return Surge

    @property
    def on_last_net(self) -> bool:
        """One box round it does not hold. It must have had little water left already."""
        return self._cornered

    def break_free(self, chance: Chance) -> list[Swimmer]:
        return [self]

    def breaks_out(self, area: int) -> bool:
        return True

    def before_drain(self, field: Field, pools: Pools) -> None:
        """Any closed dike ends an attack."""
        self.attack, self.warning, self.breakers, self.chasing = None, 0, [], False
        pool = pools.by_id.get(pools.regions[self.y * field.width + self.x])
        little = max(2 * self.least_net, CORNERED * field.first_sea // 100)
        self._cornered = (pool.area if pool else field.first_sea) <= little

    def breakers_at(self, aim: Point) -> list[Breaker]:
        """What a howl sends: one breaker straight at `aim`, and one to each side."""
        dx, dy = aim[0] - self.x, aim[1] - self.y
        far = max(1, isqrt(dx * dx + dy * dy)) * ONE
        turns = [(cosine(angle), sine(angle)) for angle in (-BREAKER_SPREAD, 0, BREAKER_SPREAD)]
        ways = [(dx * cos - dy * sin, dx * sin + dy * cos) for cos, sin in turns]
        return [
            Breaker(self.place, (x * BREAKER_SPEED // far, y * BREAKER_SPEED // far))
            for x, y in ways
        ]

    def _take_shape(self) -> None:
        shape = SHAPES[self.stage]
        self.radius, self.speed, joints = shape.head, shape.speed, shape.joints
        self.radii = tuple(2 + (shape.head - 3) * (joints - n - 1) // joints for n in range(joints))
        self.joints = deque([*self.joints, *[self.joints[-1]] * joints][:joints], joints)

    def _behave(self, waters: Waters, pace: int) -> None:
        prey = waters.prey(self.place)
        self.warned = self.warned + 1 if prey.dike or self._is_near(waters.beavers) else 0
        self.resting = max(0, self.resting - 1)
        if self.struck:
            self.struck -= 1
        elif self.warning:
            self.warning -= 1
            if not self.warning:
                self._strike(waters)
        else:
            self._hunt(waters, prey, pace)
            if not self.resting and len(prey.dike) > NOTICES:
                self._take_aim(waters, prey)
        self.breakers = [one for one in self.breakers if self._rolls_on(waters.field, one)]

    def _hunt(self, waters: Waters, prey: Beaver, pace: int) -> None:
        lure = waters.lure(prey)
        self.chasing = bool(prey.dike) and self.warned > EEL_WARNING
        toward = self.chasing or distance(lure, self.place) > PROWLS_AT
        # With land in the way it would only press on that, so it ranges until the way is clear.
        if clear := in_sight(waters.field, self.place, lure):
            self.turn(self.bend_to(lure) * (HUNTING_BEND if toward else -HUNTING_BEND))
        speed = self.speed * pace // (100 if self.chasing else 300 if clear else 150)
        self._cruise(waters.field, speed, sine(4 * self.age) * WIGGLE // ONE)
        self._hold_bite()

    def _take_aim(self, waters: Waters, beaver: Beaver) -> None:
        """It attacks only what it can see, so land is cover."""
        attacks = SHAPES[self.stage].attacks
        marks = waters.lure(beaver), beaver.dike[len(beaver.dike) // 2], beaver.dike[1]
        seen = (p for p in marks if p != self.place and in_sight(waters.field, self.place, p))
        if not attacks or not (prey := next(seen, None)):
            return
        attack, aim = attacks[self._attacks % len(attacks)], None
        if attack is Attack.DIVE:
            on_the_way = line(prey, self.place)[RISES_AT : -2 * self.radius]
            aim = self._first_room(waters.field, on_the_way)
        self.attack, self.aim = (Attack.DIVE, aim) if aim else (Attack.HOWL, prey)
        self._attacks += self.attack is attack
        self.warning = WARNING
        waters.events.append(Event(Cue.BOSS_WARNS, *self.place, kind=self.kind))

    def _strike(self, waters: Waters) -> None:
        attack, self.attack, self.resting = self.attack, None, REST
        waters.events.append(Event(Cue.PIKE_DASHES, *self.place, kind=self.kind))
        if attack is Attack.HOWL:
            self.breakers += self.breakers_at(self.aim)
            return
        bites = [
            cell
            for beaver in waters.beavers
            if (cell := _first_within(beaver.dike, self.aim, self.radius))
        ]
        self.bite = bites[0] if bites else None
        if len(bites) < 2:  # a bite washes only one dike away
            self._rise(self.aim)

    def _rise(self, place: Point) -> None:
        self.x, self.y = place
        self.joints.extend([place] * len(self.joints))

    def _rolls_on(self, field: Field, breaker: Breaker) -> bool:
        before = breaker.place
        breaker.age += 1
        x, y = breaker.place
        if any(field.at(*cell) not in (SEA, DIKE) for cell in line(before, (x, y))):
            return False
        side = range(-BREAKER_RADIUS, BREAKER_RADIUS + 1)
        for row in (y + dy for dy in side if 0 <= y + dy < field.height):
            start = row * field.width
            found = field.cells.find(DIKE, start + x + side.start, start + x + side.stop)
            if found >= 0 and in_sight(field, (x, y), (found - start, row)):
                self.bite = found - start, row
                return False
        return True

    def _first_room(self, field: Field, places: Iterable[Point]) -> Point | None:
        """The first of these at which its head would be wholly in water."""
        return next((place for place in places if has_room(field, place, self.radius)), None)


def _first_within(cells: Iterable[Point], middle: Point, radius: int) -> Point | None:
    x, y = middle
    return next((c for c in cells if abs(c[0] - x) <= radius and abs(c[1] - y) <= radius), None)
