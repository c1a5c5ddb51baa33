"""The bosses, and the goals that they set in place of a coast's own."""

from collections import deque
from typing import ClassVar

from ..chance import Chance
from ..goal import Goal, Progress, Standing
from ..sea.coast import Coast
from ..sea.field import SEA, Field
from ..sea.pools import CRAMPED
from ..sea.weak_spot import WeakSpot
from ..units import SECOND, TURN, Point, distance, line
from .everyday import EEL_RADII, Eel, Pike
from .sight import has_room, in_sight
from .swimmer import Swimmer, Waters

WHISKERS_PONDERS = SECOND // 2  # ticks between his searches for a wall to ram
WHISKERS_NOTICES = 6  # cells of dike, anywhere in his sight
STUNS = (5 * SECOND, 3 * SECOND, 3 * SECOND, 5 * SECOND // 2)  # at each stage
WALL_REST = 10 * SECOND  # between rams at a wall
RAM_REACH = 8  # cells beyond his body
ELBOW_ROOM = 14  # cells across, beside his body, in the smallest net
QUEEN_NEEDS = 4 * CRAMPED  # cells of water, to split in
QUEEN_JOINTS = (24, 13, 8)  # at each stage
QUEEN_SPEEDS = (130, 85, 65)
# A piece turns away from a twin within this many cells, by this angle in each tick.
SHUNS, SHUNNING_BEND = 90, 3


class BeatBoss(Goal):
    """Won by netting the boss once at each of its stages."""

    name, boss = "boss", True

    def __init__(self, coast: Coast, foe: type["Boss"]) -> None:
        super().__init__(coast)
        self.foe = foe

    def words(self, target: int) -> str:
        return f"Beat {self.foe.title}"

    def progress(self, now: Standing) -> Progress:
        stages = len(self.foe.nets)
        done = min((swimmer.stage for swimmer in now.swimmers if swimmer.boss), default=stages)
        return Progress(done, stages, "stages")


class Boss(Swimmer):
    title: ClassVar[str]  # as it stands in the middle of a sentence
    goal: ClassVar[type[BeatBoss]] = BeatBoss
    boss = True

    @classmethod
    def name(cls) -> str:
        return cls.title[0].upper() + cls.title[1:]


class Whiskers(Boss, Pike):
    """Too big for narrow water. He charges any dike that he sees, or else rams a thin wall.

    A charge goes on until he hits something. Unless that is an open dike, it stuns him.
    """

    kind, mark, column = "whiskers", "W", 12
    title = "Old Whiskers"
    speed, dash_speed = 90, 400
    size = 10
    nets = (55, 35, 20, 10)
    least_net = (2 * size + ELBOW_ROOM) ** 2

    def __init__(self, x: int, y: int, chance: Chance) -> None:
        super().__init__(x, y, chance)
        self.wall: WeakSpot | None = None  # the place that he is about to ram
        self._footpaths = 0  # how many there were when he took aim
        self._rams_from = 0  # the age at which he will next try a wall

    def break_free(self, chance: Chance) -> list[Swimmer]:
        self.speed += Whiskers.speed // 4
        self.stunned = self.warning = self.dashing = 0
        self.resting = SECOND
        return super().break_free(chance)

    def breaks_out(self, area: int) -> bool:
        return True

    def make_way(self, field: Field, cell: Point) -> None:
        """While stunned, he is pushed aside by a dike. If there is no room, he wakes."""
        if not (self.stunned and self.covers(*cell)):
            return
        reach = range(-2 * self.radius, 2 * self.radius + 1)
        places = [(self.x + dx, self.y + dy) for dy in reach for dx in reach]
        for place in sorted(places, key=lambda place: distance(place, self.place)):
            way = (field.at(*cell) for cell in line(self.place, place))
            if has_room(field, place, self.radius) and all(cell == SEA for cell in way):
                self.x, self.y = place
                return
        self.stunned = 0

    def _behave(self, waters: Waters, pace: int) -> None:
        if self.stunned:
            self.stunned -= 1
            self.resting = 0
            return
        if self.dashing:
            self.dashing += 1  # only a hit ends it
        super()._behave(waters, pace)

    def _choose_aim(self, waters: Waters) -> Point | None:
        self.wall, self._footpaths = None, len(waters.field.footpaths)
        prey = waters.prey(self.place)
        if len(prey.dike) > WHISKERS_NOTICES and in_sight(waters.field, self.place, prey.place):
            return waters.lure(prey)
        if self.age % WHISKERS_PONDERS or self.age < self._rams_from:
            return None
        walls = sorted(waters.thin_walls(), key=lambda wall: distance(wall.place, self.place))
        self.wall = next((w for w in walls if in_sight(waters.field, self.place, w.place)), None)
        if not self.wall:
            return None
        self._rams_from = self.age + WALL_REST
        return self.wall.place

    def _hit(self, waters: Waters) -> None:
        wall, self.wall = self.wall, None
        self.stunned = 0 if self.bite else STUNS[self.stage]
        if not wall or distance(wall.place, self.place) > 2 * (self.radius + RAM_REACH):
            return
        # Since he took aim, the land may have changed, or a beaver may have come to the place.
        if len(waters.field.footpaths) == self._footpaths and wall.is_clear_of(waters.beavers):
            self.rammed = wall


class Queen(Boss, Eel):
    """Each time she is netted she splits in two, until the pieces are small enough to carry.

    A piece is netted only in a pool that no other piece shares.
    """

    kind, mark, column = "queen", "Q", 13
    title = "the Eel Queen"
    nets = (75, 50, 25)
    least_net = CRAMPED
    solitary = True

    def __init__(self, x: int, y: int, chance: Chance, stage: int = 0) -> None:
        super().__init__(x, y, chance)
        self.stage, joints = stage, QUEEN_JOINTS[stage]
        self.speed = QUEEN_SPEEDS[stage]
        self.twin: Queen | None = None
        self.radii = tuple(EEL_RADII[joint * len(EEL_RADII) // joints] for joint in range(joints))
        self.joints = deque([(x, y)] * joints, joints)

    def break_free(self, chance: Chance) -> list[Swimmer]:
        one, other = (Queen(self.x, self.y, chance, self.stage + 1) for _ in range(2))
        other.angle = (one.angle + TURN // 2) % TURN
        one.twin, other.twin = other, one
        return [one, other]

    def breaks_out(self, area: int) -> bool:
        return area < QUEEN_NEEDS

    def _behave(self, waters: Waters, pace: int) -> None:
        """Twins keep apart, which leaves room for a dike between them."""
        twin = self.twin.place if self.twin else None
        if twin and distance(twin, self.place) < SHUNS and in_sight(waters.field, self.place, twin):
            self.turn(-SHUNNING_BEND * self.bend_to(twin))
        super()._behave(waters, pace)
